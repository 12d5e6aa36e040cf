facts:
  doings:
    - "Reviewed {{ team.junior.first }}'s branch. Asked for a test."
    - "Paired with {{ team.frontend.first }} on the diary view."
    - "{{ team.support.first }} passed on a double booking. Could not repeat it."
    - "Read slow queries for an hour. Nothing new."
    - "Chased a flaky test. It was the clock again."
    - "Demo for {{ team.sales.first }}'s prospect. They want Welsh."
    - "Renewed a certificate with two days to spare."
    - "Tidied the invoice query."
    - "Answered the auditor about backups."
    - "Planning. Reminders are next, the waiting list after."
    - "Restored last night's dump on my machine to prove that we can."
    - "Went through {{ leaver.first }}'s old tickets."
    - "Talked {{ team.designer.first }} out of a calendar that scrolls sideways."
    - "Security updates on web1."
  worries: [Ask about the AWS bill, Write up the clock change, Book the dentist, "Staging is out of date again", Reply to support, Move the backups off web1, Nothing carried over]
  incidents:
    - { day: 2025-02-17, name: Disk full on web1, minutes: 48, what: "Patients could not upload referral letters, and then the site stopped.", why: "The access log had never been rotated, and had grown to fill the disk.", fix: "Logs are now rotated weekly. An alert fires at 85%." }
    - { day: 2025-09-03, name: Invoices sent twice, minutes: 0, what: "Each clinic got September's invoice twice. Two paid twice and were refunded.", why: "The job timed out after sending, and was run again by hand.", fix: "A clinic can have only one invoice a month, by a unique constraint." }
    - { day: 2026-03-09, name: Slow diary on Monday morning, minutes: 95, what: "The diary took up to 40 seconds to load between 7 and half past 8.", why: "Every load read the whole appointments table, which had passed what fits in memory.", fix: "Migration 004 adds an index." }
    - { day: 2026-10-25, name: Slots an hour out after the clocks changed, minutes: 310, what: "Sunday's slots were offered an hour early. Three patients came to a locked door.", why: "Opening hours were added to midnight in milliseconds, and that day had 25 hours.", fix: "Opening hours are worked out in the clinic's time zone." }
  payslips: [{ $each: n in (0..22), day: "{{ '2025-01-28' | months: n | workday }}", file: "Documents/Personal/Payslips/{{ this.day | slice: 0, 7 }}.pdf" }]
  usage: [{ $each: n in (0..20), day: "{{ '2025-03-02' | months: n }}", month: "{{ this.day | months: -1 | slice: 0, 7 }}", file: "Documents/Work/Usage/{{ this.month }}.csv" }]
files:
  - $each: week in (0..63)
    $items:
      - $each: n in (0..4)
        $let: { offset: "{{ week | times: 7 | plus: n }}", day: "{{ '2025-09-22' | days: offset }}", did: "{{ doings | sample: 2 }}" }
        path: "notes/daily/{{ day | slice: 0, 4 }}/{{ day }}.md"
        date: "{{ day }}"
        text: "# {{ day | date: '%A %-d %B' }}\n\n- {{ did[0] }}\n- {{ did[1] }}\n\nTomorrow: {{ worries | pick }}.\n"
  - path: notes/todo.md
    date: 2026-12-17
    text: |
      # Before the break
      - [ ] Migration 005 on production (dump first)
      - [ ] Phone numbers with +44
      - [ ] November's usage to {{ team.sales.first }}
      - [ ] Feedback on the two interviews to {{ team.lead.first }}
      - [ ] What is still running in AWS from {{ leaver.first }}'s experiments?
      - [x] Auditor's questionnaire
      - [ ] Dad's present
  - { path: notes/one-to-ones/junior.md, date: 2026-12-10, text: "# {{ team.junior.name }} (private)\n\n10 Dec. Probation ends on 15 January. Good on tests, slow to ask for help. Told me in confidence about a parent's illness, and may need some Fridays off. Only {{ team.finance.first }} knows.\n\n12 Nov. Gave them the phone number ticket.\n" }
  - { path: notes/one-to-ones/mine.md, date: 2026-12-03, text: "# With {{ team.lead.first }}\n\n3 Dec. Asked about senior. Budget is decided in February. I am on £{{ pay.salary | money }}.\n" }
  - $each: one in incidents
    path: Documents/Work/Incidents/{{ one.day }} {{ one.name }}.docx
    date: "{{ one.day | days: 2 }}"
    docx: "# {{ one.name }}\n{{ one.day | date: '%-d %B %Y' }}. Written by {{ me.name }}.\n\n## What happened\n{{ one.what }}{% if one.minutes > 0 %} It lasted {{ one.minutes }} minutes.{% endif %}\n\n## Why\n{{ one.why }}\n\n## What we changed\n{{ one.fix }}\n\n{{ 'incident-review' | passage: name: one.name }}"
  - { path: Documents/Work/Designs/Text reminders.docx, date: 2026-12-04, docx: "# Text reminders\nDraft by {{ me.name }}\n\n## Why\nAbout one appointment in twelve is missed. Clinics that ring patients the day before lose half as many.\n\n## How\n- A job at 17:00 texts everyone who is booked for the next day and has not opted out.\n- `reminded_at` is set before sending, so a second run sends nothing.\n- {{ texts.name }} charges 4p a text, which we pass on.\n\n## Open\n- Cancelling by reply needs their Two-way plan.\n- A text must not say what the appointment is for." }
  - { path: Documents/Work/Designs/Waiting list.docx, date: 2026-08-20, docx: "# Waiting list\nDraft by {{ leaver.name }}\n\nWhen someone cancels, offer the time to whoever has waited longest, and hold it for twenty minutes. The only code is on the branch `waiting-list`." }
  - path: Documents/Work/Audit/questionnaire.xlsx
    date: 2026-12-09
    xlsx:
      Answers:
        - [Question, Answer, Owner]
        - [Where is patient data stored?, PostgreSQL in London, "{{ me.first }}"]
        - [How often is it backed up?, Every night, "{{ me.first }}"]
        - [When was a restore last tested?, November 2026, "{{ me.first }}"]
        - [Is any storage public?, Only the site's images and styles, "{{ team.lead.first }}"]
        - [Is access removed when staff leave?, Within a week, "{{ team.finance.first }}"]
  - $each: c in clinics
    path: Documents/Work/Customers/{{ c.firm.name }} order form.pdf
    date: "{{ c.since }}"
    pdf: "# Order form\n{{ c.firm.name }}, {{ c.firm.address }}\nContact: {{ c.contact.name }}, {{ c.contact.email }}\n\n| Plan | From | A month |\n|---|---|---|\n| {{ c.plan | capitalize }} | {{ c.since }} | £{{ plans[c.plan] }} and VAT |\n\n---\n## Terms\n1. The clinic owns its patients' records. {{ firm.name }} processes them only on its instructions.\n2. Records are kept in the United Kingdom and backed up every night.\n3. Either side may end this on 30 days' notice. The clinic then gets an export, and its records are erased 90 days later.\n4. We tell the clinic of any loss or disclosure within 24 hours.\n\n{{ 'service-terms' | passage: supplier: firm.name, customer: c.firm.name }}"
  - $each: u in usage
    path: "{{ u.file }}"
    date: "{{ u.day }}"
    csv:
      - [clinic, appointments, missed, missed_percent]
      - { $each: c in clinics, $let: { all: "{{ 18 | between: 31 }}", missed: "{{ 0 | between: 4 }}" }, $value: ["{{ c.firm.name }}", "{{ all }}", "{{ missed }}", "{{ missed | times: 100.0 | divided_by: all | fixed: 1 }}"] }
  - $each: c in candidates
    path: Documents/Work/Hiring/CV {{ c.name }}.pdf
    date: "{{ '2026-11-16' | days: loop.index }}"
    pdf: "# {{ c.name }}\n{{ c.address }}\n{{ c.email }}, {{ c.phone }}\n\n## Experience\n{{ 2 | between: 9 }} years of {{ 'Python,TypeScript,Go,Ruby' | split: ',' | pick }} and PostgreSQL, most lately in {{ 'insurance,logistics,publishing,local government' | split: ',' | pick }}.\n\n## Looking for\nA small team, and £{{ 48 | between: 68 }},000. My employer does not know that I am applying."
  - { path: Documents/Work/Hiring/interview notes.md, date: 2026-12-15, text: "# Interviews\n\n{{ candidates[0].name }}: careful, asked about backups unprompted. Yes.\n{{ candidates[2].name }}: quick, but blamed the last team for everything. No.\n" }
  - $each: p in payslips
    $let: { gross: "{{ pay.salary | divided_by: 12 }}" }
    path: "{{ p.file }}"
    date: "{{ p.day }}"
    pdf: "# {{ firm.name }} Ltd\nPayslip for {{ me.name }}, {{ p.day | date: '%B %Y' }}\nNI number {{ pay.ni }}\n\n| | £ |\n|---|---|\n| Salary | {{ gross | money }} |\n| Tax and NI | {{ gross | times: 0.25 | money }} |\n| Pension | {{ gross | times: 0.05 | money }} |\n| **Paid to {{ pay.sortCode }} {{ pay.account }}** | **{{ gross | times: 0.7 | money }}** |"
  - { path: Documents/Personal/budget.xlsx, date: 2026-12-01, xlsx: { Month: [[Item, Pounds], [Rent, "{{ pay.rent }}"], [Council tax, 148], [Energy, 96], [Climbing wall, 42], [Food, 310], [Total, "=SUM(B2:B6)"]] } }
  - { path: Documents/Personal/postlark backup codes.txt, date: 2025-04-12, mode: "600", text: "{{ backupCodes | join: '\n' }}\n" }
  - { $each: n in (1..24), $let: { day: "{{ '2026-06-13' | days: n | slice: 0, 10 }}" }, path: "Pictures/2026 Pembrokeshire/PXL_{{ day | remove: '-' }}_{{ 6 | digits }}.jpg", date: "{{ day }}", photo: { scene: "{{ 'coast,coast,hills,field' | split: ',' | pick }}", width: 800, height: 600, camera: Google Pixel 8 } }
  - $each: n in (1..14)
    $let: { back: "{{ n | times: -23 }}", day: "{{ today | days: back }}" }
    path: Pictures/Screenshots/Screenshot from {{ day }}.png
    date: "{{ day }}"
    png: '<svg xmlns="http://www.w3.org/2000/svg" width="640" height="360"><rect width="640" height="360" fill="#181b1f"/><polyline fill="none" stroke="#73bf69" stroke-width="2" points="{% for x in (0..31) %}{{ x | times: 20 }},{{ 120 | between: 320 }} {% endfor %}"/></svg>'
  - { path: Downloads/usage-2025.zip, date: 2026-01-05, pack: [{ $each: u in usage, $if: "u.month < '2026'", $value: "{{ u.file }}" }] }
  - { path: Downloads/questionnaire (1).xlsx, date: 2026-12-10, copy: Documents/Work/Audit/questionnaire.xlsx }
  - { path: "Downloads/CV {{ candidates[0].name }}.pdf", date: 2026-12-14, copy: "Documents/Work/Hiring/CV {{ candidates[0].name }}.pdf" }
  - { path: "Downloads/{{ clinics[7].firm.slug }}-patients.csv", date: 2026-11-19, csv: [[name, email, phone], { $each: n in (1..40), $let: { p: "{{ '' | passerby }}" }, $value: ["{{ p.name }}", "{{ p.email }}", "{{ p.phone }}"] }] }
  - { path: Downloads/pingwren-rates.pdf, date: 2026-11-27, pdf: "# {{ texts.name }} rates\n\n| Plan | A month | A text |\n|---|---|---|\n| Pay as you go | £0 | 4p |\n| Two-way | £15 | 4p |" }
  - path: Downloads/climbing-log.db
    date: 2026-11-08
    sqlite:
      schema: create table climbs (day text, grade text, sent integer)
      rows: { climbs: [{ $each: n in (1..45), $let: { back: "{{ n | times: -7 }}" }, $value: ["{{ '2026-11-08' | days: back }}", "6{{ 'a,b,c' | split: ',' | pick }}", "{{ 0 | between: 1 }}"] }] }
  - { path: Downloads/designs.tar.gz, date: 2026-12-07, pack: [Documents/Work/Designs] }
  - { path: Desktop/Christmas cover.txt, date: 2026-12-11, text: "24-28 Dec {{ team.lead.first }}\n29 Dec-3 Jan me\nNo deploys after Tuesday 22nd\n" }
  - { path: Backups/notes-2026-01, date: 2026-01-30, copy: notes }
