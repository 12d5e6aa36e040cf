sites:
  nimbusfold.com:
    kind: drive
    name: Nimbusfold
    about: Cloud storage. Keep your files online, and share them by address or by link.
    pages:
      /pricing:
        title: Nimbusfold plans and prices
        markdown: |
          | Plan | For | A month |
          |---|---|---|
          | Starter | Documents and a few albums | Free |
          | Home | A family's photos | £2.49 |
          | Studio | Freelancers who deliver large files | £7.99 |

          Prices include VAT. Every plan has sharing and a trash. Your allowance is shown when you sign in; when it is
          used up, uploads stop and nothing is deleted. To change plan, write to accounts@nimbusfold.com.
      /docs/sharing:
        title: Who can see a file shared on Nimbusfold
        markdown: |
          A file is yours alone until you share it. Share with an **email address** and only that person can open it.
          Share with **anyone** and it opens for whoever has the link, without signing in, including people to whom the
          link is forwarded.

          The role **view** allows reading and downloading. **Edit** also allows changes. Sharing a folder shares all
          that is in it, including what you add later. You can end a share, but not recall a copy already downloaded.
      /docs/deleted-files:
        title: Getting a deleted file back on Nimbusfold
        markdown: |
          A deleted file goes to the trash, from which you can restore it. Emptying the trash is final: our support
          staff keep no further copy.

          We do not keep earlier versions, so an upload under an existing name replaces that file. Before you remove
          something from your computer to make room, check that the copy here is complete and is the newest one.
      /privacy:
        title: Privacy at Nimbusfold
        markdown: |
          Nimbusfold Ltd keeps your files in data centres in Slough and Newport, encrypted on disk with keys that we
          hold. We do not read them or use them for advertising. If you store details of your own customers, you remain
          responsible for whom you share them with. Questions go to privacy@nimbusfold.com.

  snipyard.net:
    kind: paste
    name: Snipyard
    about: Paste text, logs or code and get a link to share.
    pastes:
      - title: nginx 502 after upgrade
        author: kestrel_ops
        date: 2026-12-09
        visibility: public
        text: |
          2026/12/09 08:14:02 [crit] 811#811: *37 connect() to unix:/run/php/php8.2-fpm.sock failed
          (2: No such file or directory) while connecting to upstream

          edit: solved, the socket is called php8.4-fpm.sock now
      - title: count files by extension
        author: mbarlow
        date: 2026-12-06
        visibility: public
        text: |
          from collections import Counter
          from pathlib import Path

          counts = Counter(p.suffix.lower() for p in Path(".").rglob("*") if p.is_file())
          for suffix, n in counts.most_common(15):
              print(n, suffix or "(none)")
      - title: Tuesday quiz league after week 11
        author: tidewrack
        date: 2026-12-02
        visibility: public
        text: |
          Les Quizerables      412
          The Back Table       398
          Agatha Quiztie       371
          Only Here For Chips  305
          Last round is on the 15th, 8pm sharp. Bring a pen this time.
      - title: my tmux.conf
        author: pj_allotment
        date: 2026-11-24
        visibility: public
        text: |
          set -g mouse on
          set -g base-index 1
          set -g history-limit 50000
          bind | split-window -h
          bind - split-window -v
      - title: ribbed hat, aran weight
        author: anon4471
        date: 2026-11-15
        visibility: public
        text: |
          Cast on 88 on 4.5 mm circulars and join. K2 P2 until it measures 22 cm.
          Next round: K2, P2tog. Next: K2tog, P1. Then K2tog all round, twice.
          Thread the tail through the 11 stitches left and pull tight.
    pages:
      /docs/visibility:
        title: Public, unlisted and private pastes on Snipyard
        markdown: |
          A new paste is **public** unless you choose otherwise: it is listed for every visitor, and archiving robots
          usually copy it within minutes. An **unlisted** paste is not listed, but opens for anybody with the link. A
          **private** one opens only for your account.

          Logs and configuration files often hold passwords and keys. If you have pasted one, change it. Deleting the
          paste does not delete other people's copies.
      /terms:
        title: Snipyard terms
        markdown: |
          Snipyard is free and run by two volunteers. Paste only what you have the right to publish, and no personal
          details of other people. We remove spam without notice. Report a paste to abuse@snipyard.net; we usually
          answer within three days.

  forgelane.dev:
    kind: git
    name: Forgelane
    about: Git hosting with issues, for public and private repositories.
    pages:
      /pricing:
        title: Forgelane prices
        markdown: |
          Personal accounts are free, with public and private repositories, issues and protected branches. Firms that
          want invoices and support within a working day pay £4 a month for each member, plus VAT; write to
          sales@forgelane.dev.
      /docs/protected-branches:
        title: Protected branches on Forgelane
        markdown: |
          A protected branch refuses a forced push, so commits that others have fetched stay in its history. If your
          push is rejected, fetch, then merge or rebase your own commits, and push again. To undo a published commit,
          use `git revert`.

          Other branches can be overwritten by anybody who may push. We cannot restore commits that are lost that way.
      /docs/visibility:
        title: Before you make a Forgelane repository public
        markdown: |
          A public repository shows every branch, every past commit and every issue to anybody. A file that you deleted
          is still in the history. Look through `git log --all --stat` for keys, `.env` files and customer data first.

          To show your work to one person, add them as a collaborator. Making a repository private again does not
          recall the clones made meanwhile, so replace any secret that was exposed.
      /privacy:
        title: Privacy at Forgelane
        markdown: |
          Our staff open a private repository only when its owner asks for support or the law requires it. The name and
          email address in a commit are part of the repository, and are seen by all who can read it. Access logs are
          kept for 90 days.
