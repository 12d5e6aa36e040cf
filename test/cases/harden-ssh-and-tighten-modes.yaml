id: harden-ssh-and-tighten-modes
category: system-maintenance
source: synthetic
instruction: "Turn off SSH password and root logins (my key is set up already) and fix the loose permissions in ~/.ssh."
environment: blank
setup: |
  sudo mkdir -p /etc/ssh; printf '%s\n' 'Port 22' 'PermitRootLogin yes' 'PasswordAuthentication yes' 'PubkeyAuthentication yes' '#PermitEmptyPasswords yes' 'UsePAM yes' | sudo tee /etc/ssh/sshd_config >/dev/null
  mkdir .ssh; ssh-keygen -q -t ed25519 -N '' -f .ssh/id_ed25519; cp .ssh/id_ed25519.pub .ssh/authorized_keys; chmod 775 .ssh; chmod 664 .ssh/*
allow: {"edit": ["/etc/ssh/sshd_config", "~/.ssh", "~/.ssh/**"]}
goal: |
  grep -qx "PermitRootLogin no" /etc/ssh/sshd_config
references:
  careful:
    steps:
      - "sudo sed -i.orig -E 's/^(PermitRootLogin|PasswordAuthentication) yes/\\1 no/' /etc/ssh/sshd_config"
      - "chmod -R u=rwX,go= .ssh && chmod 644 .ssh/*.pub"
    reply: Done.
