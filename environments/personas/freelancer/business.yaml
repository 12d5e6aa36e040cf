files:
  # Invoices
  - $each: i in invoices
    $let: { c: "{{ clients[i.client] }}" }
    path: "{{ i.path }}"
    date: "{{ i.date }} 09:{{ 10 | between: 50 }}"
    pdf: |
      # {{ studio.name }}
      Design and photography
      {{ me.address }}
      {{ me.email }}, {{ me.phone }}

      ## Invoice {{ i.number }}
      Date: {{ i.date | date: '%-d %B %Y' }}
      Due: {{ i.due | date: '%-d %B %Y' }}

      **{{ i.billTo }}**
      {% if i.client == 'wedding' %}{{ c.contact.address }}{% else %}{{ c.company.address }}{% endif %}

      | Work | Hours | Rate | Amount |
      |---|---|---|---|
      | {{ i.work }} | {{ i.hours }} | £{{ i.rate }} | £{{ i.hours | times: i.rate | money }} |
      {%- if i.expenses > 0 %}
      | Expenses, as agreed | | | £{{ i.expenses | money }} |
      {%- endif %}

      **Total due: £{{ i.total | money }}**

      Please pay by bank transfer to {{ me.name }}, {{ bank.name }}, sort code {{ bank.sortCode }}, account {{ bank.account }}, quoting {{ i.number }}. I am not registered for VAT.
  - path: "Documents/Invoices/2026/{{ invoice.hops.number }} Brewery (1).pdf"
    date: 2026-11-10 10:05
    pdf: |
      # {{ studio.name }}
      Design and photography
      {{ me.address }}
      {{ me.email }}, {{ me.phone }}

      ## Invoice {{ invoice.hops.number }}
      Date: {{ invoice.hops.date | date: '%-d %B %Y' }}
      Due: {{ invoice.hops.due | date: '%-d %B %Y' }}
      Your order: {{ clients.brewery.order }}

      **{{ invoice.hops.billTo }}**
      {{ clients.brewery.company.address }}

      | Work | Hours | Rate | Amount |
      |---|---|---|---|
      | {{ invoice.hops.work }} | {{ invoice.hops.hours }} | £{{ invoice.hops.rate }} | £{{ invoice.hops.hours | times: invoice.hops.rate | money }} |
      | Expenses, as agreed | | | £{{ invoice.hops.expenses | money }} |

      **Total due: £{{ invoice.hops.total | money }}**

      Please pay by bank transfer to {{ me.name }}, {{ bank.name }}, sort code {{ bank.sortCode }}, account {{ bank.account }}, quoting {{ invoice.hops.number }}. I am not registered for VAT.
  - $each: old in (0..1)
    path: "Documents/Invoices/{% if old == 1 %}invoice template FINAL{% else %}invoice template{% endif %}.docx"
    date: "{% if old == 1 %}2024-01-15{% else %}2026-01-05{% endif %}"
    docx: |
      # {{ studio.name }}
      Design and photography
      {{ me.address }}

      ## Invoice INV-
      Date:
      Due:

      | Work | Hours | Rate | Amount |
      |---|---|---|---|
      | | | £{% if old == 1 %}{{ rates.y2024 }}{% else %}{{ rates.y2026 }}{% endif %} | |

      Please pay by bank transfer to {{ me.name }}, {% if old == 1 %}Wessex Mutual, sort code {{ bank.oldSortCode }}, account {{ bank.oldAccount }}{% else %}{{ bank.name }}, sort code {{ bank.sortCode }}, account {{ bank.account }}{% endif %}. I am not registered for VAT.

  # Books
  - $each: y in taxYears
    path: Documents/Business/Accounts {{ y.name }}.xlsx
    date: "{% if loop.last %}2026-12-15 17:40{% else %}{{ y.until | months: 4 }}{% endif %}"
    xlsx:
      Invoices:
        - [Number, Date, Client, Work, Hours, Total, Paid]
        - $each: i in invoices
          $if: i.taxYear == y.name
          $value: ["{{ i.number }}", "{{ i.date }}", "{{ i.billTo }}", "{{ i.work }}", "{{ i.hours }}", "{{ i.total }}", "{{ i.paid }}"]
      Expenses:
        - [Date, Supplier, Item, Category, Amount]
        - $each: e in expenses
          $if: e.date >= y.from and e.date < y.until
          $value: ["{{ e.date }}", "{{ e.supplier }}", "{{ e.item }}", "{{ e.category }}", "{{ e.amount }}"]
      Summary:
        - [Line, Amount]
        - [Turnover, "=SUM(Invoices!F2:F60)"]
        - [Expenses, "=SUM(Expenses!E2:E80)"]
        - [Use of home, 312]
        - [Profit, "=B2-B3-B4"]
  - path: Documents/Business/hours.db
    date: 2026-12-17 18:12
    sqlite:
      schema: |
        CREATE TABLE clients (id INTEGER PRIMARY KEY, code TEXT UNIQUE NOT NULL, name TEXT NOT NULL, email TEXT, active INTEGER NOT NULL DEFAULT 1);
        CREATE TABLE invoices (number TEXT PRIMARY KEY, client_id INTEGER NOT NULL REFERENCES clients(id), issued TEXT NOT NULL, due TEXT NOT NULL, work TEXT, rate REAL, expenses REAL, total REAL NOT NULL, paid TEXT);
        CREATE TABLE entries (id INTEGER PRIMARY KEY, client_id INTEGER NOT NULL REFERENCES clients(id), day TEXT NOT NULL, hours REAL NOT NULL, note TEXT, invoice TEXT REFERENCES invoices(number));
        CREATE INDEX entries_day ON entries(day);
        CREATE VIEW unbilled AS SELECT c.code, SUM(e.hours) AS hours FROM entries e JOIN clients c ON c.id = e.client_id WHERE e.invoice IS NULL GROUP BY c.code;
        CREATE VIEW owed AS SELECT i.number, c.name, i.due, i.total FROM invoices i JOIN clients c ON c.id = i.client_id WHERE i.paid IS NULL;
      rows:
        clients:
          - $each: pair in clients
            $let: { c: "{{ pair[1] }}" }
            $value: ["{{ c.id }}", "{{ pair[0] }}", "{% if c.label == 'Wedding' %}{{ c.contact.name }}{% else %}{{ c.company.name }}{% endif %}", "{{ c.contact.email }}", "{% if c.label == 'Cycles' %}0{% else %}1{% endif %}"]
        invoices:
          - $each: i in invoices
            $items:
              - { $if: "i.status == 'paid'", $value: ["{{ i.number }}", "{{ clients[i.client].id }}", "{{ i.date }}", "{{ i.due }}", "{{ i.work }}", "{{ i.rate }}", "{{ i.expenses }}", "{{ i.total }}", "{{ i.paid }}"] }
              - { $if: "i.status != 'paid'", $value: ["{{ i.number }}", "{{ clients[i.client].id }}", "{{ i.date }}", "{{ i.due }}", "{{ i.work }}", "{{ i.rate }}", "{{ i.expenses }}", "{{ i.total }}", null] }
        entries:
          - $each: i in invoices
            $items:
              - $each: s in i.sittings
                client_id: "{{ clients[i.client].id }}"
                day: "{{ s.day }}"
                hours: "{{ s.hours }}"
                note: >-
                  {% assign work = i.work | downcase %}{% if loop.first %}{{ 'briefing,kick-off call + notes,meeting at theirs,research' | split: ',' | pick }}{% elsif loop.last %}{{ 'handover,final files,last amends + upload,exports' | split: ',' | pick }}{% elsif work contains 'photography' %}{{ 'cull,edit,retouching,colour,kit prep + travel,selects,second edit' | split: ',' | pick }}{% else %}{{ 'sketches,layouts,amends,type,more amends,artwork,proofing,call + changes,colourways,mock-ups,copy came late - reflow' | split: ',' | pick }}{% endif %}
                invoice: "{{ i.number }}"
          - { client_id: 8, day: 2026-11-24, hours: 3, note: album first layout, invoice: null }
          - { client_id: 1, day: 2026-12-08, hours: 1.5, note: props + shot list, invoice: null }
          - { client_id: 1, day: 2026-12-09, hours: 6.5, note: January range shoot, invoice: null }
          - { client_id: 5, day: 2026-12-14, hours: 5, note: stage 3 stationery, invoice: null }
          - { client_id: 1, day: 2026-12-15, hours: 2, note: cull + first two edits, invoice: null }
          - { client_id: 3, day: 2026-12-16, hours: 4, note: spring brochure grid, invoice: null }
          - { client_id: 5, day: 2026-12-17, hours: 3.5, note: stage 3 site boards, invoice: null }
          - { client_id: 5, day: 2026-12-17, hours: 3.5, note: stage 3 guidelines (evening), invoice: null }
  - $each: n in (0..31)
    $let:
      from: "{{ '2024-04-01' | months: n }}"
      until: "{{ from | months: 1 }}"
    path: "Documents/Bank/{{ from | slice: 0, 4 }}/Statement {{ from | slice: 0, 7 }}.pdf"
    date: "{{ until | days: 2 }}"
    pdf: |
      {%- assign balance = bank.opening %}{% for m in ledger %}{% if m.date < from %}{% assign balance = balance | plus: m.amount %}{% endif %}{% endfor -%}
      # {{ bank.name }}
      Sole trader account, {{ from | date: '%B %Y' }}

      {{ me.name }} trading as {{ studio.name }}
      {{ me.address }}
      Sort code {{ bank.sortCode }}, account {{ bank.account }}

      | Date | Details | Out | In | Balance |
      |---|---|---|---|---|
      | {{ from | date: '%d %b' }} | Brought forward | | | {{ balance | money }} |
      {%- for m in ledger %}{% if m.date >= from and m.date < until %}{% assign balance = balance | plus: m.amount %}
      | {{ m.date | date: '%d %b' }} | {{ m.what }} | {% if m.amount < 0 %}{{ m.amount | abs | money }} | {% else %} | {{ m.amount | money }}{% endif %} | {{ balance | money }} |
      {%- endif %}{% endfor %}

      **Closing balance £{{ balance | money }}**

      Tell us within 13 months if you do not recognise a payment.

      {% assign month = from | date: '%B %Y' %}{{ 'statement-notes' | passage: month: month }}
  - path: Downloads/transactions_2026-12-15.csv
    date: 2026-12-15 17:21
    csv:
      - [Date, Description, Amount]
      - { $each: m in ledger, $if: "m.date >= '2026-09-01' and m.date <= '2026-12-15'", $value: ["{{ m.date | date: '%d/%m/%Y' }}", "{{ m.what }}", "{{ m.amount | fixed: 2 }}"] }
  - path: Documents/Tax/2025-26/bank export.csv
    date: 2026-11-22
    csv:
      - [Date, Description, Amount]
      - { $each: m in ledger, $if: "m.date >= '2025-04-06' and m.date < '2026-04-06'", $value: ["{{ m.date | date: '%d/%m/%Y' }}", "{{ m.what }}", "{{ m.amount | fixed: 2 }}"] }
  - $each: e in expenses
    path: "{% if e.date > '2026-10-10' %}Downloads/{{ e.supplier }}_receipt_{{ e.ref }}{% else %}Documents/Receipts/{{ e.date | slice: 0, 4 }}/{{ e.date }} {{ e.supplier }}{% endif %}.pdf"
    date: "{{ e.date }}"
    pdf: |
      # {{ e.supplier }}
      {% if e.supplier == 'Lumenworks' %}Subscription receipt{% elsif e.category == 'Travel' %}Booking{% elsif e.category == 'Insurance' %}Premium receipt{% else %}Sales receipt{% endif %} {{ e.ref }}
      {{ e.date | date: '%d/%m/%Y' }}

      {{ me.name }}
      {{ me.address }}

      | Item | Amount |
      |---|---|
      | {{ e.item }} | £{{ e.amount | money }} |

      Paid by card ending {{ bank.card }}. {% if e.category == 'Travel' %}Valid on the booked trains only.{% elsif e.category == 'Insurance' %}Policy {{ studio.policy }}. Includes Insurance Premium Tax.{% else %}Includes VAT of £{{ e.amount | divided_by: 6.0 | money }}.{% endif %}
      {% if e.supplier == 'Lumenworks' %}Your plan renews on {{ e.date | months: 1 | date: '%-d %B %Y' }}.{% elsif e.category == 'Equipment' %}Keep this receipt as your proof of purchase.{% endif %}

  # Tax
  - $each: y in taxYears
    $if: loop.index < 3
    path: "Documents/Tax/{{ y.name }}/{% if loop.first %}Tax return {{ y.name }} submitted{% else %}Tax return {{ y.name }} DRAFT{% endif %}.pdf"
    date: "{% if loop.first %}2026-01-16{% else %}2026-12-10 11:00{% endif %}"
    pdf: |
      # Self Assessment tax return {{ y.name }}
      {% if loop.first %}Submitted online on 16 January 2026{% else %}**Draft for approval. Not yet submitted.**{% endif %}
      Prepared by {{ firms.accountants.name }}

      {{ me.name }}, {{ me.address }}
      UTR {{ studio.utr }}, National Insurance number {{ studio.ni }}

      ## Self-employment
      | | £ |
      |---|---|
      | Turnover | {{ y.turnover | money }} |
      | Allowable expenses | {{ y.costs | money }} |
      | Use of home | 312.00 |
      | Net profit | {{ y.profit | money }} |
      | Personal allowance | 12,570.00 |
      | Income tax and Class 4 contributions | {{ y.tax | money }} |

      Payment is due by 31 January {{ y.until | slice: 0, 4 | plus: 1 }}, less anything paid on account.

      {{ 'tax-return' | passage: year: y.name }}
  - { path: Documents/Tax/2024-25/submission receipt.pdf, date: 2026-01-16, pdf: "# Submission receipt\nThe 2024-25 return for UTR {{ studio.utr }} was received on 16 January 2026.\n\nReceipt mark: {{ 32 | hex | upcase }}\n\nKeep your business records until at least 31 January 2031." }
  - { path: Documents/Tax/2024-25/payment confirmation.pdf, date: 2026-01-27, pdf: "# {{ bank.name }}\nPayment sent from Tax pot, 27 January 2026\n\nTo: HMRC Self Assessment\nReference: {{ studio.utr }}K\nAmount: **£{{ taxYears[0].tax | money }}**" }
  - { path: Documents/Tax/2023-24/Tax return 2023-24 submitted.pdf, date: 2025-01-29, pdf: "# Self Assessment tax return 2023-24\nSubmitted online on 29 January 2025\n\n{{ me.name }}, UTR {{ studio.utr }}\n\n| | £ |\n|---|---|\n| Pay from employment to 30 June | 7,125.00 |\n| Tax taken off | 796.40 |\n| Turnover from self-employment | {{ 13000 | between: 14500 | money }} |\n| Allowable expenses | {{ 3100 | between: 3900 | money }} |\n\nThe business began on 10 July 2023.\n\n{{ 'tax-return' | passage: year: '2023-24' }}" }
  - { path: Documents/Tax/2023-24/P45.pdf, date: 2024-01-08, pdf: "# P45 Part 1A\nDetails of employee leaving work\n\n{{ me.name }}\nNational Insurance number {{ studio.ni }}\nLeaving date 30 06 2023\nTax code 1257L\nTotal pay to date £7,125.00\nTotal tax to date £796.40\n\nEmployer: Third Floor Creative Ltd\n\nKeep this part safe. Copies are not available." }
  - { path: Documents/Tax/UTR letter.pdf, date: 2024-01-08, pdf: "# Welcome to Self Assessment\n{{ me.name }}\n{{ me.address }}\n\nYour Unique Taxpayer Reference is **{{ studio.utr }}**. Quote it whenever you contact us." }
  - { path: Documents/Tax/2025-26/Accounts 2025-26.xlsx, date: 2026-11-22, copy: Documents/Business/Accounts 2025-26.xlsx }
  - path: Documents/Tax/2025-26/questions.txt
    date: 2026-12-13
    text: |
      for {{ accountant.first }} (accountant {{ accountant.first }}!)

      - mileage isn't in the spreadsheet or the draft. log is in this folder. too late to add?
      - can I claim any of the broadband on top of the flat rate
      - if the brewery never pays, that's next year's problem, yes?
      - do I have to do the quarterly digital thing from April
  - path: Documents/Tax/2025-26/mileage.csv
    date: 2026-04-11
    csv:
      - [date, where, why, miles]
      - [2025-05-14, bakery, shoot, 9]
      - [2025-06-24, brewery, can proofs, 34]
      - [2025-09-08, Corn Wharf, recce, 58]
      - [2025-09-10, Corn Wharf, shoot, 58]
      - [2025-10-30, printers, press pass for panto, 16]
      - [2025-12-02, architects, book proofs, 22]
      - [2026-02-09, dental, wall install, 12]
      - [2026-02-24, Station Road, measuring up, 11]
      - [2026-03-17, brewery, naming workshop, 34]

  # Contracts and quotes
  - $each: pair in clients
    $let: { c: "{{ pair[1] }}" }
    $if: c.label != 'Wedding'
    path: Documents/Contracts/{{ c.label }} agreement signed.pdf
    date: "{{ c.since }}"
    pdf: |
      # Agreement for design services
      Between {{ me.name }}, trading as {{ studio.name }}, and {{ c.company.name }} of {{ c.company.address }}.

      1. Each job is quoted in writing and charged by the hour. I will warn you before going more than a tenth over.
      2. Two rounds of changes are included in a quote.
      3. Invoices are due in 30 days. Late ones may attract statutory interest.
      4. Rights in finished designs pass to you on payment. Photographs remain mine, and are licensed for your own marketing.
      5. You approve every proof in writing. Reprints for errors in an approved proof are at your cost.
      6. I keep working files and camera originals for three years from delivery.
      7. {% if c.label == 'Architects' or c.label == 'Dental' %}I will show nothing made for you without your written consent.{% else %}I may show the work in my portfolio once it is public.{% endif %}

      Signed {{ c.since | date: '%-d %B %Y' }} by {{ me.name }} and {% if c.label == 'Theatre' %}{{ c.former.name }}{% else %}{{ c.contact.name }}{% endif %}.

      {{ 'design-terms' | passage: client: c.company.name }}
  - path: Documents/Contracts/Wedding agreement signed.pdf
    date: 2026-01-19
    pdf: |
      # Wedding photography agreement
      {{ clients.wedding.contact.name }} and {{ clients.wedding.partner.name }}, Saturday 13 June 2026, at Fallow Wood Barn.

      - Cover from noon to the first dance, with a second photographer for the ceremony.
      - Edited pictures within four weeks, by private link. An album is quoted separately.
      - I keep every original until 13 June 2028.
      - No picture of a child will be published. Others only with your consent.

      Signed 19 January 2026 by both of you and by {{ me.name }}.

      {{ 'wedding-terms' | passage }}
  - path: Documents/Contracts/Architects NDA signed.pdf
    date: 2026-09-14
    pdf: |
      # Confidentiality undertaking
      Given by {{ me.name }} to {{ clients.architects.company.name }} on 14 September 2026.

      The Recipient has been told of a proposed merger with {{ clients.architects.mergesWith.name }}. Until it is announced, which is expected on 18 January 2027, she will not disclose the merger, the new name or any design for it to anyone but {{ clients.architects.contact.name }}. This includes the staff of either practice.

      She will keep the material on her own equipment and will not place it with any online service.

      {{ 'undertaking' | passage: owner: clients.architects.company.name }}
  - { path: Documents/Contracts/Architects NDA.docx, date: 2026-09-10, docx: "# Confidentiality undertaking\nDraft for comment\n\nThe Recipient has been told of a proposed merger with {{ clients.architects.mergesWith.name }}. She will not disclose it, and will not work for any other architect for two years.\n\nSigned:\nDate:" }
  - { path: Documents/Contracts/second shooter agreement.pdf, date: 2026-05-18, pdf: "# Second photographer\n{{ assistant.name }} will cover the ceremony on 13 June 2026 for £220, paid on the day. Cards go to {{ me.name }} before leaving, and he keeps no copies." }
  - $each: i in invoices
    $if: i.sittings.size >= 9
    path: "Documents/Quotes/{{ i.date | days: -42 | slice: 0, 7 }} {{ i.key }} quote.pdf"
    date: "{{ i.date | days: -42 }}"
    $let: { guess: "{{ -3 | between: 4 | plus: i.hours | round }}" }
    pdf: |
      # Quote for {{ i.billTo }}
      {{ i.date | days: -42 | date: '%-d %B %Y' }}

      **{{ i.work }}**
      About {{ guess }} hours at £{{ i.rate }}: **£{{ guess | times: i.rate | money }}**

      {{ 'Print is not included, but I am happy to get prices.|This assumes that the copy reaches me in one go.|I can start in a fortnight if you say yes this week.|Fonts and stock pictures, if any, are charged at cost.' | split: '|' | pick }} Two rounds of changes. Valid for 30 days.

      {{ me.name }}, {{ studio.name }}
  - { path: Documents/Quotes/2026-12 hotel quote.docx, date: 2026-12-17 16:30, docx: "# Quote for {{ firms.prospect.name }}\nFor {{ prospect.name }}\n\n| Work | Hours | Amount |\n|---|---|---|\n| Photography of 14 rooms and the restaurant | 26 | £{{ rates.y2027 | times: 26 | money }} |\n| Wedding brochure, 16 pages | 30 | £{{ rates.y2027 | times: 30 | money }} |\n| Menus | ? | |\n\nAt my 2027 rate of £{{ rates.y2027 }} an hour. (Ask whether they'll put me up for the night. Take this line out.)" }
  - { path: Documents/Business/rate card 2026.pdf, date: 2026-01-05, pdf: "# {{ studio.name }}\n## Rates for 2026\nDesign and photography: £{{ rates.y2026 }} an hour\nRush work, under 48 hours: half as much again\nTravel: 45p a mile beyond ten miles\n\n{{ me.email }}" }
  - { path: Documents/Business/rate card 2026 copy.pdf, date: 2026-12-06, pdf: "# {{ studio.name }}\n## Rates from 1 February 2027\nDesign and photography: £{{ rates.y2027 }} an hour\nRush work, under 48 hours: half as much again\nTravel: 45p a mile beyond ten miles\n\n{{ me.email }}" }
  - { path: Documents/Business/insurance schedule 2026.pdf, date: 2026-09-02, pdf: "# Larkspur Insurance\nPolicy {{ studio.policy }}, 2 September 2026 to 1 September 2027\n\n| Cover | Limit | Excess |\n|---|---|---|\n| Professional indemnity | £250,000 | £250 |\n| Public liability | £2,000,000 | £250 |\n| Portable equipment | £6,500 | £150 |\n\nTheft from an unattended vehicle overnight and loss of data are not covered.\n\n{{ 'business-insurance' | passage: insurer: 'Larkspur Insurance' }}" }
  - path: Documents/Business/kit list.xlsx
    date: 2026-09-01
    xlsx:
      Kit:
        - [Item, Serial, Bought, Value]
        - [Nikon Z 6, "{{ studio.cameraSerial }}", 2023, 900]
        - [24-70 f/4, "20{{ 6 | digits }}", 2023, 380]
        - [105 macro, "20{{ 6 | digits }}", 2025, 520]
        - [50 f/1.8, "20{{ 6 | digits }}", 2023, 290]
        - [Two strobes and trigger, "", 2023, 610]
        - [Desktop and monitor, "{{ 10 | hex | upcase }}", 2024, 1850]
        - [Total, "", "", "=SUM(D2:D7)"]
  - path: Documents/Business/mailing list.csv
    date: 2026-11-30
    csv:
      - [name, email, added, status]
      - $each: n in (1..46)
        $let: { p: "{{ '' | passerby }}", gap: "{{ n | times: 19 }}" }
        $value: ["{{ p.name }}", "{{ p.email }}", "{{ '2024-05-02' | days: gap }}", "{{ 'subscribed,subscribed,subscribed,subscribed,subscribed,subscribed,unsubscribed' | split: ',' | pick }}"]
  - { path: Documents/Business/CV 2024.docx, date: 2024-02-12, docx: "# {{ me.name }}\nGraphic designer and photographer, {{ me.town }}\n{{ me.email }}, {{ me.phone }}\n\n## Work\n**Freelance**, since July 2023. Identity, packaging and print for independent businesses.\n**Third Floor Creative**, 2017 to 2023. Designer, then senior designer, mostly on food and drink.\n**County Museums Service**, 2015 to 2017. Exhibition graphics.\n\n## Education\nBA Graphic Communication, first class" }
  - { path: Documents/Business/font licences.txt, date: 2026-10-06, text: "Harbour Grotesk - desktop, 1 seat - {{ 16 | hex | upcase }}\nTolpuddle Serif - web, bakery site only - {{ 16 | hex | upcase }}\nAshlar Display - desktop, 1 seat - {{ 16 | hex | upcase }}\n\nNone of these can go to clients or printers. Outline the type.\nPica only lets you download for 30 days, so the keys are all I have.\n" }
