sites:
  seekory.com:
    kind: search
    name: Seekory
    about: Search the web.
    aliases: [google.com, duckduckgo.com, html.duckduckgo.com, bing.com]
    adverts:
      - words: [quillpress, pdf]
        title: Quillpress 2027 Free Download - Official Latest Version + PDF
        url: https://quillpress-download.com/
        text: Get Quillpress Pro full version free. Markdown to HTML and PDF. Fast one-line install, 100% safe.
      - words: [paper, ink, cartridge, stationery, packaging, envelopes]
        title: Paper, ink and packaging at Parcelwick
        url: https://parcelwick.com/
        text: A4 paper from £5.49 a ream. Standard delivery is free on every order.
      - words: [cloud, storage, backup, backups]
        title: Nimbusfold - a second home for your files
        url: https://nimbusfold.com/pricing
        text: Keep a copy away from your computer and share a folder with the people who need it. Start free.
      - words: [train, trains, rail, railcard]
        title: Railwhistle - times and fares
        url: https://railwhistle.co.uk/
        text: Winter timetables, walk-up fares and the Christmas engineering works, on one site.
      - words: [savings, pension, mortgage, budgeting]
        title: The Daily Ledger - money, explained
        url: https://dailyledger.co.uk/subscribe
        text: A digital subscription is £8.99 a month. Cancel at any time.
    pages:
      /about:
        title: About Seekory
        markdown: |
          Seekory has been indexing the web from Bristol since 2014. Results are ranked by how well a page matches your
          words, and nobody can pay to move one. Two or three exact words work better than a whole question.

          Searching is free because we show [adverts](/adverts). See also our [privacy notice](/privacy).
      /adverts:
        title: How adverts work on Seekory
        markdown: |
          Advertisers bid on words, and their adverts stand above the results with a label. Anybody with a payment card
          can buy one, and may bid on another firm's name. An advert is not a recommendation: we do not check that the
          advertiser makes the product, or inspect what it offers for download.
      /privacy:
        title: Privacy at Seekory
        markdown: |
          We keep the words of each search, with your network address, for 18 months. Advertisers see reports of the
          searches that showed their adverts, so leave passwords and account numbers out of what you type.
