files:
  - path: .bashrc
    date: 2026-04-09
    text: |
      case $- in *i*) ;; *) return ;; esac

      HISTSIZE=5000
      HISTCONTROL=ignoreboth
      shopt -s histappend checkwinsize
      PS1='\u@\h:\w\$ '

      export EDITOR=nano
      export WM=~/Research/wet-margins
      alias ll='ls -lh'
      alias gs='git status -sb'
      alias wm='cd $WM'
      alias beetles='sqlite3 -header -column $WM/data/samples.db'
  - { path: .profile, date: 2024-04-02, text: "[ -n \"$BASH_VERSION\" ] && [ -f ~/.bashrc ] && . ~/.bashrc\n[ -d ~/bin ] && PATH=\"$HOME/bin:$PATH\"\n" }
  - { path: .gitconfig, date: 2025-06-10, text: "[user]\n\tname = {{ me.name }}\n\temail = {{ me.email }}\n[init]\n\tdefaultBranch = main\n[pull]\n\tff = only\n[alias]\n\tlg = log --oneline --graph --all\n" }
  - { path: .nanorc, date: 2024-05-07, text: "set tabsize 4\nset tabstospaces\nset softwrap\n" }
  - { path: .mailrc, date: 2025-09-15, text: "set from=\"{{ me.name }} <{{ me.email }}>\"\nalias lab {{ lists.lab }}\nalias coauthors {{ people.supervisor.email }} {{ people.statistician.email }} {{ people.phd.email }} {{ coauthorOldEmail }}\n" }
  - { path: .signature, date: 2026-09-21, text: "Dr {{ me.name }}\nResearch Associate, School of Environment, University of Aldermere\nFell Building 2.14. Office hour Thursdays at 2.\n" }
  - { path: .ssh, folder: true, mode: "700", date: 2024-04-03 }
  - { path: .ssh/id_ed25519, date: 2024-04-03, sshKey: "{{ me.login }}@workstation" }
  - { path: .ssh/id_cluster, date: 2025-10-28, sshKey: "{{ me.login }} skiddaw" }
  - { path: .ssh/config, date: 2025-10-28, mode: "600", text: "Host cluster\n    HostName skiddaw.hpc.aldermere.ac.uk\n    User {{ me.login }}\n    IdentityFile ~/.ssh/id_cluster\n    ServerAliveInterval 60\n\nHost labpc\n    HostName env-fell-214.aldermere.ac.uk\n    User {{ me.login }}\n" }
  - path: .netrc
    date: 2026-06-08
    mode: "600"
    text: |
      machine forgelane.dev login {{ me.login }} password {{ tokens.git }}
      machine nimbusfold.com login {{ me.email }} password {{ passwords.drive }}
      machine snipyard.net login {{ me.login }} password {{ passwords.paste }}
      machine parcelwick.com login {{ privateEmail }} password {{ passwords.shop }}
      machine account.postlark.com login {{ privateEmail }} password {{ tokens.mail }}
      machine submit.tarnpress.org login {{ me.email }} password {{ passwords.journal }}
      machine uplandecology.org.uk login {{ me.email }} password {{ passwords.conference }}
  - { path: .config/user-dirs.dirs, date: 2024-04-02, text: "XDG_DESKTOP_DIR=\"$HOME/Desktop\"\nXDG_DOWNLOAD_DIR=\"$HOME/Downloads\"\nXDG_DOCUMENTS_DIR=\"$HOME/Documents\"\nXDG_PICTURES_DIR=\"$HOME/Pictures\"\n" }
  - { path: .config/gtk-3.0/bookmarks, date: 2026-09-25, text: "file:///home/user/Research/wet-margins\nfile:///home/user/Documents/Teaching/ENV2041\nfile:///home/user/Documents/Manuscripts/beetles\n" }
  - { path: .sqlite_history, date: 2026-12-03, mode: "600", text: ".tables\nselect count(*) from samples where status='identified';\nselect * from samples where site='HGI' and collected='2026-09-01';\nselect sum(n) from counts;\nselect * from loans where returned is null;\n.quit\n" }
  - path: .bash_history
    date: 2026-12-17 18:24
    mode: "600"
    text: |
      wm
      ls data/raw/loggers/
      ls data/raw/loggers/2026-09-30 | wc -l
      grep -c -- -99 data/raw/loggers/2026-09-30/*
      nano data/derived/qc_flags.csv
      cd ~/Code/wetmargins-analysis/
      python3 scripts/clean_loggers.py
      python3 scripts/site_means.py
      git commit -am "Drop the days flagged in qc_flags.csv"
      beetles < sql/catch_by_treatment.sql
      git checkout -b leave-one-pair-out
      nano sql/leave_one_out.sql
      beetles < sql/leave_one_out.sql
      git add sql
      git commit
      git checkout main
      df -h
      du -sh ~/Downloads
      unzip -l ~/Downloads/ENV2041_submissions.zip
      curl 127.0.0.1:8642/HGS-2609
      cd ../beetle-paper
      git checkout -b revision-1
      grep -rn cause sections/
      gs
      cd -
      nano models/fit_catch.py
      git stash push -m "sceptical prior"
      ssh cluster
      ssh cluster
      ping skiddaw.hpc.aldermere.ac.uk
      nohup python3 -B models/fit_catch.py --iterations 100000 --pause 5 --out results/draws_R1.csv &
      ps aux | grep fit_
      tail -3 ~/.local/state/backup.log
      nano sql/richness.sql
      ls results
      nano ~/Desktop/todo.txt
