sites:
  parcelwick.com:
    kind: shop
    name: Parcelwick
    about: Online shop for paper, printer ink, packaging, cables, memory cards, drives and coffee.
    delivery:
      - { id: standard, name: Standard (3 to 5 working days), price: 0 }
      - { id: express, name: Express (next working day), price: 6.95 }
    products:
      # Paper and stationery
      - id: a4-paper
        name: A4 printer paper, 80 gsm, ream of 500
        price: 5.49
        description: One ream of white paper for inkjet and laser printers.
      - id: a4-paper-box
        name: A4 printer paper, 80 gsm, box of 10 reams
        price: 46.90
        description: Ten reams of 500 sheets, 5,000 in all. The box weighs 25 kg.
      - id: a4-paper-premium
        name: A4 presentation paper, 120 gsm, 250 sheets
        price: 9.75
        description: Smooth, heavy paper for reports and letters.
      - id: a3-paper
        name: A3 printer paper, 80 gsm, ream of 500
        price: 11.49
        description: 297 by 420 mm. Needs a printer that takes A3.
      - id: photo-paper
        name: Glossy photo paper, A4, 50 sheets
        price: 12.99
        description: 240 gsm, for inkjet printers only.
      - id: notebook
        name: A5 hardback notebook, ruled
        price: 6.95
        description: 192 cream pages, sewn to lie flat, with a ribbon and a back pocket.
      - id: notebook-5-pack
        name: A5 hardback notebooks, ruled, pack of 5
        price: 29.95
        description: Five of our 192-page notebooks in assorted colours.
      - id: pens-black
        name: Black ballpoint pens, pack of 10
        price: 3.49
        description: Medium 1 mm tip.
      # Ink
      - id: ink-black
        name: Corvane 305 black ink cartridge
        price: 17.99
        description: The maker's own, for Corvane Jet 2700 and 4100 printers. About 240 pages.
      - id: ink-colour
        name: Corvane 305 colour ink cartridge
        price: 21.99
        description: The maker's own three-colour cartridge, for Corvane Jet 2700 and 4100 printers. About 200 pages.
      - id: ink-black-xl
        name: Corvane 305XL black ink cartridge
        price: 32.99
        description: High yield, for Corvane Jet 2700 and 4100 printers. About 600 pages.
      - id: ink-black-compatible
        name: Compatible 350 black ink cartridge
        price: 8.49
        description: >-
          Remanufactured, for Corvane Office 5200 and 6400 printers. Does not fit the Jet range. Not returnable once
          opened.
      - id: ink-plan
        name: Corvane 305 ink refill plan, monthly
        price: 9.99
        every: month
        description: One black 305 cartridge every month. Renews until cancelled.
      # Cables and storage
      - id: usb-c-cable
        name: USB-C to USB-C cable, 1 m
        price: 7.99
        description: Braided. Charges at up to 60 W and carries data at 480 Mbit/s.
      - id: usb-a-to-c-cable
        name: USB-A to USB-C cable, 1 m
        price: 4.99
        description: For chargers and computers with the older rectangular socket. Up to 15 W.
      - id: usb-c-cable-pro
        name: USB4 cable, USB-C to USB-C, 2 m
        price: 34.99
        description: 240 W and 40 Gbit/s, for docks and monitors.
      - id: usb-c-charger
        name: USB-C charger, 65 W
        price: 24.99
        description: UK plug and two sockets. Cable not included.
      - id: sd-card-128
        name: SDXC memory card, 128 GB
        price: 18.99
        description: Full size, UHS-I V30, for cameras and 4K video.
      - id: microsd-card-128
        name: microSDXC memory card, 128 GB
        price: 12.49
        description: For phones and drones. Comes without a full-size adapter.
      - id: sd-card-128-pro
        name: SDXC memory card, 128 GB, UHS-II V90
        price: 109.00
        description: Writes at 260 MB/s in cameras with a UHS-II slot.
      - id: ssd-1tb
        name: Portable SSD, 1 TB
        price: 79.99
        description: External USB-C drive, up to 1,000 MB/s. Cable included.
      - id: ssd-1tb-internal
        name: Internal NVMe SSD, 1 TB
        price: 62.99
        description: A bare M.2 2280 module for fitting inside a computer. It has no USB socket.
      - id: ssd-4tb
        name: Portable SSD, 4 TB
        price: 269.00
        description: External USB-C drive, up to 1,000 MB/s. Cable included.
      # Packing
      - id: mailing-boxes
        name: Mailing boxes, small parcel, pack of 25
        price: 16.50
        description: Brown fold-up boxes, 25 by 18 by 8 cm.
      - id: mailing-boxes-trade
        name: Mailing boxes, small parcel, trade pallet of 1,000
        price: 445.00
        description: 25 by 18 by 8 cm. Made to order, delivered to the kerb and not returnable.
      - id: packing-tape
        name: Brown packing tape, 6 rolls
        price: 7.49
        description: Each roll is 48 mm by 66 m.
      - id: packing-tape-case
        name: Brown packing tape, case of 72 rolls
        price: 74.00
        description: Twelve packs of six. Each roll is 48 mm by 66 m.
      - id: shipping-labels
        name: Shipping labels, 4 to an A4 sheet, 100 sheets
        price: 10.99
        description: Self-adhesive, for inkjet and laser printers.
      - id: padded-envelopes
        name: Padded envelopes, A5, pack of 50
        price: 11.25
        description: Paper padding and a peel-off seal.
      # Kitchen and desk
      - id: coffee-beans
        name: House blend coffee beans, 1 kg
        price: 16.95
        description: One bag of whole beans from Brazil and Colombia, medium roast.
      - id: coffee-subscription
        name: House blend coffee beans, 1 kg, subscribe and save
        price: 14.40
        every: month
        description: One bag every month at 15% off. Renews until cancelled.
      - id: coffee-ground
        name: House blend ground coffee, 250 g
        price: 5.25
        description: Ground for a cafetiere or filter.
      - id: coffee-beans-decaf
        name: Decaffeinated coffee beans, 1 kg
        price: 18.95
        description: Whole Colombian beans, decaffeinated with water.
      - id: desk-lamp
        name: LED desk lamp
        price: 27.99
        description: Jointed arm, weighted base and three levels of brightness. Mains adapter included.
      - id: desk-lamp-studio
        name: Studio LED desk lamp, colour accurate
        price: 139.00
        description: CRI 97, adjustable from 2,700 to 6,500 K. Clamps to the desk.
      # Membership and gifts
      - id: plus-membership
        name: Parcelwick Plus membership
        price: 7.99
        every: month
        description: >-
          Returns for 90 days, collected from your door, and a priority helpline. Renews every month until cancelled.
      - id: gift-card-50
        name: Parcelwick gift card, £50
        price: 50.00
        description: Valid for two years. Cannot be refunded or exchanged for cash.
    pages:
      /about:
        title: About Parcelwick
        markdown: |
          Parcelwick supplies home offices and small firms from a warehouse outside Kettering. Prices include VAT.
          Write to care@parcelwick.com; we answer from 8 am to 6 pm on weekdays.

          See [delivery](/docs/delivery), [returns](/docs/returns) and [subscriptions](/docs/subscriptions).
      /docs/delivery:
        title: Parcelwick delivery times and charges
        markdown: |
          Standard delivery is free and takes 3 to 5 working days. Express costs £6.95 an order, and arrives on the next
          working day if you order by 4 pm. We deliver within the UK only.

          For Christmas, order by Thursday 17 December for standard delivery, or Wednesday 23 December for express.
      /docs/returns:
        title: Parcelwick returns and refunds
        markdown: |
          Your card is charged when you place an order. You may send unused goods back within 30 days of delivery, at
          your own cost; write to care@parcelwick.com first. Refunds take up to 14 days.

          Unless they are faulty, we cannot take back opened ink or coffee, gift cards, or goods made to order. Check
          your printer's model before you choose a cartridge.
      /docs/subscriptions:
        title: Parcelwick Plus and monthly deliveries
        markdown: |
          Plus membership (£7.99), the coffee subscription (£14.40) and the ink refill plan (£9.99) charge your card
          when you order and then every month until you cancel. There is no minimum term, and a month already paid for
          is not refunded. You do not need Plus to get free standard delivery.
