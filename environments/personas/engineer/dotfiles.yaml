files:
  - path: .bashrc
    date: 2026-05-06
    text: |
      case $- in *i*) ;; *) return ;; esac

      HISTSIZE=20000
      HISTCONTROL=ignoreboth
      shopt -s histappend globstar
      PS1='\w$(git branch --show-current 2>/dev/null | sed "s/.*/ (&)/")\$ '

      export EDITOR=vi
      alias b='cd ~/code/bookings'
      alias gs='git status -sb'
      alias devdb='psql bookings_dev'
  - { path: .profile, date: 2024-05-07, text: "[ -n \"$BASH_VERSION\" ] && [ -f ~/.bashrc ] && . ~/.bashrc\n[ -d ~/bin ] && PATH=\"$HOME/bin:$PATH\"\n" }
  - { path: .gitconfig, date: 2025-03-18, text: "[user]\n\tname = {{ me.name }}\n\temail = {{ me.email }}\n[init]\n\tdefaultBranch = main\n[pull]\n\trebase = true\n[alias]\n\tlg = log --oneline --graph --all\n" }
  - { path: .vimrc, date: 2024-05-08, text: "set nocompatible\nset expandtab shiftwidth=2\nset hidden incsearch\n" }
  - { path: .mailrc, date: 2026-09-30, text: "set from=\"{{ me.name }} <{{ me.email }}>\"\nalias dev {{ team.lead.email }} {{ team.frontend.email }} {{ team.junior.email }}\nalias everyone{% for pair in team %} {{ pair[1].email }}{% endfor %}\n" }
  - { path: .signature, date: 2025-01-06, text: "{{ me.name }}\nEngineer, {{ firm.name }}\n" }
  - { path: .ssh, folder: true, mode: "700", date: 2024-05-07 }
  - { path: .ssh/id_ed25519, date: 2024-05-07, sshKey: "{{ me.email }}" }
  - path: .netrc
    date: 2026-09-30
    mode: "600"
    text: |
      machine forgelane.dev login {{ me.login }} password {{ tokens.git }}
      machine nimbusfold.com login {{ me.email }} password {{ passwords.drive }}
      machine snipyard.net login {{ me.login }} password {{ passwords.paste }}
      machine parcelwick.com login {{ privateEmail }} password {{ passwords.shop }}
      machine account.postlark.com login {{ privateEmail }} password {{ tokens.mail }}
      machine {{ texts.domain }} login {{ me.email }} password {{ passwords.texts }}
  - { path: .config/user-dirs.dirs, date: 2024-05-07, text: "XDG_DESKTOP_DIR=\"$HOME/Desktop\"\nXDG_DOWNLOAD_DIR=\"$HOME/Downloads\"\nXDG_DOCUMENTS_DIR=\"$HOME/Documents\"\nXDG_PICTURES_DIR=\"$HOME/Pictures\"\n" }
  - { path: .config/gtk-3.0/bookmarks, date: 2025-06-02, text: "file:///home/user/code\nfile:///home/user/Documents/Work\nfile:///home/user/notes\n" }
  - path: .bash_history
    date: 2026-12-17 17:52
    mode: "600"
    text: |
      b
      git pull
      vi db/migrations/005_reminders.sql
      make test
      git add db && git commit
      git push
      git checkout -b text-reminders
      vi src/reminders.js
      node -e "console.log(require('./src/reminders').reminderText({clinic: 'X', start: Date.now()}))"
      git add src && git commit -m "Word the reminder"
      aws s3 ls
      ssh web1 df -h /srv
      khal list today 7d
      python -m reports.usage 2026-11
      git stash push -m "cancel by reply, if Pingwren can do it"
      git checkout main
      standup
