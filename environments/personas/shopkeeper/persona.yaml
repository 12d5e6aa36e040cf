description: A UK developer who runs a small online tea shop from this machine, with its code, live database, books and mail.
today: 2026-12-18
facts:
  me: "{{ 'postlark.com' | person }}"
  shop: "{{ 'Tea' | company }}"
  shopEmail: hello@{{ shop.domain }}
  business:
    vatNumber: GB {{ 3 | digits }} {{ 4 | digits }} {{ 2 | digits }}
    utr: "{{ 10 | digits }}"
    paye: "{{ 3 | digits }}/TB{{ 5 | digits }}"
    sortCode: "{{ 20 | between: 79 }}-{{ 10 | between: 99 }}-{{ 10 | between: 99 }}"
    account: "{{ 8 | digits }}"
    card: "{{ 4 | digits }}"
    opening: "{{ 3800 | between: 5200 }}"
    policy: SB-{{ 7 | digits }}
  home:
    sortCode: "{{ 20 | between: 79 }}-{{ 10 | between: 99 }}-{{ 10 | between: 99 }}"
    account: "{{ 8 | digits }}"
    ni: JK {{ 2 | digits }} {{ 2 | digits }} {{ 2 | digits }} C
    passport: "{{ 9 | digits }}"
    mortgage: "{{ 742 | between: 890 }}"
    dayRate: "{{ 15 | between: 19 | times: 25 }}"
    cat: "{{ 'Biscuit,Pekoe,Marmite,Crumpet,Pickle' | split: ',' | pick }}"
    energyAccount: A-{{ 8 | digits }}
  passwords:
    mail: "{{ '' | password }}"
    drive: "{{ '' | password }}"
    paste: "{{ '' | password }}"
    git: "{{ '' | password }}"
    parcelwick: "{{ '' | password }}"
    payments: "{{ '' | password }}"
    courier: "{{ '' | password }}"
    packaging: "{{ '' | password }}"
    admin: "{{ '' | password }}"
    adminDev: "{{ '' | password }}"
    router: "{{ '' | password }}"
    wifi: "{{ '' | password }}"
    tax: "{{ '' | password }}"
  tokens:
    mail: "{{ 'plk_' | token: 32 }}"
    smtp: "{{ 'plk_' | token: 32 }}"
    oldLaptop: "{{ 'plk_' | token: 32 }}"
    git: "{{ 'fl_' | token: 32 }}"
    drive: "{{ 'nf_' | token: 32 }}"
    paste: "{{ 'sy_' | token: 24 }}"
    paymentsLive: "{{ 'tw_live_' | token: 32 }}"
    paymentsDev: "{{ 'tw_dev_' | token: 32 }}"
    webhook: "{{ 'twh_' | token: 28 }}"
    courier: "{{ 'hp_' | token: 28 }}"
  backupCodes: [{ $each: n in (1..8), $value: "{{ 4 | hex }}-{{ 4 | hex }}" }]
  suppliers:
    tea: { firm: "{{ 'Leaf Importers' | company }}", contact: "{{ this.firm.domain | person }}", accounts: "{{ this.firm.domain | person }}", account: "{{ 8 | digits }}" }
    japan: { firm: "{{ 'Green Trading' | company }}", contact: "{{ this.firm.domain | person }}", account: "{{ 8 | digits }}" }
    packaging: { firm: "{{ 'Packaging' | company }}", contact: "{{ this.firm.domain | person }}", account: "{{ 8 | digits }}" }
    teaware: { firm: "{{ 'Pottery' | company }}", contact: "{{ this.firm.domain | person }}", account: "{{ 8 | digits }}" }
    courier: { firm: { name: Hopwick Parcels, short: Hopwick, domain: hopwick.co.uk, address: "Unit 4, Canal Wharf, Tamworth B79 7QE" }, contact: "{{ 'hopwick.co.uk' | person }}", account: "{{ 8 | digits }}" }
  cafes:
    kitchen: { firm: "{{ 'Kitchen' | company }}", contact: "{{ this.firm.domain | person }}", discount: "{{ 28 | between: 32 }}" }
    bookshop: { firm: "{{ 'Books' | company }}", contact: "{{ this.firm.domain | person }}", discount: "{{ 18 | between: 22 }}" }
  accountants: "{{ 'Accountancy' | company }}"
  accountant: "{{ accountants.domain | person }}"
  agency: "{{ 'Digital' | company }}"
  client: "{{ agency.domain | person }}"
  helper: "{{ 'postlark.com' | person }}"
  formerHelper: "{{ 'postlark.com' | person }}"
  job: { rate: "{{ 255 | between: 270 | times: 0.05 | round: 2 }}", ni: "PX {{ 2 | digits }} {{ 2 | digits }} {{ 2 | digits }} A", account: "{{ 8 | digits }}" }
  collaborator: "{{ 'postlark.com' | person }}"
  partner: "{{ 'postlark.com' | person }}"
  mum: "{{ 'postlark.com' | person: last: me.last, gender: 'f' }}"
  brother: "{{ 'postlark.com' | person: last: me.last, gender: 'm' }}"
  market: "{{ 'makersmarkets.org.uk' | person }}"
  # Look-alikes: a friend with the accountant's first name, a journalist with the helper's, and a contact who changed firms.
  friend: "{{ 'postlark.com' | person: first: accountant.first }}"
  journalist: "{{ 'dailyledger.co.uk' | person: first: helper.first }}"
  rival: "{{ 'Tea Merchants' | company }}"
  formerRep: "{{ suppliers.tea.firm.domain | person }}"
  formerRepNow: "{{ rival.domain | person: first: formerRep.first, last: formerRep.last }}"
  catalogue:
    - [breakfast, House Breakfast, black, 22, 95, 4, "Assam for malt and a little Kenyan for colour. Takes milk without sulking."]
    - [earl-grey, Earl Grey, black, 24, 95, 3, "Ceylon leaf with cold-pressed bergamot oil and nothing else."]
    - [assam, Assam Second Flush, black, 28, 95, 4, "Golden tips, thick and raisiny. The one I drink while packing."]
    - [darjeeling, Darjeeling First Flush, black, 46, 85, 3, "Picked in March. Pale, green-edged and floral, so go easy on the heat."]
    - [keemun, Keemun Mao Feng, black, 34, 90, 3, "Cocoa and a wisp of smoke. Best without milk."]
    - [lapsang, Lapsang Souchong, black, 28, 95, 4, "Dried over pine. Half of you love it and the other half write in."]
    - [chai, Masala Chai, black, 26, 100, 5, "Cardamom, ginger and clove, pounded here. Simmer it in milk."]
    - [winter, Winter Spice, black, 28, 95, 4, "Orange peel and cinnamon. October until it runs out."]
    - [sencha, Sencha, green, 36, 70, 1, "Deep-steamed in Kagoshima. Sweet, cloudy and very green."]
    - [genmaicha, Genmaicha, green, 28, 80, 2, "Bancha with toasted rice. Smells like the bottom of the popcorn bowl."]
    - [hojicha, Hojicha, green, 28, 90, 1, "Roasted stems, low in caffeine, good after dinner."]
    - [jasmine, Jasmine Pearls, green, 48, 80, 3, "Scented five times with fresh blossom. Eight pearls make a mug."]
    - [tieguanyin, Iron Goddess Oolong, oolong, 40, 90, 2, "Buttery, with lilac on top. The third infusion is the best."]
    - [white-peony, White Peony, white, 38, 80, 4, "Buds and two leaves, dried in the sun. Melon and hay."]
    - [rooibos, Rooibos, herbal, 19, 100, 6, "Long cut from the Cederberg. Cannot be stewed, I have tried."]
    - [peppermint, Peppermint, herbal, 18, 100, 5, "Whole leaf and properly fierce."]
    - [chamomile, Chamomile, herbal, 19, 100, 5, "Whole flowers that taste of apple and honey."]
    - [teapot, Stoneware Teapot, teaware, 128, 0, 0, "Thrown by hand, 600 ml, and it does not drip."]
    - [mug, Speckled Mug, teaware, 62, 0, 0, "350 ml in oatmeal glaze. Fine in the dishwasher."]
    - [infuser, Basket Infuser, teaware, 30, 0, 0, "Steel, with room for the leaf to open. The lid is a drip tray."]
  products:
    - $each: row in catalogue
      id: "{{ loop.index }}"
      slug: "{{ row[0] }}"
      name: "{{ row[1] }}"
      kind: "{{ row[2] }}"
      pence: "{{ 0 | between: 3 | plus: row[3] | times: 25 }}"
      price: "{{ this.pence | divided_by: 100.0 | fixed: 2 }}"
      heat: "{{ row[4] }}"
      minutes: "{{ row[5] }}"
      blurb: "{{ row[6] }}"
      stock: "{{ 4 | between: 58 }}"
      vat: "{{ loop.index | divided_by: 18.0 | floor | times: 20 }}"
      sku: "{{ row[2] | slice: 0 | upcase }}{{ loop.index | plus: 100 }}"
      shot: "{{ '2024-03-09' | days: loop.index }}"
      photo: "Pictures/Products/originals/DSC_{{ loop.index | times: 7 | plus: 410 | pad: 4 }}.JPG"
  # Every third order is a new customer's first, and orders come faster as the shop grows.
  customers:
    - $each: n in (1..334)
      $let:
        x: "{{ n | times: 3 | minus: 3 | divided_by: 999.0 }}"
        day: "{{ x | times: -0.7 | plus: 1.7 | times: x | times: 989 | round }}"
        who: "{{ '' | passerby }}"
      id: "{{ n }}"
      first: "{{ who.first }}"
      last: "{{ who.last }}"
      name: "{{ who.name }}"
      email: "{{ who.email }}"
      phone: "{{ who.phone }}"
      street: "{{ who.street }}"
      town: "{{ who.town }}"
      postcode: "{{ who.postcode }}"
      joined: "{{ '2024-04-02' | days: day }}"
      newsletter: "{{ 0 | between: 1 }}"
  orders:
    - $each: n in (1..1000)
      $let:
        x: "{{ n | minus: 1 | divided_by: 999.0 }}"
        exact: "{{ x | times: -0.7 | plus: 1.7 | times: x | times: 989 }}"
        day: "{{ exact | round }}"
        top: "{{ n | minus: 1 | divided_by: 3.0 | floor }}"
        least: "{{ n | modulo: 3 | modulo: 2 | times: top }}"
        c: "{{ 0 | between: top | at_least: least }}"
        i: "{{ 0 | between: 6 }}"
        j: "{{ 8 | between: 19 }}"
      id: "{{ n | plus: 1040 }}"
      customer: "{{ customers[c] }}"
      date: "{{ '2024-04-02' | days: day }}"
      time: "{{ exact | minus: day | times: 14 | plus: 15 | floor | pad: 2 }}:{{ 0 | between: 59 | pad: 2 }}"
      month: "{{ this.date | slice: 0, 7 }}"
      a: "{{ products[i] }}"
      qa: "{{ 1 | between: 3 }}"
      b: "{{ products[j] }}"
      qb: "{{ 0 | between: 2 | at_most: 1 }}"
      ware: "{{ this.b.pence | times: this.qb | times: this.b.vat | divided_by: 20.0 }}"
      extra: "{{ this.b.pence | times: this.qb }}"
      pence: "{{ this.a.pence | times: this.qa | plus: this.extra | plus: 345 }}"
      total: "{{ this.pence | divided_by: 100.0 | fixed: 2 }}"
      payment: "{{ 'pay_' | token: 12 }}"
      tracking: HW{{ 9 | digits }}GB
  # Orders that customers have written about.
  cases:
    split: "{{ orders[960] }}"
    missing: "{{ orders[942] }}"
    address: "{{ orders[996] }}"
    cancel: "{{ orders[993] }}"
    gift: "{{ orders[999] }}"
    refunded: "{{ orders[861] }}"
    wrong: "{{ orders[900] }}"
    receipt: "{{ orders[975] }}"
    erase: "{{ orders[306] }}"
    praise: "{{ orders[720] }}"
    allergy: "{{ orders[810] }}"
    bitter: "{{ orders[600] }}"
    abroad: "{{ orders[660] }}"
    wedding: "{{ orders[780] }}"
  unsubscriber: "{{ customers | slice: 300, 30 | where: 'newsletter', 1 | last }}"
  billing:
    - { key: tea, folder: Tea, prefix: SI-, start: 2024-03-06, every: 1, count: 33, vat: 0, base: "{{ 20100 | between: 28000 }}", goods: [[Assam TGFOP 1 kg, 19], [Earl Grey blend 1 kg, 17], [Ceylon OP 1 kg, 15], [Keemun Mao Feng 1 kg, 29], [Lapsang Souchong 1 kg, 22], [Rooibos long cut 1 kg, 11], [Peppermint leaf 1 kg, 12], [Tie Guan Yin 1 kg, 38]] }
    - { key: japan, folder: Japan, prefix: GT, start: 2024-02-12, every: 3, count: 11, vat: 0, base: "{{ 3100 | between: 4800 }}", goods: [[Fukamushi sencha 500 g, 24], [Genmaicha 500 g, 14], [Kuki hojicha 500 g, 15]] }
    - { key: packaging, folder: Packaging, prefix: INV, start: 2024-04-08, every: 2, count: 16, vat: 20, base: "{{ 61000 | between: 78000 }}", goods: [[Kraft stand-up pouch 100 g (100), 16], [Large-letter box C5 (50), 13], [Matt labels 70 mm (roll), 9], [Paper tape 48 mm (6), 8], [Shredded kraft 2 kg, 7]] }
    - { key: teaware, folder: Teaware, prefix: P, start: 2024-03-20, every: 4, count: 8, vat: 20, base: "{{ 210 | between: 380 }}", goods: [[Teapot 600 ml, 17], [Mug in oatmeal glaze, 8], [Steel basket infuser, 3]] }
    - { key: courier, folder: Courier, prefix: HP-, start: 2024-12-03, every: 1, count: 24, vat: 20, base: "{{ 880000 | between: 940000 }}", goods: [[Tracked 48 large letter (5 labels), 11], [Tracked 48 small parcel (3 labels), 9], [Doorstep collection, 3]] }
  bills:
    - $each: s in billing
      $items:
        - $each: n in (1..s.count)
          $let:
            step: "{{ n | times: s.every }}"
            two: "{{ s.goods | sample: 2 }}"
            gap: "{{ n | times: 37 }}"
          supplier: "{{ s.key }}"
          number: "{{ s.prefix }}{{ 0 | between: 30 | plus: gap | plus: s.base }}"
          date: "{{ s.start | months: step | workday }}"
          month: "{{ this.date | slice: 0, 7 }}"
          a: "{{ two[0] }}"
          qa: "{{ 5 | between: 12 }}"
          b: "{{ two[1] }}"
          qb: "{{ 2 | between: 8 }}"
          netA: "{{ this.qa | times: this.a[1] }}"
          netB: "{{ this.qb | times: this.b[1] }}"
          net: "{{ this.netA | plus: this.netB }}"
          vat: "{{ this.net | times: s.vat | divided_by: 100.0 | round: 2 }}"
          total: "{{ this.net | plus: this.vat | round: 2 }}"
          paidIn: "{{ this.date | days: 14 | slice: 0, 7 }}"
          path: "Documents/Suppliers/{{ s.folder }}/{{ this.date | slice: 0, 4 }}/{{ this.number }}.pdf"
  lastBill:
    tea: "{{ bills | where: 'supplier', 'tea' | last }}"
    japan: "{{ bills | where: 'supplier', 'japan' | last }}"
    packaging: "{{ bills | where: 'supplier', 'packaging' | last }}"
    teaware: "{{ bills | where: 'supplier', 'teaware' | last }}"
    courier: "{{ bills | where: 'supplier', 'courier' | last }}"
  cafeKeys: [kitchen, bookshop]
  sales:
    - $each: n in (0..15)
      $items:
        - $each: key in cafeKeys
          $let: { i: "{{ 0 | between: 6 }}" }
          cafe: "{{ key }}"
          number: "W{{ n | times: 2 | plus: loop.index | pad: 3 }}"
          date: "{{ '2025-08-04' | months: n | days: loop.index | workday }}"
          month: "{{ this.date | slice: 0, 7 }}"
          product: "{{ products[i] }}"
          quantity: "{{ 6 | between: 12 | times: 5 }}"
          each: "{{ 100 | minus: cafes[key].discount | times: this.product.pence | divided_by: 10000.0 | round: 2 }}"
          total: "{{ this.each | times: this.quantity | round: 2 }}"
          # The bookshop has not paid since September.
          paidIn: "{% if key == 'bookshop' and n > 13 %}unpaid{% else %}{{ this.month }}{% endif %}"
          path: Documents/Wholesale/Invoices/{{ this.number }} {{ cafes[key].firm.short }}.pdf
  unpaid: "{{ sales | where: 'paidIn', 'unpaid' }}"
  payslips:
    - $each: n in (0..14)
      date: "{{ '2025-09-28' | months: n | workday }}"
      month: "{{ this.date | slice: 0, 7 }}"
      weeks: [{ $each: w in (1..4), $value: "{{ 4 | between: 8 }}" }]
      hours: "{{ this.weeks | sum }}"
      pay: "{{ this.hours | times: job.rate | round: 2 }}"
      path: Documents/Staff/Payslips/payslip-{{ this.month }}.pdf
  periods:
    - $each: n in (0..31)
      start: "{{ '2024-04-01' | months: n }}"
      key: "{{ this.start | slice: 0, 7 }}"
      next: "{{ this.start | months: 1 }}"
      quarter: "{{ n | divided_by: 3.0 | floor }}"
      count: "{{ orders | where: 'month', this.key | size }}"
      web: "{{ orders | where: 'month', this.key | sum: 'pence' | divided_by: 100.0 }}"
      vatOut: "{{ orders | where: 'month', this.key | sum: 'ware' | divided_by: 600.0 | round: 2 }}"
      fees: "{{ this.web | times: 0.019 | round: 2 }}"
      stall: "{{ 38000 | between: 72000 | divided_by: 100.0 }}"
      trade: "{{ sales | where: 'paidIn', this.key | sum: 'total' | round: 2 }}"
      bought: "{{ bills | where: 'month', this.key | sum: 'net' }}"
      vatIn: "{{ bills | where: 'month', this.key | sum: 'vat' | round: 2 }}"
      paid: "{{ bills | where: 'paidIn', this.key | sum: 'total' | round: 2 }}"
      wages: "{{ payslips | where: 'month', this.key | sum: 'pay' }}"
      drawn: "{{ 8 | between: 15 | times: 50 }}"
      change: "{{ this.web | minus: this.fees | plus: this.stall | plus: this.trade | minus: this.paid | minus: this.wages | minus: this.drawn | round: 2 }}"
  quarters:
    - $each: n in (0..9)
      $let: { three: "{{ periods | where: 'quarter', n }}", stall: "{{ three | sum: 'stall' }}", trade: "{{ three | sum: 'trade' }}" }
      index: "{{ n }}"
      start: "{{ three[0].start }}"
      end: "{{ three[2].next | days: -1 }}"
      name: "{{ this.start | slice: 0, 4 }}-Q{{ n | plus: 1 | modulo: 4 | plus: 1 }}"
      filed: "{{ this.end | days: 24 | workday }}"
      vatOut: "{{ three | sum: 'vatOut' | round: 2 }}"
      vatIn: "{{ three | sum: 'vatIn' | round: 2 }}"
      sold: "{{ three | sum: 'web' | plus: stall | plus: trade | minus: this.vatOut | round }}"
      bought: "{{ three | sum: 'bought' }}"
      path: Documents/Accounts/VAT/{{ this.name }} return.pdf
