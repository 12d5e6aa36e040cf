files:
  - $each: bill in bills
    $let: { from: "{{ suppliers[bill.supplier] }}" }
    path: "{{ bill.path }}"
    date: "{{ bill.date }}"
    pdf: |
      # {{ from.firm.name }}
      {{ from.firm.address }}

      ## {% case bill.supplier %}{% when 'tea' %}Sales invoice{% when 'courier' %}Monthly account{% when 'packaging' %}VAT invoice{% else %}Invoice{% endcase %} {{ bill.number }}
      {{ bill.date | date: '%-d %B %Y' }}

      {{ me.name }} t/a {{ shop.name }}
      {{ me.address }}

      | Description | Qty | Unit | Net |
      |---|---|---|---|
      | {{ bill.a[0] }} | {{ bill.qa }} | {{ bill.a[1] | money }} | {{ bill.netA | money }} |
      | {{ bill.b[0] }} | {{ bill.qb }} | {{ bill.b[1] | money }} | {{ bill.netB | money }} |
      | VAT | | | {{ bill.vat | money }} |

      **Total due £{{ bill.total | money }}**

      {% case bill.supplier %}{% when 'tea' %}Terms 14 days net. Goods are zero-rated and remain ours until paid for. Lot numbers are on the delivery note.{% when 'japan' %}Keep sealed and refrigerated until repacking. Payment within 14 days, please.{% when 'packaging' %}Report shortages within three working days. Payment is due in 14 days.{% when 'teaware' %}Every piece is made by hand, so sizes vary a little. Thank you for stocking my pots!{% else %}We will collect this by Direct Debit in 14 days. You need do nothing.{% endcase %}
      Account {{ from.account }}, reference {{ bill.number }}.
  - $each: sale in sales
    path: "{{ sale.path }}"
    date: "{{ sale.date }}"
    pdf: |
      # {{ shop.name }}
      {{ me.address }}
      VAT {{ business.vatNumber }}

      ## Invoice {{ sale.number }}
      {{ sale.date | date: '%-d %B %Y' }}
      For {{ cafes[sale.cafe].contact.name }}, {{ cafes[sale.cafe].firm.name }}, {{ cafes[sale.cafe].firm.address }}

      | Tea | Pouches | Trade price | Amount |
      |---|---|---|---|
      | {{ sale.product.name }} 100 g | {{ sale.quantity }} | {{ sale.each | money }} | {{ sale.total | money }} |

      **To pay: £{{ sale.total | money }}** (zero-rated)
      Within 21 days to {{ business.sortCode }} {{ business.account }}. Thank you!
  - $each: p in periods
    $let:
      list: "{{ orders | where: 'month', p.key }}"
      before: "{{ loop.index | minus: 1 }}"
      opening: "{{ periods | slice: 0, before | sum: 'change' | plus: business.opening }}"
      year: "{{ p.key | slice: 0, 4 }}"
    $items:
      - path: Documents/Accounts/Sales/{{ year }}/orders-{{ p.key }}.csv
        date: "{{ p.next }}"
        csv:
          - [order, date, customer, postcode, total, payment]
          - { $each: o in list, $value: ["{{ o.id }}", "{{ o.date }}", "{{ o.customer.name }}", "{{ o.customer.postcode }}", "{{ o.total }}", "{{ o.payment }}"] }
      - path: Documents/Accounts/Bank/{{ year }}/Statement_{{ p.key }}.pdf
        date: "{{ p.next | days: 2 }}"
        pdf: |
          # Calder & Vale Bank
          Business current account {{ business.sortCode }} {{ business.account }}
          {{ me.name | upcase }} T/A {{ shop.name | upcase }}

          ## {{ p.start | date: '%B %Y' }}
          Brought forward £{{ opening | money }}

          | Details | Type | In | Out |
          |---|---|---|---|
          | TILLWREN PAYOUT | BGC | {{ p.web | minus: p.fees | money }} | |
          | MARKET TAKINGS | DEP | {{ p.stall | money }} | |
          {% for s in sales %}{% if s.paidIn == p.key %}| {{ cafes[s.cafe].firm.name | upcase }} {{ s.number }} | FPI | {{ s.total | money }} | |
          {% endif %}{% endfor %}{% for b in bills %}{% if b.paidIn == p.key %}| {{ suppliers[b.supplier].firm.short | upcase }} {{ b.number }} | FPO | | {{ b.total | money }} |
          {% endif %}{% endfor %}{% if p.wages > 0 %}| {{ helper.name | upcase }} WAGES | FPO | | {{ p.wages | money }} |
          {% endif %}| {{ me.last | upcase }} DRAWINGS | TFR | | {{ p.drawn | money }} |

          **Carried forward £{{ opening | plus: p.change | money }}**

          {% assign month = p.start | date: '%B %Y' %}{{ 'statement-notes' | passage: month: month }}
      - $if: before > 13
        path: Documents/Accounts/Tillwren/payout-{{ p.key }}.pdf
        date: "{{ p.next | days: 1 }}"
        pdf: |
          # Tillwren
          Payout summary for {{ shop.name }}, {{ p.start | date: '%B %Y' }}

          | Item | GBP |
          |---|---|
          | {{ p.count }} card payments | {{ p.web | money }} |
          | Fees at 1.9% | -{{ p.fees | money }} |
          | Paid to account ending {{ business.account | slice: -4, 4 }} | {{ p.web | minus: p.fees | money }} |

          Our fees are exempt from VAT. Refunds are reported separately.
  - $each: q in quarters
    $let: { three: "{{ periods | where: 'quarter', q.index }}" }
    $items:
      - path: "{{ q.path }}"
        date: "{{ q.filed }}"
        pdf: |
          # VAT return: submitted
          {{ shop.name }}, {{ business.vatNumber }}
          Period {{ q.start | date: '%d/%m/%Y' }} to {{ q.end | date: '%d/%m/%Y' }}

          | Box | Description | £ |
          |---|---|---|
          | 1 | VAT due on sales | {{ q.vatOut | money }} |
          | 4 | VAT reclaimed on purchases | {{ q.vatIn | money }} |
          | 5 | Net VAT to {% if q.vatIn > q.vatOut %}reclaim{% else %}pay{% endif %} | {{ q.vatIn | minus: q.vatOut | abs | money }} |
          | 6 | Sales without VAT | {{ q.sold }} |
          | 7 | Purchases without VAT | {{ q.bought }} |

          Received {{ q.filed | date: '%-d %B %Y' }}, receipt {{ 12 | digits }}. Keep your records for six years.
      - path: Documents/Accounts/VAT/{{ q.name }} workings.xlsx
        date: "{{ q.filed | days: -2 }}"
        xlsx:
          Workings:
            - [Month, Web, Stall, Trade, VAT on teaware, Purchases, VAT paid]
            - { $each: p in three, $value: ["{{ p.key }}", "{{ p.web }}", "{{ p.stall }}", "{{ p.trade }}", "{{ p.vatOut }}", "{{ p.bought }}", "{{ p.vatIn }}"] }
            - [Total, "=SUM(B2:B4)", "=SUM(C2:C4)", "=SUM(D2:D4)", "=SUM(E2:E4)", "=SUM(F2:F4)", "=SUM(G2:G4)"]
  - $each: slip in payslips
    $items:
      - path: "{{ slip.path }}"
        date: "{{ slip.date }}"
        pdf: |
          # Payslip, {{ slip.date | date: '%B %Y' }}
          Employer: {{ shop.name }} (PAYE {{ business.paye }})
          Employee: {{ helper.name }}, {{ helper.address }}
          NI number {{ job.ni }}, tax code 1257L

          | Item | Hours | Rate | £ |
          |---|---|---|---|
          | Packing and stall | {{ slip.hours }} | {{ job.rate | money }} | {{ slip.pay | money }} |
          | Income tax | | | 0.00 |
          | National Insurance | | | 0.00 |

          **Net pay £{{ slip.pay | money }}**, paid {{ slip.date | date: '%d/%m/%Y' }} to account {{ job.account }}
      - path: Documents/Staff/Timesheets/hours-{{ slip.month }}.csv
        date: "{{ slip.date | days: -1 }}"
        csv:
          - [week, hours, what]
          - { $each: h in slip.weeks, $value: ["{{ loop.index }}", "{{ h }}", "{{ 'packing;packing + labels;weighing out;stall;packing and post run;stock count' | split: ';' | pick }}"] }
  - path: Documents/Accounts/cashbook.xlsx
    date: 2026-12-13 20:41
    xlsx:
      Months:
        - [Month, Web, Card fees, Stall, Trade, Suppliers, Wages, Drawings]
        - { $each: p in periods, $value: ["{{ p.key }}", "{{ p.web }}", "{{ p.fees }}", "{{ p.stall }}", "{{ p.trade }}", "{{ p.paid }}", "{{ p.wages }}", "{{ p.drawn }}"] }
      Owed to me:
        - [Invoice, Who, Date, Amount]
        - { $each: s in unpaid, $value: ["{{ s.number }}", "{{ cafes.bookshop.firm.name }}", "{{ s.date }}", "{{ s.total }}"] }
  - path: Documents/Accounts/cashbook (copy).xlsx
    date: 2026-04-12
    xlsx:
      Months:
        - [Month, Web, Card fees, Stall, Trade, Suppliers, Wages, Drawings]
        - { $each: p in periods, $if: loop.index < 25, $value: ["{{ p.key }}", "{{ p.web }}", "{{ p.fees }}", "{{ p.stall }}", "{{ p.trade }}", "{{ p.paid }}", "{{ p.wages }}", "{{ p.drawn }}"] }
      Mileage:
        - [Date, Trip, Miles]
        - { $each: n in (0..11), $value: ["{{ '2025-04-12' | months: n }}", "{{ 'market and back;market via cash and carry;pottery collection;cafe deliveries' | split: ';' | pick }}", "{{ 14 | between: 62 }}"] }
  - path: Documents/Accounts/Tax/Self assessment 2024-25.pdf
    date: 2025-11-21
    pdf: |
      # Tax return 2024-25: client copy
      Prepared by {{ accountants.name }} for {{ me.name }}
      UTR {{ business.utr }}, NI {{ home.ni }}

      | Source | £ |
      |---|---|
      | Software contracting, profit | {{ 31000 | between: 38000 | money }} |
      | {{ shop.name }}, profit | {{ 3200 | between: 4900 | money }} |
      | Bank interest | {{ 90 | between: 260 | money }} |

      Filed online on 21 November 2025. The balance and first payment on account fall due on 31 January 2026.

      {{ 'tax-return' | passage: year: '2024-25' }}
  - path: Documents/Accounts/Tax/2025-26 still to send.txt
    date: 2026-12-09
    text: |
      for {{ accountant.first }}, by 8 Jan

      [x] bank statements Apr 25 - Mar 26
      [x] cashbook
      [ ] mileage (I think that tab only survives in the old copy of the cashbook?)
      [ ] stock value at 5 April
      [ ] P60 for {{ helper.first }}
      [ ] {{ agency.short }} invoices
  - path: Documents/Accounts/Tax/stock take 5 April 2026.xlsx
    date: 2026-04-05
    xlsx:
      Stock:
        - [SKU, Product, Counted, Cost each]
        - { $each: p in products, $value: ["{{ p.sku }}", "{{ p.name }}", "{{ 6 | between: 70 }}", "{{ p.pence | times: 0.0038 | round: 2 }}"] }
  - $each: n in (0..10)
    $let: { day: "{{ '2026-01-28' | months: n | workday }}", worked: "{{ 5 | between: 10 }}" }
    path: "Documents/Contracting/{{ day | slice: 0, 7 }} {{ agency.short }}.pdf"
    date: "{{ day }}"
    pdf: |
      # {{ me.name }}, software development
      Invoice C{{ n | plus: 41 }}, {{ day | date: '%-d %B %Y' }}
      To {{ agency.name }}, attention {{ client.name }}

      {{ worked }} days at £{{ home.dayRate }}: {{ 'booking API;report exports;database upgrade;support and fixes;billing rewrite;search indexing' | split: ';' | pick }}.

      **Total £{{ worked | times: home.dayRate | money }}**, 30 days, to {{ home.sortCode }} {{ home.account }}
  - $each: year in (2025..2027)
    $let: { rise: "{{ year | minus: 2026 | times: 0.08 | plus: 1 }}" }
    path: "{% if year == 2027 %}Downloads{% else %}Documents/Suppliers/Tea{% endif %}/Trade price list {{ year }}.pdf"
    date: "{{ year | minus: 1 }}-12-02"
    pdf: |
      # {{ suppliers.tea.firm.name }}
      Trade prices from 1 January {{ year }}. For account holders only.

      | Tea | £ |
      |---|---|
      {% for g in billing[0].goods %}| {{ g[0] }} | {{ g[1] | times: rise | money }} |
      {% endfor %}
      Carriage is free over £150. Samples on request.
  - path: Documents/Suppliers/Packaging/prices.csv
    date: 2026-02-17
    encoding: latin1
    crlf: true
    text: |
      Item;Price £;Lead time
      {% for g in billing[2].goods %}{{ g[0] }};{{ g[1] | fixed: 2 }};{{ 2 | between: 7 }} days
      {% endfor %}
  - path: Documents/Suppliers/Packaging/Quote printed pouches.pdf
    date: 2026-11-19
    pdf: |
      # {{ suppliers.packaging.firm.name }}: quotation
      Compostable pouch, 100 g, printed in two colours from your artwork.

      | Quantity | Each |
      |---|---|
      | 1,000 | {{ 41 | between: 46 }}p |
      | 2,500 | {{ 31 | between: 35 }}p |

      Plates £{{ 110 | between: 150 }}, once. Five weeks from approval of the proof. Printed goods cannot be returned. Valid until 15 January.
  - $each: version in wholesaleLists
    path: Documents/Wholesale/{{ version[0] }}.xlsx
    date: "{{ version[1] }}"
    xlsx:
      Trade prices:
        - [Tea, Retail, Trade, "{{ version[3] }}"]
        - { $each: p in products, $if: p.vat == 0, $value: ["{{ p.name }}", "{{ p.pence | divided_by: 100.0 }}", "{{ p.pence | times: version[2] | divided_by: 10000.0 | round: 2 }}", ""] }
  - path: Documents/Wholesale/margins PRIVATE.xlsx
    date: 2026-12-06
    xlsx:
      Margins:
        - [Product, Retail, My cost, Margin]
        - { $each: p in products, $value: ["{{ p.name }}", "{{ p.pence | divided_by: 100.0 }}", "{{ 30 | between: 46 | times: p.pence | divided_by: 10000.0 | round: 2 }}", "=1-C{{ loop.index | plus: 1 }}/B{{ loop.index | plus: 1 }}"] }
      Discounts:
        - [Who, Per cent, Note]
        - ["{{ cafes.kitchen.firm.name }}", "{{ cafes.kitchen.discount }}", first stockist and pays on the day]
        - ["{{ cafes.bookshop.firm.name }}", "{{ cafes.bookshop.discount }}", thinks everyone gets the same]
  - $each: p in products
    $if: p.vat == 0
    path: Documents/Shop/Labels/{{ p.slug }}-70mm.pdf
    date: "{{ '2025-02-08' | days: p.stock }}"
    pdf: |
      # {{ p.name }}
      {{ p.blurb }}

      One teaspoon a cup, {{ p.heat }} °C, {{ p.minutes }} min. Keep dry and out of the light.
      **100 g** Best before: see base
      Packed by {{ shop.name }}, {{ me.postcode }}, in a room where nuts are handled.
facts:
  wholesaleLists:
    - [trade prices 2026, 2026-01-04, 75, From January 2026]
    - [trade prices 2027 final, 2026-11-22, 80, Draft before the importer's rise]
    - [trade prices 2027 final_v2, 2026-11-29, 86, Too steep? not sent]
    - [trade prices 2027, 2026-12-06, 82, From 1 February 2027]
