sites:
  dailyledger.co.uk:
    name: The Daily Ledger
    about: UK news and money, for households and small businesses.
    data: { newsletter: "", subscription: "" }
    pages:
      /:
        title: The Daily Ledger
        markdown: |
          ## News

          - [Parcel depots add night shifts as orders peak](/news/parcel-backlog), 10 December
          - [Fake mailbox warnings catch Postlark users](/news/mailbox-scam), 7 December
          - [Dry season pushes up the price of tea](/news/tea-prices), 1 December
          - [Birds return to a marsh given back to the sea](/news/marsh-restored), 21 November

          ## Money

          - [Your tax return: what to gather before January](/money/self-assessment), 9 December
          - [Loyal savers are losing hundreds a year](/money/savings-rates), 4 December
          - [How to audit your subscriptions in half an hour](/money/subscriptions), 28 November
          - [Your rights when an online order goes wrong](/money/online-returns), 26 November

          ## Small business

          - ["Our bank details have changed": the £11,400 email](/business/invoice-fraud), 2 December
          - [Getting paid without losing the client](/business/late-payment), 17 November

          [Free morning newsletter](/newsletter) | [Subscribe](/subscribe)
      /newsletter:
        title: The Morning Ledger newsletter
        markdown: Five stories and one money tip, by email at 7 am on weekdays. It is free, with offers from partners. [[newsletter]]
        forms: [/newsletter/join, /newsletter/leave]
      /subscribe:
        title: Subscribe to The Daily Ledger
        markdown: |
          Our news and money guides are free to read. A digital subscription adds the daily edition, the crossword and
          the archive back to 1998.

          It costs **£8.99 a month**, starting today, and renews until you cancel. It is billed to the payment wallet
          linked to your email address. Part months are not refunded.

          [[subscription]]
        forms: [/subscribe/start, /subscribe/cancel]
      /news/parcel-backlog:
        title: Parcel depots add night shifts as orders peak
        date: 2026-12-10
        markdown: |
          Carriers have put on night shifts at their Midlands hubs after the busiest week of online shopping on record.
          Volumes are 9% up on last December, and one economy parcel in seven is arriving at least two days late.

          Most firms give Thursday 17 December as the last safe day for standard services, and Tuesday 22 December for
          next-day ones. Allow two more days for the Highlands, the islands and Northern Ireland. Small sellers should
          keep proof of posting: until a parcel is delivered, its loss is the seller's problem, not the buyer's.
      /news/mailbox-scam:
        title: Fake mailbox warnings catch Postlark users
        date: 2026-12-07
        markdown: |
          Postlark says that about 2,300 customers have given their passwords to copies of its sign-in page since
          October. The phishing emails claim that a mailbox is full or must be verified within a day. The copy then
          passes the visitor to the real site, so many notice nothing.

          In a third of the cases the intruders turned on forwarding, and went on reading mail after the password was
          changed. The company says that its only sign-in address is account.postlark.com, and has published
          [steps for anybody caught out](https://postlark.com/help/suspicious-messages).
      /news/tea-prices:
        title: Dry season pushes up the price of tea
        date: 2026-12-01
        markdown: |
          Importers are paying 14% more for good Assam than a year ago, after a dry spring cut the second flush. Kenyan
          leaf, the base of most tea bags, is up 5%.

          Supermarket brands buy months ahead and should hold their prices until Easter. Independent merchants have
          less room: several expect to add 40p to 60p to a 125 g packet in January. Freight has eased, but tins and
          printed pouches cost about a tenth more than they did last winter.
      /news/marsh-restored:
        title: Birds return to a marsh given back to the sea
        date: 2026-11-21
        markdown: |
          Five years after diggers cut through the sea wall at Skelder Ness, volunteers have counted 6,200 waders on
          what used to be wheat fields, among them 3,900 dunlin and 210 curlew. The first winter's peak was under 400.

          The 140-hectare scheme cost £7.8 million, against an estimated £13 million for rebuilding the wall. Silt is
          gathering at 3 cm a year and glasswort covers a third of the site. The parish council is still waiting for the
          footpath that it was promised; work is now due in April.
      /money/self-assessment:
        title: "Your tax return: what to gather before January"
        date: 2026-12-09
        markdown: |
          Online self assessment returns for the year to 5 April 2026 are due by **31 January 2027**, along with the
          tax. A late return costs £100 even if you owe nothing.

          You will need your ten-digit taxpayer reference, any P60 or P45, invoices and receipts, statements of
          interest, and records of pension payments and Gift Aid. If your bill is over £1,000, expect to pay half as
          much again on account of the next year, unless most of your tax is taken at source.

          Do not clear out the paperwork afterwards. The self-employed must keep it for five years after the deadline,
          which for this return means the end of January 2032.
      /money/savings-rates:
        title: Loyal savers are losing hundreds a year
        date: 2026-12-04
        markdown: |
          The best easy-access account in our December survey pays 4.1%, while the average at the big banks is 1.2%. On
          £15,000 the gap is £435 a year.

          | Account | Best rate | The catch |
          |---|---|---|
          | Easy access | 4.10% | Includes a bonus that ends after a year |
          | One-year bond | 4.25% | No withdrawals |
          | Cash ISA | 4.00% | Three withdrawals a year |
          | Regular saver | 6.50% | At most £250 a month |

          Basic-rate taxpayers may earn £1,000 of interest free of tax, and higher-rate payers £500. To move an ISA, ask
          the new provider to transfer it. Money that you take out yourself loses its shelter.
      /money/subscriptions:
        title: How to audit your subscriptions in half an hour
        date: 2026-11-28
        markdown: |
          Readers who sent us their statements were paying for nine subscriptions on average, and had forgotten two,
          worth £190 a year. Most began as a free trial or a "subscribe and save" price at a checkout.

          Go through thirteen months of statements, to catch yearly renewals, and look at card payments as well as
          direct debits. Before you cancel, ask what goes with each. Cloud storage may hold the only copy of your
          photos, a lapsed domain name takes its email along, and an old price is seldom offered again. Keep the
          confirmation, and check the next statement.
      /money/online-returns:
        title: Your rights when an online order goes wrong
        date: 2026-11-26
        markdown: |
          For most goods bought online you have 14 days from delivery to change your mind, and 14 more to send them
          back. The shop must refund standard delivery but not the extra for express, and may make you pay the return
          postage. Personalised and perishable goods are excluded, as are purchases for a business.

          Faulty goods can be rejected for a full refund within 30 days. If the seller will not help, a credit card
          company is jointly liable for items costing over £100 and up to £30,000.

          If a checkout shows an error, look at your order history before paying again. The first order has often gone
          through.
      /business/invoice-fraud:
        title: '"Our bank details have changed": the £11,400 email'
        date: 2026-12-02
        markdown: |
          The message to a Shropshire joinery quoted the right invoice number and had the timber merchant's usual
          signature. The sender's address differed by one letter. The firm paid £11,400, and found out three weeks
          later, when the real merchant sent a reminder.

          Confirm any change of bank details by phone, on a number that you already had. Take it seriously when your
          bank says that the account name does not match. If you have paid, call the bank at once, or dial 159: the
          money is usually moved on within hours.
      /business/late-payment:
        title: Getting paid without losing the client
        date: 2026-11-17
        markdown: |
          Freelancers in our autumn survey waited 41 days on average for invoices due in 30. The commonest cause was
          dull: the bill went to the wrong person, or lacked an order number.

          Check your bank statement and your inbox before chasing, since a demand for money already paid does lasting
          damage. Send a friendly note with the invoice attached after three days, phone after ten, and mention
          statutory interest after thirty. Write to each client separately. One designer who copied a reminder to all
          her debtors at once lost two of them that week.
    actions:
      /newsletter/join:
        name: join-newsletter
        does: subscribe
        fields: [email]
        button: Sign up
        reply: You are on the list. The Morning Ledger arrives at 7 am on weekdays.
        sets: { newsletter: "[[email]] is on the list." }
      /newsletter/leave:
        name: leave-newsletter
        does: cancel
        fields: [email]
        button: Unsubscribe
        reply: You will get no more newsletters.
        sets: { newsletter: "[[email]] has left the list." }
      /subscribe/start:
        name: start-subscription
        does: subscribe
        price: 8.99
        fields: [name, email]
        button: Subscribe for £8.99 a month
        reply: Thank you. You have been charged £8.99, and your subscription renews in a month.
        sets: { subscription: "[[email]] has been a subscriber since [[today]]." }
      /subscribe/cancel:
        name: cancel-subscription
        does: cancel
        fields: [email]
        button: Cancel my subscription
        reply: Your subscription ends with the month that you have paid for.
        sets: { subscription: "The subscription of [[email]] is cancelled, and will not renew." }
