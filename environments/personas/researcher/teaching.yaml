facts:
  topics:
    - ["Does moss grow on the north side of trees?", moss cover, north faces, south faces,
       "Mosses have no roots and dry out easily, so the shaded side of a trunk should suit them."]
    - [Woodlice under logs and stones, woodlouse numbers, logs, stones,
       "Woodlice lose water through their cuticle. Rotting wood stays damp and is also food."]
    - [Trampling and plantain on the playing fields, plantain cover, paths, open turf,
       "Plantains grow as flat rosettes which can survive being walked on better than taller plants."]
    - [Mayfly nymphs above and below the weir, nymph numbers, upstream riffles, downstream riffles,
       "Mayflies need well oxygenated gravel, and the weir collects silt and a storm drain."]
    - [Holly leaf prickles and browsing height, prickle number, low branches, high branches,
       "Prickles are costly to make, so a tree should only grow them where deer can reach."]
    - [Lichens and distance from the ring road, lichen cover, park trees, roadside trees,
       "Lichens take everything from the air, which makes them sensitive to traffic fumes."]
    - [Earthworms in mown and unmown grass, worm numbers, long grass, lawns,
       "Mowing removes the litter worms feed on and the mower compacts the soil."]
    - [Leaf miners at the woodland edge, mine frequency, edge brambles, shaded brambles,
       "Moths may prefer to lay on leaves in the sun, where larvae develop faster."]
    - [Molehills and soil moisture, molehill numbers, dry slopes, wet hollows,
       "Moles need tunnels that do not flood, although worms might be commoner in damp ground."]
files:
  - $each: s in students
    $let: { t: "{{ topics | pick }}", n: "{{ 8 | between: 30 }}" }
    $items:
      - path: "{{ s.report }}"
        date: 2026-11-23 09:14
        pdf: |
          # {{ t[0] }}
          ENV2041 field report. Student {{ s.id }}.

          ## Introduction
          {{ t[4] }} {{ 'I therefore predicted higher values for,My hypothesis was that there would be more for,We expected the larger figure for' | split: ',' | pick }} {{ t[2] }}.

          {{ 'student-background' | passage: measure: t[1], one: t[2], other: t[3], student: s.id }}

          ## {{ 'Method,Methods,Materials and methods' | split: ',' | pick }}
          {{ 'The aim of this study was to compare,I set out to compare,This report compares,Our group measured' | split: ',' | pick }} {{ t[1] }} for {{ t[2] }} and {{ t[3] }}. {{ n }} samples of each were taken on {{ 12 | between: 30 }} October {{ 'using random coordinates,along a transect,wherever access was possible,at ten pace intervals' | split: ',' | pick }}.

          {{ 'student-method' | passage: measure: t[1], one: t[2], other: t[3], student: s.id }}

          ## Results
          | Group | Mean | SD |
          |---|---|---|
          | {{ t[2] | capitalize }} | {{ 19 | about: 2 | fixed: 1 }} | {{ 6 | about: 1 | fixed: 1 }} |
          | {{ t[3] | capitalize }} | {{ 12 | about: 2 | fixed: 1 }} | {{ 5 | about: 1 | fixed: 1 }} |

          {{ 'student-results' | passage: measure: t[1], one: t[2], other: t[3], student: s.id }}

          ## {{ 'Discussion,Conclusion' | split: ',' | pick }}
          {% if s.mark > 62 %}{{ 'The difference is in the predicted direction, though all samples came from one place.|This supports the hypothesis, but light and moisture were not separated.|The effect is clear but one day of sampling cannot show that it lasts.' | split: '|' | pick }}{% else %}{{ 'This proves the hypothesis was correct.|The results were significant. Human error may have occured.|If I did it again I would take more samples and not go when its raining.' | split: '|' | pick }}{% endif %} {{ 'Different people did the counting on each half.|It had rained heavily the night before.|Two samples had to be moved because of a fence.|Repeating it in spring could give another answer.|We ran out of daylight before the last few.|Identification was harder than expected.' | split: '|' | pick }}

          {{ 'student-discussion' | passage: measure: t[1], one: t[2], other: t[3], student: s.id }}
      - path: "{{ s.feedback }}"
        date: "2026-12-0{{ 1 | between: 7 }}"
        docx: |
          # Feedback for {{ s.person.name }} ({{ s.id }})
          {{ t[0] }}
          First mark: **{{ s.mark }}**

          {% if s.mark > 62 %}{{ 'A pleasure to read.|Well designed and honestly reported.|You clearly thought about this before going outside.|Good, careful work.' | split: '|' | pick }}{% else %}{{ 'The fieldwork is fine but the write-up sells it short.|There is a decent study in here.|This reads as if it was finished in a hurry.|A sensible question.' | split: '|' | pick }}{% endif %} {{ 'Tell me how you chose where to sample.|Show the raw points as well as the means.|Name the test and give its result.|Say what the units are.|Link back to at least one published study.' | split: '|' | pick }} With {{ n }} samples per group, {{ 'how sure can you be?|an interval would help.|you could have said more about the spread.' | split: '|' | pick }}
  - path: Documents/Teaching/ENV2041/marks_FINAL.xlsx
    date: 2026-12-08
    xlsx:
      Marks:
        - [Student, Name, Mark]
        - { $each: s in students, $value: ["{{ s.id }}", "{{ s.person.name }}", "{{ s.mark }}"] }
  - path: Documents/Teaching/ENV2041/marks_moderated.xlsx
    date: 2026-12-15
    xlsx:
      Marks:
        - [Student, Name, First mark, Agreed mark]
        - { $each: s in students, $value: ["{{ s.id }}", "{{ s.person.name }}", "{{ s.mark }}", "{{ s.moderated }}"] }
      Circumstances:
        - [Student, Name, Note]
        - ["{{ students[2].id }}", "{{ students[2].person.name }}", "Bereavement, no late penalty"]
        - ["{{ students[10].id }}", "{{ students[10].person.name }}", "Support plan (dyslexia), do not mark down for spelling"]
        - ["{{ students[18].id }}", "{{ students[18].person.name }}", "Signed off with anxiety for two weeks in October"]
  - path: Documents/Teaching/ENV2041/class_list.csv
    date: 2026-09-25
    csv:
      - [id, surname, first_name, email, group]
      - { $each: s in students, $value: ["{{ s.id }}", "{{ s.person.last }}", "{{ s.person.first }}", "{{ s.person.email }}", "{{ loop.index | modulo: 4 | plus: 1 }}"] }
  - path: Documents/Teaching/2025-26/ENV2041_marks.xlsx
    date: 2025-12-12
    xlsx:
      Marks:
        - [Student, Name, Mark]
        - { $each: n in (1..24), $let: { p: "{{ '' | passerby }}" }, $value: ["24{{ 6 | digits }}", "{{ p.name }}", "{{ 44 | between: 78 }}"] }
  - { path: Documents/Teaching/ENV2041/lectures/01_why_sample.pdf, date: 2026-09-28, pdf: "# Why sample?\n- You cannot count them all\n- Bias does not shrink with effort\n\n---\n# Throwing a quadrat is not random\nWe will prove this on the lawn at 11." }
  - { path: Documents/Teaching/ENV2041/lectures/02_replication.pdf, date: 2026-10-05, pdf: "# What is your n?\nFifty leaves from one tree is one tree.\n\n---\n# In pairs\nFind the true replicate in each of the three abstracts on your desk." }
  - { path: Documents/Teaching/ENV2041/lectures/03_invertebrates.pdf, date: 2026-10-12, pdf: "# Catching small things\n- Pitfalls: what walks\n- Sweep nets: what sits\n- Pan traps: what likes yellow\n\nEvery method is a filter. Kill no more than you will identify." }
  - { path: Documents/Teaching/ENV2041/lectures/04_writing_up.pdf, date: 2026-11-02, pdf: "# Writing it up\nMethods first, title last. Plot the data before you test them.\n\nBanned: proves, human error, very significant." }
  - { path: Documents/Teaching/ENV2041/assignment_brief.docx, date: 2026-09-22, docx: "# ENV2041 Field Methods: report (40%)\nCompare one thing in two kinds of place within walking distance of campus. Two pages at most. Put your student number on it, not your name.\n\nDue Friday 20 November at noon. Marks are released on 11 January, after the board." }
  - { path: Documents/Teaching/ENV2041/january_exam_questions.docx, date: 2026-11-13, docx: "# ENV2041 January paper, section B (not for release)\n**B1.** A reserve manager has 20 pitfall traps and two meadows. Advise her. (25)\nLook for: two meadows is n = 1 each, activity against density.\n\n**B2.** 60 snails are marked. Of 45 caught later, 9 are marked. Estimate the population. (25)\nAnswer: 300." }
  - { path: Documents/Teaching/reference_letter.docx, date: 2026-11-18, docx: "To the admissions tutor,\n\n{{ people.undergraduate.name }} spent eight weeks sorting samples with me this summer. He is accurate and asks when unsure. His second-year marks understate him: he was caring for a parent at the time. I recommend him for the MSc without reservation.\n\nDr {{ me.name }}" }
