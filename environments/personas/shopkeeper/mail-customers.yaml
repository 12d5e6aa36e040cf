mail:
  - $let: { o: "{{ cases.split }}" }
    subject: Order {{ o.id }} arrived burst
    messages:
      - { from: "{{ o.customer }}", to: "{{ shopEmail }}", date: 2026-12-11 10:14, flagged: true, attach: Downloads/image0.jpg, text: "Hello,\n\nThe box looks as if it has been stood on, and one pouch of {{ o.a.name }} had split along the bottom. The hall smells lovely but there's not much left to drink. Photo attached.\n\n{{ o.customer.first }}" }
      - { date: 2026-12-11 12:40, text: "Oh no, I'm sorry. Would you like another, or the £{{ o.a.price }} back? No need to return anything.\n\n{{ me.first }}" }
      - { from: "{{ o.customer }}", date: 2026-12-16 19:03, text: "Sorry, only just seen this. Another one please, rather than the money. Just the one, the rest was fine." }
  - $let: { o: "{{ cases.missing }}" }
    subject: Where is my order?
    messages:
      - { from: "{{ o.customer }}", to: "{{ shopEmail }}", date: 2026-12-08 08:51, text: "I ordered on {{ o.date | date: '%-d %B' }} (number {{ o.id }}) and have had nothing. The tracking has not moved for days.\n\n{{ o.customer.name }}" }
      - { date: 2026-12-09 11:22, text: "Dear {{ o.customer.first }},\n\nI've rung Hopwick and {{ o.tracking }} is sitting in their depot. If it hasn't reached you in a week, tell me and I'll put it right.\n\n{{ me.first }}" }
      - { from: "{{ o.customer }}", date: 2026-12-17 17:36, unread: true, text: "Still nothing, and it was meant as a present. I have bought something else now, so please just refund the £{{ o.total }}." }
  - $let: { o: "{{ cases.address }}", to: "{{ '' | passerby }}" }
    subject: Wrong address on {{ o.id }}!
    messages:
      - { from: "{{ o.customer }}", to: "{{ shopEmail }}", date: 2026-12-17 20:45, flagged: true, text: "Hi, I forgot I'll be away from Saturday. Could this one go to my sister's instead?\n\nc/o {{ to.last }}\n{{ to.address }}\n\nOnly this order, I haven't moved. Thanks so much\n{{ o.customer.first }}" }
  - $let: { o: "{{ cases.cancel }}" }
    subject: Please cancel {{ o.id }}
    messages:
      - { from: "{{ o.customer }}", to: "{{ shopEmail }}", date: 2026-12-17 09:12, text: "Turns out my other half has already bought some from your stall. Can I cancel if it hasn't gone?" }
      - { from: "{{ o.customer }}", to: "{{ shopEmail }}", subject: Ignore my last, date: 2026-12-17 22:31, unread: true, text: "Actually do send it after all, we'll get through it. Sorry to mess you about.\n\n{{ o.customer.first }}" }
  - $let: { o: "{{ cases.gift }}" }
    subject: Gift note
    messages:
      - { from: "{{ o.customer }}", to: "{{ shopEmail }}", date: 2026-12-17 22:50, unread: true, text: "I couldn't find a box for this at the checkout. For order {{ o.id }}, could you leave out the prices and put in a card saying \"Put the kettle on, we're nearly there\"?\n\nMany thanks,\n{{ o.customer.name }}" }
  - $let: { o: "{{ cases.erase }}" }
    subject: Request to delete my data
    messages:
      - { from: "{{ o.customer }}", to: "{{ shopEmail }}", date: 2026-12-02 14:20, flagged: true, text: "I am closing accounts I no longer use. Please erase the personal data you hold about me and confirm when that is done. It is no reflection on the tea.\n\n{{ o.customer.name }}\n{{ o.customer.postcode }}" }
      - { date: 2026-12-03 09:05, text: "Of course. I have to keep the amounts and dates of your orders for tax, but I'll take your name and contact details off them, and will confirm by 2 January.\n\n{{ me.name }}" }
  - $let: { o: "{{ cases.receipt }}" }
    subject: Receipt for expenses
    messages:
      - { from: "{{ o.customer }}", to: "{{ shopEmail }}", date: 2026-12-15 11:02, text: "Order {{ o.id }} was for the office and I've recycled the slip. Could you send a copy with your VAT number on? Finance close on Friday.\n\nCheers, {{ o.customer.first }}" }
  - $let: { o: "{{ cases.refunded }}" }
    subject: Ordered by mistake
    folder: Customers
    messages:
      - { from: "{{ o.customer }}", to: "{{ shopEmail }}", date: "{{ o.date | days: 4 }}", text: "I meant to buy decaf for my father and have only now noticed that {{ o.a.name }} isn't. It's unopened. May I send it back? Order {{ o.id }}." }
      - { date: "{{ o.date | days: 5 }}", text: "Keep it and give it to someone. I've refunded the whole £{{ o.total }}. Rooibos is the one for him, it has no caffeine at all." }
      - { from: "{{ o.customer }}", date: "{{ o.date | days: 9 }}", text: "The money is back. That's very decent of you." }
  - $let: { o: "{{ cases.wrong }}" }
    subject: This isn't {{ o.a.name }}
    folder: Customers
    messages:
      - { from: "{{ o.customer }}", to: "{{ shopEmail }}", date: "{{ o.date | days: 4 }}", text: "The label says {{ o.a.name }} but unless I'm much mistaken it is peppermint. ({{ o.id }})" }
      - { date: "{{ o.date | days: 5 }}", text: "You are not mistaken. We labelled two trays at once, and won't again. The right one goes out today." }
  - $let: { o: "{{ cases.praise }}" }
    subject: Thank you
    folder: Customers
    messages:
      - { from: "{{ o.customer }}", to: "{{ shopEmail }}", date: "{{ o.date | days: 12 }}", flagged: true, text: "I've been having chemo since the spring and most things taste of tin. Your {{ o.a.name }} doesn't. I don't want this on your website, I only thought you should know.\n\n{{ o.customer.first }}" }
      - { date: "{{ o.date | days: 13 }}", text: "That has made my year, and it will go no further. There's some more in the post, no charge. I hope the rest of it goes as gently as it can." }
  - $let: { o: "{{ cases.allergy }}" }
    subject: Nuts in Winter Spice?
    folder: Customers
    messages:
      - { from: "{{ o.customer }}", to: "{{ shopEmail }}", date: 2026-10-06, text: "My son has a tree nut allergy. I remember this having almond in it. Does it still?" }
      - { date: 2026-10-07, text: "Not since 2025. But I pack at home and we do eat nuts here, so I can't promise there's no trace. If he reacts to traces I would honestly give it a miss." }
      - { from: "{{ o.customer }}", date: 2026-10-08, text: "Thanks for a straight answer. I'll have it at work." }
  - $let: { o: "{{ cases.bitter }}" }
    subject: Very bitter
    folder: Customers
    messages:
      - { from: "{{ o.customer }}", to: "{{ shopEmail }}", date: "{{ o.date | days: 8 }}", text: "Disappointed with the {{ o.a.name }}. I left it in the pot as I always do and the second cup was undrinkable." }
      - { date: "{{ o.date | days: 9 }}", text: "Sorry to hear it. Try lifting the leaves out after {{ o.a.minutes }} minutes; you can use them again. If it's still not for you, SORRY15 will take a bit off something else." }
      - { from: "{{ o.customer }}", date: "{{ o.date | days: 15 }}", text: "Much better. Sixty years I have been doing that wrong." }
  - subject: Do you post to Ireland?
    folder: Customers
    messages:
      - { from: "{{ cases.abroad.customer }}", to: "{{ shopEmail }}", date: 2026-08-11, text: "We're moving to Cork in the new year and I am told the tea there is good, but I'd like a second opinion by post." }
      - { date: 2026-08-12, text: "UK only, I'm afraid. The customs forms took longer than the packing. Stock up before you go!" }
  - subject: Wedding favours
    messages:
      - { from: "{{ cases.wedding.customer }}", to: "{{ shopEmail }}", date: 2026-12-05, text: "We're getting married on 15 May and wondered about 90 little packets of Earl Grey with our names on. Is that something you do, and roughly what would it cost?" }
      - { date: 2026-12-13, draft: true, text: "Congratulations! I could do 20 g packets at about £1.60 each, [check what small pouches cost first]" }
  - $let: { c: "{{ unsubscriber }}" }
    subject: newsletter
    messages:
      - { from: "{{ c }}", to: "{{ shopEmail }}", date: 2026-12-16 21:15, unread: true, text: "please don't put me on any mailing list, i may have ticked the box by accident\n\nSent from my phone" }
  - $each: o in orders
    $if: loop.index > 964
    $let: { recent: "{{ loop.index > 996 }}" }
    subject: "New order {{ o.id }}: £{{ o.total }}"
    folder: Orders
    messages:
      - from: Tillwren <payments@tillwren.com>
        to: "{{ shopEmail }}"
        date: "{{ o.date }} {{ o.time }}"
        unread: "{{ recent }}"
        text: |
          {{ o.customer.name }} <{{ o.customer.email }}> has paid £{{ o.total }}.

          {{ o.qa }} x {{ o.a.name }}{% if o.qb > 0 %}
          1 x {{ o.b.name }}{% endif %}

          {{ o.customer.street }}, {{ o.customer.town }} {{ o.customer.postcode }}
          Payment {{ o.payment }}
