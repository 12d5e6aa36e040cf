description: A freelance designer and photographer in the UK, with clients, invoices, shoots, family photos and a portfolio site.
today: 2026-12-18
facts:
  me: "{{ 'postlark.com' | person: gender: 'f' }}"
  studio:
    name: "{{ me.last }} Studio"
    domain: "{{ me.last | downcase }}studio.co.uk"
    utr: "{{ 10 | digits }}"
    ni: "JT {{ 2 | digits }} {{ 2 | digits }} {{ 2 | digits }} B"
    born: "{{ 1988 | between: 1993 }}-0{{ 1 | between: 9 }}-{{ 10 | between: 28 }}"
    policy: "PI-{{ 8 | digits }}"
    cameraSerial: "60{{ 5 | digits }}"
  bank:
    name: Tamarind Bank
    host: tamarindbank.co.uk
    sortCode: "60-{{ 2 | digits }}-{{ 2 | digits }}"
    account: "{{ 8 | digits }}"
    oldSortCode: "30-{{ 2 | digits }}-{{ 2 | digits }}"
    oldAccount: "{{ 8 | digits }}"
    customer: "{{ 10 | digits }}"
    card: "{{ 4 | digits }}"
    opening: "{{ 1900 | between: 2600 }}"
  passwords:
    mail: "{{ '' | password }}"
    drive: "{{ '' | password }}"
    paste: "{{ '' | password }}"
    git: "{{ '' | password }}"
    shop: "{{ '' | password }}"
    bank: "{{ '' | password }}"
    gp: "{{ '' | password }}"
    bakerySite: "{{ '' | password }}"
    photoLab: "{{ '' | password }}"
    wifi: "{{ '' | password }}"
  tokens:
    mail: "{{ 'plk_' | token: 32 }}"
    phoneMail: "{{ 'plk_' | token: 32 }}"
    git: "{{ 'fl_' | token: 32 }}"
    drive: "{{ 'nf_' | token: 36 }}"
    hosting: "{{ 'hb_live_' | token: 28 }}"
  backupCodes:
    - { $each: n in (1..8), $value: "{{ 4 | digits }}-{{ 4 | digits }}" }
  rates:
    y2024: "{{ 42 | between: 46 }}"
    y2025: "{{ this.y2024 | plus: 4 }}"
    y2026: "{{ this.y2025 | plus: 5 }}"
    y2027: "{{ this.y2026 | plus: 5 }}"
  clients:
    bakery:
      id: 1
      label: Bakery
      company: "{{ 'Bakery' | company }}"
      contact: "{{ this.company.domain | person: gender: 'f' }}"
      role: Owner
      since: 2024-03-18
    brewery:
      id: 2
      label: Brewery
      company: "{{ 'Brewing' | company }}"
      contact: "{{ this.company.domain | person: gender: 'm' }}"
      accounts: "{{ this.company.domain | person: gender: 'f' }}"
      role: Marketing
      order: "PO-{{ 5 | digits }}"
      since: 2024-04-22
    theatre:
      id: 3
      label: Theatre
      company: "{{ 'Playhouse' | company }}"
      contact: "{{ this.company.domain | person: gender: 'm' }}"
      former: "{{ this.company.domain | person: gender: 'f' }}"
      role: Marketing manager
      since: 2024-05-13
    dental:
      id: 4
      label: Dental
      company: "{{ 'Dental' | company }}"
      contact: "{{ this.company.domain | person: gender: 'f' }}"
      role: Practice manager
      since: 2024-07-01
    architects:
      id: 5
      label: Architects
      company: "{{ 'Architects' | company }}"
      contact: "{{ this.company.domain | person: gender: 'm' }}"
      mergesWith: "{{ 'Partnership' | company }}"
      role: Director
      since: 2025-02-03
    ceramics:
      id: 6
      label: Ceramics
      company: "{{ 'Ceramics' | company }}"
      contact: "{{ this.company.domain | person: gender: 'f' }}"
      role: Potter
      since: 2025-03-10
    cycles:
      id: 7
      label: Cycles
      company: "{{ 'Cycles' | company }}"
      contact: "{{ this.company.domain | person: gender: 'm' }}"
      role: Owner
      since: 2024-06-03
    wedding:
      id: 8
      label: Wedding
      contact: "{{ 'postlark.com' | person: gender: 'f' }}"
      partner: "{{ 'postlark.com' | person: gender: 'm' }}"
      role: Bride
      since: 2026-01-19
  firms:
    accountants: "{{ 'Accountancy' | company }}"
    printers: "{{ 'Print' | company }}"
    surgery: "{{ 'Surgery' | company }}"
    lettings: "{{ 'Property' | company }}"
    prospect: "{{ 'Hotel' | company }}"
  accountant: "{{ firms.accountants.domain | person: first: clients.bakery.contact.first, gender: 'f' }}"
  printer: "{{ firms.printers.domain | person: gender: 'm' }}"
  gp: "{{ firms.surgery.domain | person: gender: 'f' }}"
  landlord: "{{ firms.lettings.domain | person: gender: 'm' }}"
  prospect: "{{ firms.prospect.domain | person: gender: 'f' }}"
  assistant: "{{ 'postlark.com' | person: gender: 'm' }}"
  friend: "{{ 'postlark.com' | person: gender: 'f' }}"
  family:
    mum: "{{ 'postlark.com' | person: last: me.last, gender: 'f' }}"
    dad: "{{ 'postlark.com' | person: last: me.last, gender: 'm' }}"
    brother: "{{ 'postlark.com' | person: first: clients.brewery.contact.first, last: me.last, gender: 'm' }}"
    niece: "{{ 'postlark.com' | person: last: me.last, gender: 'f' }}"
  lookalikes:
    landlordOld: "{{ 'fenmail.co.uk' | person: first: landlord.first, last: landlord.last }}"
    theatreFormerHome: "{{ 'postlark.com' | person: first: clients.theatre.former.first, last: clients.theatre.former.last }}"
  flat:
    oldRent: "{{ 31 | between: 35 | times: 25 }}"
    rent: "{{ this.oldRent | plus: 50 }}"
    asked: "{{ this.rent | plus: 110 }}"
    agreed: "{{ this.rent | plus: 55 }}"
    deposit: "{{ this.oldRent | plus: 120 }}"
    depositRef: "DP{{ 8 | digits }}"
    energyAccount: "A-{{ 8 | digits }}"
    councilRef: "{{ 9 | digits }}"
  health:
    nhs: "4{{ 2 | digits }} {{ 3 | digits }} {{ 4 | digits }}"
    ferritin: "{{ 8 | between: 13 }}"
    booking: "{{ 4 | digits }} {{ 4 | digits }} {{ 4 | digits }}"
  # Day of the invoice, client, key, work, number of sittings, expenses, days until it was paid (0: still owed).
  jobs:
    - [2024-04-26, bakery, bakery-logo, Logo and shopfront lettering, 9, 0, 6]
    - [2024-05-24, brewery, core-cans, "Core range can artwork, four beers", 12, 0, 38]
    - [2024-06-14, theatre, autumn-24, Autumn season brochure, 9, 0, 29]
    - [2024-07-05, cycles, cycles-logo, Logo refresh and van livery, 7, 0, 21]
    - [2024-07-26, dental, dental-identity, Practice identity and signage, 11, 0, 14]
    - [2024-08-16, bakery, bags, "Paper bags, stickers and loyalty card", 4, 38, 3]
    - [2024-09-20, brewery, pump-clips, Pump clips and bar runners, 6, 0, 44]
    - [2024-10-11, cycles, cycles-kit, Club jersey and workshop price board, 5, 0, 67]
    - [2024-11-08, theatre, panto-24, Cinderella poster and programme, 10, 0, 31]
    - [2024-11-29, bakery, christmas-24, Christmas order form and window, 4, 0, 5]
    - [2024-12-13, dental, dental-leaflets, Six patient leaflets, 7, 0, 25]
    - [2025-01-24, theatre, spring-25, Spring season brochure, 9, 0, 28]
    - [2025-02-21, brewery, taproom, Taproom menus and wayfinding, 8, 64, 41]
    - [2025-03-07, architects, competition, Library competition boards, 8, 0, 18]
    - [2025-03-28, ceramics, ceramics-mark, Maker's mark and care cards, 4, 0, 2]
    - [2025-04-25, cycles, sportive, Sportive poster and route map, 4, 0, 96]
    - [2025-05-23, bakery, bakery-shoot, "Product photography, breads and pastries", 6, 22, 4]
    - [2025-06-13, theatre, autumn-25, Autumn season brochure, 10, 0, 32]
    - [2025-07-04, brewery, summer-cans, Summer specials can artwork, 8, 0, 47]
    - [2025-07-25, bakery, bakery-site, Website design and build, 13, 0, 10]
    - [2025-08-29, dental, dental-plan, Membership plan booklet, 6, 0, 13]
    - [2025-09-19, architects, wharf, "Photography, Corn Wharf", 7, 86, 20]
    - [2025-10-17, ceramics, ceramics-stand, Craft fair stand and price list, 3, 0, 3]
    - [2025-11-07, theatre, panto-25, Aladdin poster and programme, 10, 0, 35]
    - [2025-11-28, brewery, gift-box, Gift box and tasting notes, 7, 0, 52]
    - [2025-12-12, architects, monograph, Twenty years book layout, 14, 0, 27]
    - [2026-01-23, theatre, spring-26, Spring season brochure, 9, 0, 30]
    - [2026-02-13, dental, dental-reception, Reception wall graphics, 6, 45, 12]
    - [2026-03-06, bakery, second-shop, Signage for the Station Road shop, 8, 0, 7]
    - [2026-03-27, brewery, low-alcohol, Low alcohol range naming and cans, 10, 0, 45]
    - [2026-05-01, ceramics, ceramics-shoot, Catalogue photography, 6, 18, 4]
    - [2026-05-22, architects, awards, Awards submissions, 6, 0, 19]
    - [2026-06-12, theatre, autumn-26, Autumn season brochure, 10, 0, 33]
    - [2026-07-03, wedding, wedding, "Wedding photography, 13 June", 8, 220, 5]
    - [2026-07-24, bakery, summer-menu, Summer menu and coffee cups, 5, 0, 4]
    - [2026-08-14, dental, dental-stories, Patient stories campaign, 8, 0, 14]
    - [2026-09-11, ceramics, catalogue, Trade catalogue, 7, 0, 10]
    - [2026-10-02, brewery, hops, Hop harvest photography, 7, 74, 0]
    - [2026-10-23, architects, rebrand-1, "Identity, stage 1 of 3", 12, 0, 21]
    - [2026-11-06, theatre, panto-26, Jack and the Beanstalk poster and programme, 10, 0, 0]
    - [2026-11-20, bakery, christmas-26, Christmas menu and order form, 4, 0, 5]
    - [2026-11-27, brewery, winter-ale, Winter ale label, 6, 0, 0]
    - [2026-12-04, dental, dental-fees, 2027 fee guide, 3, 0, 11]
    - [2026-12-11, architects, rebrand-2, "Identity, stage 2 of 3", 11, 0, 0]
  invoices:
    - $each: job in jobs
      $let:
        day: "{{ job[0] }}"
        who: "{{ job[1] }}"
        count: "{{ job[4] }}"
        wait: "{{ job[6] }}"
        rateKey: "y{{ day | slice: 0, 4 }}"
      number: "INV-{{ loop.index | plus: 60 | pad: 4 }}"
      key: "{{ job[2] }}"
      client: "{{ who }}"
      billTo: "{% if who == 'wedding' %}{{ clients.wedding.contact.name }}{% else %}{{ clients[who].company.name }}{% endif %}"
      work: "{{ job[3] }}"
      date: "{{ day }}"
      due: "{{ day | days: 30 }}"
      sittings:
        - $each: n in (1..count)
          $let: { back: "{{ n | minus: count | times: 2 | minus: 1 }}" }
          day: "{{ day | days: back | workday }}"
          hours: "{{ 4 | between: 13 | times: 0.5 }}"
      hours: "{{ this.sittings | sum: 'hours' }}"
      rate: "{{ rates[rateKey] }}"
      expenses: "{{ job[5] }}"
      total: "{{ this.hours | times: this.rate | plus: this.expenses }}"
      status: "{% if wait > 0 %}paid{% else %}unpaid{% endif %}"
      paid: "{% if wait > 0 %}{{ day | days: wait | workday }}{% endif %}"
      taxYear: "{% if day < '2025-04-06' %}2024-25{% elsif day < '2026-04-06' %}2025-26{% else %}2026-27{% endif %}"
      path: "Documents/Invoices/{{ day | slice: 0, 4 }}/{{ this.number }} {{ clients[who].label }}.pdf"
  invoice:
    wedding: "{{ invoices | where: 'key', 'wedding' | first }}"
    sportive: "{{ invoices | where: 'key', 'sportive' | first }}"
    hops: "{{ invoices | where: 'key', 'hops' | first }}"
    panto: "{{ invoices | where: 'key', 'panto-26' | first }}"
    christmas: "{{ invoices | where: 'key', 'christmas-26' | first }}"
    winterAle: "{{ invoices | where: 'key', 'winter-ale' | first }}"
    fees: "{{ invoices | where: 'key', 'dental-fees' | first }}"
    rebrand: "{{ invoices | where: 'key', 'rebrand-2' | first }}"
  # Day, supplier, item, about how many pounds, category.
  purchases:
    - [2024-05-09, Northlight Cameras, Reflector and two light stands, 96, Equipment]
    - [2024-06-20, Pica Foundry, "Harbour Grotesk, desktop licence", 140, Software]
    - [2024-09-02, Larkspur Insurance, Indemnity and equipment cover, 248, Insurance]
    - [2024-10-15, Hostbarn, Hosting and domain for one year, 84, Website]
    - [2024-11-19, Chromalab, Portfolio prints, 57, Printing]
    - [2025-01-14, Northlight Cameras, Used 105mm macro lens, 520, Equipment]
    - [2025-02-26, Railhop, Return to London, 68, Travel]
    - [2025-05-07, Backdrop Barn, Slate and oak surfaces, 74, Equipment]
    - [2025-06-18, Pica Foundry, "Tolpuddle Serif, web licence", 110, Software]
    - [2025-09-02, Larkspur Insurance, Indemnity and equipment cover, 263, Insurance]
    - [2025-09-09, Northlight Cameras, Hire of a shift lens for two days, 78, Equipment]
    - [2025-10-15, Hostbarn, Hosting and domain for one year, 90, Website]
    - [2025-11-12, Counterform, Conference ticket, 145, Training]
    - [2025-11-13, Railhop, Return to Manchester, 52, Travel]
    - [2026-01-20, Northlight Cameras, Monitor calibrator, 164, Equipment]
    - [2026-02-17, Chromalab, Postcards for mail-out, 88, Printing]
    - [2026-03-24, Northlight Cameras, Sensor clean and service, 65, Equipment]
    - [2026-04-15, Backdrop Barn, Linen and plaster backdrops, 61, Equipment]
    - [2026-06-10, Northlight Cameras, Two batteries and a harness, 158, Equipment]
    - [2026-07-21, Chromalab, Wedding proof prints, 43, Printing]
    - [2026-09-02, Larkspur Insurance, Indemnity and equipment cover, 281, Insurance]
    - [2026-10-06, Pica Foundry, "Ashlar Display, desktop licence", 190, Software]
    - [2026-10-15, Hostbarn, Hosting and domain for one year, 96, Website]
    - [2026-11-18, Railhop, Return to Leeds, 47, Travel]
  expenses:
    - $each: row in purchases
      date: "{{ row[0] }}"
      supplier: "{{ row[1] }}"
      item: "{{ row[2] }}"
      amount: "{{ 0 | between: 160 | times: 5 | divided_by: 100.0 | plus: row[3] | round: 2 }}"
      category: "{{ row[4] }}"
      ref: "{{ 7 | digits }}"
    - $each: n in (0..32)
      date: "{{ '2024-04-12' | months: n }}"
      supplier: Lumenworks
      item: Photo and Layout plan
      amount: "{{ n | divided_by: 21.0 | floor | times: 3 | plus: 29.5 }}"
      category: Software
      ref: "{{ 9 | digits }}"
  movements:
    - $each: i in invoices
      $if: i.status == 'paid'
      $items:
        - { date: "{{ i.paid }}", order: "{{ i.paid }}a", what: "{{ i.billTo | upcase }} {{ i.number }}", amount: "{{ i.total }}" }
        - { date: "{{ i.paid }}", order: "{{ i.paid }}b", what: TO TAX POT, amount: "{{ i.total | times: -0.18 | round }}" }
        - { date: "{{ i.paid | days: 1 }}", order: "{{ i.paid | days: 1 }}c", what: "{{ me.name | upcase }} DRAWINGS", amount: "{{ i.total | times: 0.0145 | floor | times: -50 }}" }
    - $each: e in expenses
      date: "{{ e.date }}"
      order: "{{ e.date }}d"
      what: "CARD {{ bank.card }} {{ e.supplier | upcase }}"
      amount: "{{ e.amount | times: -1 }}"
  ledger: "{{ movements | sort: 'order' }}"
  # The books are kept by the date of the invoice.
  taxYears:
    - $each: start in (2024..2026)
      $let:
        from: "{{ start }}-04-06"
        until: "{{ start | plus: 1 }}-04-06"
      name: "{{ start }}-{{ start | minus: 1999 }}"
      from: "{{ from }}"
      until: "{{ until }}"
      turnover: "{{ invoices | where: 'taxYear', this.name | sum: 'total' }}"
      costs: "{{ expenses | where_exp: 'e', 'e.date >= from and e.date < until' | sum: 'amount' | round: 2 }}"
      profit: "{{ this.turnover | minus: this.costs | minus: 312 | round }}"
      tax: "{{ this.profit | minus: 12570 | at_least: 0 | times: 0.26 | round: 2 }}"
  shoots:
    - { day: 2025-05-14, client: bakery, folder: Pictures/Shoots/2025-05-14 bakery, scene: table, frames: 8, first: 2310, exports: 3, stem: breads }
    - { day: 2025-09-10, client: architects, folder: Pictures/Shoots/2025-09-10 corn wharf, scene: city, frames: 8, first: 3871, exports: 3, stem: corn-wharf }
    - { day: 2026-04-22, client: ceramics, folder: Pictures/Shoots/2026-04-22 ceramics, scene: table, frames: 8, first: 5204, exports: 3, stem: stoneware }
    - { day: 2026-06-13, client: wedding, folder: Pictures/Shoots/2026-06-13 wedding, scene: forest, frames: 14, first: 6118, exports: 5, stem: wedding }
    - { day: 2026-09-24, client: brewery, folder: Pictures/Shoots/2026-09-24 hop harvest, scene: field, frames: 8, first: 7642, exports: 3, stem: hops }
    - { day: 2026-12-09, client: bakery, folder: Pictures/Shoots/2026-12-09 bakery, scene: table, frames: 8, first: 8430, exports: 2, stem: new-year }
