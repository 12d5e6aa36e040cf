mail:
  - subject: "Christmas"
    folder: Personal
    messages:
      - { date: 2026-11-29 17:12, from: "{{ people.mother }}", to: "{{ me.name }} <{{ privateEmail }}>",
          text: "What day are you both coming? I need to know for the butcher. Is {{ people.partner.first }} still off dairy or was that last year.\n\nLove Mum x" }
      - { date: 2026-12-06 11:30, from: "{{ me.name }} <{{ privateEmail }}>", to: "{{ people.mother }}",
          text: "22nd, train gets in about two. That was me, and it was for a week. x" }
      - { date: 2026-12-06 12:02, from: "{{ people.mother }}", to: "{{ me.name }} <{{ privateEmail }}>",
          text: "Lovely. Do not bring any beetles." }
  - subject: "Mum's present"
    messages:
      - { date: 2026-12-13 20:26, from: "{{ people.brother }}", to: "{{ me.name }} <{{ privateEmail }}>",
          text: "Have you done the calendar? I'll go halves. I have no photos of anything except the van." }
      - { date: 2026-12-13 21:03, from: "{{ me.name }} <{{ privateEmail }}>", to: "{{ people.brother }}",
          text: "Three months chosen, nine to go. It may be a New Year present." }
  - subject: "this one?"
    folder: Personal
    messages:
      - { date: 2026-11-29 10:41, from: "{{ people.partner }}", to: "{{ me.name }} <{{ privateEmail }}>",
          text: "Two beds, yard, twenty minutes from Strathkellan. I know, I know, nothing's decided. What have we actually got saved?" }
      - { date: 2026-11-29 11:15, from: "{{ me.name }} <{{ privateEmail }}>", to: "{{ people.partner }}", attach: "Documents/Personal/Flat/house deposit.xlsx",
          text: "This much, if Mum meant it. Nobody lends to someone whose job ends in March though." }
      - { date: 2026-11-29 11:18, from: "{{ people.partner }}", to: "{{ me.name }} <{{ privateEmail }}>",
          text: "Get the fellowship then. No pressure x" }
  - subject: "Galloway"
    folder: Personal
    messages:
      - { date: 2026-10-07 19:20, from: "{{ me.name }} <{{ privateEmail }}>", to: "{{ people.friend }}", attach: "Pictures/2026 Galloway/IMG_4633.jpg",
          text: "Three days, no signal, no pots. Mine are the only pictures as {{ people.partner.first }} dropped his phone in a burn." }
      - { date: 2026-10-08 03:12, from: "{{ people.friend }}", to: "{{ me.name }} <{{ privateEmail }}>",
          text: "Jealous. Writing this at 3am with a baby on me. Come and visit and bring flapjack." }
  - subject: "Mould in bedroom"
    folder: Personal
    messages:
      - { date: 2026-11-02 08:35, from: "{{ me.name }} <{{ privateEmail }}>", to: "{{ people.agent }}",
          text: "The mould behind the wardrobe is back within three weeks. Could someone look at the outside wall? I have asthma." }
      - { date: 2026-11-10 16:02, from: "{{ people.agent }}", to: "{{ me.name }} <{{ privateEmail }}>",
          text: "Thank you for your email. Condensation is usually a lifestyle matter. We recommend opening a window." }
      - { date: 2026-12-05 14:19, from: "{{ me.name }} <{{ privateEmail }}>", to: "{{ people.agent }}",
          text: "I have now measured it. The gutter directly above is blocked. Please send someone before Christmas." }
  - subject: "Tenancy renewal"
    folder: Personal
    messages:
      - { date: 2026-03-02 10:00, from: "{{ people.agent }}", to: "{{ me.name }} <{{ privateEmail }}>", attach: "Documents/Personal/Flat/tenancy_2026.pdf",
          text: "Please find your signed agreement attached. The rent is unchanged at £{{ bank.rent }}." }
  - subject: "Appointment reminder"
    messages:
      - { date: 2026-12-16 08:00, from: "Aldermere Infirmary <appointments@aldermereinfirmary.org.uk>", to: "{{ me.name }} <{{ privateEmail }}>", unread: true,
          text: "You have an appointment at the Respiratory Clinic on 19 January at 10:20. Please bring your inhalers." }
  - subject: "New sign-in to your account"
    folder: Personal
    messages:
      - { date: 2026-12-08 07:15, from: "Postlark <security@postlark.com>", to: "{{ me.name }} <{{ privateEmail }}>",
          text: "Your account was used on a new computer in Strathkellan. If this was you there is nothing to do." }
  - subject: "Your booking"
    folder: Admin
    messages:
      - { date: 2026-12-09 09:30, from: "Kellan Bridge Guest House <stay@kellanbridge.co.uk>", attach: "Documents/Admin/Expenses/to claim/2026-12-09 Kellan Bridge Guest House.pdf",
          text: "Thank you for staying with us. Your receipt is attached. You left a hand lens, which we have posted." }
  - subject: "Invitation to publish in our esteemed journal"
    folder: Junk
    messages:
      - { date: 2026-12-03 03:14, from: "Editorial Office <editor@globalscijournals.net>", unread: true,
          text: "Dear Distinguished Professor,\n\nWe were impressed by your work on Spiders and invite a manuscript for our issue on Dentistry. Fees are reduced this month." }
  - subject: "Speaker slot reserved"
    folder: Junk
    messages:
      - { date: 2026-12-12 04:40, from: "World Soil Summit <chair@soilsummit-events.net>", unread: true,
          text: "Greetings of the day! Only three keynote places remain at our summit in May." }
  - subject: "January bulletin"
    folder: Newsletters
    messages:
      - { date: 2025-01-15, from: "Upland Ecology Society <news@uplandecology.org.uk>",
          text: "Subscriptions are due. Small grants of up to £1,500 close on 1 March, and the committee would like more applications about things without feathers." }
  - subject: "June bulletin"
    folder: Newsletters
    messages:
      - { date: 2025-06-16, from: "Upland Ecology Society <news@uplandecology.org.uk>",
          text: "The summer field meeting visits a bog that was a spruce plantation in 2005. Bring lunch and a midge net." }
  - subject: "November bulletin"
    folder: Newsletters
    messages:
      - { date: 2025-11-17, from: "Upland Ecology Society <news@uplandecology.org.uk>",
          text: "Our response to the land use consultation is online. The photo prize went to a very wet mountain hare." }
  - subject: "March bulletin"
    folder: Newsletters
    messages:
      - { date: 2026-03-16, from: "Upland Ecology Society <news@uplandecology.org.uk>",
          text: "The mentoring scheme needs six more mentors. The Winter Meeting will be at Strathkellan." }
  - subject: "Abstracts close on Friday"
    folder: Newsletters
    messages:
      - { date: 2026-09-15, from: "Upland Ecology Society <news@uplandecology.org.uk>",
          text: "Talks are fifteen minutes with five for questions. Early registration is £145 until 31 October." }
  - subject: "Your talk has been accepted"
    folder: Newsletters
    messages:
      - { date: 2026-10-14, from: "Upland Ecology Society <news@uplandecology.org.uk>",
          text: "You are in Water and soil on Tuesday 8 December at 11:40. Please bring slides as a PDF." }
  - subject: "December bulletin"
    folder: Newsletters
    messages:
      - { date: 2026-12-15, from: "Upland Ecology Society <news@uplandecology.org.uk>", unread: true,
          text: "A record 214 of you came to the Winter Meeting. Booking for the spring symposium is open at https://uplandecology.org.uk/spring-2027." }
  - subject: "New issue: May"
    folder: Newsletters
    messages:
      - { date: 2026-05-01, from: "Journal of Upland Ecology <alerts@tarnpress.org>",
          text: "Bracken after the end of spraying\nTwite in decline on a second estuary\nDo deer fences kill fewer grouse when marked?" }
  - subject: "New issue: July"
    folder: Newsletters
    messages:
      - { date: 2026-07-01, from: "Journal of Upland Ecology <alerts@tarnpress.org>", unread: true,
          text: "Juniper regeneration under cattle\nTicks at altitude\nA correction to \"Twite in decline\"" }
  - subject: "New issue: September"
    folder: Newsletters
    messages:
      - { date: 2026-09-01, from: "Journal of Upland Ecology <alerts@tarnpress.org>", unread: true,
          text: "Special feature on wildfire: fuel, weather and who gets blamed. Seven papers, free until October." }
  - subject: "New issue: November"
    folder: Newsletters
    messages:
      - { date: 2026-11-02, from: "Journal of Upland Ecology <alerts@tarnpress.org>", unread: true,
          text: "Water voles above 600 m\nSnow-bed mosses, thirty years on\nBook review: a history of the sheep" }
  - subject: "Welcome week"
    folder: Newsletters
    messages:
      - { date: 2026-09-21, from: "School Office <environment-office@aldermere.ac.uk>", to: "{{ lists.school }}",
          text: "The Fell Building lift is out again. Please direct lost first years to LT2." }
  - subject: "Seminar on 28 October"
    folder: Newsletters
    messages:
      - { date: 2026-10-15, from: "School Office <environment-office@aldermere.ac.uk>", to: "{{ lists.school }}",
          text: "What dung beetles are worth. 1pm, LT2. Sandwiches for those who stay for questions." }
  - subject: "Fire drill"
    folder: Newsletters
    messages:
      - { date: 2026-11-04, from: "School Office <environment-office@aldermere.ac.uk>", to: "{{ lists.school }}",
          text: "Tuesday took eleven minutes. Samples are not a reason to go back in." }
  - subject: "Cluster storage replacement"
    folder: Newsletters
    messages:
      - { date: 2026-11-16, from: "School Office <environment-office@aldermere.ac.uk>", to: "{{ lists.school }}", unread: true,
          text: "Skiddaw will be off from 14 December to 6 January. Anything left in scratch will not be kept." }
  - subject: "Data protection refresher"
    folder: Newsletters
    messages:
      - { date: 2026-11-26, from: "School Office <environment-office@aldermere.ac.uk>", to: "{{ lists.school }}", unread: true,
          text: "All staff must complete the module by 31 January. Last year most incidents were a spreadsheet sent to the wrong person." }
  - subject: "Christmas closure"
    folder: Newsletters
    messages:
      - { date: 2026-12-14, from: "School Office <environment-office@aldermere.ac.uk>", to: "{{ lists.school }}",
          text: "We close at noon on the 23rd. Heating will be off. Label anything that must stay plugged in." }
  - subject: "2 new jobs in ecology"
    folder: Newsletters
    messages:
      - { date: 2026-10-19, from: "ScholarPosts <alerts@scholarposts.co.uk>", to: "{{ me.name }} <{{ privateEmail }}>",
          text: "Lecturer in Conservation, Eastmarch (permanent)\nResearch Associate, pollinators, 14 months" }
  - subject: "1 new job in ecology"
    folder: Newsletters
    messages:
      - { date: 2026-11-09, from: "ScholarPosts <alerts@scholarposts.co.uk>", to: "{{ me.name }} <{{ privateEmail }}>",
          text: "Senior Ecologist, consultancy, must have a newt licence" }
  - subject: "3 new jobs in ecology"
    folder: Newsletters
    messages:
      - { date: 2026-11-30, from: "ScholarPosts <alerts@scholarposts.co.uk>", to: "{{ me.name }} <{{ privateEmail }}>",
          text: "Curator of Entomology, part time\nPeatland Officer, Harrowdale Rivers Trust\nTeaching Fellow, 9 months" }
  - subject: "1 new job in ecology"
    folder: Newsletters
    messages:
      - { date: 2026-12-14, from: "ScholarPosts <alerts@scholarposts.co.uk>", to: "{{ me.name }} <{{ privateEmail }}>", unread: true,
          text: "Research Fellow in Soil Biodiversity, Bergen, 3 years" }
  - $each: o in orders
    subject: Your Parcelwick order {{ o.id }}
    folder: Personal
    messages:
      - { date: "{{ o.day }}", from: Parcelwick <orders@parcelwick.com>, to: "{{ privateEmail }}",
          text: "Thanks for your order: {{ o.what }}. We have charged the card ending {{ bank.card }}." }
  - $each: n in (0..11)
    $let: { day: "{{ '2025-12-28' | months: n | workday }}" }
    subject: "Your pay advice for {{ day | date: '%B %Y' }}"
    folder: Admin
    messages:
      - { date: "{{ day }} 06:30", from: Payroll <payroll@aldermere.ac.uk>, attach: "Documents/Personal/Payslips/{{ day | slice: 0, 7 }}.pdf",
          text: Your pay advice is attached. This mailbox is not read. }
  - $each: n in (0..5)
    subject: Freezer check
    folder: Project
    messages:
      - { date: "{{ '2026-07-01' | months: n }} 09:00", to: "{{ lists.lab }}", folder: Project,
          text: "First of the month: top up the ethanol and sign the freezer 2 sheet." }
