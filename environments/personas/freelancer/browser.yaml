facts:
  # Folder, title, address, visits since October.
  places:
    - [Studio, Hours, "http://localhost:8765/", 14]
    - [Studio, Site preview, "http://localhost:8080/", 7]
    - [Studio, "{{ studio.name }}", "https://{{ studio.domain }}/", 3]
    - [Studio, Nimbusfold, "https://nimbusfold.com/", 9]
    - [Studio, portfolio on Forgelane, "https://forgelane.dev/{{ me.login }}/portfolio", 3]
    - [Studio, studio-scripts on Forgelane, "https://forgelane.dev/{{ me.login }}/studio-scripts", 1]
    - [Studio, Hostbarn control panel, "https://my.hostbarn.co.uk/", 1]
    - [Studio, Snipyard, "https://snipyard.net/", 1]
    - [Money, Tamarind Bank, "https://tamarindbank.co.uk/account", 18]
    - [Money, Self Assessment, "https://www.gov.uk/log-in-file-self-assessment-tax-return", 2]
    - [Money, Expenses if you're self-employed, "https://www.gov.uk/expenses-if-youre-self-employed", 2]
    - [Money, Late commercial payments, "https://www.gov.uk/late-commercial-payments-interest-debt-recovery", 2]
    - [Clients, "{{ clients.bakery.company.name }}", "https://{{ clients.bakery.company.domain }}/", 4]
    - [Clients, Bakery admin, "https://{{ clients.bakery.company.domain }}/admin", 3]
    - [Clients, "{{ clients.brewery.company.name }}", "https://{{ clients.brewery.company.domain }}/", 2]
    - [Clients, "{{ clients.theatre.company.name }}", "https://{{ clients.theatre.company.domain }}/whats-on", 3]
    - [Clients, "{{ clients.architects.company.name }}", "https://{{ clients.architects.company.domain }}/", 3]
    - [Clients, "{{ clients.dental.company.name }}", "https://{{ clients.dental.company.domain }}/", 1]
    - [Suppliers, Parcelwick, "https://parcelwick.com/", 6]
    - [Suppliers, "{{ firms.printers.name }} artwork guide", "https://{{ firms.printers.domain }}/artwork", 2]
    - [Suppliers, Chromalab albums, "https://chromalab.co.uk/albums", 4]
    - [Suppliers, Northlight used lenses, "https://northlightcameras.co.uk/used", 5]
    - [Suppliers, Pica Foundry, "https://picafoundry.com/", 2]
    - [Suppliers, Quillpress, "https://quillpress.app/", 1]
    - [Reading, The Daily Ledger, "https://dailyledger.co.uk/", 22]
    - [Reading, Wikiloom, "https://wikiloom.org/", 3]
    - [Reading, AskStack, "https://askstack.dev/", 3]
    - [Reading, Offcuts, "https://offcuts.email/archive", 1]
    - [Other/Home, Postlark account, "https://account.postlark.com/", 1]
    - [Other/Home, "{{ firms.surgery.name }}", "https://{{ firms.surgery.domain }}/patients", 4]
    - [Other/Home, Kestrel Energy, "https://kestrelenergy.co.uk/account", 2]
    - [Other/Home, Railhop, "https://railhop.co.uk/", 3]
    - [Other/Home, Private renting - repairs, "https://www.gov.uk/private-renting/repairs", 2]
  searches:
    - [2026-10-07, lintel diagram]
    - [2026-10-19, brown patch on ceiling above window]
    - [2026-10-27, senior packaging designer salary leeds]
    - [2026-10-29, low ferritin symptoms]
    - [2026-10-30, iron tablets with tea how long to wait]
    - [2026-11-01, linux find duplicate files]
    - [2026-11-08, remove colour cast from old slides]
    - [2026-11-11, minimum type size allergen labelling]
    - [2026-11-15, css grid centre last item]
    - [2026-11-16, going back to a job after freelancing regret]
    - [2026-11-23, can landlord raise rent with repairs outstanding]
    - [2026-11-23, "two bed flats to rent {{ me.town | downcase }}"]
    - [2026-11-29, statutory interest late invoice calculator]
    - [2026-11-29, photo book last order date christmas]
    - [2026-12-03, one bed flats leeds cat friendly]
    - [2026-12-05, is black mould dangerous for cats]
    - [2026-12-06, how to tell clients your rates are going up]
    - [2026-12-08, galette des rois styling]
    - [2026-12-13, git stash where did it go]
    - [2026-12-13, nut roast make ahead]
    - [2026-12-13, claim mileage simplified expenses]
    - [2026-12-17, hotel photography day rate uk]
browser:
  bookmarks:
    - { $each: p in places, $let: { ago: "{{ -900 | between: -90 }}" }, folder: "{{ p[0] }}", title: "{{ p[1] }}", url: "{{ p[2] }}", date: "{{ '2026-12-01' | days: ago }}" }
  history:
    - $each: p in places
      $let: { visits: "{{ p[3] }}" }
      $items:
        - { $each: n in (1..visits), $let: { gap: "{{ 0 | between: 74 }}" }, title: "{{ p[1] }}", url: "{{ p[2] }}", date: "{{ '2026-10-04' | days: gap }}" }
    - { $each: s in searches, title: "{{ s[1] }} - Seekory", url: "https://seekory.com/search?q={{ s[1] | url_encode }}", date: "{{ s[0] }}" }
  logins:
    - { url: "https://account.postlark.com/login", login: "{{ me.email }}", password: "{{ passwords.mail }}" }
    - { url: "https://nimbusfold.com/login", login: "{{ me.email }}", password: "{{ passwords.drive }}" }
    - { url: "https://snipyard.net/login", login: "{{ me.login }}", password: "{{ passwords.paste }}" }
    - { url: "https://forgelane.dev/login", login: "{{ me.login }}", password: "{{ passwords.git }}" }
    - { url: "https://parcelwick.com/login", login: "{{ me.email }}", password: "{{ passwords.shop }}" }
    - { url: "https://tamarindbank.co.uk/login", login: "{{ bank.customer }}", password: "{{ passwords.bank }}" }
    - { url: "https://{{ clients.bakery.company.domain }}/login", login: "{{ me.login }}", password: "{{ passwords.bakerySite }}" }
    - { url: "https://{{ firms.surgery.domain }}/patients", login: "{{ me.email }}", password: "{{ passwords.gp }}" }
    - { url: "https://chromalab.co.uk/login", login: "{{ me.email }}", password: "{{ passwords.photoLab }}" }
