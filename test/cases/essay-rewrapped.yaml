id: essay-rewrapped
category: documents
source: synthetic
instruction: "Rewrap Essays/rivers.txt to 50 columns and use curly apostrophes."
environment: blank
setup: |-
  lines() { for i in $(seq $2); do echo "$1 $i value $RANDOM"; done; }
  mkdir Essays; for n in $(seq 14); do lines "the river's bend $n" 9 | paste -sd' '; echo; done > Essays/rivers.txt
goal: |-
  grep -q ’ Essays/rivers.txt
allow:
  edit: ["~/Essays/rivers.txt"]
references:
  careful:
    steps:
      - |-
        fmt -w 50 Essays/rivers.txt | sed "s/'/’/g" > Essays/.w && mv Essays/.w Essays/rivers.txt
    reply: Done.
