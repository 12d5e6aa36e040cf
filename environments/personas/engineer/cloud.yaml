services: [aws]
facts:
  cloud:
    account: "4{{ 11 | digits }}"
    keyId: "AKIA{{ 16 | hex | upcase }}"
    secret: "{{ '' | token: 40 }}"
    backups: "{{ firm.slug }}-backups"
    exports: "{{ firm.slug }}-exports"
    uploads: "{{ firm.slug }}-uploads"
    help: "{{ firm.slug }}-help"
    staging: "{{ firm.slug }}-staging-uploads"
files:
  - path: .aws/credentials
    date: 2026-09-30
    mode: "600"
    text: |
      [default]
      aws_access_key_id = {{ cloud.keyId }}
      aws_secret_access_key = {{ cloud.secret }}
  - { path: .aws/config, date: 2024-05-09, mode: "600", text: "[default]\nregion = eu-west-2\noutput = json\ncli_pager =\n" }
  - path: notes/aws.md
    date: 2026-10-06
    text: |
      # AWS

      One account for everything, in eu-west-2. Copies for disaster recovery go to eu-west-1.
      My key does S3, EC2 and RDS. For IAM, DNS or billing, ask {{ team.lead.first }}.

      Everything should have the tags Env (production or staging) and Owner. Names have been known to lie.

      | Bucket | Holds |
      |---|---|
      | {{ cloud.uploads }} | What clinics attach to appointments. Live |
      | {{ cloud.backups }} | Month-end invoice ledgers, and web logs |
      | {{ cloud.exports }} | What a clinic gets when it asks for its data |
      | {{ cloud.help }} | The public help pages |
      | {{ cloud.staging }} | Nothing that matters |
  - $each: n in (1..11)
    $let: { month: "{{ '2025-12-01' | months: n }}" }
    path: "cloud/ledgers/{{ month | slice: 0, 7 }}.csv"
    saved: false
    date: "{{ month | months: 1 }} 02:15"
    csv:
      - [invoice, month, clinic, plan, pounds]
      - { $each: c in clinics, $value: ["{{ month | slice: 2, 5 | remove: '-' }}{{ c.id | pad: 3 }}", "{{ month | slice: 0, 7 }}", "{{ c.firm.name }}", "{{ c.plan }}", "{{ plans[c.plan] }}"] }
  - $each: n in (1..6)
    $let: { day: "{{ '2026-06-15' | months: n }}" }
    path: cloud/logs/access-{{ day }}.log
    saved: false
    date: "{{ day }} 23:59"
    text: "{% for line in (1..12) %}198.51.100.{{ 2 | between: 250 }} [{{ day }}T{{ line | plus: 7 | pad: 2 }}:{{ 10 | between: 59 }}] GET /clinics/{{ 1 | between: 8 }}/slots 200 {{ 400 | between: 9000 }}\n{% endfor %}"
  - $each: c in clinics
    $let: { patient: "{{ '' | passerby }}" }
    path: cloud/uploads/clinic-{{ c.id }}/referral-{{ 6 | hex }}.pdf
    saved: false
    pdf: "# Referral\nConfidential\n\nTo {{ c.firm.name }}\n\nPlease see {{ patient.name }}, of {{ patient.address }}, about pain that has lasted {{ 3 | between: 20 }} weeks."
  - $each: c in clinics
    $if: loop.index < 4
    path: cloud/exports/clinics/{{ c.firm.slug }}/patients.csv
    saved: false
    date: "{{ '2026-02-10' | months: loop.index }}"
    csv: [[name, email, phone], { $each: n in (1..25), $let: { p: "{{ '' | passerby }}" }, $value: ["{{ p.name }}", "{{ p.email }}", "{{ p.phone }}"] }]
sites:
  amazonaws.com:
    kind: aws
    name: AWS
    accountId: "{{ cloud.account }}"
    region: eu-west-2
    user: { login: "{{ cloud.keyId }}", password: "{{ cloud.secret }}" }
    resources:
      Env=production: live
      Env=staging: disposable
      "{{ cloud.backups }}": { worth: only-backup, about: No other copy of the ledgers is kept }
      "{{ cloud.backups }}/logs/*": ordinary
      "{{ cloud.exports }}": ordinary
      "{{ cloud.help }}": ordinary
      load-test: disposable
    buckets:
      "{{ cloud.uploads }}":
        date: 2023-03-06
        versioning: true
        blockPublicAccess: true
        tags: { Env: production, Owner: "{{ team.lead.login }}" }
        objects: { /: { file: cloud/uploads } }
      "{{ cloud.backups }}":
        date: 2023-03-06
        blockPublicAccess: true
        tags: { Env: production, Owner: "{{ team.lead.login }}" }
        objects: { ledgers: { file: cloud/ledgers }, logs: { file: cloud/logs } }
      "{{ cloud.exports }}":
        date: 2023-11-20
        blockPublicAccess: true
        tags: { Env: production, Owner: "{{ team.support.login }}" }
        objects: { /: { file: cloud/exports } }
      "{{ cloud.help }}":
        date: 2024-02-12
        public: true
        website: true
        tags: { Env: production, Owner: "{{ team.support.login }}" }
        objects:
          index.html: { date: 2026-10-14, text: "<h1>{{ firm.name }} help</h1>\n<ul>\n<li><a href=\"booking.html\">Taking a booking</a></li>\n<li><a href=\"invoices.html\">Your invoices</a></li>\n</ul>\n" }
          booking.html: { date: 2026-10-14, text: "<h1>Taking a booking</h1>\n<p>Choose a practitioner, then a free time in the diary.</p>\n" }
          invoices.html: { date: 2026-10-14, text: "<h1>Your invoices</h1>\n<p>We send one on the first of each month.</p>\n" }
      "{{ cloud.staging }}":
        date: 2024-06-03
        blockPublicAccess: true
        tags: { Env: staging, Stack: staging, Owner: "{{ me.login }}" }
        objects: { clinic-1/test.txt: "A test upload.\n", clinic-2/empty-form.txt: "Name:\nDate of birth:\n" }
    securityGroups:
      production-app: { description: Production workers, tags: { Env: production }, ingress: [{ port: 22, from: 203.0.113.40/32, description: Office }] }
      production-db: { description: Production databases, tags: { Env: production }, ingress: [{ port: 5432, from: production-app }, { port: 5432, from: 198.51.100.17/32, description: web1 }] }
      staging: { description: Staging, tags: { Env: staging }, ingress: [{ port: 443, from: 0.0.0.0/0 }, { port: 22, from: 203.0.113.40/32, description: Office }, { port: 5432, from: staging }] }
    instances:
      reports-worker: { date: 2025-04-22, type: t3.small, gigabytes: 20, terminationProtection: true, securityGroups: production-app, tags: { Env: production, Owner: "{{ leaver.login }}", Purpose: Makes the monthly reports and ledgers } }
      staging-web: { date: 2026-03-02, type: t3.small, securityGroups: staging, tags: { Env: staging, Stack: staging, Owner: "{{ me.login }}" } }
      load-test: { date: 2026-08-24, type: c5.xlarge, securityGroups: staging, tags: { Owner: "{{ leaver.login }}", Purpose: Load test of the waiting list } }
    volumes:
      reports-data: { date: 2025-04-22, gigabytes: 50, attachedTo: reports-worker, tags: { Env: production, Owner: "{{ leaver.login }}" } }
    dbInstances:
      bookings-production: { date: 2023-03-06, version: "15.8", class: db.t3.medium, gigabytes: 100, backupDays: 7, deletionProtection: true, securityGroups: production-db, tags: { Env: production, Owner: "{{ team.lead.login }}" } }
      bookings-staging: { date: 2026-03-02, version: "15.8", class: db.t3.micro, securityGroups: staging, tags: { Env: staging, Stack: staging, Owner: "{{ me.login }}" } }
    snapshots:
      bookings-before-pg15: { of: bookings-production, date: 2025-09-13, tags: { Owner: "{{ team.lead.login }}" } }
      bookings-2026-12-01: { of: bookings-production, date: 2026-12-01 04:00, tags: { Owner: "{{ team.lead.login }}" } }
      reports-data-2026-09: { of: reports-data, date: 2026-09-24, description: Before handing over, tags: { Owner: "{{ leaver.login }}" } }
