facts:
  claims:
    - { day: 2025-04-10, shop: Dale Farm Supplies, what: "Stakes, mesh and pegs", amount: "{{ 61 | between: 95 }}.40", claimed: true }
    - { day: 2025-06-24, shop: Northern Lab Sundries, what: "Propylene glycol, 10 litres", amount: "{{ 48 | between: 70 }}.00", claimed: true }
    - { day: 2025-10-29, shop: Harrowdale Farm Shop, what: 22 gift vouchers, amount: "440.00", claimed: true }
    - { day: 2026-02-24, shop: Harrowdale Village Hall, what: Hall hire and tea urn, amount: "{{ 30 | between: 45 }}.00", claimed: true }
    - { day: 2026-04-22, shop: Dale Farm Supplies, what: "Waders, size 6", amount: "{{ 52 | between: 79 }}.99", claimed: true }
    - { day: 2026-09-30, shop: Moor Road Garage, what: Unleaded, amount: "{{ 31 | between: 48 }}.12", claimed: false }
    - { day: 2026-10-16, shop: Upland Ecology Society, what: Winter Meeting registration, amount: "145.00", claimed: false }
    - { day: 2026-11-14, shop: Northline Rail, what: Return to Strathkellan, amount: "{{ 64 | between: 98 }}.30", claimed: false }
    - { day: 2026-12-09, shop: Kellan Bridge Guest House, what: Two nights with breakfast, amount: "{{ 150 | between: 190 }}.00", claimed: false }
  albums:
    - { name: 2024 Northumberland, day: 2024-08-17, scene: coast, count: 7, first: 2210, place: [55.61, -1.71] }
    - { name: 2025 Lisbon, day: 2025-03-14, scene: city, count: 6, first: 3054, place: [38.71, -9.14] }
    - { name: 2025 Mum's 65th, day: 2025-11-15, scene: table, count: 5, first: 3871, place: [52.71, -2.75] }
    - { name: 2026 Galloway, day: 2026-10-02, scene: forest, count: 8, first: 4630, place: [55.08, -4.48] }
files:
  - $each: a in albums
    $items:
      - $each: n in (1..a.count)
        path: "Pictures/{{ a.name }}/IMG_{{ n | times: 3 | plus: a.first }}.jpg"
        date: "{{ a.day }} {{ n | plus: 10 }}:{{ 10 | between: 59 }}"
        photo: { scene: "{{ a.scene }}", camera: Google Pixel 6a, place: "{{ a.place }}", take: "{{ a.name }} {{ n }}" }
  - { $each: n in (1..3), path: "Pictures/for Mum's calendar/{{ n }}.jpg", date: 2026-11-22, photo: { scene: coast, width: 640, height: 480, take: "2024 Northumberland {{ n }}", taken: 2024-08-17 } }
  - { path: Downloads/IMG_4633.jpg, date: 2026-10-07, copy: Pictures/2026 Galloway/IMG_4633.jpg }
  - $each: c in claims
    path: Documents/Admin/Expenses/{% if c.claimed %}claimed{% else %}to claim{% endif %}/{{ c.day }} {{ c.shop }}.pdf
    date: "{{ c.day }}"
    pdf: "# {{ c.shop }}\nReceipt {{ 6 | digits }}, {{ c.day | date: '%d/%m/%Y' }}\n\n{{ c.what }}: **£{{ c.amount }}**\n\nPaid by card ending {{ bank.card }}. Thank you."
  - path: Documents/Admin/Expenses/claims.xlsx
    date: 2026-12-10
    xlsx:
      Claims:
        - [Date, Supplier, Item, Amount, Code, Paid back]
        - { $each: c in claims, $value: ["{{ c.day }}", "{{ c.shop }}", "{{ c.what }}", "{{ c.amount | plus: 0 }}", "{{ grant.code }}", "{% if c.claimed %}yes{% endif %}"] }
  - $each: n in (0..19)
    $let: { day: "{{ '2025-04-28' | months: n | workday }}" }
    path: "Documents/Personal/Payslips/{{ day | slice: 0, 7 }}.pdf"
    date: "{{ day }}"
    pdf: |
      # University of Aldermere: pay advice
      Dr {{ me.name }}, staff number {{ staffNumber }}. Paid {{ day | date: '%d/%m/%Y' }}. Tax code 1257L.

      | Item | £ |
      |---|---|
      | Basic pay, grade 7 | {{ bank.gross | money }} |
      | Income tax | {{ bank.tax | money }} |
      | National Insurance | {{ bank.ni | money }} |
      | Pension | {{ bank.pension | money }} |
      | **Net pay** | **{{ bank.net | money }}** |
  - $each: n in (0..10)
    $let: { day: "{{ '2026-01-01' | months: n }}", month: "{{ day | date: '%m/%Y' }}" }
    path: "Documents/Personal/Bank/statement_{{ day | slice: 0, 7 }}.csv"
    date: "{{ day | months: 1 | days: 2 }}"
    text: |
      Account,{{ bank.sortCode }} {{ bank.account }}
      Date,Description,Amount
      01/{{ month }},KIRKGATE LETTINGS,-{{ bank.rent }}.00
      02/{{ month }},ALDERMERE COUNCIL TAX,-148.00
      03/{{ month }},{{ people.partner.name | upcase }} RENT SHARE,{{ bank.rent | divided_by: 2 | fixed: 2 }}
      {% for d in (4..27) %}{% assign spent = 65 | chance %}{% if spent %}{% assign shop = 'MARKET ST GROCER:9,FELL BLDG CAFE:3,FELL BLDG CAFE:4,MOOR ROAD GARAGE:30,THE DROVERS:12,NORTHLINE RAIL:21,CASTLE PHARMACY:7,WESTGATE FOODHALL:38,WESTGATE FOODHALL:16,ALDERMERE CLIMBING:8' | split: ',' | pick | split: ':' %}{{ d | pad: 2 }}/{{ month }},{{ shop[0] }},-{{ 80 | between: 170 | times: shop[1] | divided_by: 100 | fixed: 2 }}
      {% endif %}{% endfor %}28/{{ month }},UNIV ALDERMERE SALARY,{{ bank.net | fixed: 2 }}
      28/{{ month }},TO HOUSE SAVINGS,-900.00
  - { path: Documents/Personal/Flat/tenancy_2026.pdf, date: 2026-03-02, pdf: "# Tenancy agreement\nKirkgate Lettings, for the landlord, and {{ me.name }} and {{ people.partner.name }}.\n\nProperty: {{ me.address }}\nFrom 1 April 2026 at £{{ bank.rent }} a month. The deposit is protected under reference {{ 9 | digits }}. One cat is permitted.\n\n{{ 'tenancy' | passage: home: 'the property', year: 2026 }}" }
  - { path: Documents/Personal/Flat/damp log.txt, date: 2026-12-05, text: "14 Oct black mould behind wardrobe, cleaned\n2 Nov back. emailed {{ people.agent.first }}\n19 Nov gutter overflowing right above it\n5 Dec borrowed a logger from work. 84% RH. I do this for a living, it is not 'lifestyle'\n" }
  - { path: Documents/Personal/Flat/house deposit.xlsx, date: 2026-11-29, xlsx: { Savings: [[Who, Saved], [Me, "{{ 14000 | between: 19000 }}"], ["{{ people.partner.first }}", "{{ 7000 | between: 12000 }}"], [Mum (loan), 5000], [Total, =SUM(B2:B4)]] } }
  - { path: Documents/Personal/Health/clinic_letter.pdf, date: 2026-09-17, pdf: "# Aldermere Infirmary, Respiratory Clinic\n{{ me.name }}, hospital number {{ 8 | digits }}\n\nHer asthma has been less well controlled this summer, with one course of steroids in July. I have increased her preventer and will see her on 19 January. She mentioned poor sleep and worry about her contract, and I have suggested she raise this with her GP." }
  - { path: Documents/Personal/car_insurance_2026.pdf, date: 2026-05-12, pdf: "# Certificate of motor insurance\nPolicy {{ 10 | digits }}. Policyholder: {{ me.name }}. Named driver: {{ people.partner.name }}.\n\nComprehensive, including business use by the policyholder, to 19 May 2027." }
  - { path: Documents/Personal/christmas.txt, date: 2026-12-12, text: "Mum - calendar (ordered?), secateurs\n{{ people.brother.first }} - coffee\n{{ people.partner.first }} - the bouldering mat. hidden in the lab, behind freezer 2\n{{ people.friend.first }} - something for the baby\n" }
  - { path: Documents/Personal/Recipes/field flapjack.txt, date: 2024-06-09, text: "250 oats, 150 butter, 100 brown sugar, 3 tbsp syrup, ginger\n170 for 22 min. Cut warm. Survives a rucksack.\n" }
  - { path: Documents/Personal/Recipes/Gran's parkin.txt, date: 2024-11-03, text: "As dictated, so in ounces.\n8 oatmeal, 4 flour, 4 lard (butter), 4 treacle, 4 syrup, 1 egg, 2 tsp ginger, splash of milk.\nSlow oven an hour and a half. Leave it a week. She says you won't.\n" }
  - { path: Documents/Personal/bird list.csv, date: 2026-10-04, csv: [[date, bird, where], [2024-08-17, Roseate tern, Northumberland], [2025-03-14, Black redstart, Lisbon], [2025-05-06, Ring ouzel, Swarth Head], [2026-06-30, Hen harrier, not saying], [2026-10-02, Crossbill, Galloway]] }
  - { path: Documents/Admin/contract.pdf, date: 2024-03-11, pdf: "# Statement of terms\nDr {{ me.name }}, Postdoctoral Research Associate, School of Environment, grade 7.\n\nFixed term from 1 April 2024 to 31 March 2027, because the post depends on external funding. Line manager: Professor {{ people.supervisor.name }}. Annual leave is 30 days.\n\n{{ 'employment' | passage: employer: 'the University' }}" }
  - { path: Documents/Admin/CV_2024.docx, date: 2024-01-21, docx: "# {{ me.name }}\n{{ privateEmail }}, {{ me.phone }}\n\nPhD, University of Eastmarch, 2023: saltmarsh spiders after managed realignment.\n\nInvertebrate identification, mixed models, full driving licence." }
  - { path: Documents/Admin/CV.docx, date: 2026-11-01, docx: "# Dr {{ me.name }}\n{{ me.email }}\n\n## Posts\n2024 to now: Research Associate, Aldermere. I run the field and survey work of Wet Margins.\n2023: PhD, Eastmarch.\n\n## In review\n{{ paper.title }}. {{ paper.journal }}.\n\n## Teaching\nField Methods (ENV2041), four lectures and all coursework marking." }
  - { path: Documents/Admin/appraisal_2026.docx, date: 2026-06-16, docx: "# Annual review\n**Went well:** second field season on time, survey over target.\n\n**Did not:** no paper yet. Teaching was meant to be 10% and is not.\n\n**Reviewer ({{ people.supervisor.name }}):** {{ me.first }} is the reason the project works. She should say no more often, including to me." }
  - { path: Music, folder: true, date: 2024-04-02 }
  - { path: Videos, folder: true, date: 2024-04-02 }
  - path: Documents/contacts.vcf
    date: 2026-11-30
    text: |
      {% assign everyone = people | values %}{% for p in everyone %}BEGIN:VCARD
      VERSION:3.0
      FN:{{ p.name }}
      N:{{ p.last }};{{ p.first }};;;
      {% if p.email == people.coauthor.email %}EMAIL:{{ coauthorOldEmail }}
      {% endif %}EMAIL:{{ p.email }}
      TEL:{{ p.phone }}
      END:VCARD
      {% endfor -%}
