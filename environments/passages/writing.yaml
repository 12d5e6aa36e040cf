# Text for the filter `passage`: the body of documents that one persona has, kept here so that its files stay readable.
beetle-methods: |
  ### Design
  The two fields of a pair belong to one farm and lie within 400 m of each other, on the same slope and under the same stock. Pairing of this kind removes much of the variation in altitude, geology and husbandry that would otherwise swamp a comparison of twelve fields. No field had been limed, reseeded or cut for rush in the five years before the study. Dams were built by a contractor with a low-pressure excavator, from peat dug beside the ditch, and were spaced so that the water behind each reached the foot of the next.

  ### Soil climate
  Each logger stood near the middle trap, in vegetation typical of the field, inside a cage that kept off sheep without casting shade. Loggers were read at each visit. Days on which a sensor returned an error were dropped and not interpolated. We used the maker's calibration for water content, which is for mineral soil, so differences between fields are more trustworthy than absolute values. Before each season the loggers were compared in a common water bath.

  ### Beetles
  Traps stood in a line parallel to the ditch, ten metres apart and five from its edge. Each was a pair of nested cups, so that the inner could be lifted without disturbing the soil at the rim. A cover on pegs kept out rain. Catches were strained into ethanol on the day of collection and sorted under a microscope during the following months. Larvae were not counted. Doubtful specimens were compared with a reference collection, and vouchers of every species have been kept.

  A pitfall catch depends on how many beetles there are and on how much they move. We therefore speak of activity throughout, and make no claim about density. A sample was treated as lost if the cup had floated, been pulled out or been filled with soil, or if its label could not be read.

  ### Analysis
  The unit of treatment is the field, and there are only six of each kind. We modelled the count in each sample with a negative binomial error, since the variance was several times the mean, and allowed for the round of trapping. Soil temperature and water content were averaged over each trapping period and compared within pairs. We inspected residuals by field and by round, and repeated each analysis leaving out one pair at a time. All cleaning and analysis were done by script from the raw files.

beetle-results: |
  Catches rose from May to a peak in midsummer and fell away by September, in both kinds of field and both years. Traps within a field often differed by a factor of two in the same round, which is usual for the method. A few common species made up most of the catch, and a long tail were taken only once or twice.

  Blocked fields were wetter throughout. The gap was least in spring, when all the fields were near saturation, and widened as the open fields dried. After heavy rain it closed for a few days and then returned. The daily range of soil temperature was also narrower where ditches were blocked, mainly because afternoons were cooler.

  No single pair accounted for the difference in catch, and its direction was unchanged when each was left out in turn. We saw no clear relation with altitude over the range that the fields cover.

beetle-discussion: |
  Several routes could lead from wetter soil to more beetles. Eggs and larvae of many species dry out easily, and survival through early summer may be what limits them. Their prey, chiefly springtails, worms and fly larvae, stay nearer the surface in moist ground. Adults may also simply walk in from drier land around. Our data cannot tell these apart, though the last would give a response within a season, and the first only after a generation or more.

  Vegetation is a further complication. A dense sward slows a beetle and lowers the catch, and rush may be expected to thicken as the ground gets wetter. We saw little change in the sward in the time available, but it should be measured in any longer study.

  The fields are small and the pairs close, so some beetles will have moved between them. That would blur a difference and not create one. On the other hand all six farms lie in one valley, with one climate and a shared history of drainage, and we would not assume the same result on deep peat or in the drier east.

lapwing-paper: |
  ### Sites
  The four fields lie on a river flood plain and range from 9 to 17 hectares. Sluices were fitted to their drains three years before the study, and shallow scrapes dug, so that surface water now remains into June. Two were stocked with suckler cows and calves at about one cow to the hectare. The other two were left empty until July, as the present scheme requires. Which fields were grazed was decided by the tenant.

  ### Finding and following nests
  We searched from a vehicle at the field edge, watching for sitting birds, and walked out only to confirm a nest and count the eggs. Redshank nests, which are hidden in tussocks, were mostly found by flushing. Each was marked with a cane twenty metres to the north. Laying dates were estimated by weighing and measuring the eggs.

  A nest was counted as hatched if we saw chicks or found small fragments of shell in the lining, and as taken by a predator if it was empty before the due date or held large pieces of shell. It was counted as trampled only if crushed eggs lay in a hoof print.

  ### Analysis
  Daily survival was modelled by logistic regression on days of exposure, with grazing and species as factors. Nests were treated as independent. Hatching success is daily survival raised to the length of laying and incubation.

  ## Results
  The first lapwing clutches were begun in the last week of March and the first of redshank three weeks later, so that most nests were active when the cattle were turned out. Predation was the commonest cause of failure in all the fields, and most of it happened at night. Some losses to trampling were recorded in the grazed fields.

  Hatching success was somewhat lower with cattle than without, but the difference was not significant. The two species did not differ. Grazed fields had shorter swards by the end of May, and held more late lapwing clutches, which we take to be replacements. We did not follow chicks.

  ## Discussion
  Restrictions on spring grazing are unpopular with farmers, who must house or move their stock when grass is at its best, and they are a common reason for staying out of schemes. They also let the sward grow too tall for lapwing. If they are not needed, both parties would gain from their removal.

  We found no significant effect of cattle on hatching. Earlier studies that reported heavy losses were of dairy herds and young stock at higher densities, and suckler cows may be quieter. Wet features may also help, by drawing birds to ground that cattle avoid. Predation, and not trampling, appears to be the main constraint at our site.

  Our study was confined to one holding, and further work elsewhere would be welcome. Nevertheless we see no reason in these data to go on excluding cattle, and recommend that the prescription be reviewed.

fellowship-case: |
  ## Background
  Forecasts of where species will live are built on air temperature, measured at chest height over mown grass and averaged across kilometres. A ground beetle never meets that climate. It lives in a layer whose temperature is set by water, shade and slope, and which can differ more across one field than the regional mean has changed in a century. Northern species are retreating uphill more slowly than the models say that they should, and cool patches too small to map are the likeliest reason.

  If so, those patches can be made. Large areas of upland are being rewetted for the sake of carbon and of flood control, with no thought for temperature. Nobody knows how much cooling this gives, where it gives most, or whether insects are able to use it.

  ## Programme of work
  ### Mapping, months 1 to 30
  I will place loggers in restored and drained ground in each catchment, stratified by aspect and peat depth, and run them through two full years. From these and from terrain data I will build a model of soil temperature at a grain of five metres, and test it on catchments that were held back from the fitting.

  ### Experiment, months 13 to 48
  Enclosures on wet and dry ground at three altitudes will be stocked with two northern species and two widespread relatives. I will measure survival, the timing of breeding and the size of the next generation. Shading and watering within enclosures will separate the effect of temperature from that of moisture, which no survey can do.

  ### Application, months 37 to 60
  Joining the map to the experiment gives, for any proposed dam, the years by which it delays the loss of suitable ground. I will develop this with the officers who plan restoration, through two workshops and a secondment, so that it answers the questions that they really have.

  ## Risks
  | Risk | Response |
  |---|---|
  | Loggers are lost to stock or flood | A fifth more are placed than the analysis needs |
  | Too few beetles can be collected | A third northern species is common enough to stand in |
  | The summers are all cool and wet | Rain shelters impose a drought on half of the enclosures |
  | Access is withdrawn | Reserve catchments have been identified |

  ## Why me, and why there
  I have run field studies on saltmarsh and on upland farms, identify my own material, and write my own analyses. I have also learned how to keep the goodwill of the people whose land I work on. The host department adds what I lack, which is physiology and the modelling of terrain, and has offered a studentship and space in its controlled rooms.

  The fellowship would let me build a small group around one question. By its end I expect to have trained a doctoral student and a technician, and to be in a position to apply for a programme of my own.

grant-report: |
  ## Progress against objectives
  | Objective | State |
  |---|---|
  | Measure soil climate in blocked and open fields | One full season done, and the second about to begin |
  | Compare their invertebrates | Beetles of the first season identified |
  | Learn how farmers see rewetting | Interviews done, analysis under way |
  | Produce guidance | Not yet due |

  ## Fieldwork
  The dams have held, and all six farms remain in the study. Some traps were lost to flooding and to stock, at about the rate that we allowed for. Cages have stopped sheep from rubbing on the loggers. Landowners have been generous with access, including at lambing, and we have fitted our visits around their work.

  ## Early findings
  Blocked fields are wetter, as intended, and appear also to be cooler. Beetle catches look higher in them, but one season is too little to rest on and we have not yet said so in public. Farmers are less opposed to wet ground than is often supposed. Their worries are about fluke, about getting machinery across it, and about whether a scheme will still exist in ten years.

  ## Changes to the plan
  The spiders remain in ethanol, labelled by trap and round, and would make a good student project. Leaving them frees about four months of sorting, which lets us finish the beetles within the award. We ask for no change to the budget or the end date.

  ---
  ## People and engagement
  The research associate has taken a course in Bayesian modelling and contributes to second-year teaching. We held an evening for the farmers in February, at which each was given the results for their own fields. The Rivers Trust has joined us in the field and is using our design at a site of its own.

  ## The coming year
  We will repeat the trapping from May to September, finish identification by the autumn, and write up the interviews. The data will be prepared for deposit as each part is completed. The main risk is the time needed for sorting, which now falls on few people in the last winter of the award.

thesis: |
  ---
  ## Contents
  1. General introduction
  2. Sites and methods
  3. Arrival
  4. Succession
  5. General discussion

  ---
  ## 1. General introduction
  Saltmarsh is being squeezed between a rising sea and a fixed wall. The remedy now favoured is to move the wall: to build a new one inland, breach the old, and let the tide back over fields that were taken from it two centuries ago. Such schemes are judged by their plants and their birds. Both return quickly, and the new marsh is commonly declared a success within five years.

  Whether it works as a marsh is another matter. Spiders are a good test, because they are predators that depend on the structure of the vegetation and on all that lives in it, and because a handful of species are found nowhere else. Those specialists survive submersion, in air trapped among stems or under silk. Many of their commoner relatives do not, but travel so readily on the wind that they are replaced as fast as they drown.

  This thesis asks who arrives, who stays, and what makes the difference.

  ---
  ## 2. Sites and methods
  Quadrats were set out along the gradient of height, from bare mud to the foot of the new wall, and each was levelled against a benchmark so that the number of tides that covered it could be worked out. They were sampled on neap tides, once the vegetation had dried, with a suction sampler and then by hand. Pitfall traps, the usual tool, are of no use where the sea comes in twice a day.

  At each visit I recorded the cover of every plant, the height of the sward, the depth of litter and the firmness of the sediment. Adults were identified to species and juveniles to family. Juveniles were the greater part of most samples, and the conclusions about breeding rest on them.

  ---
  ## 3. Arrival
  The first spiders were money spiders of the kinds that live in arable fields. They appeared on the dying stubble before any marsh plant had germinated, and their numbers followed the weather of the previous week more closely than anything about the quadrat. After each run of spring tides they were gone from the lower ground, and within days they were back.

  Counting them would suggest a thriving community. But I found almost no egg sacs, and no small juveniles. In its first years the site was a sink, kept full from outside.

  ---
  ## 4. Succession
  Specialists came later and on foot, or on rafts of drift, and spread from the breach and the strand line. They settled where perennial plants had formed a canopy that stays standing through the winter. Height on the shore mattered chiefly through its effect on those plants. Quadrats that stayed waterlogged, on soil compacted by years of ploughing, kept their annual vegetation and never gained a resident spider.

  The number of species hardly changed over the study, while their identity changed almost entirely. A survey that reported richness alone would have concluded that nothing had happened.

  ---
  ## 5. General discussion
  New marsh gains spiders at once and a marsh fauna slowly. What limits it is less the distance to a source than the lack of structure, and that in turn comes from flat, badly drained ground. Digging creeks and leaving low mounds before the breach would cost little, and should shorten the wait.

  Four years is a small part of the life of a marsh, and I do not know whether the gap will close or merely narrow. The quadrats are marked, and I hope that somebody will go back.

signwriting-essay: |
  ## Introduction
  Walk down any high street in a photograph from 1955 and every name above a window has been painted by somebody who lived within a bus ride. Walk down it now and almost none has. This essay is about what changed in between, and about why the painted letter has lately come back as a sign of everything that the rest of the street is not.

  I argue that lettering was never local on purpose. It looked that way because each town had two or three writers, each of whom had learned from one master and had his habits. The idea that a hand-painted sign says something about a place arrived only once there was an alternative.

  ## 1. The trade
  An apprentice spent a year preparing boards before he was allowed a brush, and several more on a handful of alphabets: a block, a Roman, a script and a quick one-stroke letter for tickets. None was drawn from a printed model. They were shaped by what a chisel-edged sable does when it is pulled and turned, and they were stretched or squeezed to fit the board by eye.

  All of my interviewees could tell who had painted a sign from across the road, usually by the S or the R. None thought of this as style. To them a recognisable letter was a small failure to match the ideal one.

  ## 2. Plastic
  The first blow was not the computer but the illuminated box, which the chains brought in during the 1960s along with the design manual. A manual exists to make a name look the same in every town. Signwriters were at first employed to copy these logos, and found the work dull and well paid. Independent shops, wanting to look as modern as their neighbours, asked for the same.

  ---
  ## 3. The machine
  The early cutters came with a few typefaces, and further ones cost as much as a week's wages. So the same half dozen appeared everywhere, spaced by a program and distorted to fill the space. The man who bought one told me that he had meant to use it only for small print on vans. Within two years he had stopped taking his brushes to work.

  What was lost, the others said, was less the letter than the layout. Somebody who has to paint every word will talk a customer out of half of them.

  ## 4. Revival
  Painted signs returned with the delicatessen and the coffee shop, and are now mostly made by people who went to art school. They are often more ornate than anything in the old photographs, and some leave brush marks that an apprentice would have been told to paint out. The evidence of the hand has become the product. Their sources are found online, so that a shop which wishes to look rooted in its town may closely resemble one on another continent.

  ## Conclusion
  It would be easy to call this false, and I do not think that it is. The older signs were local by accident and the new ones by aspiration, but both come from a conversation on the pavement between a shopkeeper and a person with a ladder. If designers want work to belong to a place, that conversation is the part to keep.

incident-review: |
  ## How it was handled
  {Whoever noticed first said so in the team channel, and one person took charge from then on.|One of us worked on the fault while another kept support informed.|We agreed early who was fixing and who was writing things down.} {It took {8-25} minutes to find the right log.|The first guess was wrong, and cost about {8-25} minutes.|The cause was clear within {8-25} minutes of somebody looking.} {The clinics that were affected had an explanation the same day.|Support wrote to each affected clinic once we were sure of the facts.}

  ## What went well
  - {Nobody changed anything without saying so first.|The fix was reviewed by a second person, even in a hurry.|We had the access that we needed.}
  - {The logs went back far enough to show when it began.|It could be repeated away from production.|No patient's record was lost or shown to anybody else.}

  ## What did not
  - {A customer told us before our own monitoring did.|Nothing alerted us, because nothing was measuring it.|There had been an earlier sign, which we put down to chance.}
  - {Only one of us knew that part of the system.|The runbook had nothing on it.|We were slow to say anything outside the team.}

  ---
  ## Follow-up to "<name>"
  | Action | Ticket | State |
  |---|---|---|
  | Make the change described above | {110-480} | Done |
  | Look for the same mistake elsewhere | {110-480} | Done |
  | Go through it at the team meeting | {110-480} | Done |

  {This review is about the system and not about who did what.|As always, the aim is to learn and not to blame.} {Comments are welcome for a week, after which it is filed.|It will be read again at the next quarterly planning.}
