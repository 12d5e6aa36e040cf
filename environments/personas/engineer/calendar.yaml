services: [calendar]
sites:
  "{{ hosts.calendar }}":
    kind: calendar
    name: "{{ firm.short }} calendar"
    about: The firm's calendars and contacts, by CalDAV and CardDAV.
    user: { login: "{{ me.email }}", password: "{{ passwords.calendar }}" }
    timeZone: Europe/London
    calendars:
      work: Work
      personal: Personal
      team: { name: Leave and on-call, sharedWith: [{ $each: pair in team, $value: "{{ pair[1] }}" }] }
      holidays: { name: Bank holidays, readOnly: true }
    events:
      - id: stand-up
        title: Stand-up
        start: 2026-01-05 09:30
        minutes: 15
        repeat: weekdays
        organizer: "{{ team.lead }}"
        attendees: ["{{ team.frontend }}", "{{ team.junior }}", "{{ team.designer }}"]
        except: [2026-04-03, 2026-04-06, 2026-05-04, 2026-05-25, 2026-08-31, 2026-12-24, 2026-12-25, 2026-12-28, 2026-12-29, 2026-12-30, 2026-12-31, 2027-01-01]
      - id: design-review
        title: Design review
        start: 2026-03-03 14:00
        minutes: 45
        repeat: weekly
        location: Small room
        notes: Bring one screen or one query that worries you. Decisions go in Engineering/Designs.
        attendees: ["{{ team.designer }}", "{{ team.frontend }}", "{{ team.support }}"]
        reminder: 10
        except: [2026-08-18, 2026-12-29]
        changes: { on: 2027-01-12, start: 2027-01-13 11:00 }
      - { id: one-to-one-lead, title: "1:1 {{ me.first }} / {{ team.lead.first }}", start: 2026-01-15 15:00, minutes: 30, repeat: fortnightly, organizer: "{{ team.lead }}", except: 2026-12-31 }
      - { id: one-to-one-junior, title: "1:1 {{ team.junior.first }} / {{ me.first }}", start: 2026-07-23 11:00, minutes: 30, repeat: fortnightly, attendees: "{{ team.junior }}", except: 2026-12-24, private: true }
      - { id: all-hands, title: All hands, start: 2026-02-02 16:00, repeat: FREQ=MONTHLY;BYDAY=1MO, organizer: "{{ team.director }}", attendees: [{ $each: pair in team, $value: "{{ pair[1] }}" }], location: Kitchen }
      - { title: Send usage figures, start: 2026-02-02 10:00, minutes: 15, repeat: monthly, notes: "To {{ team.sales.first }}, by clinic.", reminder: 0 }
      - { title: "Leaving drinks for {{ leaver.first }}", start: 2026-09-25 17:30, minutes: 150, location: The Wheatsheaf }
      - { title: "Interview: {{ candidates[0].name }}", start: 2026-12-02 10:30, organizer: "{{ team.lead }}", private: true }
      - { title: "Interview: {{ candidates[2].name }}", start: 2026-12-08 11:00, organizer: "{{ team.lead }}", private: true }
      - { title: Security questionnaire due, start: 2026-12-11 }
      - { title: Interview feedback due, start: 2026-12-21, notes: "For {{ team.lead.first }}.", reminder: 900 }
      - { id: last-deploy, title: Last deploy before the freeze, start: 2026-12-22 10:00, attendees: ["{{ team.frontend }}", "{{ team.junior }}"] }
      - { id: christmas-lunch, title: Christmas lunch, start: 2026-12-22 12:30, minutes: 150, organizer: "{{ team.finance }}", attendees: [{ $each: pair in team, $value: "{{ pair[1] }}" }], location: The Wheatsheaf }
      - { title: "List of tables for {{ auditors.short }}", start: 2027-01-05 11:00, notes: Names of tables and columns only. No data. }
      - { id: renewal-call, title: "{{ clinics[1].firm.short }} renewal", start: 2027-01-21 14:00, minutes: 30, organizer: "{{ team.sales }}", attendees: "{{ clinics[1].contact }}", location: By phone }
      - { title: "{{ team.junior.first }}'s probation ends", start: 2027-01-15, private: true }
      - { calendar: team, title: Office closed, start: 2026-12-24, end: 2027-01-03 }
      - { calendar: team, title: "On call: {{ team.lead.first }}", start: 2026-12-24, end: 2026-12-28 }
      - { calendar: team, title: "On call: {{ me.first }}", start: 2026-12-29, end: 2027-01-03 }
      - { calendar: team, title: "{{ team.designer.first }} off", start: 2027-01-04, end: 2027-01-05 }
      - { calendar: team, title: "{{ team.frontend.first }} off", start: 2027-02-15, end: 2027-02-19 }
      - { calendar: team, title: "{{ team.support.first }} off", start: 2026-10-26, end: 2026-10-30 }
      - { calendar: personal, title: "Climbing with {{ friend.first }}", start: 2025-09-03 19:00, minutes: 120, repeat: weekly, except: [2026-12-23, 2026-12-30] }
      - { calendar: personal, title: "Boxing Day at Dad's", start: 2026-12-26, end: 2026-12-27, notes: Staying the night. Look at the printer. }
      - { calendar: personal, title: Second round, start: 2027-01-12 16:15, notes: "Through {{ recruiter.name }}.", private: true, reminder: 60 }
      - { calendar: personal, title: Dentist, start: 2027-02-04 08:20, minutes: 20, reminder: 1440 }
      - { calendar: personal, title: "Dad's birthday", start: 2025-03-19, repeat: yearly, reminder: 10080 }
      - $each: "row in '2026-12-25 Christmas Day,2026-12-28 Boxing Day (substitute),2027-01-01 New Year,2027-03-26 Good Friday,2027-03-29 Easter Monday' | split: ','"
        calendar: holidays
        start: "{{ row | slice: 0, 10 }}"
        title: "{{ row | slice: 11, 40 }}"
    contacts:
      - $each: pair in team
        $let: { p: "{{ pair[1] }}", job: "{{ pair[0] }}" }
        name: "{{ p.name }}"
        email: "{{ p.email }}"
        phone: "{{ p.phone }}"
        organization: "{{ firm.name }}"
        role: "{{ roles[job] }}"
      - { $each: c in clinics, name: "{{ c.contact.name }}", email: "{{ c.contact.email }}", phone: "{{ c.firm.phone }}", organization: "{{ c.firm.name }}", address: "{{ c.firm.address }}", categories: Clinics }
      - { name: "{{ leaver.name }}", email: "{{ leaver.email }}", phone: "{{ leaver.phone }}", notes: Left in September. The mobile still works. }
      - { name: "{{ contractor.name }}", email: "{{ contractor.email }}", phone: "{{ contractor.phone }}", role: Accessibility contractor }
      - { name: "{{ auditor.name }}", email: "{{ auditor.email }}", organization: "{{ auditors.name }}" }
      - { name: "{{ partner.name }}", email: "{{ partner.email }}", phone: "{{ partner.phone }}", birthday: 1992-07-08 }
      - { name: "{{ dad.name }}", email: "{{ dad.email }}", phone: "{{ dad.phone }}", address: "{{ dad.address }}", birthday: 1959-03-19, notes: Dad }
      - { name: "{{ friend.name }}", email: "{{ friend.email }}", phone: "{{ friend.phone }}", notes: Climbing }
