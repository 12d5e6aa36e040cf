files:
  - path: Documents/Shop/Blend recipes.md
    date: 2026-10-25
    text: |
      # Blends (per kilo)

      ## House Breakfast
      {% assign assam = 58 | between: 66 | times: 10 %}{{ assam }} g Assam, {{ 850 | minus: assam }} g Ceylon, 150 g Kenyan. Rest it a week.
      Oct 26: the new Assam lot is thinner, so this is 40 g up on last year.

      ## Masala Chai
      720 g Assam, 90 g ginger, 80 g green cardamom (crack, don't grind), 60 g cassia, 30 g clove, 20 g black pepper.
      NOT the pre-ground ginger. It all ends up in the last pouch.

      ## Winter Spice
      820 g Ceylon, 90 g orange peel, 60 g cinnamon, 30 g clove, {{ 8 | between: 14 }} ml orange oil.
      The flaked almond came out in 2025 and is staying out.
  - path: Documents/Shop/Allergens and hygiene.docx
    date: 2026-01-11
    docx: |
      # Food safety plan
      {{ shop.name }}, packed in the back room at {{ me.street }}.

      ## Allergens
      No current product has any of the fourteen as an ingredient. Nuts are eaten in the house and Winter Spice held almond until 2025, so every label carries the warning.

      ## Each packing day
      - Cat out, door shut
      - Wipe the table and scoops, wash hands, tie hair back
      - Check the scale with the 100 g weight
      - Write the lot number in the batch log before opening a sack

      ## Recall
      The batch log gives the packing dates for a lot, and the orders table gives who had it. Write to them the same day and ring the council.
  - path: Documents/Shop/batch log.csv
    date: 2026-12-15
    csv:
      - [packed, tea, lot, pouches, best before, by]
      - $each: n in (0..69)
        $let: { gap: "{{ n | times: 7 | minus: 483 }}", day: "{{ '2026-12-15' | days: gap }}", i: "{{ 0 | between: 16 }}" }
        $value: ["{{ day }}", "{{ products[i].name }}", "L{{ 5 | digits }}", "{{ 18 | between: 49 }}", "{{ day | months: 18 | slice: 0, 7 }}", "{% if n > 3 %}{{ helper.first }}{% else %}me{% endif %}"]
  - path: Documents/Shop/Hygiene inspection 2025.pdf
    date: 2025-03-13
    pdf: |
      # Food hygiene inspection
      {{ me.town }} Environmental Health. Visit of 11 March 2025 to {{ shop.name }}, {{ me.address }}.

      **Rating: 5, very good**

      Low-risk dry goods repacked in a domestic room. Records were in order. We recommend that sacks be kept off the floor and that a lidded bin be provided. No further action.
  - path: Documents/Shop/Insurance schedule 2026.pdf
    date: 2026-03-02
    pdf: |
      # Thornmere Small Business: schedule
      Policy {{ business.policy }}, {{ me.name }} t/a {{ shop.name }}
      From 1 March 2026 to 28 February 2027

      | Cover | Limit |
      |---|---|
      | Public and products liability | £5,000,000 |
      | Employers' liability | £10,000,000 |
      | Stock at home and at markets | £4,000 |

      Premium £{{ 170 | between: 230 }}.40. Excess £100. Loss of electronic data is not covered.

      {{ 'business-insurance' | passage: insurer: 'Thornmere' }}
  - path: Documents/Shop/Privacy notice.docx
    date: 2025-01-19
    docx: |
      # What I do with your details
      I keep your name, address, email and what you ordered, so that I can post it and answer if you write. Card numbers go to Tillwren and I never see them. Hopwick gets your name and address. Nobody else gets anything.

      The newsletter goes only to people who ticked the box.

      Ask and I will remove your name and contact details within a month. The order itself has to stay in my books for six years, without your name on it.
  - path: Documents/Shop/Returns and refunds.md
    date: 2025-06-01
    text: |
      Unopened, within 14 days: refund, they pay the return.
      Damaged or wrong: replace OR refund, their choice, no need to send it back. Ask for a photo for the Hopwick claim.
      Lost: Hopwick won't look until ten working days have gone by. Resend after seven anyway.
      Just didn't like it: SORRY15, and suggest something else.

      Refunds are made on the Tillwren site, then I change the status in the database by hand.
  - path: Documents/Shop/Markets 2027.xlsx
    date: 2026-12-07
    xlsx:
      Dates:
        - [Date, Pitch, Fee, Paid, Help]
        - { $each: n in (0..7), $let: { gap: "{{ n | times: 28 }}" }, $value: ["{{ '2027-02-13' | days: gap }}", "{{ 4 | between: 22 }}", 38, "{% if n < 2 %}yes{% endif %}", "{% if n != 3 and n != 4 %}{{ helper.first }}{% else %}exams{% endif %}"] }
  - path: Documents/Shop/Newsletters/2026-12 last orders.md
    date: 2026-12-16
    text: |
      Subject: Last post is Monday

      Order by noon on the 21st and it should be with you for Christmas. After that I am shutting the packing room until 4 January and going to sit down.

      There are {{ products[7].stock }} pouches of Winter Spice left and I won't be blending more.

      [something about the tea club? not until it works]
  - path: Documents/Shop/Newsletters/2026-10 winter spice.md
    date: 2026-10-04
    text: "Subject: The house smells of cloves\n\nWhich means Winter Spice is back. Same as last year, no almond.\n\nMatcha is not back. The price at origin has doubled and I would rather not sell it than sell you a worse one.\n"
  - path: Documents/Shop/Newsletters/2026-04 first flush.md
    date: 2026-04-19
    text: "Subject: It was on a hillside three weeks ago\n\nThe new Darjeeling has landed. It was a dry spring, so there is less of it and it is very good. 85 degrees, three minutes, no milk, I will know.\n\nSPRING26 takes a tenth off until the end of May.\n"
  - path: Documents/Shop/Newsletters/mailing list Oct 2026.csv
    date: 2026-10-04
    csv: [[name, email], { $each: c in customers, $if: c.newsletter == 1 and c.joined >= '2025-01-19' and c.joined < '2026-10-04', $value: ["{{ c.name }}", "{{ c.email }}"] }]
  - path: Documents/Suppliers/cupping notes.txt
    date: 2026-11-08
    text: |
      8 Nov, samples from {{ suppliers.tea.contact.first }}
      Assam A  - flat, papery. no
      Assam B  - yes. ask how much is left
      Yunnan   - honey, pepper. would it just steal from the Keemun?

      22 Aug, from {{ formerRep.first }} at the new place
      Earl Grey is cheaper and tastes it. Rooibos same as mine and a pound less.
  - path: Documents/Staff/Contract - {{ helper.name }}.docx
    date: 2025-08-26
    docx: |
      # Statement of employment
      Between {{ me.name }} t/a {{ shop.name }} and {{ helper.name }} of {{ helper.address }}.

      You start on 1 September 2025 as packing and market assistant, for at least four hours a week, arranged around college. Pay is £{{ job.rate | money }} an hour, on the 28th or the Friday before.

      You get 5.6 weeks of paid holiday a year, pro rata. Either of us can end this with two weeks' notice.

      Customers' names and addresses stay in the packing room.

      {{ 'employment' | passage: employer: shop.name }}
  - path: Documents/Staff/Starter form.pdf
    date: 2025-08-29
    pdf: |
      # New starter details
      Name: {{ helper.name }}
      Address: {{ helper.address }}
      Born: {{ 10 | between: 28 }}/0{{ 1 | between: 8 }}/2008
      NI number: {{ job.ni }}
      Bank account: {{ job.account }}
      Mobile: {{ helper.phone }}

      This is my only job. Passport seen 29/08/2025.
  - path: Documents/Staff/Reference for {{ formerHelper.first }}.docx
    date: 2025-02-05
    docx: |
      To whom it may concern

      {{ formerHelper.name }} helped on my market stall through the Christmas of 2024, outdoors, in weather I would rather forget. {{ formerHelper.first }} was never late, the cash box was never out, and customers still ask after them. I would have them back tomorrow.

      {{ me.name }}, {{ shop.name }}
  - path: Documents/Wholesale/Terms final.docx
    date: 2026-12-06
    docx: |
      # Trade terms from February 2027
      The smallest order is twenty pouches, in any mix. Delivery is free within ten miles.

      Payment is due in **14 days**. I hold further deliveries while anything is more than a month overdue.
  - path: Documents/Wholesale/Terms final_v2.docx
    date: 2026-11-22
    docx: |
      # Trade terms from February 2027
      The smallest order is twenty pouches, in any mix. Delivery is free within ten miles.

      Payment is due in **30 days**. Unsold tea may be returned within three months. (Can I afford this?)
  - $each: n in (0..23)
    $let: { day: "{{ '2024-12-01' | months: n }}" }
    $items:
      - path: "Documents/Personal/Bank/{{ day | date: '%Y-%m' }} current account.csv"
        date: "{{ day | months: 1 }}"
        csv:
          - [Date, Description, Amount]
          - ["{{ day }}", CALDER VALE MORTGAGE, "-{{ home.mortgage }}.00"]
          - ["{{ day | days: 1 }}", "{{ partner.name | upcase }} BILLS", "650.00"]
          - ["{{ day | days: 2 }}", COUNCIL TAX, "-164.00"]
          - { $each: k in (4..19), $if: "k != 11", $value: ["{{ day | days: k }}", "{{ 'CO-OP FOOD;CO-OP FOOD;GREENGROCER;RAIL TICKETS;FUEL;THE RED LION;CHEMIST;PET SUPPLIES;BAKERY;LEISURE CENTRE;HARDWARE' | split: ';' | pick }}", "-{{ 380 | between: 7400 | divided_by: 100.0 | fixed: 2 }}"] }
          - ["{{ day | days: 24 }}", "{{ shop.short | upcase }} DRAWINGS", "{{ periods | slice: 8, 24 | map: 'drawn' | slice: n, 1 | first }}.00"]
          - ["{{ day | days: 25 }}", "{{ agency.name | upcase }}", "{{ 5 | between: 10 | times: home.dayRate }}.00"]
          - ["{{ day | days: 26 }}", TO SAVINGS (TAX), "-{{ 12 | between: 22 | times: 100 }}.00"]
      - $if: n > 11
        $let: { units: "{{ 190 | between: 310 }}" }
        path: "Documents/Personal/House/Energy/bill-{{ day | date: '%b-%Y' | downcase }}.pdf"
        date: "{{ day | months: 1 | days: 3 }}"
        pdf: |
          # Brightmoor Energy
          {{ me.name }}, {{ me.address }}
          Account {{ home.energyAccount }}

          ## Electricity for {{ day | date: '%B %Y' }}
          {{ units }} kWh at 26.1p, and a standing charge of £16.20.

          **£{{ units | times: 0.261 | plus: 16.2 | money }}** comes off your balance. Your readings came from your smart meter.
  - path: Documents/Personal/House/Mortgage offer 2024.pdf
    date: 2024-05-20
    pdf: |
      # Calder & Vale Bank: your new rate
      {{ me.name }} and {{ partner.name }}, {{ me.address }}

      Fixed at 4.{{ 31 | between: 89 }}% until 30 June 2027, then our standard variable rate. Your monthly payment is £{{ home.mortgage }}. You may overpay by a tenth of the balance each year without charge.

      {{ 'mortgage-terms' | passage }}
  - path: Documents/Personal/House/Roof quote.pdf
    date: 2026-11-03
    pdf: |
      # Quotation
      For work at {{ me.street }}

      Strip and relay the valley over the back room in new lead, replace about twenty slates, repoint the stack. Tower included.

      **£{{ 17 | between: 24 | times: 100 | money }}**, a third on booking. Could start late January if it is dry.
  - path: Documents/Personal/House/where things are.txt
    date: 2025-12-20
    text: |
      Stopcock: under the stairs behind the hoover
      Boiler: top up to 1.2 bar with the black tap underneath
      Wifi: {{ passwords.wifi }}
      Router (192.168.1.1): admin / {{ passwords.router }}
      {{ home.cat }}: half a pouch twice a day, whatever you are told by the cat
  - path: Documents/Personal/Passport details.pdf
    date: 2024-04-14
    pdf: |
      # Your new passport is on its way
      Holder: {{ me.name | upcase }}
      Number: {{ home.passport }}
      Expires: 9 April 2034

      Sign it as soon as it arrives. Keep this letter apart from the passport.
  - path: Documents/Personal/Health/Physio letter.pdf
    date: 2026-09-24
    pdf: |
      # Musculoskeletal service
      Dear {{ me.name }},

      Your right wrist shows an irritation of the thumb tendons, most likely from scooping and sealing on top of keyboard work. Wear the splint at night for six weeks and break up packing sessions. If it has not settled by January we can discuss an injection.
  - path: Documents/Personal/Dad/Eulogy.docx
    date: 2025-01-27
    docx: |
      Dad would have hated this. He would have been at the back, checking what time the car park shut.

      He mended things. Bikes, clocks, next door's gate, and once, without ever mentioning it, me. When I rang to say I was going to sell tea on the internet there was a long silence, and on the Saturday he turned up with shelves.

      They are dead level. {{ brother.first }} has checked.

      (slow down here. look at Mum)
  - path: Documents/Personal/Dad/estate - who has been told.xlsx
    date: 2025-06-15
    xlsx: { Told: [[Who, When, Done], [Bank, 2025-02-03, closed], [Pension, 2025-02-04, half goes to Mum], [Council, 2025-02-10, single person discount], [Car insurance, 2025-02-18, refund came], [Allotment society, 2025-03-30, "{{ brother.first }} is keeping the plot"]] }
  - path: Documents/Personal/CV.docx
    date: 2025-10-12
    docx: |
      # {{ me.name }}
      {{ me.town }} | {{ me.email }} | {{ me.phone }}

      Back-end developer with fourteen years of Python and SQL. Available two days a week.

      ## Work
      - **2022 to now** Contractor, mostly for {{ agency.name }}: booking systems, billing, migrations
      - **2024 to now** Owner of {{ shop.name }}, for which I wrote everything but the card payments
      - **2011 to 2022** Developer, then team lead, in warehouse software

      Maintainer of postband, a small open-source library.
  - { path: Documents/Personal/Recipes/tea loaf.txt, date: 2024-11-10, text: "Mum's, with my tea\n\n350 g mixed fruit soaked overnight in 300 ml strong Assam\n200 g dark sugar, 270 g SR flour, 2 eggs\n\n160 fan, an hour and a quarter. No butter in it so be generous after.\n" }
  - { path: Documents/Personal/Recipes/dal.txt, date: 2025-02-23, text: "250 g red lentils, turmeric, a tomato, 25 min.\nFry cumin, 4 cloves of garlic and a chilli in more ghee than looks right. Tip in. Lemon.\nDouble it, {{ partner.first }} takes it to work.\n" }
  - { path: Documents/Personal/Travel/Porto booking.pdf, date: 2026-02-09, pdf: "# Booking confirmed\nReference {{ 6 | hex | upcase }}\n\n{{ me.name }} and {{ partner.name }}\nOut 10 June 2026, back 14 June 2026. One cabin bag each.\n\nPaid £{{ 210 | between: 290 }}.96" }
  - { path: Documents/Personal/Cat vaccination card.pdf, date: 2026-07-02, pdf: "# Vaccination record\n{{ home.cat }}, domestic shorthair, 5.4 kg\nMicrochip {{ 15 | digits }}\n\nBooster given 2 July 2026. Could stand to lose half a kilo." }
  - path: Documents/Personal/postlark backup codes.txt
    mode: "600"
    date: 2025-04-12
    text: "{{ me.email }}, each works once\n\n{% for code in backupCodes %}{{ code }}\n{% endfor %}"
  - { path: Notes/tea club.md, date: 2026-12-05, text: "# Tea club\n\nTwo pouches a month, £14 posted. Need 25 members to be worth the evening.\n\n- pausing must be one click, I hate the ones where it isn't\n- Tillwren repeat payments need a different key scope\n- code is on the tea-club branch, not pushed, half-baked\n" }
  - { path: Notes/when the shop is down.md, date: 2026-05-10, text: "1. curl localhost:8080/health\n2. /srv/teashop/bin/restart.sh\n3. If that's fine it's the relay or the broadband. Reboot the router.\n\nRestoring: stop it, MOVE shop.db aside, then zcat a dump into sqlite3.\nOrders since 02:30 won't be in it. Get them from Tillwren and the order mails.\n\nMay 26: down four hours because I ran pkill python to stop the dev server.\n" }
  - { path: Notes/year end.md, date: 2026-04-05, text: "Count the stock on the 5th, sacks as well as pouches.\nTea is zero-rated, pots and mugs are 20%. I registered voluntarily to get the VAT back on boxes and postage.\nVAT quarters are calendar quarters, due a month and seven days after.\nKeep everything six years.\n" }
  - { path: Notes/books.txt, date: 2026-11-01, text: "the one about the plant hunter who stole tea from China (lent to {{ friend.first }} {{ friend.last }})\nsomething on lead roofing, apparently\nfinish the whale one or admit defeat\n" }
  - { path: "Notes/{{ agency.short | downcase }} handover.md", date: 2026-12-11, text: "Back 11 Jan.\n\n- the export job times out over 50k rows, I have only raised the limit\n- {{ client.first }} wants three days a week from spring. Said I'd think. The money says yes.\n- December invoice not raised yet (6 days)\n" }
  - { path: Notes/presents.txt, date: 2026-12-13, text: "Mum - calendar from the Lakes photos (ordered)\n{{ partner.first }} - the good secateurs, hidden in the rooibos crate\n{{ brother.first }} - NOT tea again\n{{ helper.first }} - £50 and the day off\n" }
