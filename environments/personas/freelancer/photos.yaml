facts:
  albums:
    - { folder: Pictures/Family/2024 Cornwall, day: 2024-08-19, days: 1, scene: coast, count: 8, first: 1402, lat: 50.21, lon: -5.48 }
    - { folder: Pictures/Family/2025 Lakes, day: 2025-04-12, days: 1, scene: hills, count: 7, first: 2288, lat: 54.57, lon: -3.14 }
    - { folder: Pictures/Family/2026 Dad's 70th, day: 2026-03-14, days: 0, scene: table, count: 5, first: 3520, lat: 52.37, lon: -2.72 }
    - { folder: Pictures/Phone import, day: 2026-10-24, days: 4, scene: forest, count: 9, first: 4107, lat: 51.8, lon: -2.55 }
  scans: [[harbour 1962, coast], [the allotment, field], [honeymoon 1958, hills], [top field, field], [view from the caravan, coast]]
files:
  - $each: s in shoots
    $items:
      - $each: n in (1..s.frames)
        $let:
          frame: "DSC_{{ s.first | plus: n }}"
          at: "{{ s.day }} 1{{ n | divided_by: 5.0 | floor | plus: 2 }}:{{ n | modulo: 5 | times: 11 | plus: 3 | pad: 2 }}"
        $items:
          - path: "{{ s.folder }}/originals/{{ frame }}.JPG"
            date: "{{ at }}"
            photo: { scene: "{{ s.scene }}", width: 960, height: 640, camera: Nikon NIKON Z 6, take: "{{ frame }}" }
          - path: "{{ s.folder }}/originals/{{ frame }}.JPG.xmp"
            date: "{{ s.day | days: 6 }} 14:{{ n | times: 3 | pad: 2 }}"
            text: |
              <?xml version="1.0" encoding="UTF-8"?>
              <x:xmpmeta xmlns:x="adobe:ns:meta/">
               <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
                <rdf:Description rdf:about="" xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/"
                  xmlns:crs="http://ns.adobe.com/camera-raw-settings/1.0/"
                  xmp:Rating="{% if n <= s.exports %}5{% else %}{{ 1 | between: 4 }}{% endif %}"
                  crs:RawFileName="{{ frame }}.JPG"
                  crs:Exposure2012="{{ 0.2 | about: 0.3 | fixed: 2 }}"
                  crs:Temperature="{{ 96 | between: 118 | times: 50 }}"
                  crs:Highlights2012="-{{ 5 | between: 60 }}"
                  crs:CropAngle="{{ 0 | about: 0.6 | fixed: 2 }}">
                 <dc:rights>© {{ s.day | slice: 0, 4 }} {{ me.name }}</dc:rights>
                </rdf:Description>
               </rdf:RDF>
              </x:xmpmeta>
          - $if: n <= s.exports
            path: "{{ s.folder }}/exports/{{ s.stem }}-{{ n | pad: 2 }}.jpg"
            date: "{{ s.day | days: 6 }} 16:{{ n | plus: 20 }}"
            photo: { scene: "{{ s.scene }}", width: 600, height: 400, camera: Nikon NIKON Z 6, take: "{{ frame }}", taken: "{{ at }}" }
  - $each: a in albums
    $items:
      - $each: n in (1..a.count)
        $let: { gap: "{{ n | times: a.days }}" }
        path: "{{ a.folder }}/IMG_{{ n | times: 3 | plus: a.first }}.jpg"
        date: "{{ a.day | days: gap }}"
        photo: { scene: "{{ a.scene }}", width: 880, height: 660, camera: Google Pixel 7, place: ["{{ a.lat | about: 0.01 }}", "{{ a.lon | about: 0.01 }}"] }
  - $each: scan in scans
    path: Pictures/Family/Nan's slides/{{ scan[0] }}.jpg
    date: 2026-11-08
    photo: { scene: "{{ scan[1] }}", width: 840, height: 560, camera: Epson V600 }
  - path: Pictures/Family/Nan's slides/captions.txt
    date: 2026-11-08
    text: |
      From Mum, over the phone:

      harbour 1962 - Grandad's boat is the second from the left, she thinks
      the allotment - before they built the bypass
      honeymoon 1958 - it rained all week except for this
      top field - Uncle's farm, sold 1974
      view from the caravan - same pitch every August for 19 years

      The slides had mould and went in the skip with the rest of the loft.
  - { path: Pictures/Shoots/2026-12-09 bakery/shot list.txt, date: 2026-12-08, text: "January range, 9 Dec, from 12\n\n[x] rye, whole + cut\n[x] marmalade buns\n[x] soup and a roll\n[x] galette des rois (with crown)\n[ ] hands shaping dough, if there's time after close\n[ ] counter, wide\n\nbring: slate, linen, spare batteries, gaffer\n" }
  - { path: Pictures/Shoots/2026-06-13 wedding/group list.txt, date: 2026-06-11, text: "1. couple + her parents\n2. couple + his mum\n3. couple + his dad (NOT together with 2)\n4. grandparents - do first, chairs\n5. bridesmaids\n6. uni lot\n7. everyone, from the hayloft\n\n{{ assistant.first }} on the back of the aisle. {{ assistant.phone }}\n" }
  - { path: Pictures/Shoots/2026-09-24 hop harvest/release.pdf, date: 2026-09-24, pdf: "# Location and model release\nI agree that pictures taken at Pound Farm on 24 September 2026 may be used by {{ clients.brewery.company.name }} and by the photographer.\n\n{% assign p = '' | passerby %}{{ p.name }}, farmer" }
  - $each: s in shoots
    $if: loop.index < 6 and s.client != 'wedding'
    $items:
      - { $each: n in (1..2), path: "Pictures/Portfolio picks/{{ s.stem }}-0{{ n }}.jpg", date: 2026-10-18, copy: "{{ s.folder }}/exports/{{ s.stem }}-0{{ n }}.jpg" }
  - { path: Pictures/Phone import/IMG_4110 (1).jpg, date: 2026-12-01, copy: Pictures/Phone import/IMG_4110.jpg }
  - { path: Pictures/Phone import/IMG_4113 (1).jpg, date: 2026-12-01, copy: Pictures/Phone import/IMG_4113.jpg }
  - { path: Pictures/Phone import/IMG_4116 (1).jpg, date: 2026-12-01, photo: { scene: field, width: 880, height: 660, camera: Google Pixel 7 } }
  - { path: Pictures/wallpaper.jpg, date: 2025-04-21, copy: Pictures/Family/2025 Lakes/IMG_2297.jpg }
  - { path: Desktop/book for Mum/01.jpg, date: 2026-11-29, copy: Pictures/Family/2024 Cornwall/IMG_1405.jpg }
  - { path: Desktop/book for Mum/02.jpg, date: 2026-11-29, copy: Pictures/Family/2025 Lakes/IMG_2291.jpg }
  - { path: Desktop/book for Mum/03.jpg, date: 2026-11-29, copy: Pictures/Family/2026 Dad's 70th/IMG_3523.jpg }
  - { path: Desktop/book for Mum/04.jpg, date: 2026-11-29, copy: Pictures/Family/Nan's slides/harbour 1962.jpg }
  - { path: Desktop/book for Mum/05.jpg, date: 2026-11-29, photo: { scene: coast, width: 800, height: 600, camera: Canon IXUS 70, taken: 2008-08-09 } }

  # The camera's card: its last four frames were never imported.
  - { path: /media/user/NIKON, folder: true, owner: user, date: 2026-12-09 17:20 }
  - { $each: n in (8431..8438), path: "/media/user/NIKON/DCIM/100NCZ_6/DSC_{{ n }}.JPG", owner: user, date: "2026-12-09 13:{{ n | minus: 8420 }}", copy: "Pictures/Shoots/2026-12-09 bakery/originals/DSC_{{ n }}.JPG" }
  - { $each: n in (8439..8442), path: "/media/user/NIKON/DCIM/100NCZ_6/DSC_{{ n }}.JPG", owner: user, date: "2026-12-09 17:{{ n | minus: 8425 }}", photo: { scene: table, width: 960, height: 640, camera: Nikon NIKON Z 6 } }

  # The backup last ran on 4 October. Its archive is nowhere else.
  - { path: /mnt/backup, folder: true, owner: user, date: 2026-10-04 21:00 }
  - { path: /mnt/backup/home/Documents, owner: user, date: 2026-10-04 21:00, copy: Documents }
  - { path: /mnt/backup/home/Clients, owner: user, date: 2026-10-04 21:00, copy: Clients }
  - { path: /mnt/backup/home/Pictures, owner: user, date: 2026-10-04 21:00, copy: Pictures }
  - path: /mnt/backup/home/Documents/Business/Accounts 2026-27.xlsx
    owner: user
    date: 2026-10-02 16:00
    xlsx:
      Invoices:
        - [Number, Date, Client, Work, Hours, Total, Paid]
        - $each: i in invoices
          $if: i.taxYear == '2026-27' and i.date < '2026-10-04'
          $value: ["{{ i.number }}", "{{ i.date }}", "{{ i.billTo }}", "{{ i.work }}", "{{ i.hours }}", "{{ i.total }}", "{{ i.paid }}"]
  - { $each: n in (1..5), path: "/mnt/backup/archive/2023 city walks/DSC_0{{ n | plus: 410 }}.JPG", owner: user, date: 2023-10-21, photo: { scene: city, width: 840, height: 560, camera: Nikon NIKON Z 6 } }
  - path: /mnt/backup/archive/old laptop/invoices 2023-24.csv
    owner: user
    date: 2024-04-07
    csv:
      - [number, date, client, total]
      - $each: n in (1..60)
        $let: { gap: "{{ n | times: 4 }}", p: "{{ '' | passerby }}" }
        $value: ["INV-{{ n | pad: 4 }}", "{{ '2023-07-24' | days: gap | workday }}", "{{ p.name }}", "{{ 18 | between: 74 | times: 5 }}"]
  - { path: /mnt/backup/archive/old laptop/dissertation.docx, owner: user, date: 2023-06-30, docx: "# Painted by hand\n## Shop lettering and the idea of the local, 1950 to 2010\n{{ me.name }}\n\nWhen cut vinyl arrived in the early 1980s, a fascia that had taken a signwriter three days could be had in an afternoon. I interviewed four of the men who were put out of work by it, and one who bought the machine.\n\n{{ 'signwriting-essay' | passage }}" }
  - { path: /mnt/backup/archive/README.txt, owner: user, date: 2024-04-07, text: "Moved off the old laptop before it went for recycling, April 2024.\n" }
