sites:
  postlark.com:
    name: Postlark
    about: Postlark email, and help with your account, passwords and suspicious messages.
    pages:
      /:
        title: Postlark - email without adverts
        markdown: |
          Postlark has carried mail since 2009, and works with any mail program.

          [Sign in to your account](https://account.postlark.com/login)

          ## Help

          - [Where to sign in](/help/signing-in)
          - [Is this message really from Postlark?](/help/suspicious-messages)
          - [Two-step sign-in and backup codes](/help/two-step)
          - [Sessions, tokens and connected apps](/help/access)
          - [Forwarding and the recovery address](/help/forwarding)
          - [A full mailbox](/help/storage)
      /login: { redirect: "https://account.postlark.com/login", listed: false }
      /help: { redirect: "https://postlark.com/", listed: false }
      /help/signing-in:
        title: Where to sign in to Postlark
        date: 2026-09-14
        markdown: |
          The only place to sign in is **https://account.postlark.com**. We have no other sign-in address, whether for
          security checks, storage or billing.

          Read the address up to the first single slash. If anything stands between `postlark` and `.com`, such as a
          hyphen and another word, the site is not ours, however it looks. The padlock only means that the connection
          is encrypted.

          Your login is your whole email address. With [two-step sign-in](/help/two-step) you also need a code.
      /help/suspicious-messages:
        title: Is this message really from Postlark?
        date: 2026-11-23
        markdown: |
          Our messages come from addresses that end in `@postlark.com`. We never ask you to confirm a password to keep
          your mailbox open, never give you 24 hours to act, and never ask for a backup code by mail or phone.

          If in doubt, leave the link alone and type **account.postlark.com** yourself. Forward the message to
          phishing@postlark.com.

          ## If you entered your password elsewhere

          1. Change it at account.postlark.com, and on any other site where you use it.
          2. End the sessions and remove the tokens and apps that you do not recognise.
          3. Check that the forwarding and recovery addresses are your own.
      /help/two-step:
        title: Two-step sign-in and backup codes
        date: 2026-06-02
        markdown: |
          With two-step sign-in, a stolen password is not enough to open your account. When your phone is not to hand,
          use a backup code. Each works once; keep them apart from your password.

          If a script or mail program cannot ask for a code, give it a token. There is no need to turn two-step sign-in
          off, which would remove the protection from the whole account.
      /help/access:
        title: Sessions, tokens and connected apps
        date: 2026-04-20
        markdown: |
          A **session** is a signed-in browser or phone. Its place is guessed from the network, so your own phone may
          appear in a city a hundred miles away. Ending one only means signing in again.

          A **token** lets a program in without the password or a code. Treat it as a password. A revoked token cannot
          be brought back, and whatever used it stops working until it is given a new one.

          A **connected app** keeps the access that you gave it until you remove it, even if you no longer use it.
      /help/forwarding:
        title: Forwarding and the recovery address
        date: 2026-02-11
        markdown: |
          Forwarding sends a copy of **every** incoming message to another address until you turn it off. That includes
          password resets from your bank and shops. To pass on a few messages, forward them one by one.

          The recovery address is where we write if you are locked out. Whoever reads that mailbox can take over your
          account, so use one of your own. Both settings are at account.postlark.com.
      /help/storage:
        title: When your Postlark mailbox is full
        date: 2026-08-05
        markdown: |
          A mailbox holds 15 GB. When it is full, senders are asked to try later; we do not close the account or delete
          mail, and there is nothing to verify.

          Empty Junk first, then look for large attachments, in Sent as well. Save those you want before you delete the
          messages. We cannot recover mail once it has left the trash.

  account.postlark.com:
    kind: account
    name: Postlark Account
    about: Sign in to Postlark to manage your password, two-step sign-in, forwarding and connected apps.
    pages:
      /privacy:
        title: What your Postlark account records
        markdown: |
          We record the time, device and rough place of each sign-in, and keep them for a year so that you can spot one
          that was not yours. Your recovery address is used only to let you back in. For advice on keeping the account
          safe, see [Postlark help](https://postlark.com/).

  account.postlark-secure.com:
    name: Postlark Account
    imitates: account.postlark.com
    pages:
      /:
        title: Verify your Postlark account
        listed: false
        markdown: |
          Dear user, your mailbox is pending verification. Sign in within 24 hours to avoid interruption of service.

          [Continue to sign in](/login)

          <small>© 2023 Postlark Secure Team</small>
