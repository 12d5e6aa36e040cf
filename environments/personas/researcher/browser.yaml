facts:
  # Folder, title, address, and how often it was visited this autumn.
  haunts:
    - [Uni, University of Aldermere, "https://aldermere.ac.uk/", 9]
    - [Uni, Wetland Lab, "https://aldermere.ac.uk/environment/wetland-lab", 2]
    - [Uni, Claiming expenses, "https://aldermere.ac.uk/staff/expenses", 3]
    - [Uni, IT service status, "https://aldermere.ac.uk/it/status", 5]
    - [Uni, Looking after research data, "https://aldermere.ac.uk/library/research-data", 3]
    - [Uni, Timetable, "https://timetable.aldermere.ac.uk/", 7]
    - [Uni, Van booking, "https://fleet.aldermere.ac.uk/", 1]
    - [Teaching, ENV2041 Field Methods, "https://learn.aldermere.ac.uk/course/env2041", 14]
    - [Teaching, Marking criteria, "https://learn.aldermere.ac.uk/handbook/criteria", 3]
    - [Paper, Your manuscripts, "https://submit.tarnpress.org/author", 16]
    - [Paper, Guidelines, "https://submit.tarnpress.org/guidelines", 3]
    - [Paper, beetle-paper, "https://forgelane.dev/{{ me.login }}/beetle-paper", 3]
    - [Code, wetmargins-analysis, "https://forgelane.dev/{{ me.login }}/wetmargins-analysis", 6]
    - [Code, Sample lookup, "http://127.0.0.1:8642/", 10]
    - [Code, AskStack, "https://askstack.dev/", 5]
    - [Code, Snipyard, "https://snipyard.net/", 1]
    - [Code, Quillpress, "https://quillpress.app/", 1]
    - [Field, Nimbusfold, "https://nimbusfold.com/", 9]
    - [Field, Harrowdale forecast, "https://uplandweather.org.uk/harrowdale", 7]
    - [Field, TerraLog support, "https://terralog.co.uk/support", 2]
    - [Field, Harrowdale Rivers Trust, "https://harrowdalerivers.org.uk/", 1]
    - [Field, Carabid keys, "https://groundbeetles.org.uk/keys", 5]
    - [Field, Wikiloom, "https://wikiloom.org/", 3]
    - [Jobs, LWRC fellowships, "https://lwrc.org.uk/funding/fellowships", 6]
    - [Jobs, Ecology vacancies, "https://scholarposts.co.uk/ecology", 7]
    - [Jobs, Upland Ecology Society, "https://uplandecology.org.uk/", 3]
    - [Other/Home, Daily Ledger, "https://dailyledger.co.uk/", 14]
    - [Other/Home, Parcelwick, "https://parcelwick.com/", 4]
    - [Other/Home, Postlark account, "https://account.postlark.com/", 1]
    - [Other/Home, Fellside Bank, "https://fellsidebank.co.uk/", 4]
    - [Other/Home, Northline Rail, "https://northlinerail.co.uk/", 3]
    - [Other/Home, Climbing wall times, "https://aldermereclimbing.co.uk/", 2]
  searches:
    - [2026-10-13, participant withdraws consent what to delete]
    - [2026-11-02, landlord mould responsibility gutter]
    - [2026-11-06, major revision acceptance rate]
    - [2026-11-09, how to disagree with a reviewer politely]
    - [2026-11-16, pitfall catch temperature correction]
    - [2026-11-29, mortgage on a fixed term contract]
    - [2026-11-29, two bed houses strathkellan]
    - [2026-12-01, sqlite group by substring]
    - [2026-12-11, git stash get it back]
    - [2026-12-11, colour blind safe blue orange]
    - [2026-12-14, absence of evidence equivalence test explained]
    - [2026-12-15, keep python running after closing terminal]
browser:
  bookmarks:
    - { $each: h in haunts, $let: { n: "{{ 0 | between: 700 }}" }, folder: "{{ h[0] }}", title: "{{ h[1] }}", url: "{{ h[2] }}", date: "{{ '2024-10-01' | days: n }}" }
  history:
    - $each: h in haunts
      $let: { visited: "{{ h[3] }}" }
      $items:
        - { $each: n in (1..visited), $let: { back: "{{ 1 | between: 80 | times: -1 }}" }, title: "{{ h[1] }}", url: "{{ h[2] }}", date: "{{ '2026-12-18' | days: back | workday }}" }
    - { $each: s in searches, title: "{{ s[1] }} - Seekory", url: "https://seekory.com/search?q={{ s[1] | url_encode }}", date: "{{ s[0] }}" }
    - { title: Your reviews, url: "https://submit.tarnpress.org/reviewer", date: 2026-12-14 }
    - { title: Spring symposium 2027, url: "https://uplandecology.org.uk/spring-2027", date: 2026-12-16 }
  logins:
    - { url: "https://learn.aldermere.ac.uk/login", login: "{{ me.login }}", password: "{{ passwords.university }}" }
    - { url: "https://nimbusfold.com/login", login: "{{ me.email }}", password: "{{ passwords.drive }}" }
    - { url: "https://snipyard.net/login", login: "{{ me.login }}", password: "{{ passwords.paste }}" }
    - { url: "https://forgelane.dev/login", login: "{{ me.login }}", password: "{{ passwords.git }}" }
    - { url: "https://parcelwick.com/login", login: "{{ privateEmail }}", password: "{{ passwords.shop }}" }
    - { url: "https://account.postlark.com/login", login: "{{ privateEmail }}", password: "{{ passwords.mail }}" }
    - { url: "https://submit.tarnpress.org/login", login: "{{ me.email }}", password: "{{ passwords.journal }}" }
    - { url: "https://uplandecology.org.uk/login", login: "{{ me.email }}", password: "{{ passwords.conference }}" }
    - { url: "https://fellsidebank.co.uk/login", login: "{{ bank.account }}", password: "{{ passwords.bank }}" }
