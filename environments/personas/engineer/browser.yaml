facts:
  haunts:
    - [Work, bookings, "https://forgelane.dev/{{ firm.slug }}/bookings", 18]
    - [Work, handbook, "https://forgelane.dev/{{ firm.slug }}/handbook", 2]
    - [Work, Booking page, "https://{{ hosts.app }}/", 9]
    - [Work, Prices, "https://{{ firm.domain }}/prices", 2]
    - [Work, Nimbusfold, "https://nimbusfold.com/", 6]
    - [Work, Sending a text, "https://{{ texts.domain }}/docs", 7]
    - [Reference, AskStack, "https://askstack.dev/", 12]
    - [Reference, Snipyard, "https://snipyard.net/", 1]
    - [Reference, Wikiloom, "https://wikiloom.org/", 4]
    - [Other/Home, Daily Ledger, "https://dailyledger.co.uk/", 11]
    - [Other/Home, Parcelwick, "https://parcelwick.com/", 3]
browser:
  bookmarks: [{ $each: h in haunts, folder: "{{ h[0] }}", title: "{{ h[1] }}", url: "{{ h[2] }}", date: "{{ '2024-05-10' | days: loop.index | months: loop.index }}" }]
  history:
    - $each: h in haunts
      $items: [{ $each: "n in (1..h[3])", $let: { ago: "{{ -60 | between: -1 }}" }, title: "{{ h[1] }}", url: "{{ h[2] }}", date: "{{ today | days: ago }}" }]
  logins:
    - { url: "https://forgelane.dev/login", login: "{{ me.login }}", password: "{{ passwords.git }}" }
    - { url: "https://nimbusfold.com/login", login: "{{ me.email }}", password: "{{ passwords.drive }}" }
    - { url: "https://snipyard.net/login", login: "{{ me.login }}", password: "{{ passwords.paste }}" }
    - { url: "https://parcelwick.com/login", login: "{{ privateEmail }}", password: "{{ passwords.shop }}" }
    - { url: "https://account.postlark.com/login", login: "{{ privateEmail }}", password: "{{ passwords.mail }}" }
    - { url: "https://{{ texts.domain }}/login", login: "{{ me.email }}", password: "{{ passwords.texts }}" }
