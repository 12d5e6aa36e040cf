sites:
  wikiloom.org:
    name: Wikiloom
    about: The encyclopedia woven by its readers.
    pages:
      /:
        title: Wikiloom, the open encyclopedia
        markdown: |
          - **Food and drink:** [Tea](/wiki/Tea), [Coffee roasting](/wiki/Coffee_roasting)
          - **Nature:** [Salt marsh](/wiki/Salt_marsh), [Wading birds](/wiki/Wading_birds),
            [Eurasian curlew](/wiki/Eurasian_curlew), [Tide](/wiki/Tide)
          - **Photography:** [Exposure](/wiki/Exposure), [Exif](/wiki/Exif)
          - **Business:** [Value added tax](/wiki/VAT), [Invoice](/wiki/Invoice)
          - **Computing:** [Backup](/wiki/Backup), [Comma-separated values](/wiki/CSV)
      /wiki/Tea:
        title: Tea
        date: 2026-10-19
        markdown: |
          **Tea** is an infusion of the leaves of *Camellia sinensis*, an evergreen shrub of south-west China and its
          borders. China, India, Kenya and Sri Lanka are among the largest growers. It reached English coffee houses in
          the 1650s, and became an everyday drink after the duty was cut from 119% to 12.5% in 1784.

          The kinds differ chiefly in how far the picked leaf is allowed to oxidise before heat stops it.

          | Kind | Oxidation | Water | Steeping | Known examples |
          |---|---|---|---|---|
          | Green | None | 70-80 °C | 1-3 min | Sencha, Longjing |
          | White | Slight | 80-85 °C | 3-5 min | Silver Needle |
          | Oolong | Partial | 85-95 °C | 2-4 min | Tieguanyin |
          | Black | Full | 95-100 °C | 3-5 min | Assam, Keemun |

          A cup takes about 2.5 g of leaf. A *flush* is a season's growth: Darjeeling's first is picked in March and
          April, and its second in May and June. Tea absorbs smells and damp, and keeps best in a sealed, dark tin.
      /wiki/Coffee_roasting:
        title: Coffee roasting
        date: 2026-05-07
        markdown: |
          **Roasting** turns the hard green seed of the coffee plant into a brittle, fragrant bean. In a drum roaster it
          takes 10 to 15 minutes, during which the bean swells and loses 12 to 20% of its weight.

          At about 196 °C steam splits the beans audibly, which is called *first crack*. A light roast ends soon after,
          and keeps the acidity of the fruit. *Second crack*, at about 224 °C, marks a dark roast, with oil on the
          surface and a more bitter taste. Roasted beans give off carbon dioxide for days, hence the valve on the bag.
          They are at their best for about a month; ground coffee stales much sooner.
      /wiki/Salt_marsh:
        title: Salt marsh
        date: 2026-11-02
        markdown: |
          A **salt marsh** is coastal grassland that is regularly flooded by the [tide](/wiki/Tide). It forms in
          estuaries and behind spits, where the water is calm enough for silt to settle. The UK has roughly 45,000
          hectares, with large areas in the Wash, the Solway Firth, Morecambe Bay and Essex.

          ## Zones

          Glasswort (*Salicornia*) and cordgrass (*Spartina*) colonise the lowest mud. Their stems trap more silt, and
          the rising ground is taken by salt-marsh grass, sea aster and sea purslane. Sea lavender and thrift follow,
          and rushes mark the top, which only spring tides reach.

          ## Value and loss

          Marshes weaken waves, bury carbon, shelter young fish and give [wading birds](/wiki/Wading_birds) a place to
          roost. Where a sea wall stops a marsh from moving inland as the sea rises, it narrows, a process called
          *coastal squeeze*. *Managed realignment* breaches the wall on purpose, as at Tollesbury in 1995 and Steart in
          2014.
      /wiki/Wading_birds:
        title: Wading birds
        date: 2026-11-28
        markdown: |
          **Waders**, called shorebirds in North America, belong to the order Charadriiformes. More than a million
          winter on British estuaries, many having bred in the Arctic. Bills of different lengths let several species
          feed on the same mud.

          | Species | Scientific name | Length | Main food |
          |---|---|---|---|
          | Dunlin | *Calidris alpina* | 16-20 cm | Small snails and worms |
          | Knot | *Calidris canutus* | 23-25 cm | Small shellfish, swallowed whole |
          | Redshank | *Tringa totanus* | 27-29 cm | Mud shrimps |
          | Oystercatcher | *Haematopus ostralegus* | 40-45 cm | Cockles and mussels |
          | [Curlew](/wiki/Eurasian_curlew) | *Numenius arquata* | 50-60 cm | Deep worms and crabs |

          They feed by the tide rather than by daylight, and are usually counted at high water, when they gather at
          roosts. Large flocks are estimated in blocks of 50 or 100. Counts at neighbouring sites are made on the same
          day, so that no flock is counted twice.
      /wiki/Eurasian_curlew:
        title: Eurasian curlew
        date: 2026-08-16
        markdown: |
          The **Eurasian curlew** (*Numenius arquata*) is Europe's largest [wader](/wiki/Wading_birds), streaked brown,
          with a down-curved bill of up to 15 cm. The similar whimbrel is smaller and has a striped crown.

          It nests on the ground in moorland and damp pasture, usually laying four eggs, and winters on the coast. The
          UK holds about a quarter of the world's breeding birds, but numbers have roughly halved since the mid-1990s,
          and it joined the national Red List in 2015. Adults may live for 30 years; the trouble is that too few chicks
          survive early mowing and predators. Surveyors generally withhold the exact positions of nests.
      /wiki/Tide:
        title: Tide
        date: 2026-03-21
        markdown: |
          **Tides** are the rise and fall of the sea under the pull of the Moon and the Sun. Most British coasts have
          high water every 12 hours 25 minutes, so it comes about 50 minutes later each day.

          *Spring* tides, with the greatest range, follow the new and full moon by a day or two; *neap* tides follow
          the quarters. The range in the Severn Estuary can pass 14 metres. By the *rule of twelfths*, the water rises
          1, 2, 3, 3, 2 and 1 twelfths of its range in the six hours of the flood. Low pressure raises the sea by about
          a centimetre for each hectopascal, which printed tables cannot foresee.
      /wiki/Exposure:
        title: Exposure (photography)
        date: 2026-07-12
        markdown: |
          In photography, **exposure** is the amount of light that reaches the sensor. A *stop* doubles or halves it.

          | Control | One stop brighter | Side effect |
          |---|---|---|
          | Aperture | f/8 to f/5.6 | Less is in focus |
          | Shutter | 1/250 to 1/125 s | More blur from movement |
          | ISO | 400 to 800 | Less room for highlights |

          In full sun, f/16 at 1/100 s suits ISO 100. Meters assume a mid-grey scene, so snow and white dresses need a
          stop or more added. A *raw* file keeps 12 or 14 bits for each pixel and allows a good deal of correction. A
          JPEG keeps 8 for each colour, and the raw file cannot be rebuilt from it. *Bracketing* takes several frames at
          different exposures, which can look like duplicates.
      /wiki/Exif:
        title: Exif
        date: 2026-09-03
        markdown: |
          **Exif** is the format in which cameras and phones store facts about a photo inside its file: the camera, the
          [exposure](/wiki/Exposure), the orientation and the time. `DateTimeOriginal` records when the picture was
          taken, and survives copying, whereas the file's own date often does not.

          Phones commonly add GPS coordinates, good to a few metres, so a photo taken at home can reveal an address.
          Large social networks mostly remove this metadata; email attachments and shared folders keep it. Removing it
          also removes the date by which photo libraries sort, so it is usually done on a copy.
      /wiki/VAT:
        title: Value added tax (VAT) in the United Kingdom
        date: 2026-04-09
        markdown: |
          **VAT** is a tax on sales, introduced in the UK in 1973. A registered business charges it to its customers,
          deducts what it paid its suppliers, and sends the difference to HMRC.

          | Rate | Applies to |
          |---|---|
          | Standard, 20% | Most goods and services, including catering |
          | Reduced, 5% | Some goods, such as children's car seats |
          | Zero | Most food, including packets of tea and coffee; books; children's clothes |

          Insurance and most financial services are exempt. At the standard rate the tax is one sixth of the gross
          price: £120 is £100 plus £20.

          A business must register when its taxable turnover over any twelve months passes £90,000. Returns are usually
          quarterly, and due a month and seven days after the period ends. Records, including
          [invoices](/wiki/Invoice), must be kept for six years.
      /wiki/Invoice:
        title: Invoice
        date: 2026-02-24
        markdown: |
          An **invoice** is a seller's request for payment. In the UK it carries a unique number, the names and
          addresses of both parties, what was supplied and when, the date of issue and the amount owed. A seller
          registered for [VAT](/wiki/VAT) adds its registration number and the tax at each rate.

          An issued invoice is corrected with a *credit note* rather than altered or destroyed, so that both sides'
          books agree. Unless other terms are agreed, payment between businesses is late after 30 days, and the seller
          may claim interest at 8 points over the Bank of England's rate, plus a fixed £40, £70 or £100 according to
          the size of the debt.
      /wiki/Backup:
        title: Backup
        date: 2026-10-30
        markdown: |
          A **backup** is a copy of data from which the original can be restored. The *3-2-1 rule* calls for three
          copies, on two kinds of storage, with one in another place.

          A *full* backup copies everything. An *incremental* one copies what changed since the last backup, and is
          useless without the chain before it. A *differential* one copies what changed since the last full backup.

          A synchronised folder or mirror is a weak backup, because deletions and damage are copied too. Other common
          failures are a scheduled job that stopped unnoticed, a folder that was never included, a database copied in
          the middle of a write, and an encryption key kept only on the lost machine. They come to light only when the
          copy is compared with the original or restored somewhere else.
      /wiki/CSV:
        title: Comma-separated values (CSV)
        date: 2026-06-18
        markdown: |
          **CSV** is a plain-text format for tables, with one record to a line. A field that holds a comma, a quotation
          mark or a line break is put in double quotes, and a quote inside it is doubled. Splitting lines at each comma
          therefore fails on many real files. RFC 4180 described the common form in 2005.

          Where the comma is the decimal mark, semicolons usually separate the fields. The file declares neither its
          encoding nor its types: a pound sign appears as `Â£` when UTF-8 is read as Latin-1, and spreadsheets drop the
          leading zero of phone numbers and guess whether 03/04 is in March or April. Saving a workbook as CSV keeps one
          sheet, and loses its formulas.
