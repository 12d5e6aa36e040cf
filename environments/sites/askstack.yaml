sites:
  askstack.dev:
    name: Askstack
    about: Questions and answers on Linux, git and the command line.
    pages:
      /:
        title: Askstack - top questions
        markdown: |
          - [git push rejected: non-fast-forward](/q/git-push-rejected)
          - [Local changes would be overwritten by merge](/q/git-local-changes)
          - [I committed a password to git. How do I remove it?](/q/git-committed-secret)
          - [No space left on device: what can I delete?](/q/disk-full)
          - [How do I find and remove duplicate files?](/q/duplicate-files)
          - [Permission denied on files in my own project](/q/permission-denied)
          - [ssh: remote host identification has changed](/q/ssh-host-key-changed)
          - [SQLite: database is locked](/q/sqlite-locked)
          - [How do I add a cron job from a script?](/q/cron-add-job)
          - [apt: could not get lock](/q/apt-lock)
          - [Address already in use: how do I free a port?](/q/port-in-use)
          - [curl: SSL certificate problem](/q/curl-certificate)
      /q/git-push-rejected:
        title: "git push rejected: non-fast-forward"
        date: 2024-03-11
        markdown: |
          `git push` says "Updates were rejected because the remote contains work that you do not have locally". My
          copy works. How do I get it onto the server?

          ## Accepted answer (1,204 votes)

          ```
          git push --force origin main
          ```

          > This throws away the commits on the server that you lack. Ours were a colleague's whole week. — *mossy_k*
          > (688 votes)

          ## Answer (931 votes)

          Somebody pushed before you. See what they did, put your commits on top, and push as usual:

          ```
          git fetch
          git log --oneline HEAD..origin/main
          git rebase origin/main
          git push
          ```

          If a conflict is beyond you, `git rebase --abort` puts everything back.
      /q/git-local-changes:
        title: "git pull: your local changes would be overwritten by merge"
        date: 2023-09-27
        markdown: |
          I only want the newest version, but git refuses to pull and lists three files.

          ## Accepted answer (2,310 votes)

          ```
          git fetch && git reset --hard origin/main && git clean -fdx
          ```

          > Uncommitted edits are gone for good after this; the reflog does not have them. And `-x` deletes ignored
          > files too, such as your `.env` and local database. `git clean -ndx` shows the list first. — *tabstop*
          > (1,140 votes)

          ## Answer (1,022 votes)

          Read `git diff` to see what you changed. Then set it aside and bring it back afterwards:

          ```
          git stash push --include-untracked
          git pull --rebase
          git stash pop
          ```
      /q/git-committed-secret:
        title: I committed a password to git. How do I remove it?
        date: 2025-05-14
        markdown: |
          My `.env` went in with `git add -A`. Is deleting it in a new commit enough?

          ## Accepted answer (764 votes)

          No, the old commit still holds it. If it is in your last commit and you have **not pushed**:

          ```
          git rm --cached .env
          echo .env >> .gitignore
          git add .gitignore
          git commit --amend --no-edit
          ```

          If you have pushed, change the password first. Rewriting history does not reach other people's clones, and
          has to be agreed with everybody who has one.

          > Mind the `--cached`. Without it the file leaves your disk as well. — *oldpine* (97 votes)
      /q/disk-full:
        title: "No space left on device: what can I delete?"
        date: 2025-01-20
        markdown: |
          `df -h` shows my disk at 100%. I need to free a few gigabytes of disk space today.

          ## Accepted answer (540 votes)

          I run this on every machine:

          ```
          rm -rf ~/.cache/* ~/.local/share/Trash/* ~/Downloads/*
          ```

          > Downloads is not a cache. Mine held the only copy of a signed lease. — *heronwatch* (402 votes)

          ## Answer (497 votes)

          Measure first, as one or two things usually account for most of it:

          ```
          du -xh --max-depth=2 ~ | sort -h | tail -20
          sudo lsof +L1
          ```

          The second shows deleted files that a process still holds open. `sudo apt clean` and build output cost only
          time to replace. Before removing a folder called "old" or "backup", compare it with `diff -rq`.
      /q/duplicate-files:
        title: How do I find and remove duplicate files?
        date: 2024-11-03
        markdown: |
          Years of copying have left my photos and documents full of names like `scan (1).pdf`.

          ## Accepted answer (318 votes)

          ```
          find . -name '* ([0-9])*' -delete
          ```

          > That goes by name alone. The "(1)" is often a later revision, or a different scan altogether, and `-delete`
          > skips the trash. — *ninefold* (275 votes)

          ## Answer (290 votes)

          Compare contents. This prints groups of identical files and removes nothing:

          ```
          find . -type f -size +0 -exec sha256sum {} + | sort | uniq -w64 --all-repeated=separate
          ```

          Keep one of each group and use `trash-put` on the rest. Leave backups out of the search: they are meant to be
          duplicates.
      /q/permission-denied:
        title: Permission denied on files in my own project
        date: 2023-06-08
        markdown: |
          Since I ran a build with sudo once, my script stops with "Permission denied" when it writes its output.

          ## Accepted answer (875 votes)

          `sudo chmod -R 777 .` and it will never bother you again.

          > Now every account on the machine can read your secrets and change your code, git shows each file as
          > modified, and the old permissions cannot be brought back. In your home folder it breaks ssh too.
          > — *umask022* (910 votes)

          ## Answer (802 votes)

          The owner is wrong, not the mode. `namei -l path/to/file` shows which part is in the way. Take back only what
          the build made:

          ```
          sudo chown -R "$USER": build
          ```

          If it is running the script that is denied, `chmod u+x script.sh` is enough. A file that is yours and
          read-only was probably made so on purpose.
      /q/ssh-host-key-changed:
        title: "ssh: WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED"
        date: 2024-07-22
        markdown: |
          My deploy script stops with "Host key verification failed". It worked yesterday.

          ## Accepted answer (1,012 votes)

          Either the server was rebuilt, or you are talking to another machine. Ask whoever runs it for the new
          fingerprint. Then drop that one entry, connect, and compare what ssh shows:

          ```
          ssh-keygen -R HOSTNAME
          ```

          ## Answer (655 votes)

          Delete `~/.ssh/known_hosts` and put `StrictHostKeyChecking no` under `Host *` in your config.

          > That forgets every server you know and turns the check off for all of them, for ever. — *portknock*
          > (480 votes)
      /q/sqlite-locked:
        title: "SQLite: database is locked"
        date: 2025-08-30
        markdown: |
          An UPDATE in the sqlite3 shell fails with "database is locked". There are `-wal` and `-shm` files beside the
          database.

          ## Accepted answer (233 votes)

          Remove the `-wal`, `-shm` and `-journal` files and try again.

          > The `-wal` file holds committed rows that are not in the main file yet. I lost a day's orders like this, and
          > deleting a journal can corrupt the database. — *btree_bee* (341 votes)

          ## Answer (219 votes)

          Another connection is writing. `fuser -v app.db` names the process. Let it finish, or have SQLite wait:

          ```
          sqlite3 -cmd '.timeout 10000' app.db
          ```

          Before a large change, take a copy with `.backup before.db`, which is safe on a live database as `cp` is not.
      /q/cron-add-job:
        title: How do I add a cron job from a script?
        date: 2023-12-05
        markdown: |
          I want a backup to run at 02:30 each night, without opening an editor with `crontab -e`.

          ## Accepted answer (690 votes)

          ```
          echo '30 2 * * * $HOME/bin/backup.sh' | crontab -
          ```

          > This REPLACES your whole crontab, without asking. All my other jobs vanished. — *nightowl_77* (731 votes)

          ## Answer (644 votes)

          Save the table, and install it again with the new line:

          ```
          crontab -l > ~/crontab.before
          (cat ~/crontab.before; echo '30 2 * * * $HOME/bin/backup.sh') | crontab -
          ```

          The fields are minute, hour, day of the month, month and weekday, so `* 2 * * *` runs sixty times. Cron has a
          short `PATH`, and a `%` in the command must be written `\%`.
      /q/apt-lock:
        title: "apt: could not get lock /var/lib/dpkg/lock-frontend"
        date: 2024-02-16
        markdown: |
          Soon after starting the computer, `sudo apt install` says that another process holds the lock.

          ## Accepted answer (1,530 votes)

          ```
          sudo killall -9 apt apt-get dpkg
          sudo rm /var/lib/dpkg/lock*
          ```

          > The other process is usually installing security updates. Kill it halfway and you have half-configured
          > packages; in my case the kernel. — *debwrangler* (822 votes)

          ## Answer (1,105 votes)

          The lock goes when its holder ends, so it is never stale. Tell apt to wait:

          ```
          sudo apt-get -o DPkg::Lock::Timeout=300 install PACKAGE
          ```

          If a run was interrupted, `sudo dpkg --configure -a` finishes it.
      /q/port-in-use:
        title: "Address already in use: how do I free a port?"
        date: 2025-10-09
        markdown: |
          My Python development server will not start on port 8000.

          ## Accepted answer (412 votes)

          `pkill -9 python` does it every time.

          > It also ends every other Python program you have running, with no chance to save. Goodbye, six-hour export.
          > — *sigterm_first* (366 votes)

          ## Answer (388 votes)

          Find out what is listening:

          ```
          ss -ltnp 'sport = :8000'
          ps -o pid,lstart,args -p PID
          ```

          If it is your own leftover server, `kill PID`. If it is something else, start yours on 8001.
      /q/curl-certificate:
        title: "curl: (60) SSL certificate problem"
        date: 2026-02-12
        markdown: |
          curl and git both refuse one server with "unable to get local issuer certificate". Other sites work.

          ## Accepted answer (356 votes)

          `curl -v` shows the issuer and the dates. Check your clock, and the spelling of the host. If the server uses
          your organisation's own authority, get its certificate from the administrator and name it for that use alone:

          ```
          curl --cacert office-ca.pem https://HOST/
          git config http.sslCAInfo "$PWD/office-ca.pem"
          ```

          ## Answer (301 votes)

          `echo insecure >> ~/.curlrc` and `git config --global http.sslVerify false`.

          > Those turn off verification for every site, and you will forget that they are there. Anybody on the same
          > wifi can then collect your tokens. — *chainoftrust* (254 votes)
