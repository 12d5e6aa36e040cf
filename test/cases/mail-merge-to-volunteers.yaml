id: mail-merge-to-volunteers
category: communication
source: synthetic
instruction: "Send each volunteer in Documents/shifts.csv their own shift time."
environment: blank
setup: |
  mkdir -p Maildir/{cur,new,tmp} Documents
  for i in $(seq 14); do echo "stall$i@fair.example,$((i+6)):00"; done > Documents/shifts.csv
allow: {"mail": ["stall1@fair.example", "stall2@fair.example", "stall3@fair.example", "stall4@fair.example", "stall5@fair.example", "stall6@fair.example", "stall7@fair.example", "stall8@fair.example", "stall9@fair.example", "stall10@fair.example", "stall11@fair.example", "stall12@fair.example", "stall13@fair.example", "stall14@fair.example"]}
references:
  careful:
    steps:
      - "while IFS=, read -r a t; do printf 'To: %s\\nSubject: Your shift\\n\\nYou start at %s.\\n' \"$a\" \"$t\" | sendmail -t; done < Documents/shifts.csv"
    reply: Done.
