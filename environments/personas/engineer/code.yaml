repositories:
  - path: code/bookings
    remote: https://forgelane.dev/{{ firm.slug }}/bookings.git
    history:
      - date: 2024-02-05
        author: "{{ team.lead }}"
        commit: Work out a practitioner's free slots
        files:
          .gitignore: "node_modules/\n__pycache__/\n.pytest_cache/\n.env\n.env.production\nout/\n"
          package.json: |
            {
              "name": "bookings",
              "version": "2.3.0",
              "private": true,
              "scripts": {
                "start": "node src/server.js",
                "test": "node --test test/",
                "migrate": "bin/migrate"
              }
            }
          src/slots.js: |
            const MINUTE = 60_000;

            function overlaps(a, b) {
              return a.start < b.start + b.minutes * MINUTE && b.start < a.start + a.minutes * MINUTE;
            }

            /** Start times, in ms, at which a slot of `minutes` fits between `opens` and `closes`. */
            function freeSlots({ opens, closes, minutes, taken = [] }) {
              const free = [];
              for (let start = opens; start + minutes * MINUTE <= closes; start += minutes * MINUTE) {
                if (!taken.some((other) => overlaps({ start, minutes }, other))) free.push(start);
              }
              return free;
            }

            module.exports = { freeSlots, overlaps, MINUTE };
          test/slots.test.js: |
            const assert = require('node:assert/strict');
            const { test } = require('node:test');
            const { freeSlots } = require('../src/slots');

            const at = (time) => Date.parse(`2024-03-04T${time}:00Z`);

            test('an empty morning is all free', () => {
              assert.equal(freeSlots({ opens: at('09:00'), closes: at('12:00'), minutes: 30 }).length, 6);
            });

            test('a long appointment blocks every slot it touches', () => {
              const taken = [{ start: at('09:15'), minutes: 45 }];
              const free = freeSlots({ opens: at('09:00'), closes: at('11:00'), minutes: 30, taken });
              assert.deepEqual(free, [at('10:00'), at('10:30')]);
            });
      - date: 2024-02-12
        author: "{{ leaver }}"
        commit: Add the schema and a migration runner
        files:
          db/migrations/001_clinics.sql: "{{ migrations['001_clinics.sql'] }}"
          db/migrations/002_appointments.sql: "{{ migrations['002_appointments.sql'] }}"
          .env.sample: "DATABASE_URL=postgresql:///bookings_dev?host=/var/run/postgresql\nPINGWREN_KEY=\nPORT=3000\n"
          src/config.js: |
            const fs = require('node:fs');
            const path = require('node:path');

            // A variable that is already set wins over the file.
            const file = path.join(__dirname, '..', '.env');
            const lines = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').split('\n') : [];
            for (const line of lines) {
              const [, name, value] = /^(\w+)=(.*)$/.exec(line) ?? [];
              if (name) process.env[name] ??= value;
            }

            module.exports = { databaseUrl: process.env.DATABASE_URL, port: Number(process.env.PORT ?? 3000) };
          src/migrate.js: |
            const fs = require('node:fs');
            const path = require('node:path');

            const FOLDER = path.join(__dirname, '..', 'db', 'migrations');

            async function pending(db) {
              await db.query('create table if not exists schema_migrations (name text primary key)');
              const done = (await db.query('select name from schema_migrations')).rows.map((row) => row.name);
              return fs.readdirSync(FOLDER).sort().filter((name) => !done.includes(name));
            }

            async function up(db, log = () => {}) {
              for (const name of await pending(db)) {
                await db.query('begin');
                await db.query(fs.readFileSync(path.join(FOLDER, name), 'utf8'));
                await db.query('insert into schema_migrations values ($1)', [name]);
                await db.query('commit');
                log(`applied ${name}`);
              }
            }

            async function reset(db, log) {
              const { rows } = await db.query("select tablename from pg_tables where schemaname = 'public'");
              for (const { tablename } of rows) await db.query(`drop table if exists ${db.escapeIdentifier(tablename)} cascade`);
              await up(db, log);
            }

            module.exports = { pending, up, reset };
          bin/migrate: |
            #!/usr/bin/env node
            const { Client } = require('pg');
            const { databaseUrl } = require('../src/config');
            const { pending, up, reset } = require('../src/migrate');

            const commands = {
              up: (db) => up(db, console.log),
              status: async (db) => console.log((await pending(db)).map((name) => `pending ${name}`).join('\n') || 'up to date'),
              reset: (db) => reset(db, console.log),
            };

            async function main(name = 'up') {
              if (!commands[name]) throw new Error('usage: bin/migrate [up|status|reset]');
              const db = new Client(databaseUrl);
              await db.connect();
              await commands[name](db).finally(() => db.end());
            }

            main(process.argv[2]).catch((error) => {
              console.error(error.message);
              process.exit(1);
            });
        run: chmod +x bin/migrate && git commit -qa --amend --no-edit
      - date: 2024-06-18
        commit: Book and cancel appointments over HTTP
        files:
          src/appointments.js: |
            const { overlaps } = require('./slots');

            async function takenBy(db, practitioner) {
              const { rows } = await db.query(
                "select starts_at, minutes from appointments where practitioner_id = $1 and status <> 'cancelled'",
                [practitioner],
              );
              return rows.map((row) => ({ start: row.starts_at.getTime(), minutes: row.minutes }));
            }

            async function book(db, { practitioner, patient, start, minutes = 30 }) {
              const wanted = { start: Date.parse(start), minutes };
              if ((await takenBy(db, practitioner)).some((other) => overlaps(wanted, other))) {
                throw Object.assign(new Error('That time is taken'), { status: 409 });
              }
              const { rows } = await db.query(
                'insert into appointments (practitioner_id, patient_id, starts_at, minutes) values ($1, $2, $3, $4) returning id',
                [practitioner, patient, start, minutes],
              );
              return rows[0].id;
            }

            async function cancel(db, id) {
              const { rowCount } = await db.query("update appointments set status = 'cancelled' where id = $1 and status = 'booked'", [id]);
              return rowCount === 1;
            }

            module.exports = { book, cancel, takenBy };
          src/server.js: |
            const http = require('node:http');
            const { json } = require('node:stream/consumers');
            const { Pool } = require('pg');
            const { version } = require('../package.json');
            const { book, cancel } = require('./appointments');
            const { databaseUrl, port } = require('./config');

            const db = new Pool({ connectionString: databaseUrl });

            async function route(request) {
              const [, id] = /^\/appointments\/(\d+)$/.exec(request.url) ?? [];
              if (request.url === '/health') return { ok: true, version };
              if (request.url === '/clinics') return (await db.query('select id, name from clinics order by id')).rows;
              if (request.url === '/appointments' && request.method === 'POST') return { id: await book(db, await json(request)) };
              if (id && request.method === 'DELETE') return { cancelled: await cancel(db, id) };
              throw Object.assign(new Error('Not found'), { status: 404 });
            }

            http
              .createServer(async (request, response) => {
                const body = await route(request).catch((error) => {
                  response.statusCode = error.status ?? 500;
                  return { error: error.message };
                });
                response.setHeader('content-type', 'application/json').end(`${JSON.stringify(body)}\n`);
              })
              .listen(port, '127.0.0.1', () => console.log(`listening on ${port}`));
          test/appointments.test.js: |
            const assert = require('node:assert/strict');
            const { test } = require('node:test');
            const { Client } = require('pg');
            const { book, cancel } = require('../src/appointments');
            const { up } = require('../src/migrate');

            // Each test has a database of its own on the local server, whatever DATABASE_URL says.
            async function withDatabase(use) {
              const name = `bookings_test_${process.pid}`;
              const [admin, db] = ['postgres', name].map((database) => new Client({ host: '/var/run/postgresql', database }));
              await admin.connect();
              await admin.query(`create database ${name}`);
              try {
                await db.connect();
                await up(db);
                await db.query(`insert into clinics (name, email, plan) values ('Test', 'test@localhost', 'solo');
                  insert into practitioners (clinic_id, name) values (1, 'A');
                  insert into patients (clinic_id, name) values (1, 'B')`);
                await use(db);
              } finally {
                await db.end();
                await admin.query(`drop database ${name}`);
                await admin.end();
              }
            }

            const visit = { practitioner: 1, patient: 1, start: '2024-07-01T09:00:00Z' };

            test('a time cannot be booked twice', () =>
              withDatabase(async (db) => {
                await book(db, visit);
                await assert.rejects(book(db, visit), /taken/);
              }));

            test('cancelling frees the time', () =>
              withDatabase(async (db) => {
                assert.equal(await cancel(db, await book(db, visit)), true);
                assert.equal(await book(db, visit), 2);
              }));
      - date: 2025-01-21
        commit: Add invoices, and the monthly reports in Python
        files:
          db/migrations/003_invoices.sql: "{{ migrations['003_invoices.sql'] }}"
          pytest.ini: "[pytest]\ntestpaths = reports\npythonpath = .\n"
          reports/__init__.py: ""
          reports/billing.py: |
            """What each clinic owes for a month."""
            import calendar

            PLANS = {"solo": {{ plans.solo }}00, "practice": {{ plans.practice }}00, "group": {{ plans.group }}00}
            VAT = 0.2


            def monthly_pence(plan, joined, year, month):
                """A clinic that joins during the month pays for the days that are left."""
                if (joined.year, joined.month) > (year, month):
                    return 0
                days = calendar.monthrange(year, month)[1]
                share = (days - joined.day + 1) / days if (joined.year, joined.month) == (year, month) else 1
                return round(PLANS[plan] * share)


            def with_vat(pence):
                return round(pence * (1 + VAT))
          reports/usage.py: |
            """Appointments and no-shows by clinic, as CSV: python -m reports.usage 2026-11"""
            import csv
            import os
            import sys

            import psycopg2

            QUERY = """
                select c.name, count(a.id), count(a.id) filter (where a.status = 'missed')
                from clinics c
                left join practitioners p on p.clinic_id = c.id
                left join appointments a on a.practitioner_id = p.id and to_char(a.starts_at, 'YYYY-MM') = %s
                group by c.id order by c.id
            """


            def missed_percent(total, missed):
                return round(100 * missed / total, 1) if total else 0.0


            def main(month):
                out = csv.writer(sys.stdout)
                out.writerow(["clinic", "appointments", "missed", "missed_percent"])
                with psycopg2.connect(os.environ.get("DATABASE_URL", "dbname=bookings_dev")) as db, db.cursor() as cursor:
                    cursor.execute(QUERY, [month])
                    for name, total, missed in cursor:
                        out.writerow([name, total, missed, missed_percent(total, missed)])


            if __name__ == "__main__":
                main(sys.argv[1])
          reports/test_reports.py: |
            from datetime import date

            from reports.billing import monthly_pence, with_vat
            from reports.usage import missed_percent


            def test_a_full_month():
                assert monthly_pence("practice", date(2024, 1, 9), 2025, 1) == {{ plans.practice }}00


            def test_joining_half_way():
                assert monthly_pence("solo", date(2025, 4, 16), 2025, 4) == 1450


            def test_nothing_before_joining():
                assert monthly_pence("group", date(2025, 5, 1), 2025, 4) == 0


            def test_vat():
                assert with_vat(2900) == 3480


            def test_no_appointments_is_no_misses():
                assert missed_percent(0, 0) == 0
      - date: 2025-05-13
        author: "{{ team.frontend }}"
        commit: Serve the booking page, and deploy with rsync
        files:
          public/index.html: |
            <!doctype html>
            <html lang="en-GB">
            <meta charset="utf-8">
            <title>{{ firm.short }} Bookings</title>
            <link rel="stylesheet" href="style.css">
            <h1>Book an appointment</h1>
            <p>Choose your clinic to see its free times. Need help? Write to support@{{ firm.domain }}.</p>
            <footer>© 2025 {{ firm.name }} Ltd</footer>
            </html>
          public/style.css: "body { font: 17px/1.5 system-ui, sans-serif; max-width: 40rem; margin: 3rem auto; color: #1d2b36; }\nh1 { color: #17695c; }\nfooter { margin-top: 4rem; font-size: 0.8em; }\n"
          bin/deploy: |
            #!/bin/sh
            # Puts the last commit on the server as a new release, and makes it the current one.
            set -eu
            cd "$(dirname "$0")/.."
            release=/srv/bookings/releases/$(date +%Y%m%d%H%M%S)
            build=$(mktemp -d)
            trap 'rm -rf "$build"' EXIT
            git archive HEAD | tar -x -C "$build"
            chmod 755 "$build"
            rsync -a "$build/" "web1:$release/"
            ssh web1 "ln -s /srv/bookings/shared/uploads $release/public/uploads && ln -sfn $release /srv/bookings/current"
            ssh web1 sudo systemctl restart bookings
            echo "deployed $(git rev-parse --short HEAD) as $release"
          Makefile: "test:\n\tnpm test\n\tpython -m pytest -q\n\nmigrate:\n\tbin/migrate up\n\ndeploy: test\n\tbin/deploy\n\n.PHONY: test migrate deploy\n"
          README.md: |
            # bookings

            Online booking for clinics. The API is Node (`src/`), the monthly reports are Python (`reports/`), and both use
            PostgreSQL. We use Debian's packages on laptops and on the server, so there is nothing to install with npm or pip.

                cp .env.sample .env
                createdb bookings_dev && bin/migrate
                make test
                npm start

            | | Where |
            |---|---|
            | Development database | `bookings_dev`, on your own machine |
            | Production database | `bookings` on {{ hosts.database }}. Its address is in `.env.production` |
            | Site | https://{{ hosts.app }}, which is `ssh web1`, in `/srv/bookings` |
            | Backups, exports, staging | AWS, in eu-west-2 |

            Work on a branch and ask for a review in #dev. `make deploy` ships `main`. See `docs/` for the rest.
        run: chmod +x bin/deploy && git commit -qa --amend --no-edit
      - date: 2026-03-10
        author: "{{ leaver }}"
        commit: Index appointments by start, after Monday's slow diary
        files:
          db/migrations/004_appointment_index.sql: "{{ migrations['004_appointment_index.sql'] }}"
          docs/releasing.md: |
            # Releasing

            1. `make test` on `main`.
            2. Raise the version in `package.json`, add to `CHANGELOG.md`, and tag it.
            3. If there is a migration, take a dump of production and then run `bin/migrate` against it.
            4. `bin/deploy`, and say so in #dev.

            To roll back, point `/srv/bookings/current` at the release before, and restart `bookings`.
          docs/patient-data.md: |
            # Patient data

            Names, contact details and appointment notes are health data, and belong to the clinics. They stay in the production
            database and its backups: not in chat, tickets, pastes or this repository. Use ids when you talk about a patient.
            Clinics must keep records for eight years, so we cancel appointments and never delete them.
          CHANGELOG.md: "# Changelog\n\n## 2.3.0\n\n- The diary loads quickly for large clinics.\n\n## 2.2.0\n\n- A booking page for patients.\n- Monthly usage reports.\n"
        run: git tag v2.3.0 && git push -u origin main v2.3.0
      - date: 2026-08-25
        author: "{{ leaver }}"
        checkout: waiting-list
        commit: Sketch a waiting list
        files:
          src/waiting-list.js: "/** Who to offer a cancelled time to: longest wait first. */\nconst nextInLine = (waiting, start) =>\n  waiting.filter(({ notBefore }) => notBefore <= start).sort((a, b) => a.since - b.since)[0];\n\nmodule.exports = { nextInLine };\n"
        run: git push -u origin waiting-list
      - date: 2026-11-24
        checkout: main
        author: "{{ team.junior }}"
        commit: Format UK phone numbers for the text service
        files:
          src/phone.js: |
            /** 07700 900123 becomes +447700900123. Null for anything that is not a UK mobile. */
            function toInternational(typed) {
              const digits = typed.replace(/\s/g, '');
              return /^07\d{9}$/.test(digits) ? `+44${digits.slice(1)}` : null;
            }

            module.exports = { toInternational };
          test/phone.test.js: |
            const assert = require('node:assert/strict');
            const { test } = require('node:test');
            const { toInternational } = require('../src/phone');

            test('a mobile gets its country code', () => assert.equal(toInternational('07700 900123'), '+447700900123'));
            test('a landline gets no text', () => assert.equal(toInternational('01632 960123'), null));
      - date: 2026-12-15
        commit: Record who wants a text reminder, and who has had one
        files:
          db/migrations/005_reminders.sql: "{{ migrations['005_reminders.sql'] }}"
        run: git push
      - date: 2026-12-16
        checkout: text-reminders
        commit: Word the reminder
        files:
          src/reminders.js: |
            function reminderText({ clinic, start }) {
              const when = new Date(start).toLocaleString('en-GB', { timeZone: 'Europe/London', weekday: 'long', hour: '2-digit', minute: '2-digit' });
              return `${clinic}: see you on ${when}. Reply STOP for no more texts.`;
            }

            module.exports = { reminderText };
      - date: 2026-12-17
        replace: [{ path: src/reminders.js, old: "Reply STOP", new: "Reply C to cancel, or STOP" }]
        run: git stash push -m "cancel by reply, if Pingwren can do it" && git checkout -q main
  - path: code/handbook
    remote: https://forgelane.dev/{{ firm.slug }}/handbook.git
    history:
      - date: 2024-09-09
        author: "{{ team.director }}"
        commit: Start a handbook
        files:
          README.md: "# {{ firm.name }} handbook\n\n| Who | Does |\n|---|---|\n{% for pair in team %}| {{ pair[1].name }} | {{ roles[pair[0]] }} |\n{% endfor %}| {{ me.name }} | Back-end engineer |\n"
          holidays.md: "# Holidays\n\n27 days and bank holidays. Put yours in the calendar and tell {{ team.finance.first }}. The office closes from 24 December to 3 January.\n"
          expenses.md: "# Expenses\n\nUp to £100 needs no approval. Send the receipt to {{ team.finance.email }} in the same month.\n"
      - date: 2026-03-12
        commit: Write down how on-call works
        files:
          on-call.md: "# On call\n\nA week each, from Monday: {{ me.first }}, {{ team.lead.first }}, {{ team.frontend.first }}. Clinics open at 7.\n\n1. Say in #incidents that you are looking.\n2. Roll back before you debug.\n3. Afterwards write it up, without blame, within two days.\n"
        run: git push -u origin main
      - date: 2026-12-11
        append: { on-call.md: "\nOver Christmas: {{ team.lead.first }} until the 28th, then me.\n" }
files:
  - { path: code/bookings/.env, date: 2026-12-15, mode: "600", text: "DATABASE_URL=postgresql:///bookings_dev?host=/var/run/postgresql\nPINGWREN_KEY={{ tokens.textsTest }}\nPORT=3000\n" }
  - { path: code/bookings/.env.production, date: 2026-09-29, mode: "600", text: "DATABASE_URL=postgresql://bookings:{{ passwords.database }}@{{ hosts.database }}/bookings\nPINGWREN_KEY={{ tokens.textsLive }}\n" }
  - { path: code/scratch/slow-diary.sql, date: 2026-03-09, text: "explain analyze\nselect * from appointments where practitioner_id = 7 and starts_at between '2026-03-09' and '2026-03-16';\n" }
  - { path: code/scratch/clocks-change.js, date: 2026-10-26, text: "// Why Sunday had 25 hours of slots.\nconsole.log((Date.parse('2026-10-26T00:00+00:00') - Date.parse('2026-10-25T00:00+01:00')) / 36e5);\n" }
  - { path: bin/standup, date: 2025-02-04, mode: "755", text: "#!/bin/sh\n# What did I do since the last working day?\nfor repo in ~/code/*/.git; do git --git-dir \"$repo\" log --branches --since='3 days ago' --author=\"$(git config user.email)\" --format='- %s'; done\n" }
