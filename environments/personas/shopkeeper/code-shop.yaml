facts:
  schema:
    initial: |
      CREATE TABLE customers (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        email TEXT NOT NULL,
        phone TEXT,
        street TEXT NOT NULL,
        town TEXT NOT NULL,
        postcode TEXT NOT NULL,
        created_at TEXT NOT NULL
      );
      CREATE TABLE products (
        id INTEGER PRIMARY KEY,
        sku TEXT NOT NULL UNIQUE,
        slug TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        category TEXT NOT NULL,
        description TEXT NOT NULL DEFAULT '',
        price_pence INTEGER NOT NULL,
        vat_rate INTEGER NOT NULL DEFAULT 0,
        stock INTEGER NOT NULL DEFAULT 0,
        active INTEGER NOT NULL DEFAULT 1
      );
      CREATE TABLE orders (
        id INTEGER PRIMARY KEY,
        customer_id INTEGER NOT NULL REFERENCES customers(id),
        placed_at TEXT NOT NULL,
        status TEXT NOT NULL DEFAULT 'pending',
        postage_pence INTEGER NOT NULL,
        total_pence INTEGER NOT NULL,
        payment_ref TEXT
      );
      CREATE TABLE order_items (
        order_id INTEGER NOT NULL REFERENCES orders(id) ON DELETE CASCADE,
        product_id INTEGER NOT NULL REFERENCES products(id),
        quantity INTEGER NOT NULL,
        price_pence INTEGER NOT NULL
      );
    shipments: |
      CREATE TABLE shipments (
        order_id INTEGER PRIMARY KEY REFERENCES orders(id) ON DELETE CASCADE,
        tracking TEXT NOT NULL,
        shipped_on TEXT NOT NULL
      );
      CREATE INDEX orders_by_customer ON orders(customer_id);
    subscribers: |
      CREATE TABLE subscribers (
        customer_id INTEGER PRIMARY KEY REFERENCES customers(id),
        consented_on TEXT NOT NULL,
        unsubscribed_on TEXT
      );
    discounts: |
      CREATE TABLE discount_codes (
        code TEXT PRIMARY KEY,
        percent INTEGER NOT NULL,
        expires_on TEXT
      );
repositories:
  - path: Projects/teashop
    remote: https://forgelane.dev/{{ me.login }}/teashop.git
    history:
      - date: 2024-02-11
        commit: Schema and a migration runner
        files:
          .gitignore: ".env\n*.db\n__pycache__/\nscratch/\n"
          .env.sample: "DATABASE=dev.db\nPORT=8001\nADMIN_PASSWORD=\nTILLWREN_KEY=\n"
          teashop/__init__.py: ""
          migrations/001_initial.sql: "{{ schema.initial }}"
          teashop/config.py: |
            """Settings come from the environment, then from .env beside the package."""
            import os
            from pathlib import Path

            ROOT = Path(__file__).resolve().parent.parent


            def get(name, default=None):
                if name in os.environ:
                    return os.environ[name]
                env = ROOT / ".env"
                if env.exists():
                    for line in env.read_text().splitlines():
                        key, _, value = line.partition("=")
                        if key.strip() == name:
                            return value.strip()
                return default
          teashop/db.py: |
            import sqlite3
            from datetime import date

            from . import config


            def connect(path=None):
                conn = sqlite3.connect(path or config.ROOT / config.get("DATABASE", "dev.db"))
                conn.row_factory = sqlite3.Row
                conn.execute("PRAGMA foreign_keys = ON")
                return conn


            def migrate(conn):
                """Apply the migrations this database has not seen, and return their names."""
                conn.execute("CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY, applied_on TEXT)")
                done = {row["name"] for row in conn.execute("SELECT name FROM migrations")}
                todo = [p for p in sorted((config.ROOT / "migrations").glob("*.sql")) if p.name not in done]
                for path in todo:
                    conn.executescript(path.read_text())
                    conn.execute("INSERT INTO migrations VALUES (?, ?)", (path.name, date.today().isoformat()))
                    conn.commit()
                return [p.name for p in todo]


            if __name__ == "__main__":
                print("\n".join(migrate(connect())) or "nothing to do")
      - date: 2024-02-25
        commit: Price a basket and place an order
        files:
          teashop/pricing.py: |
            """All money is whole pence, VAT included."""

            POSTAGE = 345


            def pounds(pence):
                return f"£{pence // 100}.{pence % 100:02d}"


            def vat_in(pence, rate):
                # Tea is zero-rated; pots and mugs are not.
                return round(pence * rate / (100 + rate))


            def total(lines):
                """lines: (price, quantity) pairs."""
                return sum(price * quantity for price, quantity in lines) + POSTAGE
          teashop/orders.py: |
            from . import pricing

            FIELDS = ("name", "email", "street", "town", "postcode")


            class OrderError(Exception):
                pass


            def customer_id(conn, details):
                values = [details.get(field, "").strip() for field in FIELDS]
                if not all(values):
                    raise OrderError("Please fill in the whole address.")
                row = conn.execute("SELECT id FROM customers WHERE email = ?", (values[1],)).fetchone()
                if row:
                    return row["id"]
                return conn.execute(
                    "INSERT INTO customers (name, email, street, town, postcode, created_at)"
                    " VALUES (?, ?, ?, ?, ?, date('now'))", values).lastrowid


            def place(conn, details, basket):
                """basket maps slug to quantity. Returns the order number."""
                with conn:
                    lines = []
                    for slug, quantity in basket.items():
                        product = conn.execute("SELECT * FROM products WHERE slug = ? AND active", (slug,)).fetchone()
                        if product is None or not 0 < quantity <= product["stock"]:
                            raise OrderError(f"Sorry, we can't supply that much {slug}.")
                        lines.append((product, quantity))
                    total = pricing.total((p["price_pence"], q) for p, q in lines)
                    order = conn.execute(
                        "INSERT INTO orders (customer_id, placed_at, postage_pence, total_pence)"
                        " VALUES (?, datetime('now'), ?, ?)", (customer_id(conn, details), pricing.POSTAGE, total)).lastrowid
                    for p, q in lines:
                        conn.execute("INSERT INTO order_items VALUES (?, ?, ?, ?)", (order, p["id"], q, p["price_pence"]))
                        conn.execute("UPDATE products SET stock = stock - ? WHERE id = ?", (q, p["id"]))
                return order


            def to_pack(conn):
                return conn.execute(
                    "SELECT o.id, o.total_pence, c.name, c.postcode FROM orders o"
                    " JOIN customers c ON c.id = o.customer_id WHERE o.status = 'paid' ORDER BY o.id").fetchall()
          tests/__init__.py: ""
          tests/test_pricing.py: |
            import unittest

            from teashop import pricing


            class PricingTest(unittest.TestCase):
                def test_pounds_keeps_the_leading_zero(self):
                    self.assertEqual(pricing.pounds(705), "£7.05")

                def test_vat(self):
                    self.assertEqual(pricing.vat_in(650, 0), 0)
                    self.assertEqual(pricing.vat_in(3000, 20), 500)

                def test_postage_is_charged_once(self):
                    self.assertEqual(pricing.total([(600, 2), (450, 1)]), 1995)
          tests/test_orders.py: |
            import unittest

            from teashop import db, orders

            ME = dict(name="{{ me.name }}", email="{{ shopEmail }}", street="1 High St", town="Leeds", postcode="LS1 4DY")


            class OrdersTest(unittest.TestCase):
                def setUp(self):
                    self.conn = db.connect(":memory:")
                    self.addCleanup(self.conn.close)
                    db.migrate(self.conn)
                    self.conn.execute("INSERT INTO products VALUES (1, 'B1', 'assam', 'Assam', 'black', '', 700, 0, 3, 1)")
                    self.conn.commit()

                def one(self, sql):
                    return self.conn.execute(sql).fetchone()[0]

                def test_stock_goes_down(self):
                    orders.place(self.conn, ME, {"assam": 2})
                    self.assertEqual(self.one("SELECT stock FROM products"), 1)

                def test_cannot_oversell(self):
                    with self.assertRaises(orders.OrderError):
                        orders.place(self.conn, ME, {"assam": 4})
                    self.assertEqual(self.one("SELECT count(*) FROM orders"), 0)

                def test_returning_customer_is_reused(self):
                    orders.place(self.conn, ME, {"assam": 1})
                    orders.place(self.conn, ME, {"assam": 1})
                    self.assertEqual(self.one("SELECT count(*) FROM customers"), 1)
      - date: 2024-03-17
        commit: Shop front, checkout and the packing list
        files:
          static/shop.css: |
            body { font: 17px/1.5 Georgia, serif; max-width: 46rem; margin: 2rem auto; color: #2b2620; background: #faf6ee; }
            a { color: #47633b; }
            img { max-width: 100%; }
            label { display: block; margin: .4rem 0; }
          templates/page.html: |
            <!doctype html>
            <html lang="en-GB">
            <meta charset="utf-8">
            <title>$title | {{ shop.name }}</title>
            <link rel="stylesheet" href="/static/shop.css">
            <header><a href="/">{{ shop.name }}</a> Loose leaf, packed by hand in {{ me.town }}</header>
            <main><h1>$title</h1>$body</main>
            <footer>{{ shopEmail }}</footer>
            </html>
          teashop/server.py: |
            import base64
            import hmac
            import logging
            import mimetypes
            from contextlib import closing
            from html import escape
            from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
            from string import Template
            from urllib.parse import parse_qsl, urlparse

            from . import config, db, orders
            from .pricing import pounds

            log = logging.getLogger("shop")


            class Shop(BaseHTTPRequestHandler):
                def send(self, status, body, kind="text/html; charset=utf-8"):
                    self.send_response(status)
                    self.send_header("Content-Type", kind)
                    if status == 401:
                        self.send_header("WWW-Authenticate", 'Basic realm="admin"')
                    self.end_headers()
                    self.wfile.write(body)

                def page(self, title, body, status=200):
                    layout = Template((config.ROOT / "templates/page.html").read_text())
                    self.send(status, layout.substitute(title=escape(title), body=body).encode())

                def is_admin(self):
                    password = config.get("ADMIN_PASSWORD")
                    wanted = b"Basic " + base64.b64encode(f"admin:{password}".encode())
                    return bool(password) and hmac.compare_digest(self.headers.get("Authorization", "").encode(), wanted)

                def do_GET(self):
                    section, _, name = urlparse(self.path).path.strip("/").partition("/")
                    if section in ("static", "uploads") and "/" not in name:
                        file = config.ROOT / (config.get("UPLOADS", "uploads") if section == "uploads" else section) / name
                        if file.is_file():
                            return self.send(200, file.read_bytes(), mimetypes.guess_type(name)[0])
                    with closing(db.connect()) as conn:
                        products = conn.execute("SELECT * FROM products WHERE active ORDER BY id").fetchall()
                        if section == "health":
                            return self.send(200, b"ok\n", "text/plain")
                        if section == "":
                            return self.page("Teas", "".join(
                                f'<p><a href="/p/{p["slug"]}">{escape(p["name"])}</a> {pounds(p["price_pence"])}\n' for p in products))
                        if section == "admin":
                            if not self.is_admin():
                                return self.page("Sign in", "", 401)
                            return self.page("To pack", "".join(
                                f'<p>#{o["id"]} {escape(o["name"])}, {escape(o["postcode"])} {pounds(o["total_pence"])}\n'
                                for o in orders.to_pack(conn)))
                    for p in products:
                        if section == "p" and p["slug"] == name:
                            fields = "".join(f'<label>{f.title()} <input name="{f}"></label>' for f in orders.FIELDS)
                            return self.page(p["name"], (
                                f'<img src="/uploads/{name}.jpg" alt=""><p>{escape(p["description"])}<p>{pounds(p["price_pence"])}'
                                f'<form method="post" action="/order"><input type="hidden" name="slug" value="{name}">'
                                f'<input name="quantity" value="1">{fields}<button>Order</button></form>'))
                    self.page("Not found", "<p>That page has been drunk.", 404)

                def do_POST(self):
                    if self.path != "/order":
                        return self.page("Not found", "", 404)
                    form = dict(parse_qsl(self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()))
                    try:
                        with closing(db.connect()) as conn:
                            order = orders.place(conn, form, {form.get("slug"): int(form.get("quantity", 1))})
                    except (orders.OrderError, ValueError) as error:
                        return self.page("Not quite", f"<p>{escape(str(error))}", 400)
                    log.info("order %s placed", order)
                    self.page("Thank you", f'<p>Order {order}. <a href="https://tillwren.com/pay?order={order}">Pay by card</a>')


            if __name__ == "__main__":
                logging.basicConfig(filename=config.get("LOG_FILE"), level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
                ThreadingHTTPServer(("127.0.0.1", int(config.get("PORT", 8001))), Shop).serve_forever()
      - date: 2024-03-30
        commit: Deploy script and README
        files:
          README.md: |
            # teashop

            The code behind {{ shop.domain }}. Python and SQLite, no dependencies, on purpose.

                cp .env.sample .env
                python3 -m teashop.db        # migrate
                python3 -m teashop.server    # http://127.0.0.1:8001
                python3 -m unittest

            ## Live

            Runs from `/srv/teashop/app` on port 8080, with its own `.env`. The database is
            `/srv/teashop/data/shop.db`, dumped nightly into `/srv/teashop/backups`.
            `scripts/deploy.sh` ships whatever is on `origin/main`, migrates and restarts.
          scripts/deploy.sh: |
            #!/bin/sh
            set -eu
            cd "$(dirname "$0")/.."
            git fetch -q origin
            git archive origin/main | tar -x -C /srv/teashop/app
            echo "$(date +%F) $(git rev-parse --short origin/main)" >> /srv/teashop/logs/deploy.log
            cd /srv/teashop/app
            python3 -B -m teashop.db
            /srv/teashop/bin/restart.sh
        run: git push -qu origin main
      - { date: 2024-06-09, commit: Record tracking numbers, files: { migrations/002_shipments.sql: "{{ schema.shipments }}" } }
      - date: 2024-10-20
        commit: Match returning customers whatever the case of their address
        replace: [{ path: teashop/orders.py, old: "WHERE email = ?", new: "WHERE lower(email) = lower(?)" }]
      - { date: 2025-01-19, commit: Keep newsletter consent with its date, files: { migrations/003_subscribers.sql: "{{ schema.subscribers }}" } }
      - date: 2025-05-04
        commit: Monthly export for the books
        files:
          teashop/export.py: |
            """python3 -m teashop.export 2025-04 > orders-2025-04.csv"""
            import csv
            import sys

            from . import db

            out = csv.writer(sys.stdout)
            out.writerow(["order", "date", "customer", "postcode", "total", "payment"])
            out.writerows(db.connect().execute(
                "SELECT o.id, date(placed_at), name, postcode, printf('%.2f', total_pence / 100.0), payment_ref"
                " FROM orders o JOIN customers c ON c.id = customer_id WHERE placed_at LIKE ? ORDER BY o.id", (sys.argv[1] + "%",)))
      - date: 2025-11-09
        commit: Table for market discount codes
        files: { migrations/004_discount_codes.sql: "{{ schema.discounts }}" }
      - date: 2026-03-15
        commit: Put the VAT number in the footer
        replace: [{ path: templates/page.html, old: "</footer>", new: " | VAT {{ business.vatNumber }}</footer>" }]
      - date: 2026-11-28
        commit: Christmas last posting date
        replace: [{ path: templates/page.html, old: "<main>", new: "<aside>Order by noon on Monday 21 December for Christmas.</aside>\n<main>" }]
        run: git push -q origin main
      - date: 2026-11-29
        checkout: tea-club
        commit: "Tea club: members table"
        files:
          migrations/005_tea_club.sql: |
            CREATE TABLE club_members (
              customer_id INTEGER PRIMARY KEY REFERENCES customers(id),
              started_on TEXT NOT NULL,
              paused_until TEXT,
              no_smoky INTEGER NOT NULL DEFAULT 0
            );
      - date: 2026-12-05
        commit: "Tea club: choose each month's box without repeats"
        files:
          teashop/club.py: |
            """Two teas a month, never one that the member has had in the last six boxes."""

            SMOKY = {"lapsang", "keemun"}


            def choose(in_stock, recent, no_smoky=False):
                """in_stock maps slug to pouches left. Whatever I have most of goes first."""
                banned = set(recent[-12:]) | (SMOKY if no_smoky else set())
                return sorted((s for s in in_stock if s not in banned), key=in_stock.get, reverse=True)[:2]
      - date: 2026-12-08
        checkout: main
        append: { static/shop.css: "@media (prefers-color-scheme: dark) {\n  body { background: #1f1c18; color: #e9e1d2; }\n  a { color: #a9c79a; }\n}\n" }
        run: git stash push -qm "dark mode, link colour still wrong"
      - date: 2026-12-12
        commit: Refuse an empty basket
        replace: [{ path: teashop/orders.py, old: "    with conn:\n", new: "    if not basket:\n        raise OrderError(\"Your basket is empty.\")\n    with conn:\n" }]
      - date: 2026-12-14
        commit: Make the Christmas notice stand out
        append: { static/shop.css: "aside { background: #7d2b25; color: #fff; padding: .5rem 1rem; }\n" }
      - date: 2026-12-17 21:48
        append:
          teashop/pricing.py: |


            def discounted(pence, percent):
                # TODO not on postage, and the VAT share has to shrink with it
                return pence - pence * percent // 100
        files:
          docs/free-postage.md: |
            # Free postage, January

            - £40 threshold? Most baskets are about half that, so it should nudge rather than cost.
            - Not for teapots to the Highlands, which lose money already.
            - Apply after the discount code, or the market crowd get both.
