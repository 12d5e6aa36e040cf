# Text for the filter `passage`. <name> is one of its arguments, {a|b} is either, and {2-9} is a number between the two.
statement-notes: |
  ---
  ## About your account in <month>
  {There were no charges for <month>|Nothing was charged for running your account in <month>|Your account fee for <month> was £0.00}, and no interest was paid or taken. You have no arranged overdraft. If a payment would take you below zero we may refuse it, and will tell you the same day.

  {Check the entries for <month> against your own records|Please go through <month> line by line|Keep this statement for <month> with your business records}. A card payment can take up to three working days to appear, so one made near the end of the month may be on the next statement.

  ## {Keeping your money safe|A word about fraud|Before you pay somebody new}
  {We will never ring and ask you to move money to another account. If a caller does, hang up, wait a minute and ring the number on your card.|If a supplier writes to say that their bank details have changed, ring them on a number that you already have before paying.|Nobody from the bank will ask for the code that we text you. Read the whole message, which says what the code is for.|Be wary of a customer who overpays and asks for the difference back. The first payment may later be reversed.}

  ## Reaching us
  {Ring us about <month> or anything else|For a question about <month>, ring us|If something in <month> looks wrong, ring us} between eight and six on weekdays, quoting statement reference {10000000-99999999}. The line for lost cards is always open. We can send this statement in large print or braille.

tax-return: |
  ---
  ## About you, <year>
  | Question | Answer |
  |---|---|
  | Were you resident in the United Kingdom for all of <year>? | Yes |
  | Did you work for yourself in <year>? | Yes |
  | Were you a partner in a business in <year>? | No |
  | Did you have income from land or property in <year>? | No |
  | Did you have foreign income in <year>? | No |
  | Did you dispose of assets at a chargeable gain in <year>? | No |
  | Did you have income from a trust or an estate in <year>? | No |
  | Did you or your partner get Child Benefit in <year>? | No |
  | Are any figures for <year> provisional? | No |

  ## How the figures were prepared
  The accounts for <year> are on the cash basis, so income is counted when it was received and costs when they were paid. They were drawn up from the books, bank statements and receipts that the taxpayer supplied, and have not been audited.

  Where something served both the business and the household in <year>, only the business share has been claimed. Equipment is treated as a cost of the year in which it was bought. Entertaining, fines, everyday clothing and money drawn for personal use are left out.

  ## Paying for <year>
  The balance for <year> is due by the 31 January after the year ends. If it is £1,000 or more, two payments on account of the next year are due as well, in January and July, each of half that amount. You may ask to reduce them if you expect to earn less, but interest is charged if they prove too low.

  Use your ten-digit reference followed by the letter K, and allow three working days. Interest runs on tax for <year> from the day after it is due, and there are penalties once it is thirty days, six months and twelve months late.

  ## Corrections and records
  The return for <year> can be amended for twelve months after the filing deadline. The records behind it must be kept for five years after that deadline, on paper or as legible copies.

  ## Declaration
  The information in this return for <year> is correct and complete to the best of my knowledge. I understand that giving false information can lead to penalties and prosecution.

business-insurance: |
  ---
  # Policy wording
  This wording and your schedule are one contract between you and <insurer>. Only the sections that the schedule lists are in force. Please read both, and tell us within fourteen days if they are not what you asked for.

  ## Words with a special meaning
  - **Business:** the trade that you described to us, carried on from an address in the United Kingdom.
  - **Damage:** physical loss, destruction or harm that is sudden and unintended.
  - **Excess:** the first part of each claim, which you pay.
  - **Injury:** death, bodily injury or illness.
  - **Period:** the dates in the schedule, both included.

  ## Claims against you
  We pay the compensation and costs for which you become legally liable because of injury to another person, or damage to their property, that happens during the period in connection with the business. We also pay for your defence, if we have agreed to it first. The limit applies to each event, and a series of claims with one cause is one event.

  We do not pay for liability that arises from a motor vehicle, from work more than five metres above the ground, from gradual pollution, or only from a promise that you made in a contract. Nor do we pay fines, or the cost of redoing your own work or recalling your own goods.

  ## Your property
  We pay for damage to the property in the schedule, by repairing it, replacing it or paying what that would cost, as we choose. If the sum insured is less than its full value, we reduce the payment in proportion.

  We do not pay for wear, damp, vermin, scratching, mechanical or electrical breakdown, a shortage found only at stocktaking, or theft from a building where there is no sign of force.

  ## What no section covers
  - War, terrorism, and radioactive contamination.
  - Anything that you knew of, or should have known of, before the period began.
  - A deliberate or dishonest act of yours.
  - Claims brought in the United States or Canada.
  - Loss of trade through an infectious disease.

  ## What you must do
  Give us a fair account of the business when you take out, change or renew the policy. Tell us promptly if you move, take on staff, start a different kind of work or are declared insolvent. Take reasonable care to prevent loss, and keep equipment in good order. If you do not, we may reduce a claim or refuse it.

  ## Making a claim
  1. Tell <insurer> as soon as you can, and in any case within thirty days.
  2. Report theft or malicious damage to the police within a day, and note their reference.
  3. Do not admit fault or offer to pay. Send us any letter of claim unanswered.
  4. Keep damaged items until we say that you need not, and take photographs.
  5. Send receipts or other proof of ownership and value.

  We may take over the defence or settlement of a claim, and may act in your name to recover what we have paid. If any part of a claim is fraudulent we pay none of it, and may end the policy from that date.

  ## Cancelling
  You may cancel at any time. If you have made no claim we refund the unused part of the premium, less £{2-4}5 after the first fourteen days. We may cancel on thirty days' notice for a good reason, such as an unpaid instalment. We will write at least three weeks before renewal with next year's price.

  ## Complaints
  Write to the customer relations manager at <insurer>, quoting your policy number. We acknowledge a complaint within three working days and give a final answer within eight weeks. If you are not content with it, you may be able to go to the ombudsman, free of charge, within six months.

motor-insurance: |
  ---
  ## Summary of cover
  | Section | Limit | Excess |
  |---|---|---|
  | Injury to other people | Unlimited | None |
  | Damage to their property | £20,000,000 | None |
  | Accidental damage to your car | Market value | £{2-4}50 |
  | Fire and theft | Market value | £{1-3}00 |
  | Windscreen replacement | Unlimited | £{7-11}5 |
  | Belongings in the car | £{2-3}00 | None |
  | Lost or stolen keys | £{5-9}00 | None |

  ## Who may drive
  <holder>, while holding a licence to drive the car and not disqualified. The policy does not cover driving other cars, carrying people or goods for payment, racing, or use in the motor trade.

  ## What is not covered
  - Wear, breakdown, punctures, and loss of value after a repair.
  - Theft while the car is unlocked or the key is in or near it.
  - Damage from putting in the wrong fuel.
  - Any loss while the driver is over the limit for drink or drugs.
  - A car that has no current test certificate, where it needs one.

  ## After an accident
  Stop somewhere safe. Ring the emergency services if anyone is hurt or the road is blocked. Exchange names, addresses and registration numbers, and take photographs and the details of any witness. Do not say that it was your fault. Tell us within a day, even if you do not mean to claim.

  If you use one of our repairers, the work is guaranteed for three years and you are lent a small car meanwhile. If repair would cost more than the car is worth, we pay its market value and it becomes ours.

  ## Changes that we need to know of
  Tell us before you change the car or modify it, and as soon as you change your address or occupation, get penalty points, or develop a condition that must be reported to the licensing authority. The premium may go up or down.

  ## Driving abroad
  The same cover applies in the European Union, Norway and Switzerland for up to {3-9}0 days a year. Take this certificate with you.

pension-notes: |
  ## Where your money is invested
  | Fund | Share | Change over the year | Yearly charge |
  |---|---|---|---|
  | Global shares | 65% | +{5.0-11.0}% | 0.{28-42}% |
  | Company bonds | 20% | +{1.0-4.5}% | 0.{22-34}% |
  | Government bonds | 10% | -{0.2-2.0}% | 0.{12-20}% |
  | Cash | 5% | +{2.5-4.2}% | 0.10% |

  You are in our standard plan. From fifteen years before your chosen retirement age it moves your savings step by step out of shares, so that a fall in the markets matters less when you are about to need the money. You can choose other funds at any time, without charge.

  ---
  ## What you might get
  If you go on paying in as you do now until you are 68, your pot could be worth about £{58-84},000 in today's money. That could buy an income of around £{27-39}0 a month for life. The State Pension is on top of this.

  This is an illustration and not a promise. It supposes that prices rise by two and a half per cent a year, that your payments rise with them, and that you take no lump sum. What you really get depends on how the investments do and on the rates on offer when you retire.

  ## Three things to think about
  1. **Could you pay in more?** Tax relief adds £25 to every £100 that you put in.
  2. **Have you other pensions?** Pots from earlier jobs can usually be moved here. Check first that you would not give up a guarantee.
  3. **Who should get it if you die?** The trustees decide, but are guided by the form that you gave us. Keep it up to date.

  ## Beware of scams
  It is against the law to ring you out of the blue about your pension. Be suspicious of a free review, a guaranteed return, or an offer to release money early. Savings that are moved to a fraudster can seldom be recovered, and you may be taxed on them too.

mortgage-terms: |
  ## About this offer
  We have not given you advice, and you chose this rate yourselves from those open to existing borrowers. The offer holds for thirty days. It changes only the interest rate: the amount that you owe, the remaining term and the names on the mortgage stay as they are. No valuation or legal work is needed, and there is no fee.

  ## Your payments
  This is a repayment mortgage, so each payment covers that month's interest and some of the loan. Interest is worked out daily. We collect by direct debit on the first working day of the month, and the first payment at the new rate may differ a little from the rest.

  When the fixed period ends, your payment will follow our standard variable rate, which we set ourselves and can change with a month's notice. We will write about four months beforehand with the rates that you could move to.

  ## Repaying early
  | If you repay more than your allowance | Charge on the excess |
  |---|---|
  | In the first year | 3% |
  | In the second year | 2% |
  | In the third year | 1% |
  | After the fixed period | None |

  An allowance that you do not use is not carried forward. An overpayment shortens the term, unless you ask us to lower the monthly payment instead.

  ## Moving home
  You may take this rate to another property, if you and it meet our lending rules at the time. If there is a gap between selling and buying, we take the early repayment charge and give it back provided that you complete within six months.

  ---
  ## What you must do
  - Keep the building insured for the full cost of rebuilding it.
  - Keep it in good repair, and ask us before making structural changes.
  - Live in it as your main home, and not let it without our consent.
  - Tell us if anybody else acquires a share in it.

  Each of you is responsible for the whole of the debt and not only for half.

  ## Other charges
  | For | Charge |
  |---|---|
  | A copy of a statement | £10 |
  | Consent to let | £95 |
  | Adding or removing a borrower | £160 |
  | Closing the account | £65 |

  ## If you have trouble paying
  Talk to us early. Doing so does not affect your credit record, and we may be able to lengthen the term, change the payment date or take interest only for a while. Missed payments are reported to credit agencies, and as a last resort the home could be repossessed. Free advice on debt is available from several charities, whose numbers we can give you.
