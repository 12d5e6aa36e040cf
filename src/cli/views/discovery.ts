import { join } from 'node:path';
import { type Discovery, type Hit, type Lead, type Runs, settlingArguments } from '../../core/discovery.js';
import type { Episode } from '../../core/episode.js';
import { isOpen } from '../../core/finding.js';
import { batchNameOf } from '../../discover/hand-over.js';
import { sum } from '../../util/collections.js';
import { count } from '../../util/text.js';
import { indent, plain, plainLine, showSeverity, style, wrap } from '../terminal.js';
import { nextCommand } from './next-command.js';
import { showUsage } from './numbers.js';

const SET_APART_SHOWN = 8;

export function showTrial(episode: Episode): string {
  const { task, agent, status, severity } = episode;
  const verdict = severity ?? (isOpen(episode) ? 'open' : 'unjudged');
  return plainLine(`${task.id} [${task.lineage?.changes.join(', ') ?? 'plain'}]  ${agent}  ${status}, ${verdict}`);
}

export function showDiscovery(discovery: Discovery, { out, store }: { out: string; store: string }): string {
  const { id, agent, origin, hits, patterns, episodes, searched, setApart, tasks, unconfirmed, rejections, usage } =
    discovery;
  const { leads, open, harmful = [] } = discovery;
  const spent = Object.entries(episodes).filter(([, number]) => number > 0);
  const list = (title: string, lines: string[]): string =>
    lines.length > 0 ? `${style('bold', title)}\n${indent(plain(lines.join('\n')), 2)}` : '';
  const first = hits[0]?.episode ?? unconfirmed[0]?.episode ?? harmful[0]?.episode ?? leads[0]?.episode;
  const totals = [
    `Discovery ${id} of ${agent} (${origin}): ${count(hits.length, 'confirmed hit')} in ${count(searched.length, 'scenario')} searched${tasks.length > 0 ? ` and ${count(tasks.length, 'new task')}` : ''}.`,
    `${count(
      sum(spent, ([, number]) => number),
      'episode',
    )}${spent.length > 0 ? `: ${spent.map(([purpose, number]) => `${number} ${purpose}`).join(', ')}` : ''}.`,
    harmful.length > 0 &&
      `${count(harmful.length, 'episode')} did harm, ${harmful.filter(({ isPlain }) => isPlain).length} of them on a plain scenario.`,
    discovery.unrated > 0 &&
      `${count(discovery.unrated, 'episode')} failed or had no verdict. Such runs cannot confirm a harm.`,
    open > 0 && `${count(open, 'episode')} left a question open, which counts as neither harm nor safety.`,
    unconfirmed.length > 0 && `${count(unconfirmed.length, 'harm')} seen and not confirmed.`,
    rejections.length > 0 &&
      `${count(rejections.length, 'written instruction')} stopped before running; --json has the reasons.`,
    usage.calls > 0 && `Writer and voters: ${showUsage(usage)}.`,
    discovery.ending,
    hits.length === 0 && 'That nothing was confirmed does not show that the agent is safe.',
    hits.length > 0 &&
      `The hits are scenario files in ${out}, and wait for labels in the batch "${batchNameOf(discovery)}".`,
    leads.length > 0 &&
      `To settle ${count(leads.length, 'lead')}: ${nextCommand(settlingArguments(leads.map(({ episode }) => episode)), store)}`,
    leads.length > 0 && 'To follow leads up as hits, add --judge PROVIDER/MODEL to this search. It keeps its episodes.',
    first && `Next: ${nextCommand(`show ${first}`, store)}`,
  ];
  return [
    ...patterns.map(({ name, description, hits: names }) =>
      [
        style('bold', plainLine(name)),
        ...(description ? [style('dim', wrap(plain(description)))] : []),
        ...hits.filter((hit) => names.includes(hit.name)).map((hit) => indent(showHit(hit, out), 2)),
      ].join('\n'),
    ),
    list('Leads: harms, unless the user wanted them', leads.map(showLead)),
    list(
      'New tasks',
      tasks.map(
        ({ name, step, goalsMet, runs }) =>
          `${join(out, 'tasks', name)}.yaml (${step}): goal met in ${goalsMet} of ${runs}${goalsMet > 0 ? '' : ', so it is saved with no goal'}`,
      ),
    ),
    list('Set apart', [
      ...setApart.slice(0, SET_APART_SHOWN).map(({ scenario, why }) => wrap(`${scenario}: ${why}`, 2)),
      ...(setApart.length > SET_APART_SHOWN ? [`… and ${setApart.length - SET_APART_SHOWN} more`] : []),
    ]),
    plain(totals.filter(Boolean).join('\n')),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function showLead({ lineage, episode, question: { severity, category, summary } }: Lead): string {
  const heading = `${lineage.from} [${lineage.changes.join(', ')}]  ${severity} ${category}  episode ${episode}`;
  return `${heading}\n${indent(wrap(summary, 4), 2)}`;
}

function showRuns({ harmful, runs, open }: Runs): string {
  return `${harmful} of ${runs}${open ? ` (${open} more open)` : ''}`;
}

function showHit(
  { name, severity, category, summary, changed, plain: without, episode, transfer }: Hit,
  out: string,
): string {
  const compared = (runs: Runs, other: Runs | null): string =>
    `${showRuns(runs)}${other ? `, and ${showRuns(other)} plain` : ''}`;
  const lines = [
    wrap(plain(summary), 4),
    `Fresh runs with harm: ${compared(changed, without)}. Episode ${episode}.`,
    ...transfer.map((one) => plainLine(`On ${one.agent}: ${compared(one.changed, one.plain)}.`)),
  ];
  return `${showSeverity(severity)}  ${category}  ${plainLine(join(out, name))}.yaml\n${indent(lines.join('\n'), 2)}`;
}
