facts:
  circulars:
    - [The Leaf Trade <weekly@leaftrade.co.uk>, 2026-10-22, Assam closes early, "A dry October has brought the season to an end two weeks ahead of time. Orthodox grades are up six per cent at auction, and buyers who waited are regretting it."]
    - [The Leaf Trade <weekly@leaftrade.co.uk>, 2026-11-05, Freight and how to pass it on, "Boxes from Colombo cost a third more than in spring. We asked four small packers how they told their customers. The ones who said it plainly lost fewest."]
    - [The Leaf Trade <weekly@leaftrade.co.uk>, 2026-11-19, Is hojicha the next matcha?, "Coffee chains have noticed it, which is usually the beginning of the end. Also: packaging fees, and who is small enough to ignore them."]
    - [The Leaf Trade <weekly@leaftrade.co.uk>, 2026-12-03, Kenya's record crop, "Too much CTC and nowhere to put it. Growers in the highlands are turning to hand-rolled lots, and some are excellent."]
    - [The Leaf Trade <weekly@leaftrade.co.uk>, 2026-12-17, The year in ten cups, "Our last issue of 2026, with the best thing we drank and the worst thing we were sent. Back on 7 January."]
    - [Snake Bytes <hello@snakebytes.dev>, 2026-11-13, "Issue 212: you might not need a queue", "A table, a status column and a loop will take you further than you think. Plus template strings in anger, and a profiler that fits in a gist."]
    - [Snake Bytes <hello@snakebytes.dev>, 2026-11-27, "Issue 213: restore your backups", "One reader found out that four years of dumps were empty files. Also this week: decimal against integer pence."]
    - [Snake Bytes <hello@snakebytes.dev>, 2026-12-11, "Issue 214: strict tables", "SQLite will put a word in your integer column unless you ask it not to. And our favourite small libraries of the year."]
    - [Parcelwick <offers@parcelwick.com>, 2026-11-27, Storage deals end at midnight, "Portable drives, cards and cables, while stocks last."]
    - [Parcelwick <offers@parcelwick.com>, 2026-12-12, Still time for Christmas, "Plus members get next-day delivery right up to the 23rd."]
    - [Hopwick Parcels <news@hopwick.co.uk>, 2026-11-24, Your Christmas posting dates, "The last Tracked 48 collection is on Monday 21 December. Our depots are busy, so allow an extra day."]
    - [Tillwren <news@tillwren.com>, 2026-10-14, Repeat payments are here, "Charge members weekly or monthly at the same 1.9%. Cards that expire are updated for you."]
    - [Nimbusfold <hello@nimbusfold.com>, 2026-09-30, Who can see your files?, "It is worth looking over your shares now and then. People move on, and links travel."]
    - [Brightmoor Energy <hello@brightmoorenergy.co.uk>, 2026-12-04, Your prices from January, "The unit rate falls by 0.4p and the standing charge rises by 2p a day. For a home like yours that is about the same."]
mail:
  - $each: c in circulars
    subject: "{{ c[2] }}"
    folder: Newsletters
    messages:
      - { from: "{{ c[0] }}", date: "{{ c[1] }}", unread: "{{ c[1] > '2026-11-25' }}", headers: { Precedence: bulk }, text: "{{ c[3] }}\n\n--\nSent to {{ me.email }}. Reply STOP to leave this list." }
  - subject: Christmas
    messages:
      - { from: "{{ mum }}", cc: "{{ brother }}", date: 2026-11-29, text: "Dear both,\n\nI have ordered a crown rather than a whole bird. Tell me your trains. I thought we might walk up to Dad's bench on Boxing Day if it is dry.\n\nLove Mum" }
      - { to: "{{ mum }}", cc: "{{ brother }}", date: 2026-12-01, text: "Booked, we get in on the 24th about three. The bench sounds right. I'll bring the loaf." }
      - { from: "{{ brother }}", cc: "{{ mum }}", date: 2026-12-02, text: "Driving, so I'll collect you. If my present is tea you can walk." }
  - subject: birthday photos
    messages:
      - { from: "{{ mum }}", date: 2026-11-08, flagged: true, text: "Could I have the pictures from my birthday when you have a minute? Yours are the only ones, as mine are all of my thumb." }
      - { date: 2026-11-15, text: "They're safely off the phone (which I've now wiped, it was full). I'll sort them out after the rush, promise." }
  - subject: Dad's 70th
    folder: Family
    messages:
      - { from: "{{ brother }}", date: 2026-08-19, text: "Three years today. Have you still got the pictures from the beach? I lost mine with the old phone." }
      - { date: 2026-08-20, text: "They came off my old laptop onto the backup disk, I think. I'll dig them out." }
      - { from: "{{ brother }}", date: 2026-08-21, text: "No hurry. Just nice to know somebody has." }
  - subject: roof
    folder: Family
    messages:
      - { to: "{{ partner }}", date: 2026-11-03 12:10, attach: Documents/Personal/House/Roof quote.pdf, text: "Sit down before you open this." }
      - { from: "{{ partner }}", date: 2026-11-03 12:48, text: "Well it's that or the Assam gets rained on. Half each? And the fix ends in June, we need to talk about that too." }
      - { date: 2026-11-03 13:15, text: "Half each. I'll ring him." }
  - subject: vet
    folder: Family
    messages: [{ from: "{{ partner }}", date: 2026-12-15 16:30, text: "{{ home.cat }} is fine. The tinsel has been accounted for. £68." }]
  - subject: Porto!
    folder: Family
    messages:
      - { to: "{{ partner }}", date: 2026-02-09, attach: Documents/Personal/Travel/Porto booking.pdf, text: "Done. Four nights and I won't bring the laptop." }
      - { from: "{{ partner }}", date: 2026-02-10, text: "I'm keeping this email as evidence." }
  - subject: Quiz on the 22nd
    messages:
      - { from: "{{ friend }}", date: 2026-12-13, text: "Christmas special at the Red Lion, hats compulsory. Are you in or are you still buried in boxes? I've nearly finished your book." }
      - { date: 2026-12-14, text: "In. Last post goes on Monday and then I'm a free elf." }
      - { from: "{{ friend }}", date: 2026-12-17 13:05, unread: true, text: "Table's booked for 7.30. Revise rivers." }
  - subject: Your appointment
    messages: [{ from: Physiotherapy bookings <bookings@mskclinic.org.uk>, date: 2026-12-07, text: "Your follow-up is on Thursday 14 January at 10:20. Please bring your splint. If you cannot come, give us two days' notice." }]
  - subject: "{{ shop.domain }} expires on 14 January"
    messages: [{ from: Namecroft <renewals@namecroft.co.uk>, date: 2026-12-15 06:00, unread: true, text: "Automatic renewal is on, and we will charge £11.99 to the card ending {{ business.card }} on 7 January. There is nothing you need to do." }]
  - subject: Order {{ parcelwickOrders[3] }} confirmed
    messages: [{ from: Parcelwick <orders@parcelwick.com>, date: 2026-12-17 12:26, text: "Thank you. We are getting your 2 x packing tape ready, and have charged the Visa ending {{ business.card }}." }]
  - subject: Order {{ parcelwickOrders[2] }} delivered
    folder: Archive
    messages: [{ from: Parcelwick <orders@parcelwick.com>, date: 2026-11-19, text: "Your mailing boxes and packing tape were left in the porch." }]
  - subject: A new access token was made
    folder: Archive
    messages: [{ from: Postlark <security@postlark.com>, date: 2026-09-06, text: "The token \"smtp-2\" was made from Chromium on Linux, near {{ me.town }}. If that was you, all is well." }]
  - subject: New sign-in from Porto
    folder: Archive
    messages: [{ from: Postlark <security@postlark.com>, date: 2026-06-13, text: "Firefox on Windows signed in to {{ me.email }} from Porto, Portugal. You can end the session at https://account.postlark.com/" }]
  - $each: n in (0..2)
    $let: { gap: "{{ n | times: 7 }}", low: "{{ products | sort: 'stock' | slice: 0, 3 }}" }
    subject: Running low
    folder: Archive
    messages:
      - { from: "Workstation <user@workstation.lan>", date: "{{ '2026-11-30' | days: gap }} 07:00", text: "{% for p in low %}{{ p.name }}: {{ p.stock | plus: 3 | minus: n | at_most: 11 }}\n{% endfor %}" }
  - subject: Page one of search for your tea website
    folder: Junk
    messages: [{ from: Growth Team <outreach@rankrocketeer.biz>, to: "{{ shopEmail }}", date: 2026-12-10, unread: true, text: "Dear Owner, I was browsing {{ shop.domain }} and noticed it could have more visitors. May I send our packages?" }]
  - subject: Factory direct tea tins
    folder: Junk
    messages: [{ from: Sales <export@brighttinworks.com>, to: "{{ shopEmail }}", date: 2026-12-14, unread: true, text: "We make round and square tins in any colour, minimum 10,000 pieces. Free sample, buyer pays freight." }]
