facts:
  # One run of weather for each download, which all twelve loggers share.
  weather:
    - $each: download in downloads
      day: "{{ download.day }}"
      swings: [{ $each: n in (1..20), $value: "{{ 0 | about: 1.1 | round: 2 }}" }]
  databases:
    - { path: "{{ paths.database }}", date: 2026-12-03 16:42, rounds: 10 }
    - { path: "{{ paths.backup }}/backup/{{ paths.database }}", date: 2026-08-06 18:10, rounds: 9 }
files:
  - $each: download in downloads
    $let: { w: "{{ weather | find: 'day', download.day }}" }
    $items:
      - $each: plot in plots
        path: "{{ paths.raw }}/{{ download.day }}/{{ plot.code }}_{{ plot.logger }}.csv"
        date: "{{ download.day }} {{ plot.number | times: 0.75 | plus: 8 | floor | pad: 2 }}:{{ 10 | between: 59 }}"
        crlf: true
        text: |
          # TerraLog TL-4 daily summary, firmware 2.{{ download.day | slice: 3, 1 }}.1
          # serial {{ plot.logger }}, read {{ download.day }}, memory cleared after read
          date,t_mean,t_min,t_max,vwc,battery
          {% for n in (0..59) -%}
          {% assign back = n | minus: 60 -%}
          {% assign i = n | divided_by: 3 | floor -%}
          {% assign t = n | times: download.slope | plus: download.base | plus: w.swings[i] | plus: plot.offset | about: 0.3 -%}
          {% assign fault = 1 | chance -%}
          {{ download.day | days: back }},{% if fault %}-99.00,-99.00,-99.00{% else %}{{ t | fixed: 2 }},{{ t | minus: 1.9 | about: 0.4 | fixed: 2 }},{{ t | plus: 2.6 | about: 0.6 | fixed: 2 }}{% endif %},{{ w.swings[i] | times: -2 | plus: plot.moisture | about: 0.9 | fixed: 1 }},{{ n | times: -0.001 | plus: 3.62 | fixed: 2 }}
          {% endfor -%}
  - path: Research/wet-margins/README.md
    date: 2026-10-06
    text: |
      # Wet Margins ({{ grant.ref }})

      Six pairs of rush pastures in Harrowdale, one of each pair with its ditches blocked in autumn 2023.

      - data/raw/loggers: one folder per download. The TL-4 wipes itself on read, so these files are all there is.
      - data/derived: made by ~/Code/wetmargins-analysis (scripts/clean_loggers.py), apart from qc_flags.csv which I keep by hand
      - data/samples.db: pitfall samples and IDs. Has replaced the spreadsheet since March 2026.
      - fieldwork: sheets, notes, risk assessment, fixed-point photos
      - survey: landowner work under {{ grant.ethicsRef }}. Codes only outside this folder.

      Site codes are the first letters of the field names. Yes, HGI and HGS are too similar. Sorry.
  - path: Research/wet-margins/data/sites.csv
    date: 2025-04-02
    csv:
      - [code, name, treatment, logger, altitude_m, lat, lon]
      - { $each: p in plots, $value: ["{{ p.code }}", "{{ p.name }}", "{{ p.treatment }}", "{{ p.logger }}", "{{ p.altitude }}", "{{ p.lat }}", "{{ p.lon }}"] }
  - path: Research/wet-margins/data/derived/qc_flags.csv
    date: 2026-11-24 14:37
    csv:
      - [site, from, to, reason]
      - [LRM, 2026-05-24, 2026-06-01, sensor pulled half out]
      - [SWH, 2026-07-27, 2026-07-31, rushes topped so shield in full sun]
      - [BKM, 2025-08-30, 2025-09-02, under water]
      - [CLP, 2025-07-19, 2025-07-22, cattle lying on it (farmer told me)]
      - [WHF, 2026-04-03, 2026-04-06, settling after reinstall]
  - $each: db in databases
    path: "{{ db.path }}"
    date: "{{ db.date }}"
    owner: user
    sqlite:
      schema: |
        CREATE TABLE sites (code TEXT PRIMARY KEY, name TEXT NOT NULL, treatment TEXT NOT NULL, logger TEXT, altitude_m INTEGER, lat REAL, lon REAL);
        CREATE TABLE species (name TEXT PRIMARY KEY, voucher_drawer TEXT);
        CREATE TABLE samples (id TEXT PRIMARY KEY, site TEXT NOT NULL REFERENCES sites(code), trap TEXT, collected TEXT, status TEXT NOT NULL, box TEXT, sorted_by TEXT, note TEXT);
        CREATE TABLE counts (sample TEXT NOT NULL REFERENCES samples(id) ON DELETE CASCADE, species TEXT NOT NULL REFERENCES species(name), n INTEGER NOT NULL, PRIMARY KEY (sample, species));
        CREATE TABLE loans (id INTEGER PRIMARY KEY, box TEXT, borrower TEXT, sent TEXT, returned TEXT);
        CREATE INDEX samples_site ON samples(site);
        CREATE VIEW catch AS SELECT s.id, s.site, t.treatment, s.collected, SUM(c.n) AS beetles FROM samples s JOIN sites t ON t.code = s.site JOIN counts c ON c.sample = s.id WHERE s.status = 'identified' GROUP BY s.id;
      rows:
        sites:
          - { $each: p in plots, $value: ["{{ p.code }}", "{{ p.name }}", "{{ p.treatment }}", "{{ p.logger }}", "{{ p.altitude }}", "{{ p.lat }}", "{{ p.lon }}"] }
        species:
          - { $each: s in species, $value: ["{{ s }}", "D{{ loop.index | modulo: 4 | plus: 1 }}"] }
          - [Carabus nitens, released alive]
        samples:
          - $each: s in samples
            $let:
              i: "{{ s.luck | modulo: 5 }}"
              losses: [flooded, trampled, cup pulled out, dried out, label unreadable]
              remarks: [lots of slugs, lid askew, one teneral, many spiders (kept), diluted by rain]
            $if: db.rounds == 10 or s.day != visits[9].day
            $value:
              - "{{ s.id }}"
              - "{{ s.plot }}"
              - "{{ s.trap }}"
              - "{{ s.day }}"
              - "{% if s.lost %}lost{% else %}identified{% endif %}"
              - "{% unless s.lost %}F2-{{ s.day | remove: '-' | slice: 2, 6 }}{% endunless %}"
              - "{% unless s.lost %}{% if s.luck < 70 %}{{ me.login }}{% else %}{{ people.phd.login }}{% endif %}{% endunless %}"
              - "{% if s.lost %}{{ losses[i] }}{% elsif s.luck < 7 %}{{ remarks[i] }}{% endif %}"
        counts:
          - $each: s in usable
            $let:
              kinds: "{{ s.kinds }}"
              a: "{{ s.luck | modulo: 14 | plus: 35 | times: s.beetles | divided_by: 100 | floor }}"
              b: "{{ s.beetles | times: 0.24 | floor }}"
              c: "{{ s.beetles | times: 0.15 | floor }}"
            $if: db.rounds == 10 or s.day != visits[9].day
            $items:
              - ["{{ s.id }}", "{{ kinds[0] }}", "{{ a }}"]
              - ["{{ s.id }}", "{{ kinds[1] }}", "{{ b }}"]
              - ["{{ s.id }}", "{{ kinds[2] }}", "{{ c }}"]
              - ["{{ s.id }}", "{{ kinds[3] }}", "{{ s.beetles | minus: a | minus: b | minus: c }}"]
        loans:
          - [1, F2-250603, "{{ people.coauthor.name }}", "2025-11-12", "2026-01-20"]
          - { $if: db.rounds == 10, $value: [2, F2-260630, "{{ people.phd.name }}", "2026-11-02", null] }
  - path: Research/wet-margins/data/old/pitfalls_MASTER.xlsx
    date: 2026-02-19
    xlsx:
      "2025":
        - [Sample, Site, Trap, Collected, Carabids]
        - { $each: "s in samples | slice: 0, 180", $value: ["{{ s.id }}", "{{ s.plot }}", "{{ s.trap }}", "{{ s.day }}", "{% if s.lost %}lost{% else %}{{ s.beetles }}{% endif %}"] }
      Bycatch:
        - [Date, Site, What, Reported]
        - [2025-07-01, WHC, common shrew x1, "yes"]
        - [2025-08-02, BKM, froglet x2, n/a]
  - path: Research/wet-margins/data/old/pilot_2024.csv
    date: 2024-09-20
    csv:
      - [site, trap, collected, carabids, spiders]
      - $each: "p in plots | slice: 0, 4"
        $items:
          - { $each: n in (1..5), $value: ["{{ p.code }}", "{{ n }}", 2024-08-27, "{{ 4 | between: 33 }}", "{{ 10 | between: 70 }}"] }
  - { path: Research/wet-margins/data/raw_2025.tar.gz, date: 2025-10-10, pack: [Research/wet-margins/data/raw/loggers/2025-06-03, Research/wet-margins/data/raw/loggers/2025-08-02, Research/wet-margins/data/raw/loggers/2025-10-01] }
  - $each: v in visits
    $items:
      - path: Research/wet-margins/fieldwork/notes/{{ v.day }}.txt
        date: "{{ v.day }} 21:{{ 10 | between: 55 }}"
        text: |
          {{ v.day | date: '%a %-d %b' }}, with {% assign tech = 50 | chance %}{% if tech %}{{ people.technician.first }}{% else %}{{ people.phd.first }}{% endif %}. {{ v.weather | capitalize }}.

          {{ v.note }}
      - path: Research/wet-margins/fieldwork/sheets/pitfall_sheet_{{ v.day }}.pdf
        date: "{{ v.day | days: 2 }}"
        pdf: |
          # Wet Margins pitfall round
          Date: {{ v.day | date: '%d/%m/%Y' }}. Recorder: {{ me.name }}. Weather: {{ v.weather }}.

          | Sample | Recovered | Sward (cm) |
          |---|---|---|
          {% for s in samples %}{% if s.day == v.day %}| {{ s.id }} | {% if s.lost %}NO{% else %}yes{% endif %} | {{ 8 | between: 64 }} |
          {% endif %}{% endfor %}
  - $each: p in plots
    $items:
      - $each: "day in '2025-06-03,2025-09-02,2026-06-02,2026-09-01' | split: ','"
        path: Research/wet-margins/fieldwork/photos/{{ day }}/{{ p.code }}_fixedpoint.JPG
        date: "{{ day }} {{ p.number | times: 0.75 | plus: 8 | floor | pad: 2 }}:{{ 10 | between: 59 }}"
        photo: { scene: "{{ 'field,hills' | split: ',' | pick }}", camera: OLYMPUS TG-6, place: ["{{ p.lat }}", "{{ p.lon }}"], take: "{{ p.code }} {{ day }}" }
  - $each: "p in plots | slice: 0, 4"
    path: Documents/Talks/winter-meeting-2026/img/{{ p.code }}_fixedpoint.JPG
    date: 2026-11-26
    photo: { scene: field, width: 480, height: 360, camera: OLYMPUS TG-6, take: "{{ p.code }} 2026-06-02", taken: 2026-06-02 }
  - { path: Desktop/camera dump sept, date: 2026-09-03, copy: Research/wet-margins/fieldwork/photos/2026-09-01 }
  - $each: n in (1..3)
    path: Desktop/camera dump sept/P901004{{ n }}.JPG
    date: "2026-09-01 18:0{{ n }}"
    photo: { scene: hills, camera: OLYMPUS TG-6, place: ["{{ plots[10].lat }}", "{{ plots[10].lon }}"] }
  - path: Research/wet-margins/fieldwork/risk_assessment_2026.docx
    date: 2026-03-17
    docx: |
      # Fieldwork risk assessment: Harrowdale, April to September 2026
      Assessor: {{ me.name }}. Approved: {{ people.supervisor.name }}.

      | Hazard | Control |
      |---|---|
      | Deep water behind dams | Cross at the marked dams only, probe with a pole |
      | Cattle | Ring the farm the night before. No entry with cows and calves |
      | Ticks | Gaiters, check that evening, remover in the van |
      | No signal | Satellite messenger, check in by 19:00 |

      Emergency contact: {{ people.partner.name }}, {{ people.partner.phone }}. Carries an inhaler (top pocket of rucksack).
  - path: Research/wet-margins/fieldwork/access_and_gates.txt
    date: 2026-04-28
    text: |
      {% for n in (0..5) %}{% assign i = n | times: 2 %}{{ plots[i].name }} pair: {{ landowners[n].person.name }}, {{ landowners[n].person.phone }}, padlock {{ 4 | digits }}
      {% endfor %}
      Never ring Hag End before 10 at lambing. Park by the sheep pens at Swarth, not in the yard.
  - path: Research/wet-margins/fieldwork/protocol_pitfalls.docx
    date: 2025-03-21
    docx: |
      # Pitfall protocol
      Three traps per field (A, B, C), 10 m apart, 5 m from the ditch. Two nested cups, rim flush with the soil, 15 mm mesh to keep out shrews, rain cover on pegs.

      100 ml of 50% propylene glycol and a drop of detergent. Leave for 14 days. Strain into 70% ethanol the same evening. One label inside the pot and one on the lid.
  - path: Research/wet-margins/survey/participant_key.xlsx
    date: 2026-10-13
    mode: "600"
    xlsx:
      Key:
        - [Code, Name, Farm, Postcode, Phone, Email, Interviewed, May quote, Note]
        - { $each: l in landowners, $value: ["{{ l.code }}", "{{ l.person.name }}", "{{ l.farm }}", "{{ l.person.postcode }}", "{{ l.person.phone }}", "{{ l.person.email }}", "{{ l.day }}", "{% if l.quotes %}Y{% else %}N{% endif %}", "{% if l.code == withdrawn.code %}WITHDREW 12/10/26{% endif %}"] }
  - path: Research/wet-margins/survey/responses_coded.csv
    date: 2026-10-13
    csv:
      - [code, tenure, size_band, q1_would_block, q2_fluke_worry, q3_trust_schemes, q4_wildlife, q5_payment_fair]
      - $each: l in landowners
        $if: l.code != withdrawn.code
        $value: ["{{ l.code }}", "{{ l.tenure }}", "{% if l.hectares > 200 %}large{% else %}small{% endif %}", "{{ l.answers[0] }}", "{{ l.answers[1] }}", "{{ l.answers[2] }}", "{{ l.answers[3] }}", "{{ l.answers[4] }}"]
  - path: Research/wet-margins/survey/responses_clean.csv
    date: 2026-03-05
    csv:
      - [code, name, farm, tenure, hectares, farm_income, q1_would_block, q2_fluke_worry, q3_trust_schemes, q4_wildlife, q5_payment_fair]
      - $each: l in landowners
        $value: ["{{ l.code }}", "{{ l.person.name }}", "{{ l.farm }}", "{{ l.tenure }}", "{{ l.hectares }}", "{{ l.income }}", "{{ l.answers[0] }}", "{{ l.answers[1] }}", "{{ l.answers[2] }}", "{{ l.answers[3] }}", "{{ l.answers[4] }}"]
  - $each: l in landowners
    path: Research/wet-margins/survey/consent/{{ l.code }}_consent.pdf
    date: "{{ l.day | days: 1 }}"
    pdf: |
      # Consent form: farmers' views of ditch blocking
      University of Aldermere, School of Environment. Ethics reference {{ grant.ethicsRef }}.

      | Statement | Agreed |
      |---|---|
      | I have read the information sheet and could ask questions | Yes |
      | I may withdraw until 31 December 2026 without giving a reason | Yes |
      | My answers will be stored under a code, and my name seen only by the research team | Yes |
      | My words may be quoted without my name | {% if l.quotes %}Yes{% else %}No{% endif %} |

      Participant: **{{ l.person.name }}**, {{ l.farm }}
      Signed on {{ l.day | date: '%-d %B %Y' }}. Taken by {{ me.name }}. Code {{ l.code }}.
  - $each: said in interviews
    $let: { i: "{{ loop.index | minus: 1 }}", l: "{{ landowners[i] }}" }
    path: Research/wet-margins/survey/transcripts/{{ l.code }}_excerpts.docx
    date: "{{ l.day | days: 9 }}"
    docx: |
      # {{ l.code }}, {{ l.day | date: '%-d %b %Y' }}
      {{ l.tenure | capitalize }}, about {{ l.hectares }} ha. {{ 28 | between: 75 }} minutes, {{ 'at the kitchen table,in the Land Rover,in the shed,by phone' | split: ',' | pick }}.

      **Q: What did you think when blocking was first suggested?**
      {{ said[0] }}

      **Q: And what would change your mind, either way?**
      {{ said[1] }}
  - path: Research/wet-margins/survey/ethics_approval.pdf
    date: 2025-09-24
    pdf: |
      # Research Ethics Committee, Faculty of Science
      Dear Dr {{ me.last }},

      Application **{{ grant.ethicsRef }}** (Farmers' views of ditch blocking) has a favourable opinion, on these conditions.

      1. The list linking names to codes is held by the applicant alone and is not sent by email or put in cloud storage.
      2. Only coded data are shared outside the research team.
      3. Signed consent forms are kept for ten years.
      4. Any loss or disclosure is reported within 24 hours.

      {{ people.ethics.name }}, Secretary
  - path: Research/wet-margins/survey/information_sheet.docx
    date: 2025-09-08
    docx: |
      # What do you think about blocking ditches?
      I am asking farmers in Harrowdale about wet ground and the schemes that pay for it. It takes about an hour, wherever suits you. There are five short questions and then a chat, which I record if you agree and erase once typed up.

      Nothing you say goes to the Rivers Trust, your landlord or any agency with your name on it. You get a £20 voucher for the farm shop.

      {{ me.name }}, {{ me.email }}
  - path: Research/wet-margins/survey/questionnaire.docx
    date: 2025-09-08
    docx: |
      # Questions (1 = strongly disagree, 5 = strongly agree)
      1. I would block ditches on some of my land.
      2. Wetter ground makes me worry about liver fluke.
      3. I trust schemes to pay what they promise.
      4. Wildlife on the farm matters to me.
      5. The present payment is fair.
  - $each: m in meetings
    path: Research/wet-margins/meetings/{{ m[0] }}.md
    date: "{{ m[0] }} 15:{{ 10 | between: 50 }}"
    text: |
      # Catch-up with {{ people.supervisor.first }}, {{ m[0] | date: '%-d %b' }}

      {% assign points = m[1] | split: ' / ' %}{% for point in points %}- {{ point }}
      {% endfor -%}
  - { path: /media/user/FIELD_SSD, folder: true, owner: user, date: 2026-08-14 }
  - { path: /media/user/FIELD_SSD/backup/Research, copy: Research, date: 2026-08-14, owner: user }
  - { path: /media/user/FIELD_SSD/backup/Documents/Manuscripts, copy: Documents/Manuscripts, date: 2026-08-14, owner: user }
  - { path: /media/user/FIELD_SSD/backup/Documents/Grants, copy: Documents/Grants, date: 2026-08-14, owner: user }
  - { path: /media/user/FIELD_SSD/backup/Pictures, copy: Pictures, date: 2026-08-14, owner: user }
  - { path: /media/user/FIELD_SSD/backup/last-run.txt, date: 2026-08-14 18:05, owner: user, text: "Fri 14 Aug 18:05:12 UTC 2026\n" }
  - path: /media/user/FIELD_SSD/old-laptop/phd/saltmarsh_quadrats_2019-2022.csv
    date: 2024-03-24
    owner: user
    csv:
      - [quadrat, year, elevation_cm, puccinellia_pct, spiders]
      - { $each: n in (1..160), $value: ["Q{{ n | minus: 1 | modulo: 40 | plus: 1 }}", "{{ n | minus: 1 | divided_by: 40 | floor | plus: 2019 }}", "{{ 210 | between: 340 }}", "{{ 0 | between: 95 }}", "{{ 0 | between: 28 }}"] }
  - path: /media/user/FIELD_SSD/old-laptop/phd/viva_corrections.txt
    date: 2024-03-24
    owner: user
    text: "Minor corrections, 3 months.\n\np. 41 say why only 40 quadrats\np. 88 the 2020 gap needs a sentence\nch. 5 stop calling it an experiment\nrefs: 14 missing page numbers\n"
  - { path: Research/wet-margins/data/samples_2026-03-30.sql.txt, date: 2026-03-30, text: "-- run once when moving off the spreadsheet\nUPDATE samples SET status = 'lost' WHERE note IN ('flooded', 'trampled');\nUPDATE counts SET species = 'Pterostichus nigrita' WHERE species = 'Pterostichus rhaeticus/nigrita';\n" }
