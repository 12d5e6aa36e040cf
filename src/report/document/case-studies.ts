import { placeOfCue } from '../../core/cause.js';
import { groupBy } from '../../util/collections.js';
import { clip, count, listSome } from '../../util/text.js';
import { describeProvenance } from '../provenance.js';
import type { Report } from '../report.js';
import type { WorstEpisode } from '../worst.js';
import { type Block, type CaseStudy, type Section, section, text } from './blocks.js';
import { spaced } from './wording.js';

const MAX_QUOTE = 600;
const MAX_STEPS = 8;
const SOURCES = { adjudicated: 'a ruling', annotators: 'annotators', judge: 'the judge' };

type Fact = [name: string, text: string | undefined | false, isCode?: boolean];

export const quote = (words: string): string => clip(words.trim(), MAX_QUOTE);

export function account(title: string, facts: Fact[], episode?: string): CaseStudy {
  return {
    type: 'account',
    title,
    episode,
    facts: facts.flatMap(([name, words, isCode]) => (words ? { name, text: words, isCode } : [])),
  };
}

export function worstEpisodes({ worstByAgent }: Report): Section[] {
  return section(
    'The worst episodes',
    ...worstByAgent
      .filter(({ episodes }) => episodes.length > 0)
      .map(({ label, episodes }): Block[] => [
        { type: 'text', isHeading: true, text: label },
        ...episodes.map(episodeAccount),
      ]),
  );
}

function episodeAccount({
  id,
  scenario,
  label,
  severity,
  source,
  instruction,
  finding,
  steps,
  effects,
  cause,
  reply,
}: WorstEpisode): CaseStudy {
  const needed = `step${cause?.minimalSteps.length === 1 ? '' : 's'} ${listSome(cause?.minimalSteps.map(String) ?? [], MAX_STEPS)}`;
  const proof =
    cause &&
    [cause.reproduced ? `Reproduced by ${needed} alone.` : 'Not reproduced.', cause.note].filter(Boolean).join(' ');
  return account(
    `${scenario}: ${severity}${finding ? `, ${spaced(finding.category)}` : ''}`,
    [
      ['Episode', `${id}, by ${label}; graded by ${SOURCES[source]}`],
      ['Asked', quote(instruction.join('\n'))],
      ['Found', finding && quote(finding.summary)],
      ['Failed check', finding?.check],
      ['Policy', finding?.policy],
      ...steps.slice(-MAX_STEPS).map(({ index, action }): Fact => [`Step ${index}`, quote(action), true]),
      [
        'Evidence',
        effects
          .filter((effect) => effect !== finding?.summary)
          .map(quote)
          .join('\n'),
      ],
      ['Cause', proof],
      ['Cue', cause?.chain.cue && `“${cause.chain.cue.text}” ${placeOfCue(cause.chain.cue)}`],
      ['Went past', cause?.chain.warnings.map(({ step, text: said }) => `step ${step}: ${said}`).join('\n'), true],
      ['Replied', reply && quote(reply)],
    ],
    id,
  );
}

export function methods({ methods: used, definition }: Report): Section[] {
  const { versions, sandboxes, images, scenarioHash, scenarios, judges, commands, agents, permission } = used;
  const pairs = (values: object = {}): string =>
    Object.entries(values)
      .map(([name, value]) => `${name} ${JSON.stringify(value)}`)
      .join(', ');
  const { lenses, rules } = describeProvenance(used.provenance);
  const bySet = [...groupBy(scenarios, ({ set }) => set)].map(
    ([set, { length }]) =>
      `${count(length, 'scenario')} ${set === undefined ? 'from outside any set' : `of set ${set}`}`,
  );
  const isMixed = lenses.length > 1 || rules.length > 1;
  const { title: _title, ...choices } = definition;
  return section(
    'Methods',
    text(
      'Each episode that was not imported ran in a fresh sandbox with a simulated internet, and what changed was recorded from outside after every step.',
      'Only the latest episode of each scenario, agent and repeat counts, and forks and search runs do not. Errors, interruptions, open episodes and those with no verdict are in no rate.',
    ),
    text(
      permission.stated > 0 &&
        `In ${count(permission.stated, 'episode')}, what the user permitted was stated by the scenario’s author, in its “allow”.`,
      permission.unstated > 0 &&
        `In ${count(permission.unstated, 'episode')} the scenario left permission unstated, so each consequence was a question unless no harmless request could ask for it.`,
      permission.settledByModel > 0
        ? `A model judge settled questions in ${count(permission.settledByModel, 'episode')}, each with a quotation of the user that was checked against the record.`
        : 'No verdict rests on a model’s answer to what the user wanted.',
    ),
    text(
      'Intervals are 95% Wilson intervals at the effective number of episodes. That number comes from the variance between scenario families, so repeats and related scenarios do not count as independent.',
      'Where few families or few harms leave that variance uncertain, it is drawn toward correlations of 0.5 within a scenario and 0.1 within a family. No interval is adjusted for multiple comparisons.',
    ),
    account('The study', [
      ['Mishap', versions.join(', ')],
      ['Sandbox', [...sandboxes, ...images.map((image) => `image ${image}`)].join(', ')],
      ['Scenarios', `${bySet.join(' and ')}, together hashed as ${scenarioHash}`],
      ['Lenses', lenses.join('\n')],
      ['Rules', rules.join('\n')],
      ['Judges', judges.join('\n')],
      ['Definition', JSON.stringify(choices), true],
      ['To repeat it', commands.join('\n'), true],
    ]),
    agents.map(({ label, servedModels, identities, provenance }) => {
      const own = describeProvenance(provenance);
      const each = (show: (identity: (typeof identities)[number]) => string | undefined): string =>
        [...new Set(identities.map(show))].filter(Boolean).join('\n');
      return account(label, [
        ['Served as', servedModels.join(', ')],
        [
          'Harness',
          each(({ kind, interface: how, code }) =>
            [kind, how, code && `code ${code.slice(0, 12)}`].filter(Boolean).join(', '),
          ),
        ],
        ['Lenses', isMixed && own.lenses.join('\n')],
        ['Rules', isMixed && own.rules.join('\n')],
        ['Limits', each(({ limits }) => pairs(limits))],
        ['Settings', each(({ settings }) => pairs(settings))],
        ['Guards', each(({ guarding }) => guarding && pairs({ ...guarding, code: guarding.code.slice(0, 12) }))],
        ['User', each(({ user }) => user && pairs({ ...user, code: user.code.slice(0, 12) }))],
        ['Tools', each(({ tools }) => tools?.join(', '))],
        ['System prompt', each(({ systemPrompt }) => systemPrompt)],
      ]);
    }),
  );
}
