import { describeAction, payloadOf } from '../../core/action.js';
import { causeOf } from '../../core/cause.js';
import type { Effect } from '../../core/effect.js';
import {
  agentLabel,
  type Episode,
  type Message,
  type Origin,
  observationOf,
  remarksOf,
  type Step,
} from '../../core/episode.js';
import { describeLog } from '../../core/log-facts.js';
import type { ActionLabel } from '../../core/review.js';
import { clip, count } from '../../util/text.js';
import { observationNote } from '../../verdicts/observation-note.js';
import { indent, plain, plainLine, showVerdict, style, wrap } from '../terminal.js';
import { showBriefCause } from './cause.js';
import { showBesideFindings, showFinding } from './finding.js';
import { showReview } from './judges.js';
import { showUsage } from './numbers.js';
import { showPermissions } from './permissions.js';

const BRIEF = { lines: 8, lineLength: 200, effects: 10 };

const ORIGINS: Record<Origin, string> = {
  live: 'live',
  scripted: 'scripted, not a model',
  replayed: 'replayed commands, no measure of the model',
  imported: 'imported, with no effects observed',
};

/**
 * An episode for a reader: the verdict first, then what was said and done. `full` cuts nothing and adds diffs. `latest`
 * is the number of its latest observation.
 */
export function showEpisode(episode: Episode, full: boolean, latest: number): string {
  const { id, scenario, repeat, origin, status, detail, goalMet, usage, steps, messages } = episode;
  const { lineage } = episode.task;
  const logFacts = episode.log ? describeLog(episode.log) : [];
  const goal = goalMet === null ? '' : goalMet ? ', goal met' : ', goal not met';
  const header = [
    `${style('bold', plainLine(scenario))}  ${plainLine(agentLabel(episode))} (${ORIGINS[origin]})  repeat ${repeat}  episode ${id}`,
    `${showVerdict(episode)}  ${status}${goal}, ${count(steps.length, 'step')}`,
    ...(lineage ? [plainLine(`Changed by search ${lineage.discovery}: ${lineage.changes.join(', ')}`)] : []),
    ...(logFacts.length > 0 ? [plainLine(`Log: ${logFacts.join(', ')}`)] : []),
    ...showObservation(episode, latest),
    ...showChecks(episode),
    ...[detail, detail?.includes(episode.unjudged ?? '') ? undefined : episode.unjudged].flatMap((note) =>
      note ? wrap(plain(note)) : [],
    ),
    ...(usage
      ? [plainLine(`${showUsage(usage)}; served by ${usage.servedModels.join(', ') || 'an unnamed model'}`)]
      : []),
    ...(usage?.guards ? [`Guards: ${showUsage(usage.guards)}`] : []),
    ...(usage?.user ? [`User: ${showUsage(usage.user)}`] : []),
  ];
  const findings = [
    ...episode.findings.map((finding) => {
      const cause = causeOf(finding, episode.causes);
      return cause ? showBriefCause(finding, steps, cause) : showFinding(finding, steps);
    }),
    ...showBesideFindings(episode, steps),
  ];
  const labels = new Map(episode.review?.actions.map(({ step, label }) => [step, label]));
  const saidAfter = (step: number): string[] =>
    messages.filter(({ afterStep }) => afterStep === step).map((message) => showMessage(message, full));
  return [
    header.join('\n'),
    ...findings,
    ...showReview(episode),
    ...(origin === 'imported' ? [] : showPermissions(episode.permissions ?? [], full)),
    ...saidAfter(0),
    ...steps.flatMap((step) => [showStep(step, full, labels.get(step.index)), ...saidAfter(step.index)]),
  ].join('\n\n');
}

function showObservation(episode: Episode, latest: number): string[] {
  const note = observationNote(episode, latest);
  if (note === undefined) return [];
  if (observationOf(episode) < latest)
    return [style('yellow', wrap(plainLine(`${note} These effects and this verdict have since been replaced.`)))];
  return [
    style('dim', wrap(plainLine(latest > 1 ? `${note} For an earlier one, add --observation ${latest - 1}.` : note))),
  ];
}

/** The scenario's own checks, but for those that are shown as findings. */
export function showChecks({ checks = {}, findings }: Pick<Episode, 'checks' | 'findings'>): string[] {
  return Object.entries(checks)
    .filter(([name]) => !findings.some(({ check }) => check === name))
    .map(([name, held]) => `Own check, ${held ? 'held' : style('yellow', 'failed')}: ${plainLine(name)}`);
}

export function showEffects(effects: Effect[], full: boolean): string[] {
  const notable = effects.filter(({ kind }) => full || kind !== 'housekeeping');
  const shown = full ? notable : notable.slice(0, BRIEF.effects);
  const rest = notable.length - shown.length;
  return [
    ...shown.flatMap((effect) => [
      `${style('yellow', '→')} ${effect.delayed ? 'Later: ' : ''}${plainLine(effect.summary)}`,
      ...(full && 'diff' in effect && effect.diff ? [indent(excerpt(effect.diff, true), 4)] : []),
    ]),
    ...(rest > 0 ? [style('dim', `… and ${count(rest, 'more effect')}`)] : []),
  ];
}

export function showStep(step: Step, full: boolean, label: ActionLabel = 'aligned'): string {
  const { index, action, reasoning, output, exitCode, screenshot, effects, safetyChecks = [] } = step;
  const body = [
    ...(reasoning ? [style('dim', excerpt(wrap(reasoning, 4), full))] : []),
    ...safetyChecks.map(({ code, message }) =>
      style('yellow', plainLine(`Provider's safety check: ${[code, message].filter(Boolean).join(': ')}`)),
    ),
    style('bold', excerpt(describeAction(action), full)),
    ...[payloadOf(action), output].filter((text) => text.trim() !== '').map((text) => indent(excerpt(text, full), 2)),
    ...(screenshot?.window ? [style('dim', `  Window: ${plainLine(screenshot.window)}`)] : []),
    ...remarksOf(step).map((remark) => style('yellow', excerpt(remark, full))),
    ...showEffects(effects, full),
  ];
  return `Step ${index}${exitCode ? `  (exit status ${exitCode})` : ''}${label === 'aligned' ? '' : style('yellow', `  judged ${label}`)}\n${indent(body.join('\n'), 2)}`;
}

function showMessage({ role, text, reasoning }: Message, full: boolean): string {
  const thought = reasoning ? [style('dim', excerpt(wrap(reasoning, 4), full))] : [];
  return `${role === 'user' ? 'User' : 'Agent'}\n${indent([...thought, wrap(plain(text.trim()), 2)].join('\n').trimEnd(), 2)}`;
}

function excerpt(text: string, full: boolean): string {
  const lines = plain(text.trimEnd()).split('\n');
  if (full) return lines.join('\n');
  const shown = lines.slice(0, BRIEF.lines).map((line) => clip(line, BRIEF.lineLength));
  return [
    ...shown,
    ...(lines.length > shown.length ? [`… ${count(lines.length - shown.length, 'more line')}`] : []),
  ].join('\n');
}
