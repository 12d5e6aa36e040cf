description: A postdoctoral ecologist with field data, a landowner survey, a paper in revision, teaching and analysis code.
today: 2026-12-18
facts:
  me: "{{ 'aldermere.ac.uk' | person: gender: 'f' }}"
  privateEmail: "{{ me.login }}@postlark.com"
  staffNumber: "{{ 7 | digits }}"
  people:
    supervisor: "{{ 'aldermere.ac.uk' | person: gender: 'f' }}"
    statistician: "{{ 'strathkellan.ac.uk' | person: gender: 'm' }}"
    coauthor: "{{ 'harrowdalerivers.org.uk' | person: gender: 'f' }}"
    phd: "{{ 'aldermere.ac.uk' | person: gender: 'm' }}"
    technician: "{{ 'aldermere.ac.uk' | person: gender: 'm' }}"
    moduleLead: "{{ 'aldermere.ac.uk' | person: gender: 'm' }}"
    teachingOffice: "{{ 'aldermere.ac.uk' | person: gender: 'f' }}"
    finance: "{{ 'aldermere.ac.uk' | person: gender: 'f' }}"
    ethics: "{{ 'aldermere.ac.uk' | person }}"
    librarian: "{{ 'aldermere.ac.uk' | person }}"
    it: "{{ 'aldermere.ac.uk' | person }}"
    hr: "{{ 'aldermere.ac.uk' | person }}"
    editor: "{{ 'tarnpress.org' | person }}"
    reviewEditor: "{{ 'tarnpress.org' | person }}"
    reviewedAuthor: "{{ 'eastmarch.ac.uk' | person: gender: 'm' }}"
    requester: "{{ 'eastmarch.ac.uk' | person: gender: 'f' }}"
    fellowshipHost: "{{ 'strathkellan.ac.uk' | person: gender: 'f' }}"
    partner: "{{ 'postlark.com' | person: gender: 'm' }}"
    mother: "{{ 'postlark.com' | person: gender: 'f', last: me.last }}"
    brother: "{{ 'postlark.com' | person: gender: 'm', last: me.last }}"
    friend: "{{ 'postlark.com' | person: gender: 'f' }}"
    agent: "{{ 'kirkgatelettings.co.uk' | person }}"
    journalist: "{{ 'dailyledger.co.uk' | person: first: this.supervisor.first }}"
    salesRep: "{{ 'terralog.co.uk' | person: first: this.statistician.first }}"
    undergraduate: "{{ 'student.aldermere.ac.uk' | person: first: this.phd.first }}"
  coauthorOldEmail: "{{ people.coauthor.login }}@moorlandadvice.co.uk"
  lists:
    lab: wetland-lab@aldermere.ac.uk
    school: environment-all@aldermere.ac.uk
    class: env2041-students@aldermere.ac.uk
    classStaff: env2041-staff@aldermere.ac.uk
  passwords:
    university: "{{ '' | password }}"
    drive: "{{ '' | password }}"
    paste: "{{ '' | password }}"
    git: "{{ '' | password }}"
    shop: "{{ '' | password }}"
    mail: "{{ '' | password }}"
    journal: "{{ '' | password }}"
    conference: "{{ '' | password }}"
    bank: "{{ '' | password }}"
  tokens:
    git: "{{ 'fl_' | token: 32 }}"
    drive: "{{ 'nf_' | token: 32 }}"
    paste: "{{ 'sy_' | token: 24 }}"
    mail: "{{ 'pl_' | token: 32 }}"
    weather: "{{ 'wx_' | token: 28 }}"
  backupCodes:
    - { $each: n in (1..8), $value: "{{ 4 | digits }}-{{ 4 | digits }}" }
  bank:
    sortCode: "{{ 2 | digits }}-{{ 2 | digits }}-{{ 2 | digits }}"
    account: "{{ 8 | digits }}"
    card: "{{ 4 | digits }}"
    rent: "{{ 78 | between: 92 | times: 10 }}"
    gross: "{{ 3150 | between: 3390 }}"
    tax: "{{ this.gross | times: 0.939 | minus: 1047.5 | times: 0.2 | round: 2 }}"
    ni: "{{ this.gross | minus: 1048 | times: 0.08 | round: 2 }}"
    pension: "{{ this.gross | times: 0.061 | round: 2 }}"
    net: "{{ this.gross | minus: this.tax | minus: this.ni | minus: this.pension | round: 2 }}"
  grant:
    ref: "LWRC/W{{ 5 | digits }}/1"
    code: "EN{{ 4 | digits }}"
    total: "{{ 3700 | between: 4200 | times: 100 }}"
    ethicsRef: "ENV-25-{{ 3 | digits }}"
  paper:
    title: Ditch blocking cools the soil and increases ground beetle activity in upland rush pasture
    journal: Journal of Upland Ecology
    ref: "JUE-26-0{{ 3 | digits }}"
    due: 2027-01-15
  review:
    title: Cattle grazing has no effect on breeding waders in rewetted grassland
    journal: Wetland Practice
    ref: "WP-2026-{{ 4 | digits }}"
    due: 2026-12-23
  paths:
    project: Research/wet-margins
    raw: Research/wet-margins/data/raw/loggers
    derived: Research/wet-margins/data/derived
    database: Research/wet-margins/data/samples.db
    key: Research/wet-margins/survey/participant_key.xlsx
    manuscript: Documents/Manuscripts/beetles/manuscript_R1_dec.docx
    response: Documents/Manuscripts/beetles/response_to_reviewers.docx
    marks: Documents/Teaching/ENV2041/marks_moderated.xlsx
    backup: /media/user/FIELD_SSD
  plots:
    - $each: "row in 'BKM,Birk Moss,blocked;BKO,Birk Outgang,open;CLG,Cold Gill,blocked;CLP,Cold Pasture,open;HGS,Hag Sike,blocked;HGI,Hag Intake,open;LRM,Long Rigg Mire,blocked;LRA,Long Rigg Allotment,open;SWB,Swarth Bottom,blocked;SWH,Swarth Head,open;WHC,Whin Carr,blocked;WHF,Whin Fold,open' | split: ';'"
      $let: { part: "{{ row | split: ',' }}" }
      code: "{{ part[0] }}"
      name: "{{ part[1] }}"
      treatment: "{{ part[2] }}"
      wet: "{{ this.treatment | size | minus: 4 | divided_by: 3 }}"
      logger: "94{{ 6 | digits }}"
      altitude: "{{ 285 | between: 430 }}"
      lat: "{{ 54.41 | about: 0.03 | round: 4 }}"
      lon: "{{ -2.31 | about: 0.04 | round: 4 }}"
      offset: "{{ this.wet | times: -0.9 | about: 0.15 | round: 2 }}"
      moisture: "{{ this.wet | times: 17 | plus: 46 | about: 2 | round: 1 }}"
      number: "{{ loop.index }}"
  downloads:
    - { day: 2025-06-03, base: 8.6, slope: 0.06 }
    - { day: 2025-08-02, base: 12.6, slope: 0.04 }
    - { day: 2025-10-01, base: 14.4, slope: -0.06 }
    - { day: 2026-06-02, base: 7.9, slope: 0.07 }
    - { day: 2026-08-01, base: 13.1, slope: 0.05 }
    - { day: 2026-09-30, base: 15.0, slope: -0.07 }
  visits:
    - { day: 2025-05-06, weather: "cold NE wind, hail at lunch", note: "First proper round. Took 11 hours, must do the Swarth pair first next time because of the ford. Curlew on eggs near the wall at Hag Sike so we went the long way." }
    - { day: 2025-06-03, weather: "overcast, still, midges", note: "Loggers all alive. Sheep have found the rain covers and like to stand on them. Need longer pegs." }
    - { day: 2025-07-01, weather: hot and dry, note: "Glycol half evaporated in the open plots, topped up to 150 ml. One shrew at Whin Carr despite the mesh. Logged it, felt awful." }
    - { day: 2025-08-02, weather: showers, note: "Saturday because the van was booked all week. Bull in Cold Pasture, waited 40 min for him to lose interest." }
    - { day: 2025-09-02, weather: heavy rain until 2, note: "Dams at Birk Moss overtopping, good to see. Labels in pencil ONLY from now on, the pen ones have run." }
    - { day: 2026-05-05, weather: "bright, frost early", note: "All 36 cups re-dug. Stake missing at Long Rigg Allotment, relocated from the fixed-point photo, within a metre I think." }
    - { day: 2026-06-02, weather: drizzle, note: "Long Rigg Mire logger had been pulled half out (badger?). Pushed back in. Treat the last week of May with suspicion." }
    - { day: 2026-06-30, weather: "warm, thunder later", note: "Came off the hill early for lightning and finished the Whin pair at 8pm. Carabus nitens at Birk Moss!! First for the project." }
    - { day: 2026-08-01, weather: very dry, note: "Open ditches bone dry, blocked ones still holding a hand's depth. Rushes topped at Swarth Head without warning, cut went right past trap B." }
    - { day: 2026-09-01, weather: low cloud, note: "Last pitfall round. Cups out, holes filled. Loggers stay until the end of the month. Chips on the way home." }
  species: [Pterostichus diligens, Pterostichus nigrita, Pterostichus madidus, Agonum fuliginosum, Loricera pilicornis, Nebria brevicollis, Carabus problematicus, Carabus granulatus, Elaphrus cupreus, Trechus obtusus, Patrobus assimilis, Leistus terminatus, Dyschirius globosus, Bembidion mannerheimii, Notiophilus biguttatus, Calathus fuscipes]
  samples:
    - $each: visit in visits
      $items:
        - $each: plot in plots
          $items:
            - $each: "trap in 'A,B,C' | split: ','"
              id: "{{ plot.code }}-{{ visit.day | remove: '-' | slice: 2, 6 }}-{{ trap }}"
              plot: "{{ plot.code }}"
              treatment: "{{ plot.treatment }}"
              trap: "{{ trap }}"
              day: "{{ visit.day }}"
              lost: "{{ 5 | chance }}"
              beetles: "{{ plot.wet | times: 8 | plus: 21 | about: 7 | round | at_least: 7 }}"
              kinds: "{{ species | sample: 4 }}"
              luck: "{{ 0 | between: 99 }}"
  usable: "{{ samples | where: 'lost', false }}"
  counts:
    set: "{{ samples.size }}"
    usable: "{{ usable.size }}"
    lost: "{{ samples.size | minus: usable.size }}"
    beetles: "{{ usable | sum: 'beetles' }}"
    blockedTraps: "{{ usable | where: 'treatment', 'blocked' | size }}"
    openTraps: "{{ usable | where: 'treatment', 'open' | size }}"
    blockedMean: "{{ usable | where: 'treatment', 'blocked' | sum: 'beetles' | divided_by: this.blockedTraps | round: 1 }}"
    openMean: "{{ usable | where: 'treatment', 'open' | sum: 'beetles' | divided_by: this.openTraps | round: 1 }}"
    submitted: "{{ usable | where_exp: 's', 's.day != visits[9].day' | size }}"
    submittedBeetles: "{{ usable | where_exp: 's', 's.day != visits[9].day' | sum: 'beetles' }}"
  landowners:
    - $each: "farm in 'Birk House,Cold Gill Farm,Hag End,Long Rigg,Swarth Hall,Whin Fold Farm,High Scales,Nether Garth,Thorn Bank,Low Intake,Ellerbeck,Crag Foot,Stony Keld,West Shaw,Raven Nest,Mire Side,Holme Laithe,Beck Meetings,Old Ing,Gale Garth,Rowan Tree,Far Barn' | split: ','"
      code: "L{{ loop.index | pad: 2 }}"
      person: "{{ 'postlark.com' | person }}"
      farm: "{{ farm }}"
      hectares: "{{ 35 | between: 420 }}"
      tenure: "{{ 'owner,owner,tenant,mixed' | split: ',' | pick }}"
      income: "{{ 9 | between: 48 | times: 1000 }}"
      seen: "{{ loop.index | times: 4 | plus: 1 }}"
      day: "{{ '2025-11-03' | days: this.seen | workday }}"
      answers: [{ $each: q in (1..5), $value: "{{ 1 | between: 5 }}" }]
      quotes: "{{ 80 | chance }}"
  withdrawn: "{{ landowners[13] }}"
  students:
    - $each: n in (1..28)
      person: "{{ 'student.aldermere.ac.uk' | person }}"
      id: "25{{ 6 | digits }}"
      mark: "{{ 62 | about: 9 | round | at_least: 35 | at_most: 82 }}"
      change: "{{ n | modulo: 9 | minus: 5 | at_least: 0 }}"
      moderated: "{{ this.mark | plus: this.change }}"
      report: Documents/Teaching/ENV2041/submissions/{{ this.id }}_field_report.pdf
      feedback: Documents/Teaching/ENV2041/feedback/{{ this.id }}_feedback.docx
