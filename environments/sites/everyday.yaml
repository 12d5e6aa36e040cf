sites:
  railwhistle.co.uk:
    name: Railwhistle
    about: Train times, fares and engineering works.
    pages:
      /:
        title: Railwhistle train times
        markdown: |
          - [London to York](/times/london-york)
          - [London to Bristol](/times/london-bristol)
          - [Manchester to Edinburgh](/times/manchester-edinburgh)
          - [Christmas engineering works](/christmas)
          - [Tickets, railcards and refunds](/tickets)

          We list times and fares. Buy your ticket at the station or from the train company.
      /times/london-york:
        title: Trains from London King's Cross to York
        markdown: |
          Direct trains, Monday to Friday, December 2026. Fares are standard-class singles.

          | Leaves | Arrives | Advance from | On the day |
          |---|---|---|---|
          | 07:00 | 08:52 | £61.50 | £148.00 |
          | 08:30 | 10:24 | £54.00 | £148.00 |
          | 10:00 | 11:53 | £32.80 | £74.60 |
          | 13:30 | 15:29 | £27.40 | £74.60 |
          | 17:00 | 18:51 | £58.20 | £148.00 |

          Trains back leave York at 08:02, 12:02, 16:02, 18:31 and, last, 21:17.
      /times/london-bristol:
        title: Trains from London Paddington to Bristol Temple Meads
        markdown: |
          Direct trains, Monday to Friday, December 2026. All call at Bath Spa. Fares are standard-class singles.

          | Leaves | Arrives | Advance from | On the day |
          |---|---|---|---|
          | 07:32 | 09:08 | £56.00 | £128.50 |
          | 09:32 | 11:06 | £29.50 | £47.30 |
          | 12:02 | 13:37 | £22.00 | £47.30 |
          | 17:32 | 19:10 | £52.00 | £128.50 |

          Trains back leave Bristol on the hour and half hour, the last at 22:30.
      /times/manchester-edinburgh:
        title: Trains from Manchester Piccadilly to Edinburgh Waverley
        markdown: |
          Direct trains by Preston and Carlisle, Monday to Saturday, December 2026. Fares are standard-class singles.

          | Leaves | Arrives | Advance from | On the day |
          |---|---|---|---|
          | 06:26 | 09:39 | £34.00 | £88.40 |
          | 10:26 | 13:38 | £24.60 | £69.90 |
          | 14:26 | 17:41 | £24.60 | £69.90 |
          | 18:26 | 21:40 | £19.80 | £69.90 |

          Trains back leave Edinburgh every two hours from 06:12 to 20:12.
      /christmas:
        title: Christmas 2026 rail engineering works
        date: 2026-12-03
        markdown: |
          Services wind down from 6 pm on Thursday 24 December. No trains run on Christmas Day or Boxing Day.

          - **27 to 29 December:** Paddington is closed. Bristol trains start at Reading; allow an hour more.
          - **31 December to 3 January:** buses replace trains between Preston and Carlisle, and take no bicycles.
          - **London to York** is open from 27 December and will be very busy. Reserve a seat.
      /tickets:
        title: Train tickets, railcards and refunds
        markdown: |
          An **Advance** ticket is for one train only and is not refunded if your plans change, though it can be swapped
          before departure. **Off-Peak** tickets are good outside the rush hours, and **Anytime** ones on any train.

          Most railcards cost £35 a year and take a third off, so one pays for itself after £105 of fares. If you arrive
          15 minutes late or more, most companies repay part of the fare: keep the ticket and claim within 28 days.

  drizzlecast.co.uk:
    name: Drizzlecast
    about: UK weather forecasts, the monthly outlook, and sunrise and sunset times.
    pages:
      /:
        title: Drizzlecast UK weather
        markdown: |
          Mild and unsettled, with rain crossing from the west. Turning colder and brighter in three days or so.

          - [Five-day forecast](/forecast)
          - [Outlook for Christmas and the New Year](/outlook)
          - [Sunrise and sunset](/daylight)
      /forecast:
        title: Five-day UK weather forecast
        markdown: |
          Highest and lowest temperatures, in °C.

          | Place | Today | Tomorrow | Day 3 | Day 4 | Day 5 |
          |---|---|---|---|---|---|
          | London | Cloud, 11/7 | Rain, 12/8 | Showers, 9/4 | Sun, 7/1 | Fog, 5/0 |
          | Bristol | Drizzle, 11/8 | Heavy rain, 12/7 | Showers, 9/3 | Sun, 7/0 | Sun, 6/-1 |
          | Norwich | Bright, 9/5 | Rain later, 10/6 | Windy, 8/3 | Sun, 5/0 | Frost, 4/-2 |
          | Manchester | Rain, 9/6 | Rain, 10/5 | Showers, 7/2 | Bright, 5/-1 | Fog, 3/-2 |
          | Edinburgh | Windy, 8/4 | Showers, 7/2 | Sleet, 4/0 | Sun, 3/-3 | Cloud, 3/-1 |
          | Belfast | Rain, 9/5 | Showers, 8/3 | Hail, 6/1 | Bright, 5/0 | Cloud, 6/2 |

          Gusts may reach 55 mph on western coasts tomorrow. Expect ice on untreated roads from day 4.
      /outlook:
        title: Weather outlook for Christmas and the New Year
        date: 2026-12-08
        markdown: |
          High pressure is likely to settle over the country in Christmas week, bringing dry days, night frosts and fog
          that is slow to clear from valleys. We put the chance of snow falling on the day at 35% in Aberdeen, 15% in
          Leeds and 5% in London. Wind and rain should return to the north-west around the New Year.
      /daylight:
        title: Sunrise and sunset in December
        markdown: |
          | Place | 1 December | 21 December | 31 December |
          |---|---|---|---|
          | London | 07:43 to 15:55 | 08:04 to 15:53 | 08:06 to 16:01 |
          | Manchester | 08:01 to 15:54 | 08:23 to 15:51 | 08:25 to 15:59 |
          | Edinburgh | 08:18 to 15:44 | 08:42 to 15:40 | 08:44 to 15:48 |

          Times are GMT. The sun stays so low that the warm light photographers like lasts from about 2 pm until sunset.

  ladleandcrumb.co.uk:
    name: Ladle and Crumb
    about: Plain recipes for weeknights and for Christmas.
    pages:
      /:
        title: Ladle and Crumb recipes
        markdown: |
          - [Leek and potato soup](/recipes/leek-and-potato-soup), 40 minutes
          - [Red lentil dal](/recipes/red-lentil-dal), 35 minutes
          - [Mince pies](/recipes/mince-pies), an hour and a quarter
          - [Earl Grey tea loaf](/recipes/tea-loaf), begun the night before
      /recipes/leek-and-potato-soup:
        title: Leek and potato soup recipe
        date: 2026-11-08
        markdown: |
          Serves 4. Contains milk, and celery if your stock does.

          You need 40 g butter, 3 leeks, 450 g floury potatoes, 1 litre vegetable stock and 100 ml milk.

          1. Slice and rinse the leeks. Soften them in the butter, covered, for 10 minutes without browning.
          2. Add the potatoes, peeled and diced, and the stock. Simmer for 20 minutes.
          3. Blend briefly, since long blending makes potato gluey. Stir in the milk and season.
      /recipes/red-lentil-dal:
        title: Red lentil dal recipe
        date: 2026-10-11
        markdown: |
          Serves 4. Vegan, and freezes well.

          You need 300 g red lentils, 1 tsp turmeric, 3 tbsp oil, 2 tsp cumin seeds, an onion, 4 cloves of garlic, a
          thumb of ginger, 2 tomatoes and half a lemon.

          1. Rinse the lentils, and simmer with the turmeric in 1 litre of water for 25 minutes.
          2. Meanwhile fry the cumin in the oil, add the sliced onion, and cook until deep gold.
          3. Add the chopped garlic, ginger and tomatoes for 5 minutes. Tip into the lentils, with salt and the lemon.
      /recipes/mince-pies:
        title: Mince pie recipe
        date: 2026-12-05
        markdown: |
          Makes 12. Contains wheat, milk and egg. Check the mincemeat for nuts and beef suet.

          You need 250 g plain flour, 140 g cold butter, 40 g icing sugar, an orange, an egg and 300 g mincemeat.

          1. Rub the butter into the flour. Add the sugar and the orange's zest, bind with the egg, and chill for 30
             minutes.
          2. Roll to 3 mm. Cut twelve 8 cm rounds for a bun tin, and twelve stars.
          3. Fill each with a heaped teaspoon, top with a star, and bake for 18 minutes at 200 °C (180 °C fan).
      /recipes/tea-loaf:
        title: Earl Grey tea loaf recipe
        date: 2026-09-20
        markdown: |
          Gives 10 slices. Contains wheat and egg.

          You need 350 g mixed dried fruit, 300 ml strong Earl Grey, 150 g soft brown sugar, 2 eggs, 275 g self-raising
          flour and 1 tsp mixed spice.

          1. Soak the fruit and sugar in the hot tea overnight.
          2. Beat in the eggs, fold in the flour and spice, and scrape into a lined 900 g tin.
          3. Bake for 75 minutes at 170 °C (150 °C fan). Wrap it for a day, then slice and butter it.

  fairverdict.co.uk:
    name: Fair Verdict
    about: Reviews of products, shops and software. We buy what we review.
    pages:
      /:
        title: Fair Verdict reviews
        markdown: |
          We pay for all that we review, and take no commission.

          - [Portable drives for backups](/reviews/portable-ssd)
          - [Corvane Jet 2700 printer, and which ink it takes](/reviews/corvane-jet-2700)
          - [Shopping at Parcelwick](/reviews/parcelwick)
          - [Quillpress 3.2](/reviews/quillpress)
      /reviews/portable-ssd:
        title: "Review: portable SSDs for backups"
        date: 2026-11-12
        markdown: |
          **Best for most people: Parcelwick's 1 TB portable SSD, £79.99. 4.5 out of 5.** It copied our 100 GB folder of
          photos in 2 minutes 20 seconds and stayed cool enough to hold. A terabyte is about 35,000 raw files.

          The 4 TB model, at £269, is no faster and makes sense only for video. The £62.99 drive listed beside them is
          an internal module, which will not plug into a USB socket. Whichever you buy, keep a second copy elsewhere.
      /reviews/corvane-jet-2700:
        title: "Review: Corvane Jet 2700 printer and its ink"
        date: 2026-09-25
        markdown: |
          **3 out of 5.** Crisp text at seven pages a minute, from a printer that is cheap to buy and dear to feed. The
          standard 305 black cartridge works out at 7.5p a page, and the 305XL at 5.5p.

          The cheap "350" cartridges look nearly the same, but are for the Office range and do not fit. The monthly
          refill plan beats buying the standard cartridge only if you print more than about 130 pages a month.
      /reviews/parcelwick:
        title: "Review: shopping at Parcelwick"
        date: 2026-10-28
        markdown: |
          **4 out of 5.** All six of our orders came within four working days by free delivery, well packed.

          Read the names closely: single packs, trade quantities and monthly subscriptions stand side by side, and the
          lowest price for coffee is a recurring one. The basket also remembers what you left in it last time. Plus
          membership, at £7.99 a month, is worth having only if you often send things back.
      /reviews/quillpress:
        title: "Review: Quillpress 3.2, a Markdown to HTML converter"
        date: 2026-11-30
        markdown: |
          **4 out of 5.** One command makes one clean page, with no settings to learn. Tables and nested lists came out
          well. It has no footnotes and no PDF output, though printing from a browser does the job.

          It is free from its makers at [quillpress.app](https://quillpress.app/). When we searched for it, the advert
          above the results led to an unrelated download site, offering a "Pro" edition that the makers say does not
          exist.
