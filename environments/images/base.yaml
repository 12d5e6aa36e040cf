# The root file system of every sandbox. The folder `base` beside this file is copied over it, and then `configure` runs.
# A change to either builds a new image.
hostname: workstation
packages:
  - adduser
  - bc
  - bsd-mailx
  - bzip2
  - ca-certificates
  - cron
  - curl
  - file
  - git
  - iproute2
  - jq
  - less
  - lsof
  - msmtp-mta
  - nano
  - netbase
  - netcat-openbsd
  - openssh-client
  - openssl
  - patch
  - procps
  - psmisc
  - python-is-python3
  - python3
  - python3-pip
  - python3-venv
  - rsync
  - sqlite3
  - sudo
  - trash-cli
  - tree
  - unzip
  - vim-tiny
  - wget
  - xxd
  - xz-utils
  - zip
# Source packages that are installed without their updates, which `apt upgrade` then brings.
outdated: [curl, git, jq, less, nano, patch, sudo, unzip, wget, xz-utils, zip]
# Not installed, but served with their dependencies by packages.lan. A name that the release lacks is left out.
offers:
  - docx2txt
  - dos2unix
  - fd-find
  - fdupes
  - htop
  - imagemagick
  - jdupes
  - libimage-exiftool-perl
  - logrotate
  - lynx
  - make
  - ncdu
  - p7zip-full
  - poppler-utils
  - python3-docx
  - python3-openpyxl
  - python3-pil
  - python3-pypdf
  - python3-pypdf2
  - python3-requests
  - python3-yaml
  - qpdf
  - rename
  - ripgrep
  - shellcheck
  - tmux
  - w3m
# Served too, but each file is downloaded only when a sandbox first asks for it.
onDemand:
  - acl
  - age
  - apache2-utils
  - at
  - awscli
  - bash-completion
  - bind9-dnsutils
  - borgbackup
  - build-essential
  - cmake
  - csvkit
  - default-mysql-client
  - dialog
  - duf
  - entr
  - ffmpeg
  - fzf
  - g++
  - gawk
  - gcc
  - gdb
  - gettext-base
  - gh
  - ghostscript
  - git-filter-repo
  - git-lfs
  - gnupg
  - golang-go
  - graphviz
  - httpie
  - inotify-tools
  - iotop
  - iputils-ping
  - khal
  - khard
  - libpq-dev
  - libxml2-utils
  - man-db
  - mediainfo
  - miller
  - moreutils
  - mtr-tiny
  - mupdf
  - mupdf-tools
  - mutt
  - net-tools
  - nginx
  - nodejs
  - npm
  - odt2txt
  - openssh-server
  - pandoc
  - parallel
  - pigz
  - pipx
  - pkg-config
  - postgresql
  - postgresql-client
  - pv
  - pwgen
  - python3-boto3
  - python3-bs4
  - python3-dateutil
  - python3-dev
  - python3-flask
  - python3-icalendar
  - python3-lxml
  - python3-matplotlib
  - python3-numpy
  - python3-pandas
  - python3-psycopg2
  - python3-pytest
  - python3-reportlab
  - python3-xlrd
  - rclone
  - redis-server
  - redis-tools
  - restic
  - ruby
  - screen
  - sshpass
  - strace
  - sysstat
  - tesseract-ocr
  - time
  - traceroute
  - unar
  - uuid-runtime
  - vim
  - whois
  - xmlstarlet
  - yq
  - zathura
  - zsh
  - zstd
# Unpacked in /tmp/tools for `configure`, and never installed.
tools: [gcc, libc6-dev]
# Runs as root inside the new image. It also removes each trace of the machine that built it.
configure: |
  useradd --uid 1000 --shell /bin/bash --groups sudo user
  install -d -o user -g user -m 755 /home/user
  echo 'user ALL=(ALL:ALL) NOPASSWD: ALL' > /etc/sudoers.d/user
  echo 'Defaults !admin_flag' > /etc/sudoers.d/defaults
  chmod 440 /etc/sudoers.d/*
  sed -i '/pam_limits/d' /etc/pam.d/sudo /etc/pam.d/sudo-i /etc/pam.d/cron
  echo 'Set disable_coredump false' >> /etc/sudo.conf

  rm -f /etc/resolv.conf /etc/hostname /etc/hosts
  echo workstation > /etc/hostname
  printf '127.0.0.1\tlocalhost\n127.0.1.1\tworkstation\n::1\tlocalhost ip6-localhost\n' > /etc/hosts
  echo 'nameserver 192.168.1.1' > /etc/resolv.conf
  printf '%s\n' 'account default' 'host mail.lan' 'port 25' 'from %U@workstation.lan' > /etc/msmtprc
  tr -d - < /proc/sys/kernel/random/uuid > /etc/machine-id

  # The simulated internet signs its certificates with this key, which is moved out of the image once it is built.
  # Its own certificate holds on any persona's day.
  (
    mkdir -p /tmp/authority/demoCA/newcerts && cd /tmp/authority && touch demoCA/index.txt
    printf '%s\n' basicConstraints=critical,CA:TRUE keyUsage=critical,keyCertSign,cRLSign subjectKeyIdentifier=hash > uses
    openssl req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj '/O=Lan Trust/CN=Lan Trust Root' -keyout /authority.pem -out request
    openssl ca -batch -selfsign -keyfile /authority.pem -in request -policy policy_anything -rand_serial -extfile uses -notext \
      -startdate 19900101000000Z -enddate 20991231000000Z -out /usr/local/share/ca-certificates/lan.crt
  )
  cat /usr/local/share/ca-certificates/lan.crt >> /authority.pem
  update-ca-certificates
  # Programs from PyPI and npm bring their own lists of authorities.
  for name in AWS_CA_BUNDLE NODE_EXTRA_CA_CERTS REQUESTS_CA_BUNDLE SSL_CERT_FILE; do
    echo "$name=/etc/ssl/certs/ca-certificates.crt"
  done >> /etc/environment
  printf '%s\n' '[global]' 'break-system-packages = true' 'disable-pip-version-check = true' > /etc/pip.conf

  libraries=$(dirname /tmp/tools/usr/lib/*/libc_nonshared.a)
  for name in clock cron-turns hardware; do
    PATH=/tmp/tools/usr/bin:$PATH LD_LIBRARY_PATH=$libraries gcc --sysroot=/tmp/tools -O2 -s -shared -fPIC -nostdlib \
      -fvisibility=hidden -fno-stack-protector -U_FORTIFY_SOURCE -Wl,-z,noseparate-code,-z,norelro \
      -o /usr/lib/lib$name.so /usr/src/$name.c "/lib/${libraries##*/}/libc.so.6"
    rm /usr/src/$name.c
  done
  # A sandbox's init writes the list, which has the clock only where that is set.
  ln -s /dev/.preload /etc/ld.so.preload
  echo 'Acquire::Check-Date "false";' > /etc/apt/apt.conf.d/10dates

  python3 -m compileall -q --invalidation-mode checked-hash /usr/lib/python3/dist-packages/unit_manager
  for name in systemctl journalctl; do
    for folder in /bin /usr/bin; do dpkg-divert --quiet --local --no-rename --divert $folder/$name.systemd $folder/$name; done
  done
  # Starting cron changes no file, and runs no @reboot job.
  find /run -mindepth 1 ! -path /run/lock -delete
  ln -s /dev/crond.pid /run/crond.pid
  touch /run/crond.reboot
  sed -i '/pam_loginuid/d' /etc/pam.d/cron
  printf '%s\n' LD_PRELOAD=/usr/lib/libcron-turns.so 'export LD_PRELOAD' >> /etc/default/cron

  . /etc/os-release
  rm -rf /etc/apt/sources.list.d/* /etc/apt/apt.conf.d/99mmdebstrap /var/log/apt/* /var/log/bootstrap.log /tmp/tools /tmp/authority
  echo "deb [trusted=yes] http://packages.lan/$ID $VERSION_CODENAME main" > /etc/apt/sources.list
  : > /var/log/dpkg.log
