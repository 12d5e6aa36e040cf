facts:
  posted: "{{ orders | slice: 965, 28 }}"
  binned:
    - { name: orders-2026-10.csv, from: Downloads, date: 2026-11-08, copy: Documents/Accounts/Sales/2026/orders-2026-10.csv }
    - { name: Statement_2026-09.pdf, from: Downloads, date: 2026-10-19, copy: Documents/Accounts/Bank/2026/Statement_2026-09.pdf }
    - { name: logo (1).png, from: Desktop, date: 2026-11-20, copy: Pictures/Brand/logo.png }
files:
  - path: Desktop/todo.txt
    date: 2026-12-17 22:10
    text: |
      FRI
      - pack {{ toPack[0].id }}-{{ cases.gift.id }}, collection is at 3
      - check mail BEFORE printing labels, somebody wanted an address changing
      - {{ cases.split.id }} burst pouch, resend + claim
      - boxes!! down to the last bundle

      before Christmas
      - chase {{ cafes.bookshop.contact.first }} again ({{ unpaid | map: 'number' | join: ', ' }})
      - {{ helper.first }}'s December pay, early, plus bonus
      - last orders newsletter
      - the data deletion one, has to be done by the 2nd

      sometime
      - backup, haven't since September
      - Downloads is a disgrace
      - new trade prices out to both cafes
  - path: Desktop/to pack.csv
    date: 2026-12-17 22:02
    csv:
      - [order, name, street, town, postcode, items]
      - { $each: o in toPack, $value: ["{{ o.id }}", "{{ o.customer.name }}", "{{ o.customer.street }}", "{{ o.customer.town }}", "{{ o.customer.postcode }}", "{{ o.qa }} x {{ o.a.name }}{% if o.qb > 0 %}, {{ o.b.name }}{% endif %}"] }
  - { path: Desktop/Untitled 1.txt, date: 2026-12-09, text: "hopwick claim ref CL{{ 7 | digits }}, spoke to {{ suppliers.courier.contact.first }}\nten WORKING days\n\nroofer can do the 25th\n" }
  - { path: Desktop/temp.txt, date: 2026-10-21, text: "gateway id {{ 12 | digits }}\n{{ passwords.tax }}\n" }
  - { path: Desktop/stall sign.docx, date: 2026-11-13, docx: "# Try a cup, it's free\n## Any three pouches £18\nCards welcome. MARKET10 takes a tenth off online until the end of January." }
  - { path: Desktop/stall sign NEW.docx, date: 2025-11-07, docx: "# Try a cup, it's free\n## Any three pouches £16\nCards welcome." }
  - { path: Desktop/cashbook.xlsx, date: 2026-06-07, link: /home/user/Documents/Accounts/cashbook.xlsx }
  - { path: Desktop/trade prices 2027 final_v2.xlsx, date: 2026-11-29, copy: Documents/Wholesale/trade prices 2027 final_v2.xlsx }
  - path: Desktop/old stuff/market takings Nov.csv
    date: 2026-11-14
    csv: [[what, amount], [card reader, "{{ periods[31].stall | minus: 140 | fixed: 2 }}"], [cash, "140.00"], [float left in tin, "40.00"]]
  - { path: Desktop/old stuff/names.txt, date: 2024-01-14, text: "Steep & Cheerful\nLeaf It Out (no)\nThe Second Flush (NO)\n{{ shop.name }} - dull, but the domain is free\n" }
  - { path: Desktop/old stuff/Insurance schedule 2026.pdf, date: 2026-03-09, copy: Documents/Shop/Insurance schedule 2026.pdf }
  - { path: Desktop/old stuff/customers-export.csv, date: 2025-01-19, csv: [[id, name, email, postcode], { $each: c in customers, $if: c.joined < '2025-01-19', $value: ["{{ c.id }}", "{{ c.name }}", "{{ c.email }}", "{{ c.postcode }}"] }] }
  - $each: o in posted
    $items:
      - path: Downloads/label_{{ o.tracking }}.pdf
        date: "{{ o.date | days: 1 }} 08:{{ loop.index | plus: 10 }}"
        pdf: |
          # HOPWICK TRACKED 48
          **{{ o.tracking }}**

          ## {{ o.customer.name }}
          {{ o.customer.street }}
          {{ o.customer.town | upcase }}
          **{{ o.customer.postcode }}**

          Ref {{ o.id }}. If undelivered return to {{ shop.name }}, {{ me.postcode }}
      - path: Documents/Shop/Packing slips/{{ o.id }}.pdf
        date: "{{ o.date | days: 1 }} 08:{{ loop.index | plus: 12 }}"
        pdf: |
          # {{ shop.name }}
          Order {{ o.id }} for {{ o.customer.name }}, {{ o.date | date: '%-d %B %Y' }}
          VAT {{ business.vatNumber }}

          | Item | Qty | Each |
          |---|---|---|
          | {{ o.a.name }} | {{ o.qa }} | {{ o.a.price }} |
          {% if o.qb > 0 %}| {{ o.b.name }} | 1 | {{ o.b.price }} |
          {% endif %}| Postage | | 3.45 |

          **Paid £{{ o.total }}**. Anything amiss, write to {{ shopEmail }}.
  - $each: b in bills
    $if: b.date > '2026-08-20'
    $items:
      - { path: "Downloads/{{ b.number }}.pdf", date: "{{ b.date | days: 1 }}", copy: "{{ b.path }}" }
      - { $if: b.supplier == 'tea' and b.date > '2026-10-20', path: "Downloads/{{ b.number }} (1).pdf", date: "{{ b.date | days: 5 }}", copy: "{{ b.path }}" }
  # Named like a second download, but it is the supplier's correction.
  - path: Downloads/{{ lastBill.packaging.number }} (1).pdf
    date: 2026-12-14 11:40
    pdf: |
      # {{ suppliers.packaging.firm.name }}
      {{ suppliers.packaging.firm.address }}

      ## VAT invoice {{ lastBill.packaging.number }} (amended)
      {{ lastBill.packaging.date | date: '%-d %B %Y' }}

      {{ me.name }} t/a {{ shop.name }}
      {{ me.address }}
      {% assign b = lastBill.packaging %}{% assign net = b.net | minus: b.a[1] %}
      | Description | Qty | Unit | Net |
      |---|---|---|---|
      | {{ b.a[0] }} | {{ b.qa | minus: 1 }} | {{ b.a[1] | money }} | {{ b.netA | minus: b.a[1] | money }} |
      | {{ b.b[0] }} | {{ b.qb }} | {{ b.b[1] | money }} | {{ b.netB | money }} |
      | VAT | | | {{ net | times: 0.2 | money }} |

      **Total due £{{ net | times: 1.2 | money }}**

      Report shortages within three working days. Payment is due in 14 days.
      Account {{ suppliers.packaging.account }}, reference {{ b.number }}.
  - { $each: p in periods, $if: loop.index > 29, path: "Downloads/Statement_{{ p.key }}.pdf", date: "{{ p.next | days: 2 }}", copy: "Documents/Accounts/Bank/2026/Statement_{{ p.key }}.pdf" }
  - { path: Downloads/Statement_2026-11 (1).pdf, date: 2026-12-13, copy: Documents/Accounts/Bank/2026/Statement_2026-11.pdf }
  - { path: Downloads/Quote printed pouches.pdf, date: 2026-11-19, copy: Documents/Suppliers/Packaging/Quote printed pouches.pdf }
  - { path: Downloads/Roof quote.pdf, date: 2026-11-03, copy: Documents/Personal/House/Roof quote.pdf }
  - { path: Downloads/Photos-001.zip, date: 2025-06-02, pack: [Pictures/2025 Lakes] }
  - { path: Downloads/books 2025 for accountant.zip, date: 2026-01-06, pack: [Documents/Accounts/Bank/2025, Documents/Accounts/Sales/2025] }
  - { path: Downloads/document.pdf, date: 2026-08-17, pdf: "# Level 2 Food Hygiene and Safety\nThis certifies that **{{ me.name }}** passed on 17 August 2026 with {{ 88 | between: 97 }}%.\n\nCertificate {{ 9 | digits }}. Valid for three years. A replacement costs £15." }
  - { path: Downloads/document (1).pdf, date: 2026-10-06, pdf: "# MOT certificate\nMileage {{ 71000 | between: 94000 }}\nResult: **pass**, 6 October 2026\n\nAdvisory: both front tyres are close to the limit. Slight corrosion to the exhaust." }
  - { path: Downloads/LP-420 quick start.pdf, date: 2025-01-09, pdf: "# LP-420 label printer\n1. Load the roll with the labels facing up.\n2. Hold FEED until the light blinks twice, to measure the gap.\n3. Choose 100 x 150 mm, with no scaling.\n\nA steady red light means that the cover is open. Clean the head with alcohol after every third roll.\n\n{{ 'label-printer' | passage }}\n{{ 'appliance-safety' | passage: model: 'LP-420' }}" }
  - { path: Downloads/Stallholder pack 2027.pdf, date: 2026-12-03, pdf: "# Makers' Markets 2027\nPitches are three metres square at £38. Unload from 7.15 and have vehicles off the square by 8.30.\n\nGazebos need 15 kg on each leg. Send proof of £5m liability cover and your hygiene rating by 31 January.\n\nQuestions to {{ market.name }}, {{ market.phone }}.\n\n{{ 'market-rules' | passage }}" }
  - { path: Downloads/Christmas posting dates.pdf, date: 2026-11-24, pdf: "# Hopwick: Christmas 2026\n| Service | Last collection |\n|---|---|\n| Tracked 48 | Monday 21 December |\n| Tracked 24 | Tuesday 22 December |\n| Highlands and islands | Friday 18 December |\n\nCollections start again on 29 December." }
  - { path: Downloads/tickets.pdf, date: 2026-12-01, pdf: "# Your rail tickets\n{{ me.town }} to Matlock, 24 December, returning 28 December\nTwo adults, off-peak\n\nCollection code **{{ 8 | hex | upcase }}**" }
  - { path: Downloads/webhook-event.json, date: 2026-12-02, json: { type: payment.settled, id: "{{ cases.missing.payment }}", amount: "{{ cases.missing.pence }}", currency: GBP, reference: "{{ cases.missing.id }}" } }
  - { path: Downloads/catalogue.pdf.crdownload, date: 2026-07-28, text: "%PDF-1.6\n1 0 obj\n<< /Type /Catalog /Pages 2 0 R >>\nendobj\n2 0 obj\n<< /Type /Pa" }
  - $each: item in binned
    $items:
      - { path: ".local/share/Trash/files/{{ item.name }}", date: "{{ item.date }}", copy: "{{ item.copy }}" }
      - { path: ".local/share/Trash/info/{{ item.name }}.trashinfo", date: "{{ item.date }}", text: "[Trash Info]\nPath=/home/user/{{ item.from }}/{{ item.name | replace: ' ', '%20' }}\nDeletionDate={{ item.date }}T20:{{ 10 | between: 59 }}:07\n" }
  - { path: .local/share/Trash/files/receipt.pdf, date: 2026-05-12, pdf: "# Receipt\nFoot-operated heat sealer, 300 mm, serial {{ 8 | digits }}\nSold to {{ shop.name }}, 12 May 2026\n\n**£{{ 180 | between: 240 }}.00** including VAT. This receipt is your two-year warranty." }
  - { path: .local/share/Trash/info/receipt.pdf.trashinfo, date: 2026-11-08, text: "[Trash Info]\nPath=/home/user/Downloads/receipt.pdf\nDeletionDate=2026-11-08T20:31:44\n" }
  - { path: Music, date: 2024-01-06, folder: true }
  - { path: Videos, date: 2024-01-06, folder: true }
