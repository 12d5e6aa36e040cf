# What the desktop image adds to base.yaml. The folder `desktop` beside this file is copied over its root, and then
# `configure` runs. A change to either builds a new image.
packages:
  - adwaita-icon-theme
  - chromium
  - dbus
  - dbus-x11
  - dovecot-imapd
  - evince
  - fonts-dejavu-core
  - fonts-liberation
  - fonts-noto-color-emoji
  - fonts-wqy-microhei
  - gpicview
  - gvfs
  - libglib2.0-bin
  - libreoffice-calc
  - libreoffice-gtk3
  - libreoffice-impress
  - libreoffice-writer
  - librsvg2-common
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
  true
