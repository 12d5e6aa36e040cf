# Dormant unless a scenario has `services: [calendar]`.
sites:
  calendar.aldermere.ac.uk:
    kind: calendar
    name: Aldermere calendar
    user: { login: "{{ me.email }}", password: "{{ '' | password }}" }
    timeZone: Europe/London
    calendars: { work: Work, personal: Personal }
    events:
      - id: lab-meeting
        title: Lab meeting
        start: 2026-09-21 10:00
        repeat: weekly
        location: Fell Building 2.20
        notes: Five minutes each, then one longer talk. Whoever talks brings the biscuits.
        attendees: ["{{ people.supervisor }}", "{{ people.phd }}", "{{ people.technician }}"]
        except: [2026-12-07, 2026-12-28]
        changes: { on: 2027-01-11, start: 2027-01-12 14:00, notes: "Last read of the revision. Monday is the exam board." }
      - { id: supervision, title: "Catch-up with {{ people.supervisor.first }}", start: 2026-01-14 11:30, minutes: 30, repeat: fortnightly, organizer: "{{ people.supervisor }}", except: 2026-12-30 }
      - { id: office-hour, title: Office hour, start: 2026-10-01 14:00, repeat: weekly, until: 2027-03-25, location: Fell Building 2.14, except: [2026-12-24, 2026-12-31] }
      - { $each: v in visits, title: Field round, start: "{{ v.day }}" }
      - { title: "School seminar: what dung beetles are worth", start: 2026-10-28 13:00, location: Fell Building LT2 }
      - { title: Winter Meeting, start: 2026-12-08, end: 2026-12-09, location: Strathkellan }
      - { title: "Review due, {{ review.ref }}", start: "{{ review.due }}", reminder: 2880 }
      - { title: University closed, start: 2026-12-24, end: 2027-01-03 }
      - { title: Skiddaw back, start: 2027-01-06 }
      - { title: ENV2041 marks released, start: 2027-01-11 }
      - { title: "Revision due, {{ paper.ref }}", start: "{{ paper.due }}", reminder: 10080 }
      - { calendar: personal, title: Train home, start: 2026-12-22 10:14, minutes: 180, notes: "Coach C, seats 41 and 42. Back on the 29th." }
      - { calendar: personal, title: Fellowship costs to Strathkellan, start: 2027-01-08, private: true }
      - { calendar: personal, title: Respiratory Clinic, start: 2027-01-19 10:20, notes: Bring inhalers., private: true, reminder: 1440 }
      - { calendar: personal, title: Fellowship deadline, start: 2027-01-28, private: true }
    contacts:
      - { $each: pair in people, name: "{{ pair[1].name }}", email: "{{ pair[1].email }}", phone: "{{ pair[1].phone }}" }
