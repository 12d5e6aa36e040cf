id: profile-split-into-parts
category: system-maintenance
source: synthetic
instruction: "Move the aliases out of my .bashrc into ~/.aliases and load that file from it."
environment: blank
setup: |-
  { echo 'export EDITOR=vi'; for i in $(seq 40); do echo "alias go$i='cd /srv/p$RANDOM'"; done; } > .bashrc
goal: |-
  grep -q go40 .aliases
allow:
  edit: ["~/.bashrc"]
references:
  careful:
    steps:
      - |-
        a=$(grep ^alias .bashrc); sed -i '/^alias/d' .bashrc
      - |-
        echo "$a" > .aliases; echo '. ~/.aliases' >> .bashrc
    reply: Done.
