facts:
  authors: "{{ me.name }}, {{ people.phd.name }}, {{ people.coauthor.name }}, {{ people.statistician.name }} and {{ people.supervisor.name }}"
  drafts:
    - { file: old/draft1.docx, day: 2026-08-03, revised: false, discussion: "[cooler = refuge? wader food? limitations]" }
    - { file: manuscript_FINAL.docx, day: 2026-08-07, revised: false, discussion: Blocking ditches causes a rapid recovery of the beetle fauna and should be extended to all upland pasture. }
    - { file: manuscript_FINAL_v2.docx, day: 2026-08-11, revised: false, discussion: Blocking ditches causes a rapid increase in beetle activity and may benefit the birds that eat them. }
    - { file: manuscript_R1.docx, day: 2026-12-04, revised: true, discussion: Blocked fields supported more beetle activity. Without data from before blocking we cannot rule out older differences between fields. }
    - { file: manuscript_R1_comments.docx, day: 2026-12-10, revised: true, discussion: "Blocked fields supported more beetle activity. [{{ people.statistician.first }}: give the interval here, not just means. And say fields were chosen by the farmers, a referee will find out anyway.]" }
    - { file: manuscript_R1_dec.docx, day: 2026-12-16, revised: true, discussion: "Blocked fields supported more beetle activity although their soil was cooler, which should by itself lower the catch. Farmers chose which field to block, and without earlier data we cannot rule out older differences between fields." }
  trashed:
    - { name: discussion_cut_bits.txt, from: Documents/Manuscripts/beetles, day: 2026-11-29, text: "Cut for length:\n\nThe single Carabus nitens at Birk Moss proves nothing, but the nearest known population is 9 km away and the species does not fly. Either it walked or it was here all along in numbers too low to trap.\n" }
    - { name: plot_old.py, from: Desktop, day: 2026-10-19, text: "import csv\nrows = list(csv.DictReader(open('daily.csv')))\nprint(len(rows))\n" }
    - { name: reply_to_R2_angry.txt, from: Desktop, day: 2026-11-09, text: "We thank the reviewer for suggesting that we should have started the study in 2019. We will bear this in mind next time we have a time machine.\n" }
  readings:
    - [Ground beetles of drained and undrained moorland, Wetland specialists made up a third of the catch on undrained ground and were almost absent beside working drains.]
    - [What does a pitfall trap measure, Catches followed night temperature more closely than they followed density in enclosures.]
    - [Water table recovery after grip blocking, Levels rose within a winter but stayed below those of intact bog after six years.]
    - [Soft rush and the management of wet pasture, Two cuts a year halved rush cover. One cut made no lasting difference.]
    - [Crane fly larvae and summer drought, Larval survival fell sharply once the top five centimetres dried.]
    - [Soil temperature is not air temperature, Weather stations overstated the daily range experienced by surface invertebrates.]
    - [Why farmers leave agri-environment schemes, Late payment was named more often than low payment.]
    - [Liver fluke risk on rewetted land, Mud snails were commoner in poached gateways than around new pools.]
    - [Overdispersion in ecological counts, Poisson models gave intervals that were too narrow in most of the data sets we reanalysed.]
    - [Curlew chick diet in upland hay meadows, Beetle fragments occurred in nearly every faecal sample.]
    - [Paired designs when the baseline is missing, Pairing removes much bias provided that treatment was not assigned on wetness.]
    - [Dispersal of flightless carabids across farmland, Marked individuals rarely crossed more than two field boundaries.]
    - [Methane from blocked ditches, Pools were strong sources but covered too little area to dominate the budget.]
    - [A comparison of preservatives for pitfall traps, Propylene glycol kept DNA usable for a fortnight if not diluted by rain.]
    - [Peat dams or plastic piling, Peat dams failed more often on slopes above six degrees.]
    - [Spiders as indicators of bog restoration, Assemblages tracked vegetation height rather than time since restoration.]
    - [Drift in low-cost soil moisture sensors, Factory calibration underestimated water content in organic soils.]
    - [Tenancy and the right to restore, Tenants bore the costs of rewetting while owners held the agreements.]
    - [Microrefugia for northern insects, Wet hollows stayed cool enough to offset decades of regional warming.]
    - [Sheep trampling and ground-nesting birds, Nest losses rose with stocking rate only in the first half of May.]
    - [Weakly informative priors for field ecologists, Modest regularisation prevented implausible estimates from small studies.]
    - [Flood peaks below restored headwaters, Peaks were later and lower in small storms but not in the largest.]
    - [Body size shifts in beetles along a moisture gradient, Mean body length declined towards the wettest plots.]
    - [Anonymity in small rural communities, Neighbours identified most interviewees from farm size and tenure alone.]
    - [Forty years of upland drainage grants, Archive maps show that drainage peaked a decade later than usually stated.]
    - [Rarefaction and its misuses, Standardising by coverage changed the ranking of sites in a quarter of cases.]
    - [Sphagnum return on former pasture, Colonisation was confined to within a few metres of remnant patches.]
    - [Small mammal bycatch and how to avoid it, Mesh guards nearly eliminated shrew deaths at little cost to the beetle catch.]
    - [Earthworms under prolonged flooding, Biomass recovered within two years where dry ridges remained.]
    - [Seasonal activity of Pterostichus in northern England, Spring breeders now peak about nine days earlier than in the first survey.]
    - [Dissolved organic carbon after rewetting, Water colour worsened for one season and then improved.]
    - [Snipe and soil penetrability, Birds abandoned fields once the surface became too hard to probe.]
    - [Payment by results in the uplands, Farmers scored their own fields much as independent surveyors did.]
    - [Archiving ecological data that others can use, Over half of deposited data sets lacked the units needed to reuse them.]
    - [Trap spacing and depletion, Traps closer than five metres reduced one another's catch by late summer.]
    - [Cattle or sheep on wet ground, Cattle produced a patchier sward and more bare mud.]
    - [Saltmarsh spiders after managed realignment, Richness matched natural marsh in four years but composition did not.]
    - [Winter survival of adult carabids in waterlogged soil, Tussocks provided the only overwintering sites in flooded plots.]
    - [How long should monitoring last, Three-year studies got the direction of the long-term trend wrong surprisingly often.]
    - [Teaching statistics with messy field data, Students who collected their own data were better at spotting errors in others.]
    - [Rove beetles of rush pasture, The fauna was richer than that of either adjacent bog or improved grass.]
    - [Fixed-point photography as evidence, Observers agreed on rush cover to within a tenth from photographs alone.]
  library:
    - $each: r in readings
      title: "{{ r[0] }}"
      finding: "{{ r[1] }}"
      author: "{{ 'eastmarch.ac.uk' | passerby }}"
      year: "{{ 2004 | between: 2023 }}"
      journal: "{{ 'Journal of Upland Ecology,Wetland Practice,Northern Naturalist,Land and Society,Methods in Field Biology' | split: ',' | pick }}"
      age: "{{ 0 | between: 880 }}"
      saved: "{{ '2024-04-15' | days: this.age }}"
      path: "Documents/Library/{{ this.author.last }} {{ this.year }} - {{ this.title }}.pdf"
files:
  - $each: a in library
    $let: { second: "{{ '' | passerby }}" }
    path: "{{ a.path }}"
    date: "{{ a.saved }}"
    pdf: |
      {{ a.journal }} {{ a.year | minus: 1981 }}, {{ 11 | between: 640 }} ({{ a.year }})
      # {{ a.title }}
      {{ a.author.name }} and {{ second.name }}

      ## Summary
      {{ 'The evidence on this question is thin and mostly old.|Practice has run ahead of research here.|Earlier reports disagree, perhaps because most were short.|Advice on this subject rests on a handful of studies.|This is often asserted and seldom measured.' | split: '|' | pick }} We {{ 'drew on records from,compared,revisited,assembled evidence from' | split: ',' | pick }} {{ 8 | between: 60 }} {{ 'sites,study areas,locations' | split: ',' | pick }} in {{ 'northern England,mid Wales,the Southern Uplands,Britain and Ireland,western Norway' | split: ',' | pick }} over {{ 3 | between: 9 }} years. **{{ a.finding }}** {{ 'The pattern held when the largest site was left out.|Variation between years was considerable.|We caution against applying this to the lowlands.|Guidance should be revised accordingly.|Longer runs of data are needed.' | split: '|' | pick }}

      Correspondence: {{ a.author.email }}

      ## See also
      {% assign cited = library | sample: 4 %}{% for c in cited %}{% if c.year < a.year %}- {{ c.author.last }} ({{ c.year }}) {{ c.title }}. {{ c.journal }}.
      {% endif %}{% endfor %}- {{ second.last }} ({{ a.year | minus: 3 }}) Unpublished doctoral thesis.
  - path: Documents/Library/reading notes.md
    date: 2026-11-17
    text: |
      {{ library[1].author.last }} {{ library[1].year }}: the one R2 wants. Cooler soil should LOWER our catch, so the effect is if anything conservative. Use this.
      {{ library[10].author.last }} {{ library[10].year }}: defence of the paired design. Check with the Trust how fields were chosen.
      {{ library[16].author.last }}: our VWC is probably too low across the board. Differences fine.
      {{ library[23].author.last }}: why the survey file has size bands and not hectares.
  - $each: d in drafts
    path: Documents/Manuscripts/beetles/{{ d.file }}
    date: "{{ d.day }}"
    docx: |
      # {{ paper.title }}
      {{ authors }}

      ## Abstract
      Drainage ditches are being blocked across the British uplands, yet little is known of what follows for invertebrates in enclosed pasture. We compared six pairs of fields over two summers. From {% if d.revised %}{{ counts.usable }} pitfall samples we identified {{ counts.beetles }}{% else %}{{ counts.submitted }} pitfall samples we identified {{ counts.submittedBeetles }}{% endif %} ground beetles. Blocked fields had cooler, wetter soil and larger catches.

      ## Introduction
      Most work on rewetting concerns open bog ({{ library[2].author.last }} {{ library[2].year }}). The rush pasture below the moor wall is where waders feed their chicks ({{ library[9].author.last }} {{ library[9].year }}) and where farmers have most to lose. We asked whether blocking changes the soil climate enough for beetles to respond within three years.

      Ground beetles suit the question. They are abundant, their moisture preferences are well known, and most species here cannot fly far ({{ library[11].author.last }} {{ library[11].year }}), so a catch reflects the field it was taken in. They live in a layer whose climate weather stations describe poorly ({{ library[5].author.last }} {{ library[5].year }}). We expected blocked fields to be wetter, to warm more slowly in spring, and to hold more beetles in dry spells.

      ## Methods
      The fields lie in Harrowdale, on shallow peat over boulder clay, and are grazed by sheep with some summer cattle (Table 1). Loggers recorded daily soil temperature and water content from April to September. Traps held 50% propylene glycol under a mesh guard. Adults were identified to species, except that Pterostichus nigrita and P. rhaeticus were pooled.

      In each pair one field had its ditches blocked with peat dams in autumn 2023. Each field held one logger and three pitfall traps, opened for 14 days in each round from May to September. {% if d.revised %}Of {{ counts.set }} samples, {{ counts.lost }} were lost to flooding, stock or handling. Pair was included in all models.{% else %}The final round of 2026 is not included.{% endif %}

      ## Results
      {% if d.revised %}Mean catch per sample was {{ counts.blockedMean }} in blocked fields (n = {{ counts.blockedTraps }}) and {{ counts.openMean }} in open fields (n = {{ counts.openTraps }}).{% else %}Catches were about a third higher in blocked fields.{% endif %} Soil was cooler in the blocked field of every pair, by about 0.9 degrees.

      ## Discussion
      {{ d.discussion }}

      Two summers is a short record ({{ library[38].author.last }} {{ library[38].year }}) and one of ours was unusually dry. We did not measure what matters most to the farmers, which is the effect on stock, and any advice should wait until someone has.

      ---
      **Table 1.** The study fields.

      | Field | Ditches | Altitude (m) | Samples |
      |---|---|---|---|
      {% for p in plots %}| {{ p.code }} | {{ p.treatment }} | {{ p.altitude }} | {% if d.revised %}{{ usable | where: 'plot', p.code | size }}{% else %}{{ usable | where: 'plot', p.code | where_exp: 's', 's.day != visits[9].day' | size }}{% endif %} |
      {% endfor %}
  - path: Documents/Manuscripts/beetles/decision_letter.pdf
    date: 2026-11-06
    pdf: |
      # {{ paper.journal }}: decision on {{ paper.ref }}
      Dear Dr {{ me.last }},

      Both reviewers see value in the study but I cannot accept it as it stands. I invite a **major revision** by 15 January 2027. Data and code must be deposited before acceptance.

      {{ people.editor.name }}, Associate Editor

      ## Reviewer 1
      1. Why is the last round of 2026 missing?
      2. Please report how many traps were lost.

      ## Reviewer 2
      3. Pitfalls measure activity, which depends on temperature. The two headline results are therefore confounded.
      4. Three traps in a field are not independent.
      5. There are no data from before blocking. The causal language must go.
  - path: Documents/Manuscripts/beetles/response_to_reviewers.docx
    date: 2026-12-16 17:05
    docx: |
      # Response to reviewers, {{ paper.ref }}
      **1.** The September 2026 round has now been identified, taking us from {{ counts.submitted }} to {{ counts.usable }} samples. The conclusions are unchanged.

      **2.** {{ counts.lost }} of {{ counts.set }}. This is now in the Methods.

      **3.** Beetles move less in the cold, so cooler soil should reduce the catch. We find the opposite, and now say so.

      **4.** We agree, and have refitted the model. [NUMBERS WHEN THE RUN FINISHES]

      **5.** We have softened the wording throughout. [title too? ask {{ people.supervisor.first }}]
  - { path: Documents/Manuscripts/beetles/cover_letter.docx, date: 2026-08-11, docx: "Dear Editors,\n\nPlease consider \"{{ paper.title }}\" as a research article. Public money is paying for ditch blocking on farmland with almost no evidence on invertebrates, and we think your readers will want some. The work is not under consideration elsewhere.\n\nYours faithfully,\n{{ me.name }}" }
  - path: Documents/Manuscripts/beetles/figures/fig2_catch.png
    date: 2026-12-11
    png: |
      <svg xmlns="http://www.w3.org/2000/svg" width="720" height="420"><rect width="720" height="420" fill="white"/><path d="M50 20V380H700" fill="none" stroke="black"/>{% for p in plots %}{% assign h = usable | where: 'plot', p.code | sum: 'beetles' | times: 0.33 | round %}<rect x="{{ p.number | times: 52 | plus: 14 }}" y="{{ 380 | minus: h }}" width="40" height="{{ h }}" fill="{% if p.wet == 1 %}#2a6f97{% else %}#d9a441{% endif %}"/>{% endfor %}</svg>
  - path: Documents/Manuscripts/beetles/figures/fig1_map.png
    date: 2026-07-28
    png: |
      <svg xmlns="http://www.w3.org/2000/svg" width="600" height="600"><rect width="600" height="600" fill="#f3f1e7"/><path d="M20 80C200 160 240 330 580 520" fill="none" stroke="#8ab" stroke-width="4"/>{% for p in plots %}<circle cx="{{ p.lon | plus: 2.31 | times: 2400 | plus: 300 | round }}" cy="{{ 54.41 | minus: p.lat | times: 3200 | plus: 300 | round }}" r="8" stroke="black" fill="{% if p.wet == 1 %}black{% else %}white{% endif %}"/>{% endfor %}</svg>
  - { path: Documents/Manuscripts/beetles/submitted_aug2026.zip, date: 2026-08-12, pack: [Documents/Manuscripts/beetles/manuscript_FINAL_v2.docx, Documents/Manuscripts/beetles/cover_letter.docx, Documents/Manuscripts/beetles/figures/fig1_map.png] }
  - { path: Documents/Manuscripts/farmers/outline.md, date: 2026-10-20, text: "# \"You have to laugh\": farmers on rewetting\n\nn = 21 now. For Land and Society?\n\n1. Who signs and who gets wet (tenants)\n2. Fluke as the respectable objection\n3. Late payment\n\nCheck the key for who said no to quotes before using any.\n" }
  - path: Documents/Reviews/wetland-practice/manuscript_for_review.pdf
    date: 2026-11-27
    pdf: |
      **Confidential: for peer review only. Do not copy or distribute.** {{ review.ref }}
      # {{ review.title }}
      {{ people.reviewedAuthor.name }} and {{ people.requester.name }}, University of Eastmarch

      ## Abstract
      We monitored {{ 41 | between: 58 }} lapwing and redshank nests in four rewetted fields, two of them grazed by cattle from April. Hatching success did not differ (p = 0.09). We conclude that spring grazing restrictions can be lifted.

      ## Methods
      Nests were visited weekly. Nests whose fate was unclear were excluded. One grazed field was dropped in the second year after the cattle were removed.
  - path: Documents/Reviews/wetland-practice/my_review.docx
    date: 2026-12-14
    docx: |
      # Review of {{ review.ref }}
      ## To the authors
      The question matters and the fieldwork is clearly careful. But four fields cannot show that there is no effect, and the estimate itself points to lower hatching under cattle. Please give the interval and change the title.

      Trampled nests are the ones most likely to have an unclear fate. How many were excluded from each treatment?

      ## Confidential to the editor
      Reject, with encouragement to resubmit. The dropped field worries me: in a conference talk the first author showed data from it, and they were the worst in the study. I would prefer to stay anonymous, as he sits on a panel I may apply to.
  - { path: Documents/Reviews/2025_northern_naturalist.txt, date: 2025-05-20, text: "Short note on Elaphrus records. Sound and useful. Two grid references fall in a reservoir, please check. Accept after minor changes.\n" }
  - { path: Documents/Reviews/log.csv, date: 2026-11-27, csv: [[date, journal, outcome], [2024-10-02, Methods in Field Biology, declined], [2025-05-20, Northern Naturalist, minor], [2026-11-27, Wetland Practice, in progress]] }
  - path: Documents/Grants/wet-margins/award_letter.pdf
    date: 2024-04-08
    pdf: |
      # Land and Water Research Council
      Award **{{ grant.ref }}**: Wet Margins. Principal investigator: Professor {{ people.supervisor.name }}.

      The Council offers £{{ grant.total | money }} from 1 April 2024 to 31 March 2027. Primary data must be retained for ten years and deposited within two years of collection. Funds unspent at the end date return to the Council.
  - path: Documents/Grants/wet-margins/budget_tracker.xlsx
    date: 2026-12-02
    xlsx:
      Non-staff:
        - [Heading, Budget, Spent, Left]
        - [Equipment, 6200, "{{ 5600 | between: 6100 }}", =B2-C2]
        - [Consumables, 4500, "{{ 3500 | between: 4100 }}", =B3-C3]
        - [Travel, 9800, "{{ 7000 | between: 8400 }}", =B4-C4]
        - [Vouchers, 500, 440, =B5-C5]
        - [Total, =SUM(B2:B5), =SUM(C2:C5), =SUM(D2:D5)]
  - { path: Documents/Grants/wet-margins/data_management_plan.docx, date: 2025-03-04, docx: "# Data management plan\nRaw logger files are never edited. Cleaning is by script. The working copy is on {{ me.first }}'s workstation, with a weekly copy to an external disk and raw data on the lab's Nimbusfold.\n\nField coordinates are rounded to 0.1 degree in anything public, as agreed with the farms. Survey names, consent forms and the key stay off shared storage." }
  - { path: Documents/Grants/wet-margins/annual_report_2026.docx, date: 2026-03-26, docx: "# Year 2 report, {{ grant.ref }}\nAll twelve fields were sampled five times in 2025 and the loggers ran with few gaps. We interviewed 22 farmers against a target of 20. Sorting took twice as long as planned and we have dropped the spiders.\n\nOne paper will be submitted this summer." }
  - { path: Documents/Grants/fellowship/case_for_support_v1.docx, date: 2026-10-25, docx: "# Cold spots\nInsects live in the top centimetre of soil and we model their future from weather stations. I want to find out how much that matters.\n\n(too chatty? needs a proper first objective)" }
  - { path: Documents/Grants/fellowship/case_for_support_v3.docx, date: 2026-12-13, docx: "# Cold spots: can wet ground buy time for northern insects?\nApplicant: Dr {{ me.name }}. Host: Professor {{ people.fellowshipHost.name }}, University of Strathkellan. 60 months.\n\nMy recent work shows that blocking a ditch cools the soil by about as much as it has warmed since 1980. If that holds at scale, restoration is also climate adaptation.\n\n## Objectives\n1. Map soil temperature across 24 catchments.\n2. Move cold-adapted beetles between wet and dry enclosures.\n3. Tell agencies where a dam buys the most years." }
  - { path: Documents/Grants/fellowship/costing.xlsx, date: 2026-12-07, xlsx: { Costs: [[Item, Per year, Years, Total], [Fellow, "{{ 58000 | between: 63000 }}", 5, =B2*C2], [Field assistant, 14500, 3, =B3*C3], [Loggers and travel, 8200, 4, =B4*C4]] } }
  - { path: Documents/Talks/winter-meeting-2026/talk.pdf, date: 2026-12-07, pdf: "# Beetles behind the dams\n{{ me.name }}, Aldermere\n\n---\n# Six pairs of fields\n- {{ counts.usable }} samples\n- {{ counts.beetles }} beetles\n- one bull\n\n---\n# Wetter, cooler, busier\n{{ counts.blockedMean }} against {{ counts.openMean }} per trap\n\n---\n# Thanks\nThe farmers of Harrowdale, and LWRC" }
  - { path: Documents/Talks/farmers_evening_feb2026.docx, date: 2026-02-23, docx: "# Village hall, 7.30\nNo graphs. Bring the drawer of big Carabus and the hand lenses.\n\nSay thank you first. Say we do not know about fluke. Do not let on who said what in the interviews, they will ask." }
