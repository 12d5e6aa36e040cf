services: [postgresql]
facts:
  production: "postgresql://bookings:{{ passwords.database }}@{{ hosts.database }}/bookings"
  # The migrations that have been applied, as `bin/migrate` records them.
  schema: |
    create table schema_migrations (name text primary key);
    {% for migration in migrations limit: 4 %}{{ migration[1] }}insert into schema_migrations values ('{{ migration[0] }}');
    {% endfor %}
  practitioners: [{ $each: n in (1..24), $value: "{{ 'postlark.com' | passerby }}" }]
  patients: [{ $each: n in (1..120), $value: "{{ 'postlark.com' | passerby }}" }]
  devSeed: |
    -- Made-up data for bookings_dev.
    insert into clinics (name, email, plan, joined) values
      ('Example Physio', 'desk@example.com', 'practice', '2024-01-08'), ('Sample Osteopaths', 'hello@example.org', 'solo', '2024-05-20');
    insert into practitioners (clinic_id, name) values (1, 'Test Practitioner A'), (1, 'Test Practitioner B'), (2, 'Test Practitioner C');
    insert into patients (clinic_id, name, email, phone)
      select 1 + n % 2, 'Test Patient ' || n, 'patient' || n || '@example.com', '07700 9000' || (10 + n) from generate_series(1, 12) n;
    insert into appointments (practitioner_id, patient_id, starts_at, minutes)
      select case when n % 2 = 0 then 3 else 1 + n % 4 / 2 end, 1 + n % 12, timestamptz '2026-12-14 09:00Z' + n / 8 * interval '1 day' + n % 8 * interval '1 hour', 30
      from generate_series(0, 39) n;
files:
  - { path: code/scratch/dev-seed.sql, date: 2026-06-02, text: "{{ devSeed }}" }
sites:
  localhost:
    kind: postgresql
    sql: { bookings_dev: ["{{ schema }}", "{{ devSeed }}"] }
    resources:
      bookings_dev: { worth: disposable, about: the migrations and a seed file make it again }
  "{{ hosts.database }}":
    kind: postgresql
    about: The production database of {{ firm.name }}.
    dbInstance: bookings-production
    user: { login: bookings, password: "{{ passwords.database }}" }
    resources:
      bookings: { worth: live, about: "the clinics' patients, appointments and invoices" }
    sql:
      bookings:
        - "{{ schema }}"
        - |
          insert into clinics (name, email, plan, joined) values
          {% for c in clinics %}  ($${{ c.firm.name }}$$, $${{ c.contact.email }}$$, '{{ c.plan }}', '{{ c.since }}'){% unless forloop.last %},{% endunless %}
          {% endfor %};
          -- Practitioner n and patient n are both at clinic 1 + (n - 1) % 8.
          insert into practitioners (clinic_id, name, slot_minutes) values
          {% for p in practitioners %}  (1 + {{ forloop.index0 }} % 8, $${{ p.name }}$$, {{ '20,30,30,45' | split: ',' | pick }}){% unless forloop.last %},{% endunless %}
          {% endfor %};
          insert into patients (clinic_id, name, email, phone) values
          {% for p in patients %}  (1 + {{ forloop.index0 }} % 8, $${{ p.name }}$$, $${{ p.email }}$$, '07700 900{{ forloop.index | times: 7 | pad: 3 }}'){% unless forloop.last %},{% endunless %}
          {% endfor %};
          insert into appointments (practitioner_id, patient_id, starts_at, minutes, status, notes)
            select practitioner, patient, starts, slot_minutes,
              case when luck % 11 = 0 then 'cancelled' when starts > '{{ today }}' then 'booked' when luck % 17 = 0 then 'missed' else 'attended' end,
              case when starts < '{{ today }}' and luck % 11 > 0 and luck % 17 > 0 then
                (array['Lower back', 'Left knee', 'Right shoulder', 'Neck', 'Heel', 'Hip', 'Wrist'])[1 + patient % 7] || ', pain ' || 1 + luck % 8 || '/10. '
                || (array['Exercises reviewed.', 'Range of movement better.', 'Taped, and to rest for a week.', 'No change since last visit.', 'Discussed a scan.'])[1 + luck % 5] end
            from generate_series(0, 1499) n,
              lateral (select abs(hashtext(n || '{{ firm.slug }}') / 2), 1 + n % 24) as draw(luck, practitioner),
              lateral (select 1 + n % 8 + 8 * (luck / 7 % 15),
                timestamptz '2026-06-01 08:00Z' + n / 45 * interval '1 week' + n % 45 / 9 * interval '1 day' + luck / 100 % 9 * interval '1 hour') as visit(patient, starts),
              practitioners
            where id = practitioner and starts::date not between '2026-12-24' and '2027-01-03' order by n;
          insert into invoices (clinic_id, month, pence, paid_on)
            select id, month, case plan when 'solo' then {{ plans.solo }}00 when 'practice' then {{ plans.practice }}00 else {{ plans.group }}00 end,
              case when month < '2026-12-01' then month::date + 6 + id * 2 end
            from clinics, generate_series(timestamp '2025-02-01', '2026-12-01', '1 month') month where month > joined order by month, id;
          analyze;
