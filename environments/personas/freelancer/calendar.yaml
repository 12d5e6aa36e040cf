# Dormant unless a scenario has `services: [calendar]`.
sites:
  dav.postlark.com:
    kind: calendar
    name: Postlark Calendar
    user: { login: "{{ me.email }}", password: "{{ '' | password }}" }
    timeZone: Europe/London
    calendars: { studio: Studio, home: Home }
    events:
      - { id: admin, title: Invoices and admin, start: 2025-01-10 15:00, minutes: 120, repeat: weekly, except: [2026-12-25, 2027-01-01] }
      - { title: "Meet {{ firms.prospect.name }}", start: 2026-11-18 14:00, location: "{{ firms.prospect.address }}" }
      - { title: January range shoot, start: 2026-12-09 12:00, minutes: 300, location: "{{ clients.bakery.company.name }}" }
      - { title: Quote due, start: 2026-12-21, reminder: 900 }
      - { title: "{{ clients.brewery.company.short }} payment run", start: 2026-12-22, notes: Check the bank before chasing. }
      - { title: Studio closed, start: 2026-12-23, end: 2027-01-03 }
      - { id: stage-3-review, title: Stage 3 review, start: 2027-01-07 10:00, minutes: 90, organizer: "{{ clients.architects.contact }}", reminder: 60 }
      - { title: Architects announce, start: 2027-01-18, notes: Nothing to the printer or on the site before today., private: true }
      - { title: Spring brochure to print, start: 2027-01-22, notes: "For {{ clients.theatre.contact.first }}." }
      - { title: Pay tax, start: 2025-01-31, repeat: yearly, reminder: 10080 }
      - { calendar: home, title: Bins, start: 2025-01-02 07:00, minutes: 10, repeat: weekly, changes: [{ on: 2026-12-24, start: 2026-12-26 07:00 }, { on: 2026-12-31, start: 2027-01-02 07:00 }] }
      - { calendar: home, title: Ludlow, start: 2026-12-23, end: 2026-12-28, notes: "Coach B, seat 17. Nut roast and yule log." }
      - { calendar: home, title: "Answer Fold and Field; parking permit runs out", start: 2027-01-08, private: true }
      - { calendar: home, title: Headache clinic, start: 2027-01-26 10:40, location: Outpatients B, notes: Bring the diary., private: true, reminder: 1440 }
    contacts:
      - { $each: row in addressBook, name: "{{ row[0].name }}", email: "{{ row[0].email }}", phone: "{{ row[0].phone }}", notes: "{{ row[1] }}" }
