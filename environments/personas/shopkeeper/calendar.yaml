# Dormant unless a scenario has `services: [calendar]`.
sites:
  dav.postlark.com:
    kind: calendar
    name: Postlark Calendar
    user: { login: "{{ me.email }}", password: "{{ '' | password }}" }
    timeZone: Europe/London
    calendars:
      shop: Shop
      home: { name: Home, sharedWith: "{{ partner }}" }
    events:
      - { id: packing, title: "Packing with {{ helper.first }}", start: 2026-09-01 14:00, minutes: 120, repeat: "FREQ=WEEKLY;BYDAY=TU,FR", attendees: "{{ helper }}", except: [2026-12-25, 2026-12-29, 2027-01-01] }
      - { title: "Pay {{ helper.first }}", start: 2026-09-28, repeat: monthly, notes: The Friday before if this is a weekend. }
      - { title: Last Christmas orders, start: 2026-12-21 12:00, minutes: 30, notes: Last Tracked 48 collection today. }
      - { title: Order tea at the old prices, start: 2026-12-22, reminder: 900 }
      - { title: "December invoice to {{ agency.short }}", start: 2026-12-22 }
      - { title: Packing room shut, start: 2026-12-23, end: 2027-01-03 }
      - { title: "Figures to {{ accountant.name }}", start: 2027-01-08, notes: "Mileage, closing stock, P60, contracting invoices. Totals only.", reminder: 4320 }
      - { title: Domain renews, start: 2027-01-07 }
      - { title: Market paperwork due, start: 2027-01-31, notes: Insurance and hygiene rating. }
      - { title: Pay tax, start: 2026-01-31, repeat: yearly, reminder: 10080 }
      - { title: Count the stock, start: 2026-04-05, repeat: yearly, notes: Sacks as well as pouches. }
      - { calendar: home, title: Quiz, start: 2026-12-22 20:00, minutes: 150, notes: "With {{ friend.name }}." }
      - { calendar: home, title: Matlock, start: 2026-12-24, end: 2026-12-28, notes: In about three. Take the loaf. }
      - { calendar: home, title: Wrist follow-up, start: 2027-01-14 10:20, minutes: 30, notes: Bring the splint., reminder: 1440 }
      - { calendar: home, title: "Mum's birthday", start: 2025-10-17, repeat: yearly, reminder: 10080 }
    contacts:
      - { $each: row in addressBook, name: "{{ row[0].name }}", email: "{{ row[0].email }}", phone: "{{ row[0].phone }}", notes: "{{ row[1] }}" }
