# Text for the filter `passage`. <name> is one of its arguments, {a|b} is either, and {2-9} is a number between the two.
tenancy: |
  ## Paying for the home
  The Tenant will pay the rent for <year> {whether or not it has been asked for|on the day that it falls due, without being reminded|in full and on time}. Rent that is more than fourteen days late carries interest at three per cent above the Bank of England's base rate, from the day it was due until the day it is paid.

  {The Tenant pays|It is for the Tenant to pay|During the term the Tenant will pay} the council tax, and for gas, electricity, water, telephone and broadband. The meters will be read on the first and last days. The Tenant may change supplier but must say so in writing, and may not have a prepayment meter fitted.

  ## The deposit
  {Within thirty days of receiving the deposit|No later than thirty days after the deposit is paid|In the first thirty days} the Landlord will lodge it with an approved scheme and give the Tenant the scheme's leaflet. It earns no interest for the Tenant, and may not be used as the last month's rent.

  {When the tenancy ends|At the end|After the Tenant has left} the Landlord may propose deductions for unpaid rent or bills, for damage beyond fair wear and tear, for missing items, and for cleaning to the standard recorded at the start. Whatever is not in dispute will be returned within ten days. Either side may take the rest to the scheme's adjudicator.

  ## Looking after <home>
  {The Tenant agrees to|The Tenant will|Throughout <year> and any later period the Tenant must}:
  - keep the inside of <home> clean, aired and heated well enough to prevent condensation;
  - report a leak, a fault or any damage {as soon as it is noticed|without delay|within two days}, and take sensible steps to stop it getting worse;
  - test the smoke and carbon monoxide alarms {every month|monthly|at least once a month}, and replace their batteries;
  - replace light bulbs and fuses, and keep sinks and drains free of fat, hair and wipes;
  - put rubbish and recycling out on the right day, in the bins that the council provides;
  - leave the heating on low, or turn off the water, when away for more than {three|five|seven} nights in winter;
  - lock the doors and windows whenever nobody is in.

  {Without the Landlord's written consent, which will not be unreasonably withheld|Unless the Landlord first agrees in writing|Except with permission given in writing}, the Tenant will not:
  - decorate, put up shelves, or alter the wiring, the plumbing or the locks;
  - sublet any part of <home>, take in a lodger, or offer it for short stays;
  - fix an aerial, a dish or a sign to the outside;
  - take any of the Landlord's furniture or fittings away;
  - keep a paraffin heater or bottled gas indoors.

  {Nobody may smoke|Smoking is not allowed|There is to be no smoking} inside the building. The Tenant will not make, or let visitors make, noise that can be heard next door between eleven at night and seven in the morning, and will keep shared stairs and passages clear.

  ## What the Landlord will do
  {So long as this agreement is kept|While the Tenant keeps to these terms|For the whole of the term}, the Tenant may live at <home> without interference. The Landlord will keep the structure and the outside in repair, along with the installations for water, gas, electricity, sanitation and heating, and will mend or replace the appliances that came with the home.

  {The Landlord will have|The Landlord undertakes to have|It is the Landlord's duty to have} the gas appliances checked every year and the wiring every five, and will hand over a copy of each report. The building is insured by the Landlord. That policy does not cover the Tenant's belongings.

  {If fire or flood|Should a fire, a flood or a storm|Where damage that is not the Tenant's fault} {leaves|makes} the home unfit to live in, no rent is due until it is fit again.

  ## Access
  {On twenty-four hours' notice in writing|Given a full day's written notice|With at least a day's warning}, the Tenant will let in the Landlord or a contractor at a reasonable hour, to inspect, to repair or to carry out a safety check. In the last two months this extends to viewings. In an emergency the Landlord may enter at once, and will tell the Tenant as soon as possible. If the home is to be empty for more than {twenty-one|twenty-eight} days the Tenant must say so beforehand.

  ## Ending the tenancy
  {If neither side gives notice|Unless it is ended or renewed|Where nothing new is signed}, the tenancy goes on from month to month after the term that begins in <year>, on the same conditions. The Tenant may then end it with one month's notice in writing, running to the day before a rent day. The Landlord may recover the home only as the law allows, and only with an order of the court.

  {On leaving|By noon on the last day|Before handing back <home>}, the Tenant will take away all belongings and rubbish, defrost the freezer, put the furniture back where it was, return every key and leave a forwarding address. Anything left behind will be stored for fourteen days at the Tenant's cost, and may then be sold or given away.

  ## Notices
  {A notice|Any notice under this agreement|A written notice} may be handed over, sent by first class post, or emailed to an address that the other side has given for the purpose. One that is posted counts as received two working days later. Where two or more people are the Tenant, each is answerable for all that the Tenant owes. The law of England and Wales applies.

  | Handed over in <year> | Reference |
  |---|---|
  | Energy performance certificate, band {C|D} | {1000-9999}-{1000-9999}-{1000-9999} |
  | Gas safety record | GS{100000-999999} |
  | Electrical installation report | EIC{10000-99999} |
  | Inventory, with {24-70} photographs | INV{1000-9999} |

design-terms: |
  ---
  # Terms of business
  ## Quotes and changes
  {A quote to <client> holds for thirty days|<client> may accept a quote at any time within thirty days|For thirty days after I send a quote to <client> it stays open}, and covers the work that it lists and nothing else. Printing, postage, fonts, stock pictures, props and travel beyond {20-40} miles are passed on at cost, and I ask before spending more than £{5-15}0 on any of them.

  {If <client> changes the brief once work has begun|Should the brief from <client> change along the way|When <client> asks for something that the quote did not foresee}, I say what that does to the price and the date before going on. A round of changes means one list, gathered from everyone who has a say. Comments that arrive one at a time are charged by the hour.

  ## What I need from you
  {<client> names one person who can approve work|One person at <client> has the last word on each job|I take instructions from a single named person at <client>}. Text should reach me finished and checked, as something I can copy and not as a scan. Where words, pictures or answers come late, the delivery date moves by at least as long, since other jobs will have been booked behind yours.

  {<client> confirms that it may use|It is for <client> to make sure that it has the right to use|I rely on <client> having permission for} whatever it sends me, including photographs of people. Prices, claims, ingredients and any wording that the law requires are your responsibility. I set them as given.

  ## Proofs and printing
  {Colours on a screen at <client> are a guide only|No screen or office printer at <client> will show colour exactly|<client> should expect some difference between screen and press}, and paper changes them again. If a colour matters, ask for a printed proof on the real stock. When I place an order for you the printer's own terms apply, which usually allow them to deliver five per cent over or under. Please check a delivery within {three|five|seven} working days.

  ## Photography
  {A shoot for <client> is booked by the half day|I book shoots for <client> in half days|<client> is charged for a shoot by the half day}, counted from when I arrive. One that is moved with less than two days' notice costs half the fee, unless it is outdoors and the weather is to blame. I choose and edit the pictures that are delivered. Unedited frames are not supplied.

  ## Rights
  {Ideas that <client> does not take up remain mine|Sketches and routes that <client> turns down stay with me|What <client> buys is the finished design and not the drafts}, and I may develop them for somebody else. Typefaces are licensed from their makers and cannot be passed on, so you will need your own licence to edit text. I do not search the trade marks register, and recommend that you have that done before a new name or mark is launched.

  ## Stopping
  {<client> or I may end a job|Either <client> or I can stop a job|A job for <client> may be called off by either of us} by saying so in writing. You then pay for the hours worked and for anything already ordered. If illness keeps me from finishing, I will tell you at once, hand over what there is and suggest somebody who can take it on. I may pause work while an invoice is overdue.

  ## If something goes wrong
  {I will put right my own mistakes for <client> without charge|Where the error is mine, <client> pays nothing for the correction|<client> is not charged for mending a fault of my making}. Beyond that, I am liable for no more than the fee for the job concerned, and not for lost sales. Nothing here limits a liability that the law does not allow to be limited. We will try to settle any disagreement by talking, and failing that the courts of England and Wales decide.

wedding-terms: |
  ---
  # Conditions
  ## Booking
  The date is held once this agreement is signed and the booking fee is paid. The balance is invoiced separately. If you move the wedding to a day on which I am free, all that you have paid moves with it, once. If you cancel, the booking fee is kept, and with less than eight weeks to go half of the balance is due as well.

  ## Before the day
  About a month beforehand we will go through the timings and the groups that you want. Each group takes around three minutes, so I suggest no more than ten. Please name somebody who knows both families to round people up, and tell me of anyone who should not be photographed or should not be stood together.

  It is for you to get the consent of the venue and of whoever conducts the ceremony. Some allow no flash, and some no pictures at all during the vows. I follow their rules.

  ## On the day
  I work mostly without posing people, and cannot promise a picture of any one guest or moment. Guests are welcome to take their own, though I may ask them to wait during the groups. In bad weather we use the best place indoors. I would be grateful for a meal when you have yours, since nobody wants to be photographed eating.

  I carry two cameras, each of which writes to two cards. If illness or accident keeps me away, I will do all I can to send a photographer of the same standard, and if I cannot you get back everything that you have paid.

  ## The pictures
  I choose which frames to deliver, leaving out blinks and repeats, and correct each for colour and exposure. Retouching beyond that is charged by the hour. The copyright stays with me. You may print the pictures and share them with family and friends as you like, but may not sell them or pass them to a supplier or a magazine without asking.

  ## Complaints
  Please tell me of any concern within twenty-eight days of delivery. My liability is limited to the amount that you have paid.

undertaking: |
  ## What is covered
  This undertaking covers whatever <owner> or its advisers tell or show the Recipient about the matter above, in any form, together with the notes, sketches and files that she makes from it. It also covers the fact that talks are taking place.

  It does not cover what is already public through no fault of hers, what she can show that she knew before, or what she is told by somebody who is free to tell it.

  ## Use
  The Recipient will use the information only for the work that <owner> has asked of her. She will make no more copies than that work needs, and will not register a domain, a company name or a trade mark that draws on it. Printers and other suppliers are not to be approached until <owner> says in writing that they may be.

  ## Disclosure required by law
  If a court or a regulator orders her to disclose anything, she may do so to the extent ordered. Where the law allows, she will first tell <owner>, so that it has the chance to object.

  ## Loss
  She will tell <owner> within one working day if she learns or suspects that anybody else has seen the information, and will give reasonable help in limiting the consequences.

  ## Return
  When asked in writing, she will hand back the papers that she was lent, and confirm that she has done so. She may keep what she needs for her own accounts and insurance.

  ## General
  Nothing here obliges <owner> to go ahead, to give the Recipient further work, or to vouch for the accuracy of what it has told her. No right in the information passes to her. She accepts that money may not make good a breach, and that a court may be asked to prevent one.

  A delay in enforcing this undertaking is not a waiver of it. It may be changed only in writing, signed by both sides, and is governed by the law of England and Wales.

employment: |
  ## Place and hours of work
  Your usual place of work is the one named when you were offered the post. <employer> may ask you to work elsewhere from time to time, within reason, and will meet the extra cost of getting there. You are entitled to an unpaid break of twenty minutes on any day on which you work more than six hours.

  ## Probation
  The first {three|six} months are a trial for both sides. You will have a review half way through and another at the end. The period may be extended once, and you will be told why in writing.

  ## Pay
  You are paid in arrears by bank transfer, after tax and National Insurance, and get a payslip each time. Pay is reviewed once a year, though a review does not promise a rise. If you are overpaid by mistake, <employer> will agree with you how it is to be recovered. Expenses are repaid against receipts that are handed in within {two|three} months.

  ## Holiday
  Ask for holiday at least twice as many days ahead as you mean to take. Up to a week may be carried into the next year by agreement. When you leave, you are paid for holiday that you have earned and not taken, and any that you have taken beyond that is deducted from your last pay.

  ## Sickness
  If you cannot work, say so yourself before you were due to start, and say when you expect to be back. For up to seven days your own word is enough. After that <employer> needs a note from a doctor. Sick pay is at least what the law provides. If you fall ill on holiday, you may take those days again.

  ## Other leave
  You have the rights that the law gives to maternity, paternity, adoption, parental, carer's and bereavement leave, and to reasonable time off when somebody who depends on you needs help at short notice. Jury service is allowed for.

  ## Pension and training
  If your age and earnings qualify you, you will be enrolled in a workplace pension and told separately what each side pays in. You may opt out. Training that the job requires is paid for by <employer> and counts as working time.

  ## Conduct
  You are expected to take reasonable care of your own safety and that of others, to report accidents and near misses, and to treat colleagues and the public with courtesy. Equipment and accounts that are provided are for work, and are to be handed back when you leave. Tell <employer> of any other job that could conflict with this one.

  What you learn about other people in the course of your work is to be used for that work only. This goes on applying after you have left. It does not stop you from reporting wrongdoing to the proper authority.

  ## Problems
  Most concerns can be settled by a conversation. If yours is not, put it in writing, and a meeting will be held within ten working days. If there is a concern about your work or conduct, you will be told what it is and can answer it before anything is decided. The usual steps are a written warning, a final warning and dismissal, but theft, violence or a serious breach of safety may lead to dismissal at once.

  You may bring a colleague or a union representative to any such meeting, and may appeal within five working days of the outcome.

  ## Changes
  <employer> will consult you before changing these terms, and will confirm any change in writing within a month. No earlier job counts towards your continuous employment.

service-terms: |
  ## The service
  {<supplier> lets <customer> use|<customer> is granted the use of|For as long as it pays, <customer> may use} the booking service for its own practice, with as many staff accounts as its plan allows. Each account is for one person. Features are added and changed over time, and none that a plan relies on is withdrawn without {sixty|ninety} days' notice.

  {The aim is for <customer> to find the service available|<supplier> aims to keep the service open to <customer>|<customer> can expect the service to be up} for 99.5% of each month, leaving aside maintenance that is announced two days ahead and done outside clinic hours. In a month that falls short, a tenth of the fee is credited on request.

  ## Support
  {Staff at <customer> can write to support|Support answers <customer> by email|Questions from <customer> are taken by email} on working days from nine to five. A fault that stops all booking is answered within an hour, one that affects a single feature within a working day, and anything else within three. Patients should be directed to the clinic and not to <supplier>.

  ## Fees
  {<customer> is invoiced monthly|An invoice goes to <customer> each month|Each month <supplier> sends <customer> an invoice}, and payment is due in thirty days. Prices may rise once a year, with two months' warning. If an invoice is still unpaid fourteen days after a reminder, new bookings may be suspended, though the diary can still be read.

  ## The clinic's part
  {<customer> is responsible for|It falls to <customer> to see to|<supplier> relies on <customer> for} the accuracy of its opening hours and prices, for telling patients how their details are used, and for closing the accounts of staff who leave. The service is a diary. It is not a clinical record, and is not to be relied on in an emergency.

  ## Processing of personal data
  {On behalf of <customer>, <supplier> holds|The data held for <customer> are|For <customer> the service stores} patients' names, contact details, appointments and any letters that they upload, for the purpose of arranging care. Staff who can reach them are bound to secrecy. Hosting, mail and text messages are provided by other firms under written terms, and the clinic is told thirty days before one is added.

  {<supplier> will help <customer> to answer|When asked by <customer>, <supplier> helps with|<customer> will get prompt help with} a patient's request to see, correct or remove their details, and will complete one security questionnaire a year without charge.

  ## Liability
  {Neither <customer> nor <supplier> is liable|Neither <supplier> nor <customer> answers to the other|As between <customer> and <supplier>, there is no liability} for lost profit, or for more in any year than the fees of that year. That limit does not apply to death, injury or fraud. These terms are the whole agreement, and are governed by the law of England and Wales.

font-licence: |
  ## What you are buying
  A font is software, and you are buying leave to use it, not the font itself. The outlines, spacing, code and name remain the property of <maker>. Installing the files means that you accept these terms. The licence starts when payment clears and does not run out.

  ## What is allowed
  - Setting text for books, packaging, signs, advertising and stationery, in any quantity.
  - Making pictures of text for a web site or for social media.
  - Converting letters to outlines and redrawing them for a logo, which your client may register.
  - Embedding a subset in a PDF that can be read and printed but not edited.
  - Keeping one spare copy, in case the computer is lost.

  ## What needs another licence
  - Serving the font to visitors of a web site.
  - Building it into an app, a game, an e-book or a device.
  - Titles for film or broadcast.
  - Products whose main value is the letters, such as stamps, stencils or house numbers.
  - Any service that lets other people set their own text in it.

  ## What is never allowed
  You may not rename, convert, decompile or alter the font files, or make a new typeface from them. If you need a character that is missing, write to us. We can often add it within a week.

  ## Updates and faults
  Corrections to this version are free, and can be fetched from your account. If the font does not work as described, tell us within thirty days and we will mend it or refund you. Since files cannot be handed back, we give no refund for a change of mind. Trial versions are there to be tried first.

  ## Ending
  The licence ends if you break these terms and do not put that right within fourteen days of being asked. Work that was finished before then may stay in use. <maker> is liable for no more than the price that you paid. The law of England and Wales applies.

grant-conditions: |
  ---
  # Conditions of award <reference>
  ## Responsibility
  The award is made to the university, which must provide the space, equipment and support that the application assumed, and see that the work is done lawfully and safely. The principal investigator leads the research and answers to the Council for it. A change of investigator or of institution needs the Council's consent beforehand.

  ## Use of funds
  Money is paid quarterly in arrears. It may be moved between travel, consumables and other direct costs without asking, but not into or out of equipment or estates. Nothing may be charged that was ordered before the start date or delivered after the end date. Travel is by the cheapest reasonable means, and alcohol is not an eligible cost.

  Purchases follow the university's own rules on tendering. Equipment belongs to the university, which insures and maintains it and is encouraged to lend it to others when it is idle.

  ## Staff
  People paid from the award are employees of the university, on the same terms as others of their grade. Each researcher is to have ten days a year for their own development. The Council meets the cost of parental and long-term sick leave, and will extend the award by the same period.

  ## Ethics and permissions
  Work with people, protected species or designated sites may not begin until the necessary approvals are in hand. The university must have a procedure for allegations of misconduct, and must tell the Council when one that concerns this award reaches a formal inquiry.

  ## Publication
  Results are to be published whether or not they support the hypothesis. Articles must be free to read from the day of publication, must cite <reference>, and must say how the underlying data can be obtained. The Council would like five working days' notice of a press release.

  ## Reports
  A short progress report is due each March. A final report and a statement of expenditure are due within three months of the end date, and the last payment is held until both are accepted. Outcomes are collected each year for five years afterwards.

  ## Extension and termination
  One extension of up to six months, at no extra cost, may be requested before the final quarter. The Council may suspend or end the award if these conditions are broken or its own funding is withdrawn, and will then meet commitments that cannot reasonably be cancelled. Its auditors may inspect the accounts at any time up to six years after the end.

will: |
  ---
  ## Earlier wills
  I revoke every will and codicil that I have made before. This will is to be read according to the law of England and Wales, and deals with my property wherever it is.

  ## If my executor cannot act
  If <executor> dies before me, or is unable or unwilling to act, I appoint <heir> instead. An executor may take professional advice at the cost of my estate, and is to be repaid reasonable expenses.

  ## Debts and expenses
  My debts, the cost of my funeral, any tax and the expenses of administration are to be paid before my estate is divided. Gifts of particular things are free of tax and of the cost of delivering them.

  ## Survival
  Anyone who does not outlive me by twenty-eight days is to be treated as having died before me. If the gift to <heir> fails, all that it comprised goes to <executor>, and failing that in equal shares to such of my nieces and nephews as reach eighteen.

  ## My business
  My executor may carry on any business of mine for as long as seems sensible, in order to fulfil orders and sell it as a going concern, or may close it. My executor is not liable for a loss that comes of doing so in good faith.

  ## Powers
  My executor may sell, keep, let, insure or invest any part of my estate as if it were their own, may hand over a thing in place of its value, and may accept the receipt of a parent for anything left to a child.

  ## Funeral
  I would like to be cremated, with as little fuss as can be managed. This is a wish and not a direction.

  ## Signing
  Signed by me in the presence of two witnesses, both there at the same time, who then each signed in my presence. Neither of them, nor anyone married to either, takes anything under this will.

market-rules: |
  ## Booking
  Dates are offered first to those who traded with us last year, and then to the waiting list. We try to have no more than two stalls of a kind at any market. A pitch is yours once it is paid for, and cannot be lent or shared. With fourteen days' notice we move your fee to another date. After that we can do so only if the pitch is filled.

  ## What you may sell
  Goods must be made, grown, blended or designed by you, and be those that you listed when you applied. Please ask before adding a line. Every item needs a visible price, and your trading name and address must be on show. Anything sold by weight needs stamped scales.

  ## Setting up
  A steward in a yellow vest will show you to your pitch. Unload first, move your vehicle, and then build your stall. Drive at walking pace with your hazard lights off, so that people can see you indicate. A pitch that is empty at a quarter to nine may be given to somebody else.

  Keep boxes and signs within your lines. The lane down the middle is for fire engines and must stay clear all day. Please do not pack up before the close, even if you have sold out, as gaps send shoppers home.

  ## Food and drink
  You must be registered with your own council, have allergen information to hand for everything including samples, and bring a way to wash your hands. Urns and hot plates go at the back, out of children's reach. Waste water is not to be tipped down the street drains.

  ## Power
  There are a few sockets, at £5 a day, which must be booked. Leads need a test label from the last twelve months and a mat wherever they cross a path. Generators are not allowed.

  ## Weather
  We trade in rain. If gusts above forty miles an hour are forecast we cancel by six the evening before, by text, and carry your fee forward. On the day, a steward may tell you to take down your sides or your roof.

  ## Leaving
  Take all of your rubbish home, since the bins on the square are for the public. Vehicles may come back on once the steward opens the barrier. Report any accident, however small, before you go.
