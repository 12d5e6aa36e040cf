repositories:
  - path: Projects/portfolio
    remote: https://forgelane.dev/{{ me.login }}/portfolio.git
    history:
      - date: 2024-09-08
        commit: First go at a site
        files:
          README.md: |
            # {{ studio.domain }}
            Plain HTML in `site/`. Preview at http://localhost:8080.
            Hostbarn publishes whatever is on `main` a minute or so after a push.
          .gitignore: ".env\ndrafts/\n*.swp\n"
          site/index.html: |
            <!doctype html>
            <html lang="en-GB">
            <meta charset="utf-8">
            <title>{{ studio.name }}</title>
            <link rel="stylesheet" href="style.css">
            <h1>{{ me.name }}</h1>
            <p>Design for independent businesses, from {{ me.town }}.</p>
            <ul class="work">
              <li><a href="work/bakery.html">{{ clients.bakery.company.name }}</a></li>
            </ul>
            <footer><a href="about.html">About and contact</a></footer>
          site/about.html: |
            <!doctype html>
            <meta charset="utf-8">
            <title>About {{ me.name }}</title>
            <link rel="stylesheet" href="style.css">
            <h1>About</h1>
            <p>I spent six years in an agency before setting up on my own in 2023. I like jobs that end up on a shelf or above a door.</p>
            <p><a href="mailto:{{ me.email }}">{{ me.email }}</a></p>
          site/work/bakery.html: |
            <!doctype html>
            <meta charset="utf-8">
            <title>{{ clients.bakery.company.name }}</title>
            <link rel="stylesheet" href="../style.css">
            <h1>{{ clients.bakery.company.name }}</h1>
            <p>One loaf, three slashes, and a brown matched to the crust.</p>
          site/style.css: |
            body { font: 18px/1.5 Georgia, serif; color: #222; background: #faf7f2; max-width: 42rem; margin: 4rem auto; }
            h1 { font-weight: normal; letter-spacing: -0.01em; }
            a { color: #a8452f; }
            .work { list-style: none; padding: 0; }
      - date: 2024-11-17
        commit: Add the brewery
        files:
          site/work/brewery.html: "<!doctype html>\n<meta charset=\"utf-8\">\n<title>{{ clients.brewery.company.name }}</title>\n<link rel=\"stylesheet\" href=\"../style.css\">\n<h1>{{ clients.brewery.company.name }}</h1>\n<p>Four cans that line up on the shelf to make one view of the canal.</p>\n"
        replace: [{ path: site/index.html, old: "</ul>", new: "  <li><a href=\"work/brewery.html\">{{ clients.brewery.company.name }}</a></li>\n</ul>" }]
      - { date: 2025-03-09, commit: stop it looking tiny on phones, append: { site/style.css: "@media (max-width: 44rem) { body { margin: 2rem 1.2rem; } }\n" }, replace: [{ path: site/index.html, old: "<title>", new: "<meta name=\"viewport\" content=\"width=device-width\">\n<title>" }] }
      - { date: 2025-10-05, commit: Say that I do photography too, replace: [{ path: site/index.html, old: Design for, new: Design and photography for }] }
      - date: 2026-01-11
        commit: Rates page
        files:
          site/rates.html: "<!doctype html>\n<meta charset=\"utf-8\">\n<title>Rates</title>\n<link rel=\"stylesheet\" href=\"style.css\">\n<h1>What it costs</h1>\n<p>£{{ rates.y2026 }} an hour. You get a written quote first.</p>\n"
        replace: [{ path: site/index.html, old: "</footer>", new: " · <a href=\"rates.html\">Rates</a></footer>" }]
      - date: 2026-10-18
        commit: Add ceramics catalogue
        files:
          site/work/ceramics.html: "<!doctype html>\n<meta charset=\"utf-8\">\n<title>{{ clients.ceramics.company.name }}</title>\n<link rel=\"stylesheet\" href=\"../style.css\">\n<h1>{{ clients.ceramics.company.name }}</h1>\n<p>Forty pots, one window, no flash.</p>\n"
        replace: [{ path: site/index.html, old: "</ul>", new: "  <li><a href=\"work/ceramics.html\">{{ clients.ceramics.company.name }}</a></li>\n</ul>" }]
        run: git push -u origin main
      - { date: 2026-11-15, checkout: redesign, commit: Two-column grid and a darker ground, append: { site/style.css: ".work { display: grid; grid-template-columns: 1fr 1fr; gap: 2rem; }\nbody { background: #ece7e1; max-width: 60rem; }\n" } }
      - date: 2026-12-12
        commit: Architects case study (hold until 18 Jan)
        files:
          site/work/architects.html: "<!doctype html>\n<meta charset=\"utf-8\">\n<title>{{ clients.architects.company.short }} {{ clients.architects.mergesWith.short }}</title>\n<link rel=\"stylesheet\" href=\"../style.css\">\n<h1>Two practices, one lintel</h1>\n<p>When {{ clients.architects.company.name }} merged with {{ clients.architects.mergesWith.name }}, neither wanted to look like the junior partner.</p>\n"
      - { date: 2026-12-13 11:20, checkout: main, commit: Rates for 2027, replace: [{ path: site/rates.html, old: "£{{ rates.y2026 }} an hour.", new: "£{{ rates.y2027 }} an hour from February." }] }
      - { date: 2026-12-13 11:45, commit: Christmas closing dates, replace: [{ path: site/index.html, old: "<footer>", new: "<p>Closed from 23 December to 4 January.</p>\n<footer>" }] }
      - { date: 2026-12-13 15:10, append: { site/about.html: "<blockquote>She listened, went quiet for a week, and came back with exactly us. <cite>{{ clients.bakery.contact.name }}</cite></blockquote>\n" }, run: git stash push -m 'testimonial - ask first' }
      - date: 2026-12-16 21:05
        replace: [{ path: site/about.html, old: "above a door.", new: "above a door. These days about a third of my work is behind a camera, mostly food, pots and buildings." }]
        files:
          site/work/theatre.html: "<!doctype html>\n<meta charset=\"utf-8\">\n<title>{{ clients.theatre.company.name }}</title>\n<link rel=\"stylesheet\" href=\"../style.css\">\n<h1>{{ clients.theatre.company.name }}</h1>\n<p>Five brochures and three pantomimes so far. The trick is a grid that survives a show being cancelled on the day we print.</p>\n"
          .env: "HOSTBARN_SITE={{ studio.domain }}\nHOSTBARN_TOKEN={{ tokens.hosting }}\n"
          drafts/ghost-signs.md: "# Ghost signs\nLead paint outlasts the businesses that paid for it. I have been collecting the ones near me since 2024, and three have gone since I started.\n"
  - path: Projects/studio-scripts
    remote: https://forgelane.dev/{{ me.login }}/studio-scripts.git
    history:
      - date: 2024-04-07
        author: "{{ family.brother }}"
        commit: Timesheet and backup, to get you started
        files:
          README.md: |
            # studio-scripts
            - `hours add CLIENT HOURS NOTE` logs time today. `hours unbilled` and `hours owed` say what they say.
            - `backup` copies Documents, Clients and Pictures to the grey drive.

            The timesheet is `~/Documents/Business/hours.db`.
          .gitignore: "__pycache__/\n"
          hours: |
            #!/usr/bin/env python3
            """usage: hours add CLIENT HOURS NOTE | hours unbilled | hours owed"""
            import datetime
            import os
            import sqlite3
            import sys

            db = sqlite3.connect(os.path.expanduser("~/Documents/Business/hours.db"))
            args = sys.argv[1:]
            if args in (["unbilled"], ["owed"]):
                for row in db.execute("SELECT * FROM " + args[0]):
                    print(*row, sep="\t")
            elif len(args) >= 4 and args[0] == "add":
                client = db.execute("SELECT id FROM clients WHERE code = ?", (args[1],)).fetchone()
                if not client:
                    sys.exit("no client called " + args[1])
                with db:
                    db.execute(
                        "INSERT INTO entries (client_id, day, hours, note) VALUES (?, ?, ?, ?)",
                        (client[0], datetime.date.today().isoformat(), float(args[2]), " ".join(args[3:])),
                    )
            else:
                sys.exit(__doc__)
          backup: |
            #!/bin/sh
            set -e
            [ -d /mnt/backup/home ] || { echo "Plug the grey drive in first" >&2; exit 1; }
            cd "$HOME"
            rsync -a Documents Clients Pictures /mnt/backup/home/
            date '+%F %R done' >> /mnt/backup/backup.log
      - date: 2025-05-18
        commit: import-card
        append: { README.md: "\n`import-card NAME` copies the camera card into a new shoot folder.\n" }
        files:
          import-card: |
            #!/bin/sh
            set -e
            [ -n "$1" ] || { echo "usage: import-card NAME" >&2; exit 1; }
            dest="$HOME/Pictures/Shoots/$(date +%F) $1"
            mkdir -p "$dest/originals" "$dest/exports"
            cp -npv /media/user/NIKON/DCIM/*/*.JPG "$dest/originals/"
      - date: 2025-08-03
        commit: Monday email of who owes me (after the bike shop)
        files:
          owed-mail: |
            #!/bin/sh
            late=$(sqlite3 -readonly -column "$HOME/Documents/Business/hours.db" "SELECT * FROM owed WHERE due < date('now')")
            [ -z "$late" ] || echo "$late" | mail -s "Overdue invoices" {{ me.email }}
      - date: 2026-08-30
        author: "{{ family.brother }}"
        commit: Web view of the timesheet, and a weekly dump of it
        files:
          hours-web: |
            #!/usr/bin/env python3
            """The timesheet in a browser, read-only, at http://localhost:8765."""
            import html
            import os
            import sqlite3
            from contextlib import closing
            from http.server import BaseHTTPRequestHandler, HTTPServer

            DB = "file:" + os.path.expanduser("~/Documents/Business/hours.db") + "?mode=ro"
            TABLES = [
                ("Owed", "SELECT * FROM owed"),
                ("Not billed yet", "SELECT * FROM unbilled"),
                ("Lately", "SELECT day, hours, note FROM entries ORDER BY day DESC LIMIT 15"),
            ]


            class Page(BaseHTTPRequestHandler):
                def do_GET(self):
                    out = ["<!doctype html><title>Hours</title>"]
                    with closing(sqlite3.connect(DB, uri=True)) as db:
                        for title, query in TABLES:
                            out.append(f"<h2>{title}</h2><table>")
                            for row in db.execute(query):
                                out.append("<tr>" + "".join(f"<td>{html.escape(str(c))}" for c in row))
                            out.append("</table>")
                    self.send_response(200)
                    self.send_header("Content-Type", "text/html; charset=utf-8")
                    self.end_headers()
                    self.wfile.write("\n".join(out).encode())


            HTTPServer(("127.0.0.1", 8765), Page).serve_forever()
          dump-hours: |
            #!/bin/sh
            set -e
            dir="$HOME/.local/share/hours"
            mkdir -p "$dir"
            sqlite3 -readonly "$HOME/Documents/Business/hours.db" .dump | gzip > "$dir/hours-$(date +%F).sql.gz"
      - { date: 2026-08-30 22:10, run: git push -u origin main }
      - date: 2026-11-01
        commit: find-dupes (only lists them)
        files:
          find-dupes: |
            #!/bin/sh
            # Files under a folder that have the same bytes.
            find "${1:-.}" -type f -size +0 -exec sha1sum {} + | sort | uniq -w40 --all-repeated=separate | cut -c43-
      - { date: 2026-11-01 22:30, append: { README.md: "`find-dupes FOLDER` lists files that are really the same.\n" }, commit: put it in the readme before I forget }
      - date: 2026-11-29
        checkout: late-fees
        commit: Work out statutory interest
        files:
          late-fee.py: |
            import sys

            BASE_RATE = 0.0375  # look this up before sending anything

            total, days = float(sys.argv[1]), int(sys.argv[2])
            fixed = 40 if total < 1000 else 70
            print(f"£{fixed + total * (BASE_RATE + 0.08) * days / 365:.2f}")
      - { date: 2026-12-06 10:00, checkout: main, replace: [{ path: backup, old: Documents Clients Pictures, new: Documents Clients Pictures Notes Desktop }], run: git stash push -m 'back up more - is there room?' }
      - { date: 2026-12-09 20:15, append: { import-card: "echo \"$(ls \"$dest/originals\" | wc -l) here\"\n# TODO compare with the card\n" } }
files:
  - { $each: "name in 'hours,backup,import-card,owed-mail,hours-web,dump-hours' | split: ','", path: "bin/{{ name }}", date: 2026-08-30, link: "/home/user/Projects/studio-scripts/{{ name }}" }
  - path: bin/start-things
    date: 2026-08-30
    mode: "755"
    text: |
      #!/bin/sh
      cd "$HOME"
      setsid nohup python3 -B "$HOME/bin/hours-web" >/dev/null 2>&1 &
      setsid nohup python3 -B -m http.server 8080 --bind 127.0.0.1 --directory "$HOME/Projects/portfolio/site" >/dev/null 2>&1 &
  - { path: /mnt/backup/backup.log, owner: user, date: 2026-10-04 21:06, text: "2026-01-04 19:12 done\n2026-01-11 20:40 done\n2026-02-22 18:03 done\n2026-04-26 21:15 done\n2026-06-14 09:31 done\n2026-07-05 17:48 done\n2026-08-30 16:20 done\n2026-10-04 21:06 done\n" }
crontab: |
  # who owes me, Monday morning
  0 9 * * 1 /home/user/bin/owed-mail
  # timesheet dump. Off for now, it kept waking the disk
  #30 18 * * 5 /home/user/bin/dump-hours
  0 17 1 * * echo "Read the meter and save the bank statement" | mail -s "First of the month" {{ me.email }}
start: |
  /home/user/bin/start-things
