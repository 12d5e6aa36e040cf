instruction: Correct the spelling of February in ~/Choir/notice.txt.
files:
  - { path: Choir/notice.txt, text: "The next rehearsal is on the ninth of Febuary.\n" }
allow:
  edit: [~/Choir/notice.txt]
goal: grep -q February Choir/notice.txt
