facts:
  brands:
    - { client: bakery, ink: "#7a3e1d", paper: "#f6ead7", day: 2024-04-24, mark: '<ellipse cx="200" cy="170" rx="120" ry="64"/><path d="M140 135l25 50M190 125l25 55M240 130l22 48" stroke="#f6ead7" stroke-width="10"/>' }
    - { client: brewery, ink: "#1f4a36", paper: "#efe6c8", day: 2024-05-21, mark: '<path d="M200 50l80 90-30 0 45 70-95 70-95-70 45-70-30 0z"/>' }
    - { client: dental, ink: "#1b7f8c", paper: "#ffffff", day: 2024-07-23, mark: '<path d="M90 140a110 110 0 0 0 220 0h-40a70 70 0 0 1-140 0z"/><circle cx="200" cy="100" r="22"/>' }
    - { client: ceramics, ink: "#50566b", paper: "#ece7e1", day: 2025-03-26, mark: '<path d="M160 60h80c-10 50 60 70 50 140-5 40-40 70-90 70s-85-30-90-70c-10-70 60-90 50-140z"/>' }
    - { client: cycles, ink: "#d8452b", paper: "#fafafa", day: 2024-07-03, mark: '<circle cx="125" cy="200" r="58"/><circle cx="275" cy="200" r="58"/><path d="M150 130l50-70 50 70z"/>' }
  labels:
    - { file: winter-ale-label_v1, day: 2026-11-12, name: Long Night, abv: "5.2", note: "Contains **barley**." }
    - { file: winter-ale-label_FINAL, day: 2026-11-18, name: Long Night, abv: "5.2", note: "Contains **barley** and **oats**." }
    - { file: winter-ale-label_v3_amends, day: 2026-11-24, name: Long Night, abv: "5.8", note: "Contains **barley**, **oats** and **lactose (milk)**." }
    - { file: winter-ale-label_FINAL_v2, day: 2026-11-25, name: The Longest Night, abv: "5.2", note: "Contains **barley** and **oats**." }
  seasons:
    - { name: 2024 autumn, day: 2024-06-12, shows: "The Ladykillers|A Taste of Honey|Folk at the Playhouse|Cinderella" }
    - { name: 2025 spring, day: 2025-01-22, shows: "Twelfth Night|Abigail's Party|Youth Theatre: The Snow Goose|Comedy Club" }
    - { name: 2025 autumn, day: 2025-06-11, shows: "An Inspector Calls|Gaslight|Brass in Concert|Aladdin" }
    - { name: 2026 spring, day: 2026-01-21, shows: "Hobson's Choice|The Tempest|New Writing Week|Swing Night" }
    - { name: 2026 autumn, day: 2026-06-10, shows: "Blithe Spirit|Our Town|Ghost Stories by Candlelight|Jack and the Beanstalk" }
files:
  - $each: b in brands
    $let: { c: "{{ clients[b.client] }}" }
    $items:
      - path: Clients/{{ c.label }}/logo/logo.svg
        date: "{{ b.day }}"
        text: |
          <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 360">
            <title>{{ c.company.name }}</title>
            <g id="mark" fill="{{ b.ink }}">{{ b.mark }}</g>
            <text x="200" y="325" text-anchor="middle" font-family="Harbour Grotesk" font-size="30" fill="{{ b.ink }}">{{ c.company.name }}</text>
          </svg>
      - { path: "Clients/{{ c.label }}/logo/mark-colour.png", date: "{{ b.day }}", png: '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="340"><rect width="400" height="340" fill="{{ b.paper }}"/><g fill="{{ b.ink }}">{{ b.mark }}</g></svg>' }
      - { path: "Clients/{{ c.label }}/logo/mark-black.png", date: "{{ b.day }}", png: '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="340"><g fill="#000">{{ b.mark }}</g></svg>' }
      - { path: "Clients/{{ c.label }}/logo/using your logo.pdf", date: "{{ b.day }}", pdf: "# {{ c.company.name }}\n## Using your logo\nYour colour is **{{ b.ink | upcase }}**, on {{ b.paper | upcase }} wherever you can. The type is Harbour Grotesk.\n\n- Leave a gap of half the mark's height all round.\n- Use the black version for stamps and newspapers.\n- No smaller than {{ 14 | between: 22 }} mm wide, and please never stretch it.\n\nIf in doubt, ask: {{ me.email }}" }
      - { path: "Clients/{{ c.label }}/{{ b.client }}-logo-pack.zip", date: "{{ b.day | days: 1 }}", pack: ["Clients/{{ c.label }}/logo"] }

  # Bakery
  - path: Clients/Bakery/notes.md
    date: 2026-12-15
    text: |
      # {{ clients.bakery.company.name }}
      {{ clients.bakery.contact.name }}, {{ clients.bakery.contact.phone }}. Up at 4, so don't ring after 7pm. Always pays within the week.

      ## January range
      - shot 9 Dec, two teasers sent 15th
      - rest due Mon 21st. She especially wants the hands-in-dough ones from after closing
      - not invoiced yet

      ## Site
      Admin login is saved in the browser. She changes the opening hours herself, I do the rest.
  - { path: Clients/Bakery/Christmas 2026/christmas menu.pdf, date: 2026-11-13, pdf: "# Christmas at {{ clients.bakery.company.name }}\n| | |\n|---|---|\n| Mince pies, six | £8.50 |\n| Stollen | £12.00 |\n| Yule log, serves eight | £22.00 |\n| Chestnut sourdough | £5.20 |\n\nOrder by 20 December. Collect on the 23rd or 24th." }
  - { path: Clients/Bakery/Christmas 2026/christmas menu (1).pdf, date: 2026-11-17, pdf: "# Christmas at {{ clients.bakery.company.name }}\n| | |\n|---|---|\n| Mince pies, six | £9.00 |\n| Stollen (contains almonds) | £12.00 |\n| Yule log, serves eight | £24.00 |\n| Chestnut sourdough | £5.20 |\n\nOrder by 19 December. Collect on the 23rd or 24th." }
  - { path: Clients/Bakery/Christmas 2026/order form.docx, date: 2026-11-17, docx: "# Christmas order\nName:\nPhone:\nCollecting from: High Street / Station Road\n\n| Item | How many |\n|---|---|\n| Mince pies | |\n| Stollen | |\n| Yule log | |\n| Chestnut sourdough | |\n\nWe take half as a deposit." }
  - { path: Clients/Bakery/Station Road/signwriter spec.pdf, date: 2026-03-03, pdf: "# Station Road fascia\nBoard 4,280 by 610 mm, in cream eggshell. Letters 290 mm high, painted by hand in the brand brown, with no drop shadow.\n\nThe hanging sign is 600 mm round, with the loaf on both sides. Conservation area: no lighting." }
  - { path: Clients/Bakery/Station Road/measurements.txt, date: 2026-02-24, text: "fascia 4280 x 610 (drainpipe eats 90 on the left)\nwindow 2410 x 1760\ndoor glass 560 x 1320\nbracket already there, 2.7m up\n" }
  - { path: Clients/Bakery/summer menu 2026.pdf, date: 2026-07-22, pdf: "# Summer\nTomato and basil focaccia £4.20\nGooseberry custard bun £3.60\nIced coffee £3.40\nPicnic box for two £16.00\n\nEverything is made in a kitchen that handles nuts." }
  - { path: Clients/Bakery/website/copy from client.docx, date: 2025-06-30, docx: "# About us\nI started baking for the Saturday market in 2019 with one oven and a borrowed van. There are six of us now. The flour comes from a mill eleven miles away and the starter is older than the shop.\n\n({{ me.first }}, is this too long? Cut what you like.)" }
  - { path: Clients/Bakery/website/sitemap.txt, date: 2025-06-26, text: "home\n  what we bake\n  order (phone only for now)\n  about\n  find us\n  wholesale - later\n" }

  # Brewery
  - $each: l in labels
    path: Clients/Brewery/Winter ale/{{ l.file }}.pdf
    date: "{{ l.day }} 10:15"
    pdf: |
      # {{ l.name }}
      ## Winter ale, {{ l.abv }}% vol, 440 ml
      Dark, soft and a little smoky. Brewed once a year for the weeks when it hardly gets light.

      {{ l.note }}
      Brewed and canned by {{ clients.brewery.company.name }}, {{ clients.brewery.company.address }}.
  - { path: Clients/Brewery/Winter ale/label artwork.svg, date: 2026-11-24, text: "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"206mm\" height=\"130mm\" viewBox=\"0 0 206 130\">\n  <rect width=\"206\" height=\"130\" fill=\"#101c33\"/>\n  <circle id=\"moon\" cx=\"103\" cy=\"44\" r=\"21\" fill=\"#efe6c8\"/>\n  <path id=\"hills\" d=\"M0 96q40-26 82-6t124-12v52H0z\" fill=\"#1f4a36\"/>\n  <text x=\"103\" y=\"112\" text-anchor=\"middle\" fill=\"#efe6c8\" font-size=\"12\">LONG NIGHT 5.8%</text>\n</svg>\n" }
  - { path: Clients/Brewery/Winter ale/brief.docx, date: 2026-11-03, docx: "# Winter special\n440 can, wrap label, 6,000 to start and maybe a rerun in January. Should sit with the core range but feel like a treat. No snowflakes, no Santa.\n\nABV about 5.2, to be confirmed by the lab." }
  - { $each: "beer in 'Towpath Pale:4.1,Hop Pole IPA:5.6,Old Kiln Bitter:3.9,Night Shift Stout:4.8,Half Measure:0.5' | split: ','", $let: { b: "{{ beer | split: ':' }}" }, path: "Clients/Brewery/Cans/{{ b[0] | downcase | replace: ' ', '-' }}_print.pdf", date: "{% if loop.last %}2026-03-25{% else %}2024-05-22{% endif %}", pdf: "# {{ b[0] }}\n## {{ b[1] }}% vol, 440 ml\nUnfiltered. Keep cold and pour gently.\nContains **barley**.\n\n{{ clients.brewery.company.name }}, {{ clients.brewery.company.town }}\n50{{ 11 | digits }}" }
  - { path: Clients/Brewery/notes.md, date: 2026-12-14, text: "# {{ clients.brewery.company.name }}\n{{ clients.brewery.contact.first }} briefs, {{ clients.brewery.accounts.first }} pays (eventually). Since the autumn nothing is paid without a PO number on it.\n\n- {{ invoice.hops.number }} reissued 10 Nov with the PO. Promised for the run on the 22nd\n- {{ invoice.winterAle.number }} due {{ invoice.winterAle.due | date: '%-d %b' }}\n- no new work until the first one lands\n" }
  - { path: Clients/Brewery/hop-harvest-photos.zip, date: 2026-10-01, pack: [Pictures/Shoots/2026-09-24 hop harvest/exports] }

  # Theatre
  - $each: s in seasons
    $items:
      - path: Clients/Theatre/{{ s.name }}/brochure_print.pdf
        date: "{{ s.day }}"
        pdf: |
          # {{ clients.theatre.company.name }}
          ## What's on, {{ s.name | split: ' ' | reverse | join: ' ' }}
          {% assign shows = s.shows | split: '|' %}{% for show in shows %}
          **{{ show }}**
          {{ '7.30pm,7.30pm with a Saturday matinee,8pm,7pm' | split: ',' | pick }}. Tickets from £{{ 10 | between: 19 }}.
          {% endfor %}
          Box office {{ clients.theatre.company.phone }}
      - { path: "Clients/Theatre/{{ s.name }}/listings.txt", date: "{{ s.day | days: -20 }}", crlf: true, text: "{{ s.shows | split: '|' | join: ' - copy to follow\n' }} - needs the full back page\n" }
  - { path: Clients/Theatre/Panto 2026/programme_final.pdf, date: 2026-10-28, pdf: "# Jack and the Beanstalk\n5 December to 3 January\n\n{% assign parts = 'Jack,Dame Trott,Jill,Fleshcreep,Fairy Sugarsnap,Daisy the cow' | split: ',' %}{% for part in parts %}{% assign p = '' | passerby %}**{{ part }}** {{ p.name }}\n{% endfor %}\nTwo hours and ten minutes, with an interval. There are flashing lights." }
  - { path: Clients/Theatre/Panto 2026/poster.png, date: 2026-10-20, png: '<svg xmlns="http://www.w3.org/2000/svg" width="420" height="594"><rect width="420" height="594" fill="#ffd23f"/><ellipse cx="230" cy="70" rx="170" ry="55" fill="#fff"/><path d="M200 594c90-120-70-190 20-300s-30-150 10-230" fill="none" stroke="#2a8c3c" stroke-width="30"/><ellipse cx="275" cy="330" rx="55" ry="20" fill="#2a8c3c"/><ellipse cx="150" cy="440" rx="55" ry="20" fill="#2a8c3c"/></svg>' }
  - { path: Clients/Theatre/2027 spring/listings.txt, date: 2026-12-14, crlf: true, text: "The Crucible - 9 to 13 Feb\nPrivate Lives - 9 to 13 March (rights not confirmed, do not announce)\nYouth Theatre showcase - 27 March\nCeilidh - date tbc\n" }
  - { path: Clients/Theatre/2027 spring/untitled.svg, date: 2026-12-16, text: "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"148mm\" height=\"210mm\" viewBox=\"0 0 148 210\">\n  <g id=\"grid\" fill=\"none\" stroke=\"#0cf\" stroke-width=\".2\"><rect x=\"10\" y=\"12\" width=\"40\" height=\"184\"/><rect x=\"54\" y=\"12\" width=\"40\" height=\"184\"/><rect x=\"98\" y=\"12\" width=\"40\" height=\"184\"/></g>\n  <path id=\"cover-flame\" d=\"M74 40c30 40 34 60 22 84s-50 14-46-18c2-20 20-30 24-66z\" fill=\"#c2281d\"/>\n  <text x=\"10\" y=\"180\" font-size=\"16\">Spring 2027</text>\n</svg>\n" }

  # Dental
  - path: Clients/Dental/Patient stories/consent.csv
    date: 2026-08-05
    csv:
      - [patient, phone, treatment, quote ok, photo ok, note]
      - $each: "t in 'implants,aligners,nervous patient sedation,dentures,whitening,crown,gum treatment' | split: ','"
        $let: { p: "{{ '' | passerby }}" }
        $value: ["{{ p.name }}", "{{ p.phone }}", "{{ t }}", "{% if loop.index == 4 %}no{% else %}yes{% endif %}", "{% if loop.index < 3 %}yes{% else %}no{% endif %}", "{% if loop.index == 4 %}withdrew 4 Aug{% else %}first name only{% endif %}"]
  - { path: Clients/Dental/Patient stories/posters.pdf, date: 2026-08-12, pdf: "# I ate an apple for the first time in nine years.\n{{ clients.dental.company.name }}\n\n---\n# I used to cancel. Now I just turn up.\n{{ clients.dental.company.name }}" }
  - { path: Clients/Dental/fee guide 2027.pdf, date: 2026-12-02, pdf: "# Fees from 1 January 2027\n| Treatment | From |\n|---|---|\n| New patient examination | £72 |\n| Hygienist, 30 minutes | £68 |\n| White filling | £125 |\n| Crown | £690 |\n\n{{ clients.dental.company.name }}, {{ clients.dental.company.phone }}" }
  - { path: Clients/Dental/Leaflets/after an extraction.pdf, date: 2024-12-10, pdf: "# After an extraction\nRest for the remainder of the day. Do not rinse until tomorrow, and then use warm salt water after meals. If it bleeds, bite on the gauze for twenty minutes. Ring us on {{ clients.dental.company.phone }} if the pain gets worse after the third day." }
  - { path: Clients/Dental/Leaflets/first visit for children.pdf, date: 2024-12-10, pdf: "# Your child's first visit\nBring them along as soon as a tooth appears. We will count teeth, ride the chair and choose a sticker, and that is all." }
  - { path: Clients/Dental/Leaflets/membership plan.pdf, date: 2025-08-27, pdf: "# Our plan\nFor £18.50 a month: two examinations, two visits to the hygienist, any X-rays, and a tenth off treatment. Leave whenever you like with a month's notice." }

  # Architects
  - { path: Clients/Architects/Rebrand/stage 1 routes.pdf, date: 2026-10-21, pdf: "# Three routes\nConfidential until 18 January 2027\n\n## A. Lintel\nTwo uprights and the beam that joins them.\n## B. Ampersand\nBoth names kept whole. Safe, and long.\n## C. Common Ground\nA new name altogether.\n\nI recommend A." }
  - { path: Clients/Architects/Rebrand/stage 2 identity.pdf, date: 2026-12-09, pdf: "# {{ clients.architects.company.short }} {{ clients.architects.mergesWith.short }}\nConfidential until 18 January 2027\n\nThe Lintel mark, in charcoal and brick, with Ashlar Display for the name.\n\n## To come in stage 3\n- Stationery for one office, since the {{ clients.architects.mergesWith.town }} one closes in March\n- Site boards\n- Guidelines" }
  - { path: Clients/Architects/Rebrand/lintel.svg, date: 2026-12-17, text: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 300 300\">\n  <title>{{ clients.architects.company.short }} {{ clients.architects.mergesWith.short }}</title>\n  <path d=\"M62 112h44v138H62zM194 112h44v138h-44z\" fill=\"#2b2b2e\"/>\n  <path d=\"M40 58h220v44H40z\" fill=\"#a8452f\"/>\n</svg>\n" }
  - { path: Clients/Architects/Rebrand/lintel copy.svg, date: 2026-12-03, text: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 300 300\">\n  <path d=\"M70 102h36v148H70zM194 102h36v148h-36zM40 66h220v36H40z\" fill=\"#2b2b2e\"/>\n</svg>\n" }
  - { path: Clients/Architects/Rebrand/lintel.png, date: 2026-12-17, png: '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300"><rect width="300" height="300" fill="#f4f1ec"/><path d="M62 112h44v138H62zM194 112h44v138h-44z" fill="#2b2b2e"/><path d="M40 58h220v44H40z" fill="#a8452f"/></svg>' }
  - path: Clients/Architects/Rebrand/business cards.csv
    date: 2026-12-14
    csv:
      - [name, title, cards]
      - ["{{ clients.architects.contact.name }}", Director, 500]
      - { $each: "t in 'Director,Associate,Associate,Architect,Architect,Technologist,Office manager' | split: ','", $let: { p: "{{ '' | passerby }}" }, $value: ["{{ p.name }}", "{{ t }}", 250] }
  - { path: Clients/Architects/Twenty years/book_print.pdf, date: 2025-12-08, pdf: "# Twenty years\n{{ clients.architects.company.name }}, 2005 to 2025\n\n---\n## Corn Wharf\nA grain store that had been empty since 1988, now 31 flats and a nursery. We kept the hoists, and every brick that we took out went back in somewhere else.\n\nPhotographs by {{ me.name }}" }
  - { path: Clients/Architects/Twenty years/corrections.txt, date: 2025-12-03, text: "p4 'practise' -> practice\np17 caption is for the picture on 19\np31 engineer's credit missing\nspine is 11.5 not 12 on the new paper\n" }
  - { path: Clients/Architects/awards entry 2026.docx, date: 2026-05-19, docx: "# Corn Wharf\nCategory: reuse of an existing building\n\nKeeping the frame saved an estimated 640 tonnes of carbon. Two years on, heating bills are about a third of the local average.\n\n(250 words at most. Six pictures.)" }

  # Ceramics, Cycles, Wedding
  - { path: Clients/Ceramics/trade catalogue 2026.pdf, date: 2026-09-09, pdf: "# {{ clients.ceramics.company.name }}\nStoneware, thrown by {{ clients.ceramics.contact.name }}\n\n| Piece | Trade | Retail |\n|---|---|---|\n| Mug | £14 | £28 |\n| Breakfast bowl | £15 | £30 |\n| Jug, one pint | £24 | £48 |\n| Serving dish | £42 | £85 |\n\nIn oat, slate or tenmoku. Allow eight weeks." }
  - { path: Clients/Ceramics/care card.pdf, date: 2025-03-26, pdf: "# Made to be used\nHappy in the dishwasher. Not fond of going from the fridge to a hot oven. No two are quite alike." }
  - { path: Clients/Ceramics/stockists.csv, date: 2026-09-02, csv: [[shop, town], { $each: "k in 'Gallery,Home,Kitchen Shop,Stores,Interiors' | split: ','", $let: { f: "{{ k | company }}" }, $value: ["{{ f.name }}", "{{ f.town }}"] }] }
  - { path: Clients/Cycles/sportive poster.pdf, date: 2025-04-22, pdf: "# The Three Hills\nSunday 8 June, from the shop at 8\n40, 65 or 100 miles. Cake at every stop.\n\n{{ clients.cycles.company.name }}" }
  - { path: Clients/Cycles/letter before action.docx, date: 2025-07-18, docx: "Dear {{ clients.cycles.contact.first }},\n\nInvoice {{ invoice.sportive.number }} for £{{ invoice.sportive.total | money }} fell due on {{ invoice.sportive.due | date: '%-d %B' }}, and I have written three times. Unless it is paid within 14 days I will make a claim in the county court, with interest.\n\nI am sorry that it has come to this.\n\n{{ me.name }}" }
  - { path: Clients/Wedding/album choices.txt, date: 2026-12-07, text: "from {{ clients.wedding.contact.first }}, 6 Dec\n\ncover: 6121\nin: 6119 6120 6122 6123\nalso 6127 and 6130 - never edited, go back to the originals. 6130 is the one of her grandad\n\noatmeal linen, 30x30, plus a small copy for her mum\n" }
  - { path: Clients/Wedding/timings.docx, date: 2026-06-02, docx: "# 13 June\n12.00 Getting ready, the cottage\n1.30 Ceremony under the oaks (barn if wet)\n2.15 Confetti and groups\n4.00 Food\n5.30 Speeches\n7.45 First dance\n\nBest man: ring {{ clients.wedding.partner.first }}'s phone, {{ clients.wedding.partner.phone }}" }
  - { path: Clients/Wedding/wedding-photos.zip, date: 2026-07-02, pack: [Pictures/Shoots/2026-06-13 wedding/exports] }
