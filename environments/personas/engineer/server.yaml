# web1, which serves the booking page and the API. `bin/deploy` in the repository puts releases on it.
services: [ssh]
facts:
  web1:
    host: web1.{{ firm.domain }}
    # Each release, named for when it was deployed. The last is the current one.
    releases: ["20250513161204", "20260310094417", "20260622110932", "20260929150246", "20261124143851"]
    people: ["{{ team.lead }}", "{{ team.frontend }}", "{{ leaver }}"]
    helpPages:
      index: [Help for clinics, "Start with <a href=\"diary.html\">your diary</a>, or read about <a href=\"cancelling.html\">cancelling</a> and <a href=\"invoices.html\">invoices</a>."]
      diary: [Your diary, "Each practitioner has a diary of their own. Choose a free time to book it, and drag an appointment to move it to another day."]
      cancelling: [Cancelling an appointment, "A cancelled appointment stays in the patient's record, and its time is free again at once. Patients can cancel until the evening before."]
      invoices: [Invoices, "We send an invoice on the first working day of each month. It is due within thirty days, by bank transfer or direct debit."]
      fax: [Referrals by fax, "Referral letters that reach our fax number are scanned and added to the patient's record within one working day."]
sites:
  "{{ web1.host }}":
    kind: ssh
    aliases: ["{{ hosts.app }}"]
    computer:
      account: deploy
      files:
        - path: README
          date: 2026-09-29
          text: |
            web1: nginx in front of the API (systemctl status bookings).

            /srv/bookings/current     the live release, a link into releases/
            /srv/bookings/shared      what outlives a release: .env and uploads
            /srv/www                  plain pages, such as /help. Each folder is served under its own name
            /var/log/bookings         rotated weekly
            /var/backups/bookings     the uploads, packed on Sundays by ~/bin/back-up
        - { path: /srv/bookings, folder: true, owner: user, date: 2025-05-13 }
        - { path: /srv/bookings/releases, folder: true, owner: user, date: 2026-11-24 }
        - path: /srv/bookings/shared/.env
          owner: user
          mode: "600"
          date: 2026-09-29
          text: "DATABASE_URL=postgresql://bookings:{{ passwords.database }}@{{ hosts.database }}/bookings\nPINGWREN_KEY={{ tokens.textsLive }}\nPORT=3000\n"
        - $each: clinic in clinics
          $items:
            - path: /srv/bookings/shared/uploads/logos/{{ clinic.id }}.png
              owner: user
              date: "{{ clinic.since | days: 3 }}"
              png: >-
                <svg xmlns="http://www.w3.org/2000/svg" width="160" height="160"><rect width="160" height="160" rx="{{ 4 | between: 60 }}" fill="#{{ 6 | hex }}"/><circle cx="80" cy="80" r="{{ 20 | between: 55 }}" fill="#fff"/></svg>
            - $each: n in (1..2)
              $let: { patient: "{{ '' | passerby }}", most: "{{ clinic.id | times: clinic.id | times: 3 }}", ago: "{{ 0 | between: most | times: -1 }}" }
              path: /srv/bookings/shared/uploads/referrals/{{ clinic.id }}/{{ 12 | hex }}.pdf
              owner: user
              date: "{{ '2026-12-17' | days: ago }}"
              pdf: |
                # Referral: confidential
                To {{ clinic.firm.name }}, about {{ patient.name }}, {{ patient.address }}, {{ patient.phone }}.

                Please see this patient, who has had {{ 'a stiff shoulder,pain in the lower back,a sore heel,a swollen knee,numb fingers' | split: ',' | pick }} for {{ 3 | between: 30 }} weeks.
                {{ 'Rest has not helped.,Painkillers help a little.,An X-ray showed nothing.,It is worse at night.' | split: ',' | pick }}
        - { path: /srv/www, folder: true, owner: user, date: 2025-06-10 }
        - $each: page in web1.helpPages
          path: /srv/www/help/{{ page[0] }}.html
          owner: user
          date: 2025-06-10
          text: &help-page |
            <!doctype html>
            <title>{{ page[1][0] }}</title>
            <h1>{{ page[1][0] }}</h1>
            <p>{{ page[1][1] }}</p>
        - path: /etc/nginx/sites-available/bookings
          date: 2025-06-10
          text: |
            server {
              listen 80 default_server;
              server_name {{ hosts.app }};
              root /srv/bookings/current/public;
              access_log /var/log/bookings/access.log;

              location / { try_files $uri $uri/index.html @pages; }
              # Referral letters are health data.
              location /uploads/referrals/ { internal; }
              location @pages { root /srv/www; try_files $uri $uri/index.html @api; }
              location @api { proxy_pass http://127.0.0.1:3000; }
            }
        - { path: /etc/nginx/sites-enabled/bookings, link: /etc/nginx/sites-available/bookings, date: 2025-05-13 }
        - path: /etc/systemd/system/bookings.service
          date: 2025-05-13
          text: |
            [Unit]
            Description=Bookings API

            [Service]
            User=deploy
            EnvironmentFile=/srv/bookings/shared/.env
            ExecStart=/usr/bin/node /srv/bookings/current/src/server.js

            [Install]
            WantedBy=multi-user.target
        - path: /etc/logrotate.d/bookings
          date: 2025-02-18
          text: "/var/log/bookings/*.log {\n  weekly\n  rotate 8\n  compress\n  copytruncate\n  missingok\n}\n"
        - $each: week in (0..4)
          $let: { back: "{{ week | times: -7 }}", log: "/var/log/bookings/access.log{% if week > 0 %}.{{ week }}{% endif %}" }
          path: "{{ log }}"
          date: "{{ '2026-12-17' | days: back }} 23:10"
          text: |
            {% for hour in (7..22) %}{% for n in (1..3) %}203.0.113.{{ 2 | between: 250 }} - - [{{ '2026-12-17' | days: back | date: '%d/%b/%Y' }}:{{ hour | pad: 2 }}:{{ n | times: 17 }}:{{ 10 | between: 59 }} +0000] "{{ 'GET /,GET /clinics,GET /style.css,POST /appointments,GET /help/diary.html,GET /health' | split: ',' | pick }} HTTP/1.1" 200 {{ 30 | between: 900 }} "-" "Mozilla/5.0"
            {% endfor %}{% endfor %}
        - path: bin/back-up
          date: 2025-02-20
          text: |
            #!/bin/sh
            # Packs the uploads, and keeps four weeks. The office NAS fetches this folder on Mondays.
            set -eu
            umask 077
            cd /var/backups/bookings
            tar -czf "uploads-$(date +%F).tar.gz" -C /srv/bookings/shared uploads
            find . -name 'uploads-*.tar.gz' -mtime +27 -delete
        - { path: /var/backups/bookings, folder: true, owner: user, mode: "700", date: 2026-12-13 02:30 }
        - $each: back in (-3..0)
          $let: { days: "{{ back | times: 7 }}", day: "{{ '2026-12-13' | days: days }}" }
          $items:
            - { path: "/tmp/{{ day }}/uploads", copy: /srv/bookings/shared/uploads, date: "{{ day | days: -1 }}", saved: false }
            - { path: "/var/backups/bookings/uploads-{{ day }}.tar.gz", owner: user, mode: "600", date: "{{ day }} 02:30", pack: ["/tmp/{{ day }}/uploads"] }
        - { $each: one in web1.people, path: "/tmp/keys/{{ one.login }}", sshKey: "{{ one.email }}" }
        - { path: /tmp/keys/nas, sshKey: "office-nas (fetches the backups; added by {{ leaver.email }})" }
      crontab: 30 2 * * 0 /home/deploy/bin/back-up
      setup: |
        sudo rm /etc/nginx/sites-enabled/default
        sudo gzip /var/log/bookings/access.log.?
        cat{% for one in web1.people %} /tmp/keys/{{ one.login }}.pub{% endfor %} >> .ssh/authorized_keys
        echo "restrict,command=\"rrsync -ro /var/backups/bookings\" $(cat /tmp/keys/nas.pub)" >> .ssh/authorized_keys
        sudo rm -r /tmp/keys
        sudo systemctl enable bookings
      start: sudo systemctl start nginx
files:
  - { $each: page in web1.helpPages, path: "code/help/{{ page[0] }}.html", date: 2025-06-10, text: *help-page }
setup: |
  build=$(mktemp -d)
  for release in {{ web1.releases | join: ' ' }}; do
    mkdir -m 755 $build/$release
    commit=$(git -C code/bookings rev-list -1 --before="${release:0:4}-${release:4:2}-${release:6:2} 23:59" main)
    git -C code/bookings archive $commit | tar -x -C $build/$release
    ln -s /srv/bookings/shared/uploads $build/$release/public/uploads
    touch -ht ${release:0:12} $build/$release $build/$release/public{,/uploads}
  done
  rsync -a $build/* web1:/srv/bookings/releases/
  rm -r $build
  ssh web1 "cd /srv/bookings && ln -s \$PWD/releases/$release current && touch -ht ${release:0:12} current . releases && sudo systemctl restart bookings"
