facts:
  authors: "{{ me.name }}, {{ people.phd.name }}, {{ people.coauthor.name }}, {{ people.statistician.name }} and {{ people.supervisor.name }}"
  drafts:
    - { file: old/draft1.docx, day: 2026-08-03, revised: false, discussion: "[cooler = refuge? wader food? limitations]" }
    - { file: manuscript_FINAL.docx, day: 2026-08-07 16:02, revised: false, discussion: Blocking ditches causes a rapid recovery of the beetle fauna and should be extended to all upland pasture. }
    - { file: manuscript_FINAL_v2.docx, day: 2026-08-11, revised: false, discussion: Blocking ditches causes a rapid increase in beetle activity and may benefit the birds that eat them. }
    - { file: manuscript_R1.docx, day: 2026-12-04 17:30, revised: true, discussion: Blocked fields supported more beetle activity. Without data from before blocking we cannot rule out older differences between fields. }
    - { file: manuscript_R1_comments.docx, day: 2026-12-10, revised: true, discussion: "Blocked fields supported more beetle activity. [{{ people.statistician.first }}: give the interval here, not just means. And say fields were chosen by the farmers, a referee will find out anyway.]" }
    - { file: manuscript_R1_dec.docx, day: 2026-12-16 16:48, revised: true, discussion: "Blocked fields supported more beetle activity although their soil was cooler, which should by itself lower the catch. Farmers chose which field to block, and without earlier data we cannot rule out older differences between fields." }
  trashed:
    - { name: discussion_cut_bits.txt, from: Documents/Manuscripts/beetles, day: 2026-11-29, text: "Cut for length:\n\nThe single Carabus nitens at Birk Moss proves nothing, but the nearest known population is 9 km away and the species does not fly. Either it walked or it was here all along in numbers too low to trap.\n" }
    - { name: plot_old.py, from: Desktop, day: 2026-10-19, text: "import csv\nrows = list(csv.DictReader(open('daily.csv')))\nprint(len(rows))\n" }
    - { name: reply_to_R2_angry.txt, from: Desktop, day: 2026-11-09, text: "We thank the reviewer for suggesting that we should have started the study in 2019. We will bear this in mind next time we have a time machine.\n" }
  readings:
    - [Ground beetles of drained and undrained moorland, Wetland specialists made up a third of the catch on undrained ground and were almost absent beside working drains.,
       "Most British moorland was drained before anyone had listed its beetles. We trapped for two seasons on eleven estates that keep both drained and undrained ground."]
    - [What does a pitfall trap measure, Catches followed night temperature more closely than they followed density in enclosures.,
       "Pitfall catches are routinely read as abundance. We stocked fenced plots with known numbers of three species and emptied the traps daily."]
    - [Water table recovery after grip blocking, Levels rose within a winter but stayed below those of intact bog after six years.,
       "Blocking is assumed to restore the water table, but few schemes are followed for long. We read 140 dipwells monthly on blocked, open and intact slopes."]
    - [Soft rush and the management of wet pasture, Two cuts a year halved rush cover. One cut made no lasting difference.,
       "Rush has spread through upland grassland as liming and cattle have declined. We tried four cutting regimes on three farms for five years."]
    - [Crane fly larvae and summer drought, Larval survival fell sharply once the top five centimetres dried.,
       "Leatherjackets are the staple food of several upland birds. We moved turves between rain shelters and watered plots and counted the adults that emerged."]
    - [Soil temperature is not air temperature, Weather stations overstated the daily range experienced by surface invertebrates.,
       "Distribution models use temperatures measured well above the ground. We buried loggers beside eighteen official screens for a full year."]
    - [Why farmers leave agri-environment schemes, Late payment was named more often than low payment.,
       "Renewal rates have fallen in every round of the upland schemes. We interviewed 63 farmers who chose not to sign again.", social]
    - [Liver fluke risk on rewetted land, Mud snails were commoner in poached gateways than around new pools.,
       "Fear of fluke is the commonest objection to raising water levels. We searched for the snail host on 26 holdings and tested dung from their flocks."]
    - [Overdispersion in ecological counts, Poisson models gave intervals that were too narrow in most of the data sets we reanalysed.,
       "Counts of animals are nearly always more variable than the simplest model allows. We obtained the raw data behind ninety published analyses.", methods]
    - [Curlew chick diet in upland hay meadows, Beetle fragments occurred in nearly every faecal sample.,
       "Little is known of what curlew chicks eat once they leave the nest field. We followed 31 radio-tagged broods and collected droppings at their roosts."]
    - [Paired designs when the baseline is missing, Pairing removes much bias provided that treatment was not assigned on wetness.,
       "Restoration often starts before the ecologists arrive. We simulated studies with and without earlier data under several rules for choosing sites.", methods]
    - [Dispersal of flightless carabids across farmland, Marked individuals rarely crossed more than two field boundaries.,
       "New habitat is of no use to species that cannot reach it. We marked 2,400 beetles and trapped on a grid covering two farms."]
    - [Methane from blocked ditches, Pools were strong sources but covered too little area to dominate the budget.,
       "Rewetting saves carbon dioxide but may release methane. We used floating chambers through two years on a blanket bog."]
    - [A comparison of preservatives for pitfall traps, Propylene glycol kept DNA usable for a fortnight if not diluted by rain.,
       "The fluid in a trap affects both the catch and what can later be done with it. We ran five fluids side by side in grassland."]
    - [Peat dams or plastic piling, Peat dams failed more often on slopes above six degrees.,
       "Contractors disagree about how best to stop a ditch. We inspected 1,100 dams between three and twelve years old."]
    - [Spiders as indicators of bog restoration, Assemblages tracked vegetation height rather than time since restoration.,
       "Spiders colonise quickly and are cheap to sample. We surveyed twenty bogs restored at different dates."]
    - [Drift in low-cost soil moisture sensors, Factory calibration underestimated water content in organic soils.,
       "Cheap probes have made dense networks possible. We checked three makes against oven-dried cores every quarter."]
    - [Tenancy and the right to restore, Tenants bore the costs of rewetting while owners held the agreements.,
       "Much of the land targeted for restoration is rented. We read 48 tenancy agreements and spoke to both parties where they allowed it.", social]
    - [Microrefugia for northern insects, Wet hollows stayed cool enough to offset decades of regional warming.,
       "Cold-adapted species sometimes persist where coarse maps say they should have gone. We resurveyed old localities and logged the temperature at each."]
    - [Sheep trampling and ground-nesting birds, Nest losses rose with stocking rate only in the first half of May.,
       "Stock exclusion in spring is costly and its benefit disputed. Cameras watched 212 nests in fields of known stocking."]
    - [Weakly informative priors for field ecologists, Modest regularisation prevented implausible estimates from small studies.,
       "Ecologists often have few replicates and strong background knowledge. We work through three examples with and without that knowledge in the model.", methods]
    - [Flood peaks below restored headwaters, Peaks were later and lower in small storms but not in the largest.,
       "Natural flood management is promoted on the strength of models. We gauged three small catchments before and after gully blocking."]
    - [Body size shifts in beetles along a moisture gradient, Mean body length declined towards the wettest plots.,
       "Traits may respond to wetness more consistently than species do. We measured 9,000 specimens from transects running from heath into fen."]
    - [Anonymity in small rural communities, Neighbours identified most interviewees from farm size and tenure alone.,
       "Changing names is the usual way to protect participants. With consent, we showed disguised profiles to other residents of two valleys.", social]
    - [Forty years of upland drainage grants, Archive maps show that drainage peaked a decade later than usually stated.,
       "The extent of drainage is known chiefly from national totals. We digitised the surviving grant files of four counties.", social]
    - [Rarefaction and its misuses, Standardising by coverage changed the ranking of sites in a quarter of cases.,
       "Richness depends on effort, and the usual correction has its own bias. We compared methods on sixty invertebrate inventories.", methods]
    - [Sphagnum return on former pasture, Colonisation was confined to within a few metres of remnant patches.,
       "Bog mosses are the goal of many schemes but are seldom planted on farmland. We mapped every patch in nine abandoned fields twice, a decade apart."]
    - [Small mammal bycatch and how to avoid it, Mesh guards nearly eliminated shrew deaths at little cost to the beetle catch.,
       "Traps set for insects also kill protected vertebrates. We tested three guards over 14,000 trap nights."]
    - [Earthworms under prolonged flooding, Biomass recovered within two years where dry ridges remained.,
       "Standing water can remove the prey that wet grassland is managed to provide. We dug soil blocks before and after two long floods."]
    - [Seasonal activity of Pterostichus in northern England, Spring breeders now peak about nine days earlier than in the first survey.,
       "A trapping series from the 1970s offers a rare baseline. We repeated it on the same ground with the original trap design."]
    - [Dissolved organic carbon after rewetting, Water colour worsened for one season and then improved.,
       "Water companies fund blocking in the hope of cheaper treatment. We sampled eight streams fortnightly for four years."]
    - [Snipe and soil penetrability, Birds abandoned fields once the surface became too hard to probe.,
       "Breeding snipe feed by probing and need soft ground into July. We measured soil strength weekly in fields with and without drumming males."]
    - [Payment by results in the uplands, Farmers scored their own fields much as independent surveyors did.,
       "Paying for outcomes needs outcomes that are cheap to verify. Thirty-four farmers tried a scorecard for wader habitat and hay meadow.", social]
    - [Archiving ecological data that others can use, Over half of deposited data sets lacked the units needed to reuse them.,
       "Journals now require data to be deposited, but rarely look at them. We tried to repeat the main result of one hundred papers.", social]
    - [Trap spacing and depletion, Traps closer than five metres reduced one another's catch by late summer.,
       "Traps that stand close together may sample the same animals. We compared grids at four spacings in uniform pasture."]
    - [Cattle or sheep on wet ground, Cattle produced a patchier sward and more bare mud.,
       "The choice of grazer shapes wet grassland as much as the number. We swapped stock between paired paddocks for four summers."]
    - [Saltmarsh spiders after managed realignment, Richness matched natural marsh in four years but composition did not.,
       "Breaching sea walls creates marsh quickly, but its fauna is little studied. We took suction samples at three realignments and their neighbours."]
    - [Winter survival of adult carabids in waterlogged soil, Tussocks provided the only overwintering sites in flooded plots.,
       "Many ground beetles pass the winter as adults in the soil. We cut and searched turves from flooded and drained plots in January."]
    - [How long should monitoring last, Three-year studies got the direction of the long-term trend wrong surprisingly often.,
       "Most monitoring lasts as long as one grant. We cut 40 long series into short windows and asked what each would have concluded.", methods]
    - [Teaching statistics with messy field data, Students who collected their own data were better at spotting errors in others.,
       "Textbook data sets hide the decisions that matter most. Two cohorts took the same course, one with supplied data and one with their own.", social]
    - [Rove beetles of rush pasture, The fauna was richer than that of either adjacent bog or improved grass.,
       "Rush pasture is valued for birds and otherwise ignored. We sieved litter from thirty fields and the habitats next to them."]
    - [Fixed-point photography as evidence, Observers agreed on rush cover to within a tenth from photographs alone.,
       "Photographs are taken on most projects and analysed on few. Twelve people scored 200 images for which quadrat data existed.", methods]
  library:
    - $each: r in readings
      title: "{{ r[0] }}"
      summary: "{{ r[2] }} {{ r[1] }}"
      kind: "{{ r[3] | default: 'field' }}-paper"
      author: "{{ 'eastmarch.ac.uk' | passerby }}"
      year: "{{ 2004 | between: 2023 }}"
      journal: "{{ 'Journal of Upland Ecology,Wetland Practice,Northern Naturalist,Land and Society,Methods in Field Biology' | split: ',' | pick }}"
      age: "{{ 0 | between: 880 }}"
      saved: "{{ '2024-04-15' | days: this.age }}"
      path: "Documents/Library/{{ this.author.last }} {{ this.year }} - {{ this.title }}.pdf"
files:
  - $each: a in library
    $let:
      second: "{{ '' | passerby }}"
      at: "{{ loop.index | minus: 1 }}"
      reading: "{{ readings[at] }}"
      sentences: "{{ reading[2] | replace: '. ', '.|' | split: '|' }}"
    path: "{{ a.path }}"
    date: "{{ a.saved }}"
    pdf: |
      {{ a.journal }} {{ a.year | minus: 1981 }}, {{ 11 | between: 640 }} ({{ a.year }})
      # {{ a.title }}
      {{ a.author.name }} and {{ second.name }}

      ## Summary
      {{ a.summary }}

      Received {{ 'February,April,June,September,November' | split: ',' | pick }} {{ a.year | minus: 1 }}. Correspondence: {{ a.author.email }}

      {{ a.kind | passage: background: sentences.first, approach: sentences.last, finding: reading[1] }}

      ## Also from Tarn Press
      {% assign cited = library | sample: 4 %}{% for c in cited %}{% if c.year < a.year %}- {{ c.author.last }} ({{ c.year }}) {{ c.title }}. {{ c.journal }}.
      {% endif %}{% endfor %}- Contents of volume {{ a.year | minus: 1981 }}, at tarnpress.org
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

      {{ 'beetle-methods' | passage }}

      ## Results
      {% if d.revised %}Mean catch per sample was {{ counts.blockedMean }} in blocked fields (n = {{ counts.blockedTraps }}) and {{ counts.openMean }} in open fields (n = {{ counts.openTraps }}).{% else %}Catches were about a third higher in blocked fields.{% endif %} Soil was cooler in the blocked field of every pair, by about 0.9 degrees.

      {{ 'beetle-results' | passage }}

      ## Discussion
      {{ d.discussion }}

      {% unless loop.first %}{{ 'beetle-discussion' | passage }}{% endunless %}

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

      {{ 'lapwing-paper' | passage }}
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

      {{ 'grant-conditions' | passage: reference: grant.ref }}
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
  - { path: Documents/Grants/wet-margins/annual_report_2026.docx, date: 2026-03-26, docx: "# Year 2 report, {{ grant.ref }}\nAll twelve fields were sampled five times in 2025 and the loggers ran with few gaps. We interviewed 22 farmers against a target of 20. Sorting took twice as long as planned and we have dropped the spiders.\n\nOne paper will be submitted this summer.\n\n{{ 'grant-report' | passage }}" }
  - { path: Documents/Grants/fellowship/case_for_support_v1.docx, date: 2026-10-25, docx: "# Cold spots\nInsects live in the top centimetre of soil and we model their future from weather stations. I want to find out how much that matters.\n\n(too chatty? needs a proper first objective)" }
  - { path: Documents/Grants/fellowship/case_for_support_v3.docx, date: 2026-12-13, docx: "# Cold spots: can wet ground buy time for northern insects?\nApplicant: Dr {{ me.name }}. Host: Professor {{ people.fellowshipHost.name }}, University of Strathkellan. 60 months.\n\nMy recent work shows that blocking a ditch cools the soil by about as much as it has warmed since 1980. If that holds at scale, restoration is also climate adaptation.\n\n## Objectives\n1. Map soil temperature across 24 catchments.\n2. Move cold-adapted beetles between wet and dry enclosures.\n3. Tell agencies where a dam buys the most years.\n\n{{ 'fellowship-case' | passage }}" }
  - { path: Documents/Grants/fellowship/costing.xlsx, date: 2026-12-07, xlsx: { Costs: [[Item, Per year, Years, Total], [Fellow, "{{ 58000 | between: 63000 }}", 5, =B2*C2], [Field assistant, 14500, 3, =B3*C3], [Loggers and travel, 8200, 4, =B4*C4]] } }
  - { path: Documents/Talks/winter-meeting-2026/talk.pdf, date: 2026-12-07, pdf: "# Beetles behind the dams\n{{ me.name }}, Aldermere\n\n---\n# Six pairs of fields\n- {{ counts.usable }} samples\n- {{ counts.beetles }} beetles\n- one bull\n\n---\n# Wetter, cooler, busier\n{{ counts.blockedMean }} against {{ counts.openMean }} per trap\n\n---\n# Thanks\nThe farmers of Harrowdale, and LWRC" }
  - { path: Documents/Talks/farmers_evening_feb2026.docx, date: 2026-02-23, docx: "# Village hall, 7.30\nNo graphs. Bring the drawer of big Carabus and the hand lenses.\n\nSay thank you first. Say we do not know about fluke. Do not let on who said what in the interviews, they will ask." }
