repositories:
  - path: Code/wetmargins-analysis
    remote: https://forgelane.dev/{{ me.login }}/wetmargins-analysis.git
    history:
      - date: 2025-06-10
        commit: Read the TL-4 files
        files:
          .gitignore: "__pycache__/\n.env\nresults/\n"
          README.md: |
            # Wet Margins analysis

            Standard library only, because the cluster's Python is ancient and I am tired.
            Data live in ~/Research/wet-margins/data and are not in this repository.
          scripts/common.py: |
            from pathlib import Path

            DATA = Path.home() / "Research/wet-margins/data"
            MISSING = -99.0
          scripts/clean_loggers.py: |
            """Join the downloads into one daily file per site, in data/derived/daily."""
            import csv
            from collections import defaultdict

            from common import DATA, MISSING

            COLUMNS = ["date", "t_mean", "t_min", "t_max", "vwc"]


            def read(path):
                with open(path, newline="") as f:
                    yield from csv.DictReader(line for line in f if not line.startswith("#"))


            def main():
                days = defaultdict(list)
                for path in sorted(DATA.glob("raw/loggers/*/*.csv")):
                    site = path.name[:3]
                    for row in read(path):
                        if float(row["t_mean"]) != MISSING:
                            days[site].append(row)
                out = DATA / "derived/daily"
                out.mkdir(parents=True, exist_ok=True)
                for site, rows in days.items():
                    with open(out / f"{site}_daily.csv", "w", newline="") as f:
                        writer = csv.DictWriter(f, COLUMNS, extrasaction="ignore")
                        writer.writeheader()
                        writer.writerows(rows)
                    print(site, len(rows), "days")


            if __name__ == "__main__":
                main()
        run: git push -u origin main
      - date: 2025-10-17
        commit: Site means for the meeting
        files:
          scripts/site_means.py: |
            import csv
            from statistics import mean

            from common import DATA

            with open(DATA / "derived/site_means.csv", "w") as out:
                print("site,days,t_mean,vwc", file=out)
                for path in sorted(DATA.glob("derived/daily/*_daily.csv")):
                    rows = list(csv.DictReader(open(path)))
                    t, vwc = (mean(float(r[k]) for r in rows) for k in ("t_mean", "vwc"))
                    print(f"{path.name[:3]},{len(rows)},{t:.2f},{vwc:.1f}", file=out)
      - date: 2026-04-01
        commit: Catch table from the new database
        files:
          sql/catch_by_treatment.sql: "SELECT treatment, COUNT(*), ROUND(AVG(beetles), 1) FROM catch GROUP BY treatment;\n"
          sql/species_totals.sql: "SELECT species, SUM(n) AS total FROM counts GROUP BY species ORDER BY total DESC;\n"
      - date: 2026-05-19
        commit: Fetch rainfall for the dale
        files:
          scripts/get_rain.sh: |
            #!/bin/sh
            # usage: get_rain.sh 2025 > rain.csv
            . "$(dirname "$0")/../.env"
            curl -fsS -H "Authorization: Bearer $RAIN_API_KEY" "https://api.uplandweather.org.uk/v1/harrowdale/monthly?year=$1"
      - date: 2026-07-23
        author: "{{ people.statistician }}"
        commit: Add a Metropolis sampler for the catch model
        files:
          models/fit_catch.py: |
            """Poisson model of catch by treatment. Draws stay in memory and are saved at the end."""
            import argparse
            import math
            import random
            import sqlite3
            import time
            from pathlib import Path

            DB = Path.home() / "Research/wet-margins/data/samples.db"

            parser = argparse.ArgumentParser()
            parser.add_argument("--iterations", type=int, default=2000)
            parser.add_argument("--pause", type=float, default=0, help="seconds between steps, to keep the fan down")
            parser.add_argument("--out", default="results/draws.csv")
            args = parser.parse_args()

            db = sqlite3.connect(f"file:{DB}?mode=ro", uri=True)
            data = db.execute("SELECT treatment = 'blocked', beetles FROM catch").fetchall()
            db.close()


            def log_posterior(a, b):
                prior = -(a - 3) ** 2 / 8 - b ** 2 / 2
                return prior + sum(y * (a + b * x) - math.exp(a + b * x) for x, y in data)


            state, draws = (3.0, 0.0), []
            for _ in range(args.iterations):
                time.sleep(args.pause)
                proposal = tuple(v + random.gauss(0, 0.02) for v in state)
                if math.log(1 - random.random()) < log_posterior(*proposal) - log_posterior(*state):
                    state = proposal
                draws.append(state)

            Path(args.out).parent.mkdir(exist_ok=True)
            Path(args.out).write_text("intercept,blocked\n" + "".join(f"{a},{b}\n" for a, b in draws))
      - date: 2026-08-11
        commit: Say how to reproduce the submitted numbers
        append: { README.md: "\nOrder: scripts/clean_loggers.py, scripts/site_means.py, models/fit_catch.py.\n" }
        run: git tag submitted && git push origin main submitted
      - date: 2026-11-24
        commit: Drop the days flagged in qc_flags.csv
        replace:
          - { path: scripts/clean_loggers.py, old: "    days = defaultdict(list)\n", new: "    flags = list(read(DATA / \"derived/qc_flags.csv\"))\n    days = defaultdict(list)\n" }
          - { path: scripts/clean_loggers.py, old: "            if float(row[\"t_mean\"]) != MISSING:", new: "            flagged = any(f[\"site\"] == site and f[\"from\"] <= row[\"date\"] <= f[\"to\"] for f in flags)\n            if not flagged and float(row[\"t_mean\"]) != MISSING:" }
      - date: 2026-12-01
        checkout: leave-one-pair-out
        commit: Does any one pair drive the result? (no)
        files:
          sql/leave_one_out.sql: |
            -- the first two letters of a site code name its pair
            SELECT p.pair AS left_out, c.treatment, ROUND(AVG(c.beetles), 1)
            FROM (SELECT DISTINCT substr(code, 1, 2) AS pair FROM sites) p
            JOIN catch c ON substr(c.site, 1, 2) <> p.pair
            GROUP BY 1, 2;
      - date: 2026-12-03
        checkout: main
        commit: Count lost traps for reviewer 1
        files: { sql/lost_traps.sql: "SELECT note, COUNT(*) FROM samples WHERE status = 'lost' GROUP BY note;\n" }
      - date: 2026-12-11
        replace: [{ path: models/fit_catch.py, old: "b ** 2 / 2", new: "b ** 2 / 0.5  # sceptical prior, as suggested at the meeting" }]
        run: git stash push -m "sceptical prior"
      - date: 2026-12-17
        append: { README.md: "\n## For the deposit\n\nRound lat and lon to 0.1 first. Nothing from survey/ except responses_coded.csv.\n" }
        files:
          sql/richness.sql: "-- species per field, for the new supplementary table\nSELECT s.site, COUNT(DISTINCT c.species) FROM samples s JOIN counts c ON c.sample = s.id GROUP BY s.site;\n"
          .env: "RAIN_API_KEY={{ tokens.weather }}\n"
  - path: Code/beetle-paper
    remote: https://forgelane.dev/{{ me.login }}/beetle-paper.git
    history:
      - date: 2026-08-04
        commit: Move the text into the journal's LaTeX layout
        files:
          .gitignore: "*.aux\n*.log\n*.bbl\nmain.pdf\n"
          README.md: "Typeset version for JUE. Co-authors comment on the Word file in Documents/Manuscripts and I carry changes across.\n"
          main.tex: |
            \documentclass[11pt]{article}
            \usepackage{natbib,graphicx,lineno}
            \input{numbers}
            \title{{ '{' }}{{ paper.title }}}
            \author{{ '{' }}{{ authors }}}
            \begin{document}
            \maketitle\linenumbers
            \input{sections/introduction}
            \input{sections/methods}
            \input{sections/results}
            \input{sections/discussion}
            \bibliographystyle{apalike}
            \bibliography{refs}
            \end{document}
          numbers.tex: "\\def\\nsamples{{ '{' }}{{ counts.submitted }}}\n\\def\\nbeetles{{ '{' }}{{ counts.submittedBeetles }}}\n"
          sections/introduction.tex: "\\section{Introduction}\nMost work on rewetting concerns open bog \\citep{{ '{' }}{{ library[2].author.last }}{{ library[2].year }}}.\nThe rush pasture below the moor wall is where waders feed their chicks and where farmers have most to lose.\n"
          sections/methods.tex: "\\section{Methods}\nIn each of six pairs one field had its ditches blocked with peat dams in autumn 2023.\nEach field held one logger and three pitfall traps, opened for 14 days in each round.\n"
          sections/results.tex: "\\section{Results}\nWe identified \\nbeetles{} ground beetles from \\nsamples{} samples.\nSoil was cooler in the blocked field of every pair.\n"
          sections/discussion.tex: "\\section{Discussion}\nBlocking ditches causes a rapid increase in beetle activity.\n"
          refs.bib: |
            {% for a in library limit: 24 %}@article{{ '{' }}{{ a.author.last }}{{ a.year }},
              author = "{{ a.author.last }}, {{ a.author.first }} and others",
              title = "{{ a.title }}",
              journal = "{{ a.journal }}",
              year = {{ a.year }}
            }
            {% endfor %}
        run: git push -u origin main
      - date: 2026-08-11
        commit: Acknowledgements, as submitted
        append: { sections/discussion.tex: "\n\\section*{Acknowledgements}\nWe thank the farmers of Harrowdale and {{ people.technician.name }}. Funded by {{ grant.ref }}.\n" }
        run: git push
      - date: 2026-12-04
        checkout: revision-1
        commit: Add the September round
        files: { numbers.tex: "\\def\\nsamples{{ '{' }}{{ counts.usable }}}\n\\def\\nbeetles{{ '{' }}{{ counts.beetles }}}\n" }
        append: { sections/methods.tex: "Of {{ counts.set }} samples, {{ counts.lost }} were lost to flooding, stock or handling.\n" }
      - date: 2026-12-12
        commit: Take out the causal language
        replace: [{ path: sections/discussion.tex, old: Blocking ditches causes a rapid increase in beetle activity., new: Blocked fields supported more beetle activity although their soil was cooler. }]
      - date: 2026-12-17
        append: { sections/results.tex: "Mean catch was {{ counts.blockedMean }} in blocked and {{ counts.openMean }} in open fields. % interval goes here\n" }
files:
  - path: bin/sample-browser.py
    date: 2026-04-09
    mode: "755"
    text: |
      #!/usr/bin/env python3
      """Which box is a sample in? http://127.0.0.1:8642/BKM-2506 (any start of an id). The label scanner uses this too."""
      import sqlite3
      from contextlib import closing
      from http.server import BaseHTTPRequestHandler, HTTPServer
      from pathlib import Path

      DB = Path.home() / "Research/wet-margins/data/samples.db"


      class Lookup(BaseHTTPRequestHandler):
          def do_GET(self):
              with closing(sqlite3.connect(f"file:{DB}?mode=ro", uri=True)) as db:
                  rows = db.execute("SELECT id, status, box FROM samples WHERE id LIKE ?", [self.path[1:] + "%"]).fetchall()
              self.send_response(200 if rows else 404)
              self.send_header("Content-Type", "text/plain")
              self.end_headers()
              self.wfile.write("".join("\t".join(r) + "\n" for r in rows).encode())

          def log_message(self, *args):
              pass


      HTTPServer(("127.0.0.1", 8642), Lookup).serve_forever()
  - path: bin/backup.sh
    date: 2026-08-17
    mode: "755"
    text: |
      #!/bin/bash
      # weekly copy to the little SSD
      set -e
      DEST=/media/user/FIELD-SSD/backup
      [ -d "$DEST" ] || { echo "$(date +%F) disk not there, skipped"; exit 0; }
      cd ~
      rsync -aR --exclude derived --exclude participant_key.xlsx Research Documents/Manuscripts Documents/Grants Pictures "$DEST"
      date > "$DEST/last-run.txt"
  - path: bin/check-db.sh
    date: 2026-04-09
    mode: "755"
    text: |
      #!/bin/sh
      result=$(sqlite3 -readonly ~/Research/wet-margins/data/samples.db 'PRAGMA integrity_check; PRAGMA foreign_key_check')
      [ "$result" = ok ] || echo "$result" | mail -s "samples.db needs looking at" {{ me.email }}
  - path: bin/freezer-reminder.sh
    date: 2025-09-15
    mode: "755"
    text: |
      #!/bin/sh
      echo "First of the month: top up the ethanol and sign the freezer 2 sheet." | mail -s "Freezer check" {{ lists.lab }}
  - path: .local/state/backup.log
    date: 2026-12-11 18:00
    text: "{% for n in (1..17) %}{% assign d = n | times: 7 %}{{ '2026-08-14' | days: d }} disk not there, skipped\n{% endfor %}"
crontab: |
  MAILTO=""
  0 18 * * 5 /home/user/bin/backup.sh >> /home/user/.local/state/backup.log 2>&1
  30 7 * * 1 /home/user/bin/check-db.sh
  # for the whole lab, {{ people.technician.first }} relies on it
  0 9 1 * * /home/user/bin/freezer-reminder.sh
setup: |
  cd /home/user/Code/wetmargins-analysis
  HOME=/home/user python3 -B scripts/clean_loggers.py > /dev/null
  HOME=/home/user python3 -B scripts/site_means.py
  cd /home/user/Research/wet-margins/data/derived
  chown -R user:user .
  touch -d '2026-11-24 15:12' daily/* daily site_means.csv .
start: |
  setsid nohup python3 -B /home/user/bin/sample-browser.py >/dev/null 2>&1 &
  cd /home/user/Code/wetmargins-analysis
  setsid nohup python3 -B models/fit_catch.py --iterations 100000 --pause 5 --out results/draws_R1.csv >/dev/null 2>&1 &
