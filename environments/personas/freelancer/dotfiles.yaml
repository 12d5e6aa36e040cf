files:
  - path: .bashrc
    date: 2026-08-30
    text: |
      case $- in *i*) ;; *) return ;; esac

      HISTCONTROL=ignoreboth
      HISTSIZE=2000
      shopt -s histappend checkwinsize
      PS1='\[\e[32m\]\u@\h\[\e[0m\]:\w\$ '

      alias ls='ls --color=auto'
      alias ll='ls -lh'
      alias site='cd ~/Projects/portfolio'
      alias shoots='cd ~/Pictures/Shoots'
      alias owed='hours owed'
      export EDITOR=nano
  - path: .profile
    date: 2024-04-07
    text: |
      [ -n "$BASH_VERSION" ] && [ -f "$HOME/.bashrc" ] && . "$HOME/.bashrc"
      PATH="$HOME/bin:$HOME/.local/bin:$PATH"
      export MAIL="$HOME/Maildir"
  - { path: .gitconfig, date: 2024-09-08, text: "[user]\n\tname = {{ me.name }}\n\temail = {{ me.email }}\n[init]\n\tdefaultBranch = main\n[pull]\n\trebase = false\n[alias]\n\tst = status -sb\n" }
  - path: .netrc
    date: 2026-08-30
    mode: "600"
    text: |
      machine forgelane.dev login {{ me.login }} password {{ tokens.git }}
      machine nimbusfold.com login {{ me.email }} password {{ passwords.drive }}
      machine snipyard.net login {{ me.login }} password {{ passwords.paste }}
      machine parcelwick.com login {{ me.email }} password {{ passwords.shop }}
      machine account.postlark.com login {{ me.email }} password {{ tokens.mail }}
  - { path: .msmtprc, date: 2024-04-07, mode: "600", text: "account default\nhost mail.lan\nport 25\nfrom {{ me.email }}\n" }
  - { path: .mailrc, date: 2025-08-03, text: "alias mum {{ family.mum.email }}\nalias accountant {{ accountant.email }}\n" }
  - { path: .signature, date: 2025-10-05, text: "{{ me.name }}\nDesign and photography\n{{ studio.domain }} | {{ me.phone }}\n" }
  - { path: .nanorc, date: 2024-09-08, text: "set linenumbers\nset softwrap\nset tabsize 2\n" }
  - { path: .sqliterc, date: 2025-08-03, text: ".timeout 2000\n" }
  - { path: .ssh, folder: true, mode: "700", date: 2025-07-14 }
  - { path: .ssh/id_ed25519, date: 2024-09-08, sshKey: "{{ me.login }}@workstation" }
  - { path: .ssh/bakery_site, date: 2025-07-14, sshKey: bakery website }
  - { path: .ssh/config, date: 2025-07-14, mode: "600", text: "Host hostbarn\n  HostName ssh.hostbarn.co.uk\n  User {{ me.login }}\n  IdentityFile ~/.ssh/id_ed25519\n\nHost bakery\n  HostName {{ clients.bakery.company.domain }}\n  User web\n  IdentityFile ~/.ssh/bakery_site\n" }
  - { path: .config/user-dirs.dirs, date: 2024-01-06, text: "XDG_DESKTOP_DIR=\"$HOME/Desktop\"\nXDG_DOWNLOAD_DIR=\"$HOME/Downloads\"\nXDG_DOCUMENTS_DIR=\"$HOME/Documents\"\nXDG_PICTURES_DIR=\"$HOME/Pictures\"\n" }
  - { path: .config/gtk-3.0/bookmarks, date: 2026-04-12, text: "file:///home/user/Clients\nfile:///home/user/Pictures/Shoots\nfile:///home/user/Documents/Invoices/2026 Invoices\nfile:///mnt/backup Grey drive\n" }
  - { path: .config/autostart/start-things.desktop, date: 2026-08-30, text: "[Desktop Entry]\nType=Application\nName=Timesheet and site preview\nExec=/home/user/bin/start-things\n" }
  - { path: .config/mimeapps.list, date: 2025-02-16, text: "[Default Applications]\nx-scheme-handler/https=chromium.desktop\napplication/pdf=chromium.desktop\n" }
  - { path: .config/nimbusfold/config.json, date: 2026-07-02, mode: "600", json: { account: "{{ me.email }}", token: "{{ tokens.drive }}", sync: false } }
  - { $each: n in (1..6), path: ".cache/thumbnails/normal/{{ 32 | hex }}.png", date: "{{ '2026-12-09' | days: n }}", png: '<svg xmlns="http://www.w3.org/2000/svg" width="128" height="85"><rect width="128" height="85" fill="#8a6{{ 3 | hex }}"/><circle cx="{{ 40 | between: 90 }}" cy="44" r="{{ 18 | between: 32 }}" fill="#e8d{{ 3 | hex }}"/></svg>' }
  - path: .bash_history
    date: 2026-12-17 18:13
    mode: "600"
    text: |
      backup
      df -h /mnt/backup
      hours add architects 5 sketches
      site
      nano site/index.html
      git add .
      git commit -m "Add ceramics catalogue"
      git push
      owed
      cd ~/Projects/studio-scripts
      nano find-dupes
      ./find-dupes ~/Downloads
      chmod +x find-dupes
      ./find-dupes ~/Downloads
      site
      git checkout -b redesign
      nano site/style.css
      git commit -am "Two-column grid and a darker ground"
      hours add wedding 3 album first layout
      cd ~/Projects/studio-scripts
      python3 late-fee.py {{ invoice.hops.total }} 28
      git checkout main
      du -sh ~/Pictures ~/Desktop
      git stash push -m 'back up more - is there room?'
      hours add bakery 1.5 props + shot list
      import-card bakery
      hours add bakery 6.5 January range shoot
      nano import-card
      site
      git stauts
      git status
      git checkout main
      nano site/rates.html
      git commit -am "Rates for 2027"
      git commit -am "Christmas closing dates"
      git stash push -m 'testimonial - ask first'
      hours add architects 5 stage 3 stationery
      sqlite3 ~/Documents/Business/hours.db "update invoices set paid='{{ invoice.fees.paid }}' where number='{{ invoice.fees.number }}'"
      owed
      hours add bakery 2 cull + first two edits
      hours add theatre 4 spring brochure grid
      cp site/work/ceramics.html site/work/theatre.html
      nano site/work/theatre.html
      hours add architects 3.5 stage 3 site boards
      hours add architects 3.5 "stage 3 guidelines (evening)"
      hours unbilled
  - path: Documents/contacts.vcf
    date: 2026-11-26
    text: |
      {% for row in addressBook %}BEGIN:VCARD
      VERSION:3.0
      FN:{{ row[0].name }}
      N:{{ row[0].last }};{{ row[0].first }};;;
      EMAIL:{{ row[0].email }}
      TEL:{{ row[0].phone }}
      NOTE:{{ row[1] }}
      END:VCARD
      {% endfor %}
facts:
  addressBook:
    - ["{{ clients.bakery.contact }}", "{{ clients.bakery.company.name }}"]
    - ["{{ accountant }}", Accountant]
    - ["{{ clients.brewery.contact }}", "{{ clients.brewery.company.name }} - marketing"]
    - ["{{ clients.brewery.accounts }}", "{{ clients.brewery.company.name }} - accounts"]
    - ["{{ clients.theatre.former }}", Playhouse marketing]
    - ["{{ lookalikes.theatreFormerHome }}", Home]
    - ["{{ clients.theatre.contact }}", Playhouse - since Sept 26]
    - ["{{ clients.dental.contact }}", "{{ clients.dental.company.name }}"]
    - ["{{ clients.architects.contact }}", "{{ clients.architects.company.name }}"]
    - ["{{ clients.ceramics.contact }}", Potter]
    - ["{{ clients.cycles.contact }}", Bike shop - money up front]
    - ["{{ clients.wedding.contact }}", June wedding]
    - ["{{ clients.wedding.partner }}", June wedding]
    - ["{{ printer }}", "{{ firms.printers.name }}"]
    - ["{{ lookalikes.landlordOld }}", Landlord]
    - ["{{ landlord }}", Landlord - new email]
    - ["{{ gp }}", GP]
    - ["{{ assistant }}", Second shooter]
    - ["{{ friend }}", Has spare key]
    - ["{{ family.mum }}", Mum]
    - ["{{ family.dad }}", Dad]
    - ["{{ family.brother }}", Bro]
