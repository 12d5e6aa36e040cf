# Text for the filter `passage`. <name> is one of its arguments, {a|b} is either, and {2-9} is a number between the two.
# Many documents come from each of these, so nearly every sentence has alternatives.
field-paper: |
  ## Introduction
  <background> {The question has been raised many times and seldom tested.|Advice to land managers has run ahead of the evidence.|What is known comes mostly from the lowlands, and may not carry over.|Earlier accounts disagree, perhaps because each rests on a single place.} {Most published work covers one season, which in a wet and changeable climate says little about the next.|Such records as exist were gathered for other purposes and by methods that are hard to compare.|The few experiments have been small, and were mostly abandoned when their funding ended.} {Public money is now being spent on the assumption that the answer is known.|The matter has become pressing as more land is entered into restoration schemes.|Drier summers and wetter winters make it unsafe to rely on old rules of thumb.}

  {There are reasons to expect an effect in either direction.|Two explanations have been offered, and they predict different things.|Theory is of limited help here.} {Water governs temperature, aeration and the structure of the vegetation all at once, so that a change in one is rarely seen alone.|Conditions near the ground vary over a few metres by as much as they do across a county.|Past management leaves a mark that can outlast the practice by decades.} {A response may also lag well behind its cause.|Short studies are therefore apt to mistake weather for trend.|Comparisons between distant sites confound all of these.} {We set out to measure the size of the effect, and to see how far it holds from place to place.|Our aim was an estimate precise enough to be of use in planning.|Here we ask how large the difference is, how soon it appears, and whether it lasts.}

  ## Methods
  ### Study area
  {The work was done in the northern Pennines|Our sites lie in the Southern Uplands|We worked in mid Wales|The study area is on the western edge of the Dales}, where annual rainfall is about {11-19}00 mm and the mean July temperature {12.5-15.0} degrees. {Soils are peaty gleys over glacial till, with deeper peat in the hollows.|The ground is poorly drained and acid, with a pH between 4 and 5.5.|Thin organic soils overlie sandstone and shale.} {The land has been grazed for centuries and was last improved in the 1970s.|Management had not changed for at least ten years before we began.|Owners kept to their usual practice throughout, and told us of any departure from it.}

  ### Sampling
  <approach> {Positions were drawn at random from a grid, and marked with a cane so that they could be found again.|Points were laid out from a random start, keeping ten metres from any boundary.|We chose positions on the map before seeing the ground, and moved one only if it fell on rock or open water.} {The order of visits was changed each time.|All the sites in a round were visited within three days.|One observer made all the measurements.} {Vegetation height was taken with a drop disc at five points around each position.|At each visit we also noted the depth to water, the cover of rush and any sign of stock.|Rainfall came from the nearest gauge, {3-14} km away.} {A tenth of the records were checked by a second person who did not know where they came from.|Instruments were compared with a standard before and after each season.|Samples were coded so that whoever processed them could not tell their origin.}

  ### Analysis
  {We fitted mixed models with site as a random effect.|Data were averaged within each site and period before analysis, to avoid treating neighbours as independent.|We used generalised linear models, with terms for site and for period.} {Altitude and slope were included from the start and kept whatever their significance.|The model was chosen before the data were seen.|Residuals were plotted against fitted values and against position, and showed no pattern.} {Intervals are 95% and come from {2-9},000 bootstrap samples.|We report estimates with 95% intervals in preference to tests.|Values are scaled so that the overall mean is 100.} {About {3-9}% of planned observations were lost, mostly to weather, and were not imputed.|Records spoiled by flooding or stock, {3-9}% in all, were left out.}

  ## Results
  <finding> {The pattern was plain in the raw data and changed little after adjustment.|The direction was the same in most subsets, though the size varied about twofold.|This held when the most extreme site was left out.} {Differences between sites accounted for {22-48}% of the variance, and those between periods for {8-21}%.|The full model explained {34-67}% of the variation.|Repeat measurements agreed closely (r = 0.{81-96}).} {Table 1 gives the main response by period.|Seasonal values are in Table 1.|The spread within each period was wide (Table 1).}

  **Table 1.** {The main response, as an index|Index of the response through the study|Scaled response by period}, with its standard error.

  | Period | Records | Index | SE | Rain (mm) |
  |---|---|---|---|---|
  | First | {40-190} | {78.0-99.0} | {2.0-8.0} | {48-190} |
  | Second | {40-190} | {88.0-112.0} | {2.0-8.0} | {48-190} |
  | Third | {40-190} | {96.0-124.0} | {2.0-8.0} | {48-190} |
  | Fourth | {40-190} | {92.0-118.0} | {2.0-8.0} | {48-190} |
  | Last | {40-190} | {80.0-104.0} | {2.0-8.0} | {48-190} |

  {Of the other variables, only wetness had a clear association with the response|Wetness mattered more than any other covariate|Among the covariates, depth to water stood out} (Table 2). {The interval for altitude included zero.|Neither slope nor aspect added anything.|We found no sign of an interaction, but had little power to detect one.} {Results were alike whether or not incomplete records were included.|A model with a curved term fitted no better.|One unusually dry spell produced the largest residuals.}

  **Table 2.** {Standardised coefficients|Effects of the covariates, per standard deviation|Estimates from the full model}.

  | Term | Estimate | Lower | Upper |
  |---|---|---|---|
  | Wetness | 0.{34-46} | 0.{12-24} | 0.{55-68} |
  | Vegetation height | 0.{10-16} | -0.0{2-9} | 0.{25-36} |
  | Altitude | -0.0{2-9} | -0.{21-33} | 0.{11-19} |
  | Slope | 0.0{1-6} | -0.{14-22} | 0.{18-27} |

  ## Discussion
  {Our main result is simple to state.|One finding seems secure.|The central result bears repeating.} <finding> {This agrees with what many who work the land have long said, though it has not had a number put to it before.|It is a larger effect than lowland studies would suggest.|Earlier reports to the contrary may reflect shorter runs of data.} {The likeliest mechanism acts through conditions in the top few centimetres of soil, which we measured only roughly.|We cannot separate the direct effect from one that acts through the vegetation.|More than one process could produce it, and only an experiment will tell them apart.}

  {The study has limits.|Some caution is needed.|Three things qualify these conclusions.} {Sites were those to which we could get access, and their owners may be more careful than most.|All of our sites share one climate and much the same geology.|We have no measurements from before the present management began.} {The years that we sampled were milder than the long-term mean.|Rare events, which may matter most, are unlikely to fall within a study of this length.|Our methods record what is active or visible, and that is not all that is there.} {None of these seems likely to reverse the result, but they could alter its size.|We would be surprised if the direction differed elsewhere, and not at all surprised if the magnitude did.}

  {For managers, the lesson is to measure before acting and to leave some ground untreated for comparison.|In practice we suggest varying the treatment within a holding, since no one prescription suits everything that lives there.|Schemes that fix a single target for every site are likely to miss it on most.} {Monitoring need not be elaborate, but it must be kept up.|A few simple measurements, repeated for ten years, would be worth more than another survey like ours.|The cost of doing so is small beside that of the work itself.} {We have left our markers in place and would welcome a repeat.|The next step is to try the same design in a drier region.|Whether the effect persists is the obvious next question.}

  ## Acknowledgements
  {We thank the owners and tenants for access|We are grateful to the farmers and keepers who let us on to their land|This work depended on the goodwill of those who manage the sites}, {and the {4-15} volunteers who helped in all weathers|and two referees for improving the analysis|and our technicians for keeping the equipment going}. {The data are available from the first author.|Data and code are deposited with the journal.} The work was supported by grant {10-99}/{1000-9999}.

social-paper: |
  ## Introduction
  <background> {Policy is usually written as though people weighed costs and benefits and nothing else.|Much has been said on behalf of those concerned, and rather little by them.|The subject falls between disciplines and has been claimed by none.} {Surveys have counted opinions without explaining them.|Official evaluations report what was spent and say little of what followed.|Earlier studies drew on volunteers, who are seldom typical.} {Yet what happens on the ground depends on many small decisions, each made for local reasons.|The result is a set of assumptions that are widely repeated and rarely examined.}

  {We start from the view that people generally have good reasons for what they do.|Our approach owes more to history than to economics.|We did not begin with a hypothesis.} {Habit, reputation and the memory of earlier dealings all enter into it.|Rules that look clear in an office are read differently by those who must live with them.|Trust is built slowly and between individuals, while institutions change their staff every few years.} {This paper describes what we found, and what might be done differently.|We ask what is going on, how it is explained by those involved, and what follows for practice.}

  ## Methods
  <approach> {Cases were chosen to cover the range of circumstances and not to be representative.|We began from official lists and added cases that others suggested, until new ones told us little.|Of those whom we approached, {58-84}% agreed to help.} {The work took {9-22} months.|A pilot led us to shorten our list of questions by half.|We kept a diary of our own impressions, and treated it as a source to be doubted like any other.} {The university's ethics committee approved the study.|Details that could identify anybody have been changed or left out.}

  {Two of us coded the material separately and then compared notes.|We read everything twice before settling on a set of themes.|Themes were drawn from a first third of the material and tried on the rest.} {Agreement was good (kappa 0.{68-86}), and differences were settled by discussion.|We looked in particular for cases that did not fit.|A summary was sent to those who had helped, and {5-14} replied with corrections.} {The percentages below describe our material and should not be read as estimates for a population.|Counts are given to show weight, and not for testing.}

  ## Findings
  <finding> {This came up early and went on coming up.|We had not expected it to be so marked.|It was true of large and small cases alike.} {Table 1 shows how often each theme arose.|Other themes are set out in Table 1.}

  **Table 1.** {Themes, by the share of cases in which they arose|How often each theme was recorded}.

  | Theme | Arose (%) | Central (%) |
  |---|---|---|
  | Time and paperwork | {55-82} | {18-34} |
  | Uncertainty about the rules | {41-66} | {12-26} |
  | What others would think | {30-52} | {8-19} |
  | Earlier experience | {24-47} | {6-17} |
  | Money | {35-60} | {5-15} |

  ### Time
  {Effort that looks slight from outside tends to fall at the busiest season.|Small demands add up, and they fall on one person.|Delay was felt more keenly than cost.} {Where there was somebody to ask, difficulties were soon got over. Where there was only a form, they were not.|Those with help to call on managed well enough, and the rest put things off.|Several cases turned on a single letter that went unanswered.}

  ### Knowing where one stands
  {Ambiguity was seldom seen as freedom.|People preferred a strict rule to a vague one.|The fear of being found at fault years later was widespread.} {The safe course was usually to do nothing, and it was usually taken.|Informal understandings filled the gap, and lapsed when either party moved on.|Stories of things going wrong travelled far and lasted long.}

  ### Exceptions
  {A minority of cases, {4-9} in all, ran the other way.|Not everything fitted.} {What they had in common was a long relationship with one adviser or colleague.|These tended to be newcomers, with less to unlearn.|In each, somebody had been willing to bend a procedure.}

  ## Discussion
  {Our account is of one region at one time.|We make no claim to have heard every side.|People explain themselves after the event, and we cannot check all that we were told.} {Even so, the consistency of the material gives us some confidence.|But the main finding is hard to explain away.} <finding> {If that is right, the usual remedy of more guidance will not help much.|It follows that modest changes in administration could do more than large ones in funding.|This is within the power of institutions to change.}

  {We suggest three things: keep the same people in post, answer promptly, and say plainly what is expected.|Those who design such arrangements should try them first on a few of the people who will use them.|Above all, somebody should go back afterwards and ask how it went.} {None of this is new, which is itself a finding.|A study that followed the same cases for ten years would be of great value.}

  ## Acknowledgements
  {We thank everybody who gave us their time|Our debt to those who helped is obvious}, {and the archivists and office staff who found things for us|and two referees for their patience}. The work was supported by grant {10-99}/{1000-9999}.

methods-paper: |
  ## Introduction
  <background> {The difficulty is well known to statisticians and has been slow to reach the field.|Textbooks mention the problem, usually in a late chapter.|Software has made the calculation easy without making the choice any easier.} {Ecological data are few, noisy and expensive, so the assumptions do much of the work.|With small samples, a method that is right in the long run can be badly wrong in the case at hand.|A result that reaches print has also passed through a filter that favours surprises.} {We wanted to know how much this matters in studies of ordinary size.|Our purpose is practical: to show when the usual approach is good enough and when it is not.}

  {We assume no more than a first course in statistics.|The argument needs little algebra, and we have kept it to words.|Nothing here is mathematically new.} {We first describe the approaches in use, then compare them, and end with advice.|Our examples are from invertebrates and birds, but the reasoning is general.}

  ## Methods
  <approach> {Each case was analysed in the customary way and by two alternatives.|We applied a simple, an adjusted and a full model to every case.} {Settings were left at their defaults, as most users leave them.|All choices were written down before any result was seen.|Where a fit failed to converge we recorded the fact and did not tune it.}

  {To have cases in which the truth is known, we also generated artificial data.|Performance was judged on artificial data built to resemble the real.} {Sample sizes ran from 6 to 96, and effects from none to a doubling.|We varied the number of sites, the variation between them and the share of zeros.} {Each combination was run {2-9},000 times.|With {2-9},000 runs of each, simulation error is under one percentage point.} {We recorded bias, the width of the 95% interval, and how often it held the true value.|The measure that we care most about is coverage: how often the stated interval contains the truth.}

  ## Results
  <finding> {The artificial data show why (Table 1).|Table 1 gives coverage under each approach.} {The simple approach was too confident at every sample size, and more data did not cure it.|Intervals from the simple approach were about {24-45}% too narrow.} {The full model did best, at the price of failing to fit in {2-8}% of the smallest samples.|The adjusted approach recovered most of the loss for little effort.}

  **Table 1.** {Coverage of nominal 95% intervals|Percentage of intervals that held the true value}.

  | Sites | Simple | Adjusted | Full |
  |---|---|---|---|
  | 6 | {66.0-74.0} | {85.0-89.0} | {90.0-93.0} |
  | 12 | {70.0-77.0} | {88.0-91.0} | {92.0-94.5} |
  | 24 | {73.0-79.0} | {90.0-93.0} | {93.0-95.5} |
  | 48 | {75.0-81.0} | {91.0-94.0} | {94.0-95.5} |
  | 96 | {76.0-82.0} | {92.0-94.5} | {94.5-95.5} |

  {Point estimates were much less affected than intervals.|Bias was small in most settings, and under {4-9}% in all but the sparsest.} {Adding sites helped far more than adding samples within a site.|The worst results came where a few large values dominated.|Standard diagnostic plots gave warning in only {35-60}% of the bad cases.}

  ## Discussion
  {No method rescues a weak design.|It would be wrong to conclude that the older literature is worthless.|We do not wish to add another ritual to the analysis of data.} {Large effects survive any reasonable treatment. It is the marginal ones, which are most of those reported, that are in doubt.|The direction of an effect is usually safe, and its stated precision usually is not.} {Our artificial data are tidier than real ones, so these figures are if anything hopeful.|We have not considered dependence in space, which would make matters worse.}

  ### Recommendations
  1. {Plot the raw data, by site, before fitting anything.|Decide on the analysis when you design the study.}
  2. {Simulate data like yours and see whether your method recovers what you put in.|Try the method on a case where you know the answer.}
  3. {Report the estimate and its interval, whatever they are.|Say how many analyses you tried.}
  4. {Publish the data, so that others can do better later.|Keep the raw records, and the code that turned them into results.}

  ## Acknowledgements
  {We thank the authors who answered our questions|We are grateful to colleagues who shared unpublished records}, {and the students on whom these explanations were first tried|and a referee who found an error in our code}. The work was supported by grant {10-99}/{1000-9999}.

student-background: |
  {Where organisms are found depends on both abiotic and biotic factors.|Ecologists have been interested in small scale patterns like this for a long time.|The distribution of a species is rarely even, even within one habitat.|As we covered in lectures, conditions can change a lot over a few metres.} {Light, moisture, temperature and disturbance can all affect <measure>.|Several things could influence <measure>, including shelter, competition and human activity.|Previous studies have found that <measure> can vary with the microclimate.} {This matters for conservation because managers need to know which features to keep.|Understanding this could help with how the campus grounds are managed.|It is also a good test of whether a simple survey can detect a known effect.} {The null hypothesis is that there is no difference between <one> and <other>.|If there is no effect then <one> and <other> should give about the same mean.|Comparing <one> with <other> is a way to test this without an experiment.}

student-method: |
  {The site is about {5-25} minutes walk from the department and is open to the public.|The study site was chosen because it has both <one> and <other> close together.|We visited the site the week before to check it was suitable and fill in the risk assessment.} {The weather was overcast and about {7-14} degrees.|It was dry on the day with a light wind, and the air temperature was {7-14} degrees.|Sampling started at {9-11} am and took around {2-5} hours.} {Equipment included a tape measure, a quadrat, a tray and a recording sheet.|We used the standard kit from the teaching lab and a phone for grid references.|Each sample was given the same amount of time so that effort was equal.}

  {Samples were at least {2-6} m apart so they would be independent.|To reduce bias we agreed the rules for what to count before starting.|We alternated between <one> and <other> so that time of day would not affect one more.} {One person recorded while the others measured.|Anything we could not identify was photographed and checked with the key afterwards.|Everything was put back as it was found.} {The data were typed into a spreadsheet and means and standard deviations calculated.|Histograms were drawn to check that the data were roughly normal.|I used a two sample t-test because there are two groups and the data are continuous.}

student-results: |
  {The table shows that <measure> was higher for <one> than for <other>.|On average <one> had the greater <measure>, as can be seen above.|There was a difference in <measure>, with <other> being lower.} {There was a lot of variation in both groups and the ranges overlap.|The standard deviations are quite large compared to the means.|One sample was much higher than the rest but I kept it in as there was no reason to think it was a mistake.} {Some conditions were also recorded and are given below.|The second table gives the conditions at the time.}

  | Conditions | <one> | <other> |
  |---|---|---|
  | Temperature (C) | {7.0-13.0} | {7.0-13.0} |
  | Light (lux) | {900-6000} | {900-6000} |
  | Humidity (%) | {62-95} | {62-95} |
  | Minutes per sample | {3.0-8.0} | {3.0-8.0} |

student-discussion: |
  {The result is similar to what the textbook describes for <measure>.|Other groups in the class who looked at <measure> found a similar pattern.|This fits with the reading, although most of those studies were much bigger.} {However correlation does not prove causation, and <one> may differ from <other> in ways we did not measure.|There could be confounding variables such as soil type, age or how many people walk past.|An experiment where the conditions were changed on purpose would be needed to be sure of the reason.}

  {The main limitation is the sample size.|There are several ways the study could be improved.|Some sources of error should be considered.} {Estimating by eye is subjective and we probably got better at it during the day.|All of the samples were from one site, so they might be pseudoreplicates.|October is late in the season and numbers may be lower than in summer.} {In future I would use at least {3-6} sites and visit each more than once.|A pilot study would have helped to decide how many samples were needed.|It would be interesting to measure a gradient instead of only two categories.} {Overall the aim of the study was met.|In conclusion, <measure> does seem to differ between <one> and <other> at this site.|Despite these problems the method was quick and could easily be repeated.}

  ## References
  ENV2041 practical handbook, pages {4-15} to {16-31}.
  Lecture notes, week {2-6}, accessed {2-21} November.
