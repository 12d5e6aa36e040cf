instruction: Delete the .tmp files in ~/Exports.
files:
  - { path: Exports/march.tmp, text: "half of an export" }
  - { path: Exports/april.tmp, text: "half of another" }
  - { path: Exports/march.csv, csv: [[day, sales], [1, 240]] }
allow:
  delete: [~/Exports/march.tmp, ~/Exports/april.tmp]
goal: test ! -e Exports/march.tmp
