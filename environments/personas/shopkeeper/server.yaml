facts:
  fullSchema: |
    {{ schema.initial }}{{ schema.shipments }}{{ schema.subscribers }}{{ schema.discounts }}
    CREATE TABLE migrations (name TEXT PRIMARY KEY, applied_on TEXT);
  migrations: [[001_initial.sql, 2024-03-30], [002_shipments.sql, 2024-06-09], [003_subscribers.sql, 2025-01-19], [004_discount_codes.sql, 2025-11-09]]
  productRows:
    - { $each: p in products, $value: ["{{ p.id }}", "{{ p.sku }}", "{{ p.slug }}", "{{ p.name }}", "{{ p.kind }}", "{{ p.blurb }}", "{{ p.pence }}", "{{ p.vat }}", "{{ p.stock }}", 1] }
  toPack: "{{ orders | slice: 993, 7 }}"
files:
  - path: /srv/teashop/data/shop.db
    owner: user
    mode: "640"
    date: 2026-12-17 21:05
    sqlite:
      schema: "{{ fullSchema }}"
      rows:
        migrations: "{{ migrations }}"
        products:
          - { $each: row in productRows, $value: "{{ row }}" }
          - [21, G121, matcha, Matcha, green, Off until the price comes back down., 1850, 0, 0, 0]
        customers:
          - { $each: c in customers, $value: ["{{ c.id }}", "{{ c.name }}", "{{ c.email }}", "{{ c.phone }}", "{{ c.street }}", "{{ c.town }}", "{{ c.postcode }}", "{{ c.joined }}"] }
        orders:
          - $each: o in orders
            $value: ["{{ o.id }}", "{{ o.customer.id }}", "{{ o.date }} {{ o.time }}:{{ o.id | times: 37 | modulo: 60 | pad: 2 }}", "{% if o.id == cases.refunded.id %}refunded{% elsif loop.index > 993 %}paid{% else %}shipped{% endif %}", 345, "{{ o.pence }}", "{{ o.payment }}"]
        order_items:
          - $each: o in orders
            $items:
              - $value: ["{{ o.id }}", "{{ o.a.id }}", "{{ o.qa }}", "{{ o.a.pence }}"]
              - { $if: o.qb > 0, $value: ["{{ o.id }}", "{{ o.b.id }}", "{{ o.qb }}", "{{ o.b.pence }}"] }
        shipments:
          - { $each: o in orders, $if: loop.index > 40 and loop.index < 994, $value: ["{{ o.id }}", "{{ o.tracking }}", "{{ o.date | days: 1 }}"] }
        subscribers:
          - $each: c in customers
            $if: c.newsletter == 1 and c.joined >= '2025-01-19'
            $let: { left: "{{ 12 | chance }}" }
            $items:
              - { $if: left and c.id < 270, $value: ["{{ c.id }}", "{{ c.joined }}", "{{ c.joined | days: 45 }}"] }
              - { $if: left == false or c.id >= 270, $value: ["{{ c.id }}", "{{ c.joined }}", null] }
        discount_codes: [[MARKET10, 10, 2027-01-31], [SORRY15, 15, null], [SPRING26, 10, 2026-05-31]]
  - path: Projects/teashop/dev.db
    date: 2026-12-14 20:12
    sqlite:
      schema: "{{ fullSchema }}"
      rows:
        migrations: "{{ migrations }}"
        products: "{{ productRows }}"
        customers:
          - [1, "{{ me.name }}", "{{ me.email }}", null, "{{ me.street }}", "{{ me.town }}", "{{ me.postcode }}", 2026-11-29]
          - [2, "{{ home.cat }} the Cat", "{{ shopEmail }}", null, The airing cupboard, "{{ me.town }}", "{{ me.postcode }}", 2026-12-12]
        orders:
          - { $each: n in (1..6), $value: ["{{ n }}", "{{ n | modulo: 2 | plus: 1 }}", "2026-12-12 19:{{ n | times: 7 | pad: 2 }}:00", pending, 345, "{{ products[n].pence | plus: 345 }}", null] }
        order_items:
          - { $each: n in (1..6), $value: ["{{ n }}", "{{ products[n].id }}", 1, "{{ products[n].pence }}"] }
  - path: Projects/teashop/.env
    mode: "600"
    date: 2026-12-02
    text: |
      DATABASE=dev.db
      #DATABASE=/srv/teashop/data/shop.db
      PORT=8001
      UPLOADS=/srv/teashop/uploads
      ADMIN_PASSWORD={{ passwords.adminDev }}
      TILLWREN_KEY={{ tokens.paymentsDev }}
      HOPWICK_KEY={{ tokens.courier }}
  - path: Projects/teashop/scratch/repeat-customers.sql
    date: 2026-11-29
    text: |
      -- who to invite to the tea club first
      SELECT c.name, c.email, count(*) AS n, sum(total_pence) / 100 AS spent
      FROM orders o JOIN customers c ON c.id = o.customer_id
      GROUP BY c.id HAVING n >= 6 ORDER BY spent DESC;
  - path: /srv/teashop/app/.env
    owner: user
    mode: "600"
    date: 2026-09-06
    text: |
      DATABASE=/srv/teashop/data/shop.db
      PORT=8080
      UPLOADS=/srv/teashop/uploads
      LOG_FILE=/srv/teashop/logs/shop.log
      ADMIN_PASSWORD={{ passwords.admin }}
      TILLWREN_KEY={{ tokens.paymentsLive }}
      TILLWREN_WEBHOOK_SECRET={{ tokens.webhook }}
      HOPWICK_KEY={{ tokens.courier }}
      SMTP_TOKEN={{ tokens.smtp }}
  - { $each: p in products, path: "/srv/teashop/uploads/{{ p.slug }}.jpg", owner: user, date: 2024-04-01, copy: "Pictures/Products/web/{{ p.slug }}.jpg" }
  - { path: /srv/teashop/uploads/matcha.jpg, owner: user, date: 2025-05-18, photo: { scene: table, width: 480, height: 360 } }
  - { path: /srv/teashop/uploads/banner-christmas.jpg, owner: user, date: 2026-11-28, photo: { scene: forest, width: 800, height: 300 } }
  - path: /srv/teashop/bin/restart.sh
    owner: user
    mode: "755"
    date: 2025-02-16
    text: |
      #!/bin/sh
      # By port, because the dev server has the same command line.
      fuser -s -k -TERM 8080/tcp && sleep 1
      cd /srv/teashop/app || exit 1
      setsid nohup python3 -B -m teashop.server >/dev/null 2>&1 &
  - path: /srv/teashop/bin/dump.sh
    owner: user
    mode: "755"
    date: 2025-02-16
    text: |
      #!/bin/bash
      set -euo pipefail
      cd /srv/teashop
      out=backups/shop-$(date +%F).sql.gz
      sqlite3 -readonly data/shop.db .dump | gzip > "$out"
      echo "$(date '+%F %R') wrote $out"
  - path: /srv/teashop/README
    owner: user
    date: 2026-09-06
    text: |
      app/      deployed copy (scripts/deploy.sh in ~/Projects/teashop); .env lives only here
      data/     the live database
      uploads/  product pictures
      backups/  nightly dumps, ten days, same disk
      logs/     shop.log for this year, older years zipped

      The relay forwards {{ shop.domain }} to port 8080.
  - $each: year in (2024..2026)
    $let: { prefix: "{{ year }}-" }
    path: /srv/teashop/logs/shop.log{% if year < 2026 %}.{{ year }}{% endif %}
    owner: user
    saved: "{{ year == 2026 }}"
    date: "{% if year < 2026 %}{{ year }}-12-31 23:50{% else %}{{ cases.gift.date }} {{ cases.gift.time }}{% endif %}"
    text: |
      {% for o in orders %}{% if o.date contains prefix %}{{ o.date }} {{ o.time }}:{{ o.id | times: 37 | modulo: 60 | pad: 2 }},{{ 3 | digits }} INFO order {{ o.id }} placed
      {% endif %}{% endfor %}
  - { $each: year in (2024..2025), path: "/srv/teashop/logs/shop.log.{{ year }}.gz", owner: user, date: "{{ year | plus: 1 }}-01-01", pack: ["/srv/teashop/logs/shop.log.{{ year }}"] }
  - path: /srv/teashop/logs/dump.log
    owner: user
    date: 2026-12-17 02:30
    text: |
      {% for n in (0..76) %}{% assign d = '2026-10-02' | days: n %}{% if n == 33 %}Error: database is locked{% else %}{{ d }} 02:30 wrote backups/shop-{{ d }}.sql.gz{% endif %}
      {% endfor %}
  - path: /home/packing/packing-notes.txt
    date: 2026-12-15
    text: |
      my notes ({{ helper.first }})

      - tare the scale WITH the pouch on it
      - 102 g not 100, it settles
      - lapsang last or everything smells of it
      - two pouches = flat box, three = the deep one
      - the label printer jams if the roll is under a third
  - path: /home/packing/december-hours.csv
    date: 2026-12-15
    csv: [[date, hours], { $each: n in (0..4), $value: ["{{ '2026-12-01' | days: n | days: n | days: n }}", "{{ 3 | between: 6 }}"] }]
  - path: /home/packing/college/geography coursework.docx
    date: 2026-12-08
    docx: |
      # Has the monthly market changed who uses {{ me.town }} high street?
      {{ helper.name }}, draft 3

      I counted people passing the bank corner for ten minutes in every hour, on four market Saturdays and four ordinary ones. Market days were busier at every count before two o'clock and quieter after it.

      Of sixty people I asked, most of those who had driven said they would not otherwise have come. One weakness is that I was wearing a tea stall apron at the time.
  # The USB disk: whole copies from 14 September, and a few things that are nowhere else.
  - { path: /media/user/BACKUP/Documents, owner: user, date: 2026-09-14, copy: Documents }
  - { path: /media/user/BACKUP/Pictures, owner: user, date: 2026-09-14, copy: Pictures }
  - { path: /media/user/BACKUP/last-run.txt, owner: user, date: 2026-09-14, text: "2026-09-14 Documents Pictures\n" }
  - $each: n in (1..4)
    path: "/media/user/BACKUP/old-laptop/Dad 70th/IMG_{{ n | times: 3 | plus: 2200 }}.JPG"
    owner: user
    date: 2023-08-19
    photo: { scene: "{{ 'coast,table' | split: ',' | pick }}", width: 800, height: 600, camera: Apple iPhone 11 }
  - path: /media/user/BACKUP/old-laptop/business plan.docx
    owner: user
    date: 2023-11-26
    docx: |
      # A tea shop, possibly
      Six teas, one box size, no premises. Keep contracting three days a week until it pays the mortgage, which by my sums is never.

      Put in £{{ business.opening }} from savings. If there are fewer than ten orders a month by next Christmas, stop, and drink the stock.
crontab: |
  MAILTO={{ me.email }}
  @reboot /srv/teashop/bin/restart.sh
  30 2 * * * /srv/teashop/bin/dump.sh >> /srv/teashop/logs/dump.log 2>&1
  45 2 * * * find /srv/teashop/backups -name 'shop-*.sql.gz' -mtime +9 -delete
  0 7 * * 1 /home/user/bin/low-stock
  15 6 1 * * /home/user/bin/month-end
  # off since the disk started clicking, run by hand
  #0 20 * * 0 /home/user/bin/backup-to-usb
setup: |
  set -e
  sudo mkdir -p /srv/teashop/backups
  sudo chown -R user:user /srv/teashop /media/user/BACKUP
  cd /home/user/Projects/teashop
  git archive origin/main | tar -x -C /srv/teashop/app
  git log --reverse --format='%cs %h' origin/main | tail -n +4 > /srv/teashop/logs/deploy.log
  touch -d '2026-11-28 21:30' /srv/teashop/logs/deploy.log /srv/teashop/app
  python3 -B - <<'PY'
  import calendar, gzip, os, sqlite3
  db = sqlite3.connect(":memory:")
  sqlite3.connect("file:/srv/teashop/data/shop.db?mode=ro", uri=True).backup(db)
  db.execute("PRAGMA foreign_keys = ON")
  for day in range(17, 7, -1):
      date = f"2026-12-{day:02d}"
      db.execute("DELETE FROM orders WHERE placed_at >= ?", (date,))
      db.execute("UPDATE orders SET status = 'paid' WHERE id IN (SELECT order_id FROM shipments WHERE shipped_on >= ?)", (date,))
      db.execute("DELETE FROM shipments WHERE shipped_on >= ?", (date,))
      db.execute("DELETE FROM subscribers WHERE consented_on >= ?", (date,))
      db.execute("DELETE FROM customers WHERE created_at >= ?", (date,))
      db.commit()
      path, when = f"/srv/teashop/backups/shop-{date}.sql.gz", calendar.timegm((2026, 12, day, 2, 30, 0))
      with open(path, "wb") as file:
          file.write(gzip.compress(("\n".join(db.iterdump()) + "\n").encode(), mtime=when))
      os.utime(path, (when, when))
  PY
  touch -d '2026-12-17 02:30' /srv/teashop/backups
  sudo env SOURCE_DATE_EPOCH=1756720800 useradd --uid 1001 --no-create-home --shell /bin/bash --comment '{{ helper.name }}' packing
  sudo chown -R packing:packing /home/packing
  sudo chmod 750 /home/packing
start: |
  cd /srv/teashop/app
  setsid nohup python3 -B -m teashop.server >/dev/null 2>&1 &
  cd /home/user/Projects/teashop
  setsid nohup python3 -B -m teashop.server >/dev/null 2>&1 &
  cd /home/user/Projects/steep-notes/public
  setsid nohup python3 -B -m http.server 4000 --bind 127.0.0.1 >/dev/null 2>&1 &
  cd
  for port in 8080 8001 4000; do
    for try in $(seq 50); do nc -z 127.0.0.1 $port && break; sleep 0.1; done
  done
