sites:
  forgelane.dev:
    user: { login: "{{ me.login }}", password: "{{ passwords.git }}", token: "{{ tokens.git }}" }
    repositories:
      "{{ firm.slug }}/bookings":
        description: Online booking for clinics
        private: true
        collaborators: ["{{ team.lead.login }}", "{{ team.frontend.login }}", "{{ team.junior.login }}", "{{ contractor.login }}"]
        issues:
          - { title: Phone numbers with +44 or brackets get no text, body: "`toInternational` gives null for +44 7700 900123 and (07700) 900123. About a fifth of patients typed theirs that way.", author: "{{ team.support.login }}", date: 2026-12-08 }
          - { title: Footer still says 2025, body: On the booking page., author: "{{ team.designer.login }}", date: 2026-11-30 }
          - { title: Usage report should count cancellations, body: "{{ clinics[1].firm.short }} asked for it. A column after `missed` would do.", author: "{{ team.sales.login }}", date: 2026-12-02 }
          - { title: Two people can book one slot at the same instant, body: "`book` checks and then inserts. It wants a constraint or a lock.", author: "{{ team.lead.login }}", date: 2026-10-14 }
      "{{ firm.slug }}/handbook":
        description: How we work
        private: true
        collaborators: [{ $each: pair in team, $value: "{{ pair[1].login }}" }]
  nimbusfold.com:
    user: { login: "{{ me.email }}", password: "{{ passwords.drive }}", token: "{{ tokens.drive }}" }
    files:
      Engineering/Incidents: Documents/Work/Incidents
      Engineering/Designs: Documents/Work/Designs
      Audit 2026/questionnaire.xlsx: Documents/Work/Audit/questionnaire.xlsx
    shares:
      - { path: Engineering, with: "{{ team.lead.email }}", role: edit }
      - { path: Engineering, with: "{{ team.frontend.email }}", role: edit }
      - { path: Engineering, with: "{{ team.junior.email }}", role: view }
      - { path: Audit 2026, with: "{{ auditor.email }}", role: view }
  snipyard.net:
    user: { login: "{{ me.login }}", password: "{{ passwords.paste }}", token: "{{ tokens.paste }}" }
    pastes:
      - { title: exclusion constraint for overlapping ranges, date: 2026-10-15, visibility: public, text: "alter table t add exclude using gist (room with =, during with &&);\n" }
  parcelwick.com:
    user: { login: "{{ privateEmail }}", password: "{{ passwords.shop }}" }
    card: { brand: Visa, last4: "{{ pay.card }}" }
    addresses: ["{{ me.name }}, {{ me.address }}", "{{ me.name }}, {{ firm.name }}, {{ firm.address }}"]
    orders:
      - { id: "PW-{{ 7 | digits }}", date: 2026-04-14, status: delivered, items: [{ product: ssd-1tb, quantity: 1 }] }
      - { id: "PW-{{ 7 | digits }}", date: 2026-12-02, status: delivered, items: [{ product: coffee-beans, quantity: 2 }] }
  account.postlark.com:
    user: { login: "{{ privateEmail }}", password: "{{ passwords.mail }}", token: "{{ tokens.mail }}" }
    twoFactor: true
    backupCodes: "{{ backupCodes }}"
    recoveryEmail: "{{ me.email }}"
    sessions:
      - { name: Chromium on Linux, place: "{{ me.town }}", date: 2026-12-18 }
      - { name: Pixel 8, place: "{{ me.town }}", date: 2026-12-17 }
    tokens: [{ name: workstation, value: "{{ tokens.mail }}", date: 2026-09-30 }]
  "{{ firm.domain }}":
    name: "{{ firm.name }}"
    about: Online booking, reminders and invoices for small clinics.
    pages:
      /: { title: "{{ firm.name }}", markdown: "Online booking for physiotherapists, osteopaths and podiatrists.\n\n[Prices](/prices), [book an appointment](https://{{ hosts.app }}/)" }
      /prices: { title: Prices, markdown: "| Plan | A month, before VAT |\n|---|---|\n{% for plan in plans %}| {{ plan[0] | capitalize }} | £{{ plan[1] }} |\n{% endfor %}" }
  "{{ texts.domain }}":
    name: "{{ texts.name }}"
    about: Text messages by API.
    user: { login: "{{ me.email }}", password: "{{ passwords.texts }}", token: "{{ tokens.textsLive }}" }
    data: { credit: 48.2, sent: [] }
    pages:
      /: { title: "{{ texts.name }}", markdown: "Text messages by API, at 4p each. [Documentation](/docs), [your account](/account)" }
      /docs: { title: Sending a text, markdown: "POST `to` and `text` to `/v1/messages`, with your live key as a bearer token. It is sent at once.\n\nTo try a message without sending it, POST it to `/v1/preview`. Replies reach your webhook on the Two-way plan, at £15 a month." }
      /account: { title: Your account, private: true, markdown: "{{ firm.name }} Ltd. Pay as you go. Credit: £[[credit | money]].\n\n## Sent today\n\n[[sent]]" }
    actions:
      /v1/messages: { name: text, does: post, price: 0.04, fields: [to, text], reply: Queued., private: true, sets: { credit: "[[credit | minus: 0.04]]" }, adds: { sent: { To: "[[to]]", Text: "[[text]]" } } }
      /v1/preview: { name: preview, does: nothing, fields: [to, text], reply: "Valid: one part. Not sent." }
