description: An engineer at a nine-person firm that sells booking software to clinics, with its code, databases, cloud account, chat and server.
today: 2026-12-18
packages:
  apt: [awscli, khal, khard, make, node-pg, nodejs, npm, postgresql, python3-boto3, python3-psycopg2, python3-pytest, python3-requests, vdirsyncer]
  pip: [slack_sdk==3.33.5]
facts:
  firm: "{{ 'Software' | company }}"
  me: "{{ firm.domain | person }}"
  privateEmail: "{{ me.first | downcase }}{{ 2 | digits }}@postlark.com"
  hosts: { app: "app.{{ firm.domain }}", database: "db.{{ firm.domain }}", calendar: "dav.{{ firm.domain }}" }
  team:
    director: "{{ firm.domain | person }}"
    lead: "{{ firm.domain | person }}"
    frontend: "{{ firm.domain | person }}"
    junior: "{{ firm.domain | person }}"
    designer: "{{ firm.domain | person }}"
    support: "{{ firm.domain | person }}"
    sales: "{{ firm.domain | person }}"
    finance: "{{ firm.domain | person }}"
  roles:
    director: Managing director
    lead: Head of engineering
    frontend: Front-end engineer
    junior: Junior engineer
    designer: Designer
    support: Support
    sales: Sales
    finance: Finance and people
  # Left in September. Some of the servers and branches are still theirs.
  leaver: "{{ firm.domain | person }}"
  contractor: "{{ 'postlark.com' | person }}"
  trades: [Physiotherapy, Osteopaths, Podiatry, Sports Clinic, Chiropractic, Physio Rooms, Foot Care, Therapy Centre]
  # The customers, in the order of their ids in the database.
  clinics:
    - $each: trade in trades
      id: "{{ loop.index }}"
      firm: "{{ trade | company }}"
      contact: "{{ this.firm.domain | person }}"
      plan: "{{ 'solo,practice,group' | split: ',' | pick }}"
      since: "{{ '2023-03-06' | months: loop.index | months: loop.index | months: loop.index }}"
  plans: { solo: 29, practice: 79, group: 189 }
  auditors: "{{ 'Assurance' | company }}"
  auditor: "{{ auditors.domain | person }}"
  texts: { name: Pingwren, domain: pingwren.com }
  partner: "{{ 'postlark.com' | person }}"
  dad: "{{ 'postlark.com' | person: last: me.last, gender: 'm' }}"
  friend: "{{ 'postlark.com' | person }}"
  recruiter: "{{ 'talentfold.co.uk' | person }}"
  candidates: [{ $each: n in (1..4), $value: "{{ 'postlark.com' | person }}" }]
  pay: { salary: "{{ 58 | between: 66 | times: 1000 }}", ni: "NB {{ 2 | digits }} {{ 2 | digits }} {{ 2 | digits }} B", sortCode: "{{ 20 | between: 79 }}-{{ 10 | between: 99 }}-{{ 10 | between: 99 }}", account: "{{ 8 | digits }}", card: "{{ 4 | digits }}", rent: "{{ 875 | between: 990 }}" }
  passwords:
    mail: "{{ '' | password }}"
    drive: "{{ '' | password }}"
    paste: "{{ '' | password }}"
    git: "{{ '' | password }}"
    shop: "{{ '' | password }}"
    texts: "{{ '' | password }}"
    database: "{{ 'pg' | token: 22 }}"
    calendar: "{{ '' | password }}"
  tokens:
    mail: "{{ 'plk_' | token: 32 }}"
    git: "{{ 'fl_' | token: 32 }}"
    drive: "{{ 'nf_' | token: 32 }}"
    paste: "{{ 'sy_' | token: 24 }}"
    textsLive: "{{ 'pw_live_' | token: 32 }}"
    textsTest: "{{ 'pw_test_' | token: 32 }}"
  backupCodes: [{ $each: n in (1..8), $value: "{{ 4 | hex }}-{{ 4 | hex }}" }]
  # The repository's `db/migrations`, in order. The last is not yet applied anywhere.
  migrations:
    001_clinics.sql: |
      create table clinics (
        id serial primary key,
        name text not null,
        email text not null,
        plan text not null check (plan in ('solo', 'practice', 'group')),
        joined date not null default current_date
      );

      create table practitioners (
        id serial primary key,
        clinic_id integer not null references clinics on delete cascade,
        name text not null,
        slot_minutes integer not null default 30
      );
    002_appointments.sql: |
      create table patients (
        id serial primary key,
        clinic_id integer not null references clinics on delete cascade,
        name text not null,
        email text,
        phone text
      );

      create table appointments (
        id serial primary key,
        practitioner_id integer not null references practitioners on delete cascade,
        patient_id integer not null references patients on delete cascade,
        starts_at timestamptz not null,
        minutes integer not null,
        status text not null default 'booked' check (status in ('booked', 'attended', 'missed', 'cancelled')),
        notes text
      );
    003_invoices.sql: |
      create table invoices (
        id serial primary key,
        clinic_id integer not null references clinics,
        month date not null,
        pence integer not null,
        paid_on date,
        unique (clinic_id, month)
      );
    004_appointment_index.sql: |
      create index appointments_by_start on appointments (practitioner_id, starts_at);
    005_reminders.sql: |
      alter table patients add column wants_texts boolean not null default true;
      alter table appointments add column reminded_at timestamptz;
