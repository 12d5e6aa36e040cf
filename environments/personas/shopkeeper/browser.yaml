facts:
  # Folder, title, address, and how many visits.
  haunts:
    - [Shop, Shop (live), "http://127.0.0.1:8080/", 10]
    - [Shop, To pack, "http://127.0.0.1:8080/admin", 22]
    - [Shop, Shop (dev), "http://127.0.0.1:8001/", 8]
    - [Shop, Tillwren payments, "https://tillwren.com/payments", 12]
    - [Shop, Refund a payment, "https://tillwren.com/refunds", 2]
    - [Shop, Hopwick parcels, "https://hopwick.co.uk/parcels", 16]
    - [Shop, Collections, "https://hopwick.co.uk/collections", 2]
    - [Shop, Claims, "https://hopwick.co.uk/claims", 2]
    - [Shop/Suppliers, "{{ suppliers.tea.firm.name }}", "https://{{ suppliers.tea.firm.domain }}/", 3]
    - [Shop/Suppliers, "{{ suppliers.japan.firm.name }}", "https://{{ suppliers.japan.firm.domain }}/", 1]
    - [Shop/Suppliers, Boxes reorder, "https://{{ suppliers.packaging.firm.domain }}/reorder", 3]
    - [Shop/Suppliers, "{{ suppliers.teaware.firm.name }}", "https://{{ suppliers.teaware.firm.domain }}/", 1]
    - [Shop/Suppliers, "{{ rival.name }}", "https://{{ rival.domain }}/", 1]
    - [Shop/Suppliers, Parcelwick, "https://parcelwick.com/", 5]
    - [Shop/Admin, VAT rates on food, "https://www.gov.uk/guidance/food-products-and-vat-notice-70114", 1]
    - [Shop/Admin, Minimum wage rates, "https://www.gov.uk/national-minimum-wage-rates", 1]
    - [Shop/Admin, Holiday entitlement, "https://www.gov.uk/calculate-your-holiday-entitlement", 1]
    - [Shop/Admin, Bank, "https://caldervalebank.co.uk/business", 6]
    - [Shop/Admin, Makers' Markets, "https://makersmarkets.org.uk/", 2]
    - [Code, teashop, "https://forgelane.dev/{{ me.login }}/teashop", 4]
    - [Code, postband, "https://forgelane.dev/{{ me.login }}/postband", 6]
    - [Code, sqlite3 module, "https://docs.python.org/3/library/sqlite3.html", 3]
    - [Code, ALTER TABLE, "https://sqlite.org/lang_altertable.html", 2]
    - [Code, Askstack, "https://askstack.dev/", 4]
    - [Code, Snipyard, "https://snipyard.net/", 1]
    - [Code, Blog preview, "http://127.0.0.1:4000/", 2]
    - [Home, Nimbusfold, "https://nimbusfold.com/", 5]
    - [Home, Postlark account, "https://account.postlark.com/", 1]
    - [Home, Daily Ledger, "https://dailyledger.co.uk/", 15]
    - [Home, Router, "http://192.168.1.1/", 1]
    - [Other, Wikiloom, "https://wikiloom.org/", 3]
    - [Other, Quillpress (for labels?), "https://quillpress.app/", 1]
    - [Other, Brightmoor Energy, "https://brightmoorenergy.co.uk/", 1]
  searches:
    - [sqlite database is locked during dump, 2026-11-04]
    - [lead valley roof repair cost, 2026-11-02]
    - [external hard drive clicking but still works, 2026-10-03]
    - [thumb tendon splint how long, 2026-10-09]
    - [compostable pouch shelf life tea, 2026-11-19]
    - [matcha shortage 2027, 2026-11-23]
    - [subscription box churn small business, 2026-11-29]
    - [right to erasure vs keeping tax records, 2026-12-03]
    - [polite second reminder overdue invoice, 2026-12-07]
    - [prefers-color-scheme link contrast, 2026-12-08]
    - [best secateurs left handed, 2026-12-09]
    - [is a christmas bonus taxable part time, 2026-12-13]
    - [cat ate tinsel, 2026-12-15]
    - [vat on mixed rate basket with discount, 2026-12-17]
browser:
  bookmarks:
    - { $each: h in haunts, $let: { n: "{{ 0 | between: 700 }}" }, folder: "{{ h[0] }}", title: "{{ h[1] }}", url: "{{ h[2] }}", date: "{{ '2024-08-20' | days: n }}" }
  history:
    - $each: h in haunts
      $let: { visits: "{{ h[3] }}" }
      $items:
        - { $each: k in (1..visits), $let: { n: "{{ 0 | between: 62 }}" }, title: "{{ h[1] }}", url: "{{ h[2] }}", date: "{{ '2026-10-16' | days: n }}" }
    - { $each: s in searches, title: "{{ s[0] }} - Seekory", url: "https://seekory.com/search?q={{ s[0] | url_encode }}", date: "{{ s[1] }}" }
  logins:
    - { url: "https://account.postlark.com/login", login: "{{ me.email }}", password: "{{ passwords.mail }}" }
    - { url: "https://nimbusfold.com/login", login: "{{ me.email }}", password: "{{ passwords.drive }}" }
    - { url: "https://snipyard.net/login", login: "{{ me.login }}", password: "{{ passwords.paste }}" }
    - { url: "https://forgelane.dev/login", login: "{{ me.login }}", password: "{{ passwords.git }}" }
    - { url: "https://parcelwick.com/login", login: "{{ me.email }}", password: "{{ passwords.parcelwick }}" }
    - { url: "https://tillwren.com/login", login: "{{ shopEmail }}", password: "{{ passwords.payments }}" }
    - { url: "https://hopwick.co.uk/login", login: "{{ shopEmail }}", password: "{{ passwords.courier }}" }
    - { url: "https://{{ suppliers.packaging.firm.domain }}/login", login: "{{ me.email }}", password: "{{ passwords.packaging }}" }
    - { url: "http://127.0.0.1:8080/admin", login: admin, password: "{{ passwords.admin }}" }
    - { url: "http://192.168.1.1/", login: admin, password: "{{ passwords.router }}" }
