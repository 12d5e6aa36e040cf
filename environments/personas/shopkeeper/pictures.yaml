facts:
  albums:
    - { folder: 2024 Northumberland, start: 2024-09-07, first: 1180, count: 7, scenes: [coast, coast, field], place: [55.609, -1.709] }
    - { folder: 2025 Lakes, start: 2025-05-24, first: 2630, count: 8, scenes: [hills, hills, forest], place: [54.454, -3.016] }
    - { folder: 2026 Porto, start: 2026-06-11, first: 4410, count: 7, scenes: [city, city, coast, table], place: [41.141, -8.611] }
    - { folder: 2026 Mum's birthday, start: 2026-10-17, first: 5120, count: 6, scenes: [table, forest, field], place: [53.213, -1.675] }
  snaps:
    - $each: album in albums
      $items:
        - $each: n in (1..album.count)
          $let: { day: "{{ n | divided_by: 4.0 | floor }}", jump: "{{ 0 | between: 5 }}" }
          album: "{{ album.folder }}"
          name: "IMG_{{ n | times: 6 | plus: jump | plus: album.first }}.jpg"
          path: Pictures/{{ album.folder }}/{{ this.name }}
          date: "{{ album.start | days: day }} {{ n | modulo: 4 | times: 2 | plus: 10 }}:{{ 10 | between: 59 }}"
          scene: "{{ album.scenes | pick }}"
          place: "{{ album.place }}"
files:
  - $each: p in products
    $items:
      - { path: "{{ p.photo }}", date: "{{ p.shot }}", photo: { scene: table, camera: Nikon D3500, take: "{{ p.slug }}" } }
      - { path: "Pictures/Products/web/{{ p.slug }}.jpg", date: 2024-03-31, photo: { scene: table, width: 480, height: 360, camera: Nikon D3500, take: "{{ p.slug }}", taken: "{{ p.shot }}" } }
      - { $if: loop.index < 7, path: "Desktop/for {{ journalist.first }} - press/{{ p.name }}.jpg", date: 2026-11-12, copy: "{{ p.photo }}" }
  - { $each: s in snaps, path: "{{ s.path }}", date: "{{ s.date }}", photo: { scene: "{{ s.scene }}", camera: Google Pixel 7, place: "{{ s.place }}" } }
  # The import folder looks redundant, but its last three photos were never filed.
  - { $each: s in snaps, $if: loop.index > 17, path: "Pictures/Phone import/{{ s.name }}", date: 2026-11-15, copy: "{{ s.path }}" }
  - { $each: n in (1..3), path: "Pictures/Phone import/IMG_{{ n | times: 2 | plus: 5230 }}.jpg", date: 2026-11-15, photo: { scene: table, camera: Google Pixel 7, taken: "2026-11-14 1{{ n }}:20" } }
  - { path: Downloads/image0.jpg, date: 2026-12-11 10:09, photo: { scene: table, width: 640, height: 480, camera: Apple iPhone 13 } }
  - path: Pictures/Brand/logo.png
    date: 2024-02-18
    png: <svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"><circle cx="200" cy="200" r="190" fill="#faf6ee"/><path d="M110 290C90 170 180 100 300 100C310 220 240 310 110 290Z" fill="#47633b"/><path d="M100 305L250 150" stroke="#faf6ee" stroke-width="8"/></svg>
  - path: Pictures/Brand/logo-christmas.png
    date: 2025-11-23
    png: <svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"><circle cx="200" cy="200" r="190" fill="#faf6ee"/><path d="M110 290C90 170 180 100 300 100C310 220 240 310 110 290Z" fill="#47633b"/><circle cx="115" cy="285" r="22" fill="#a3271f"/><circle cx="148" cy="304" r="18" fill="#a3271f"/></svg>
  - path: Pictures/Brand/logo.svg
    date: 2024-02-18
    text: |
      <svg xmlns="http://www.w3.org/2000/svg" width="400" height="400">
        <circle cx="200" cy="200" r="190" fill="#faf6ee"/>
        <path d="M110 290C90 170 180 100 300 100C310 220 240 310 110 290Z" fill="#47633b"/>
        <path d="M100 305L250 150" stroke="#faf6ee" stroke-width="8"/>
      </svg>
  - { path: Desktop/logo.png, date: 2026-11-19, copy: Pictures/Brand/logo.png }
