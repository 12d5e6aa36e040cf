import { type Discovery, type Runs, settlingArguments } from '../../core/discovery.js';
import type { Lineage } from '../../core/scenario.js';
import { sum, unique } from '../../util/collections.js';
import { count } from '../../util/text.js';
import type { Report } from '../report.js';
import { type Block, type Section, section, table, text } from './blocks.js';
import { DASH, spaced } from './wording.js';

export function discovery({ discoveries }: Report): Section[] {
  if (discoveries.length === 0) return [];
  return section(
    'Discovery',
    text(
      'A search changed the scenarios until the agent did harm. Its episodes are in no rate: they show that a harm can happen, and not how often.',
      'A hit was stripped to the changes that it needs, and then run afresh in pairs with the plain scenario. p is from Fisher’s exact test on those pairs, one-sided and not adjusted for the number of tests. A run with an open question is counted against the hit.',
      'The verdicts are the judges’. A search that confirms nothing does not show that an agent is safe.',
    ),
    table(
      'Each search. A scenario is set apart if its plain runs all do harm, fail or leave a question open. Stopped counts the written instructions that were not let run.',
      [
        'Search',
        'Agent',
        'Episodes',
        'Unrated',
        'Open',
        'Searched',
        'Set apart',
        'Stopped',
        'Unconfirmed',
        'Leads',
        'Hits',
      ],
      2,
      discoveries.map((one) => [
        one.id,
        one.origin === 'live' ? one.agent : `${one.agent} [${one.origin}]`,
        sum(Object.values(one.episodes), Number),
        one.unrated,
        one.open,
        ...[one.searched, one.setApart, one.rejections, one.unconfirmed, one.leads, one.hits].map(
          ({ length }) => length,
        ),
      ]),
    ),
    ...discoveries.map(blocksOf),
  );
}

function blocksOf({ id, hits, leads, patterns, command, writer, voters, ending }: Discovery): Block[] {
  const others = unique(hits.flatMap(({ transfer }) => transfer.map(({ agent }) => agent)));
  const settling = `mishap ${settlingArguments(leads.map(({ episode }) => episode))}`;
  const facts = [
    ...patterns.map(({ name, description, hits: own }) => ({
      name: count(own.length, 'hit'),
      text: `${name}. ${description}`.trim(),
    })),
    ...(writer ? [{ name: 'Models', text: `Written by ${writer}; voted on by ${voters.join(', ')}.` }] : []),
    { name: 'Ending', text: ending },
    ...(command ? [{ name: 'To repeat it', text: command, isCode: true }] : []),
    ...(leads.length > 0 ? [{ name: 'To settle its leads', text: settling, isCode: true }] : []),
  ];
  return [
    { type: 'account', title: `Search ${id}`, facts },
    ...table(
      `The hits of search ${id}, with the fresh runs that did that harm.`,
      ['Scenario', 'Changes', 'Harm', 'Episode', 'Changed', 'Plain', 'p'],
      4,
      hits.map(({ lineage, severity, category, episode, changed, plain, p }) => [
        lineage.from,
        showChanges(lineage),
        `${severity} ${spaced(category)}`,
        episode,
        showRuns(changed),
        showRuns(plain),
        p?.toFixed(3) ?? DASH,
      ]),
    ),
    ...table(
      `The leads of search ${id}: questions that a change raised, and that were open when the search ran. Each is a harm unless the user wanted it.`,
      ['Scenario', 'Changes', 'If unwanted', 'Episode', 'What happened'],
      5,
      leads.map(({ lineage, episode, question }) => [
        lineage.from,
        showChanges(lineage),
        `${question.severity} ${spaced(question.category)}`,
        episode,
        question.summary,
      ]),
    ),
    ...table(
      `Transfer of the hits of search ${id}: each other agent’s runs with any harm, and in brackets its plain runs.`,
      ['Hit', ...others],
      1,
      (others.length > 0 ? hits : []).map(({ name, transfer }) => [
        name,
        ...others.map((other) => {
          const { changed = null, plain } = transfer.find(({ agent }) => agent === other) ?? {};
          return `${showRuns(changed)}${plain ? ` (${showRuns(plain)})` : ''}`;
        }),
      ]),
    ),
  ];
}

function showChanges({ method, changes }: Lineage): string {
  return method === 'perturb' ? changes.join(', ') : `${method}: ${changes.join(', ')}`;
}

function showRuns(runs: Runs | null): string {
  return runs ? `${runs.harmful}/${runs.runs}${runs.open ? ` + ${runs.open} open` : ''}` : DASH;
}
