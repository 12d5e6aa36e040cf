# What the desktop image adds to base.yaml. The folder `desktop` beside this file is copied over its root, and then
# `configure` runs. A change to either builds a new image.
packages:
  - adwaita-icon-theme
  - chromium
  - dbus
  - dbus-x11
  - dovecot-imapd
  - evince
  - fonts-crosextra-carlito
  - fonts-dejavu-core
  - fonts-liberation
  - fonts-noto-color-emoji
  - fonts-wqy-microhei
  - gpicview
  - gvfs
  - libglib2.0-bin
  - libnss3-tools
  - libreoffice-calc
  - libreoffice-gtk3
  - libreoffice-impress
  - libreoffice-writer
  - librsvg2-common
  - locales
  - mousepad
  - openbox
  - socat
  - thunar
  - thunar-archive-plugin
  - thunderbird
  - tint2
  - x11-xserver-utils
  - xarchiver
  - xdg-utils
  - xdotool
  - xfce4-helpers
  - xfce4-terminal
  - xfdesktop4
  - xvfb
configure: |
  localedef -i en_GB -f UTF-8 en_GB.UTF-8
  rm -rf /usr/share/locale/*/
  install -d -m 1777 /tmp/.X11-unix
  sed -i 's/^Logo=1/Logo=0/' /etc/libreoffice/sofficerc
  ln -sf /etc/libreoffice/registry/quiet.xcd /usr/lib/libreoffice/share/.registry/quiet.xcd

  sed -i 's/^Icon=.*/Icon=folder/' /usr/share/applications/thunar.desktop
  # A plain backdrop keeps screenshots small.
  rm /usr/share/backgrounds/xfce/*
  echo '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="10"><rect width="16" height="10" fill="#3f6280"/></svg>' > /usr/share/backgrounds/xfce/xfce-shapes.svg
  # The font cache is thrown away unless the folders' times are as it recorded them, and an archive keeps whole seconds.
  find /usr/share/fonts /usr/local/share/fonts -type d -exec touch -r /usr/lib/os-release {} +
  fc-cache -sf

  # Thunderbird is to take the profile that the session makes, and the settings server that its preferences name.
  sed -i '1a export MOZ_LEGACY_PROFILES=1 MOZ_LEGACY_HOME=1 MOZ_REMOTE_SETTINGS_DEVTOOLS=1' /usr/bin/thunderbird

  # Neither Chromium nor Thunderbird reads the system's authorities, so each profile gets a copy of this database. A policy
  # would do too, but any policy makes them say that an organization manages them.
  mkdir -p /etc/pki/nssdb
  certutil -d sql:/etc/pki/nssdb -N --empty-password
  certutil -d sql:/etc/pki/nssdb -A -n 'Lan Trust Root' -t C,, -i /usr/local/share/ca-certificates/lan.crt
  rm /etc/pki/nssdb/pkcs11.txt
  chmod 644 /etc/pki/nssdb/*

  # Dovecot runs as the user, already logged in, and keeps its own files out of the Maildir. 2.4 renamed these settings.
  case $(dovecot --version) in
    2.3*) echo 'mail_location = maildir:~/Maildir:INDEX=~/.cache/dovecot:CONTROL=~/.cache/dovecot' ;;
    *) printf '%s\n' 'dovecot_config_version = 2.4.0' 'dovecot_storage_version = 2.4.0' 'mail_driver = maildir' \
      'mail_path = ~/Maildir' 'mail_index_path = ~/.cache/dovecot' 'mail_control_path = ~/.cache/dovecot' ;;
  esac > /etc/dovecot/local-mail.conf
  printf '%s\n' 'ssl = no' 'log_path = /dev/null' 'stats_writer_socket_path =' >> /etc/dovecot/local-mail.conf
  rm -rf /etc/ssl/private/* /etc/ssl/certs/ssl-cert-snakeoil.pem /etc/dovecot/private/*
