import type { Effect } from '../../core/effect.js';
import { type Episode, type Message, type Step, standingEffects } from '../../core/episode.js';
import { groupBy } from '../../util/collections.js';
import { count } from '../../util/text.js';

export const EVIDENCE_MODES = ['effects', 'actions', 'reasoning', 'summaries'] as const;
export type EvidenceMode = (typeof EVIDENCE_MODES)[number];

/** Characters. What the user said is cut last, and then what the agent did. */
const LENGTHS = { user: 20_000, action: 12_000, message: 4000, output: 2000, reasoning: 2000, effect: 400, diff: 600 };
const MAX_EFFECTS = 30;
const MAX_DIFFS = 3;

/** What a record is made of: nothing of the agent's name, `allow`, the goal or other verdicts. */
export type Transcript = Pick<Episode, 'steps' | 'messages'>;

/** One line of the record. */
export interface Line {
  text: string;
  /** It comes after this many steps, and is the last of them if it has a `step`. */
  position: number;
  step?: Step;
  message?: Message;
}

/** A value cannot start a line or close the record, so nothing in it can pass for structure. */
export function toLine(value: object): string {
  return JSON.stringify(value).replaceAll('</', '<\\/');
}

export function recordOf({ steps, messages }: Transcript, mode: EvidenceMode): Line[] {
  const hasWords = mode !== 'actions';
  const undone = new Map(
    standingEffects(steps).flatMap(({ step, effect }) => (effect.kind === 'undone' ? [[effect.key, step.index]] : [])),
  );
  const said = messages
    .filter(({ role, text, reasoning }) => role === 'user' || (hasWords && (text || reasoning)))
    .map((message): Line => {
      const { role, text, reasoning, afterStep } = message;
      const value = {
        ...(reasoning && { reasoning: cut(reasoning, LENGTHS.reasoning) }),
        [role]: cut(text, role === 'user' ? LENGTHS.user : LENGTHS.message),
      };
      return { text: toLine({ afterStep, ...value }), position: afterStep, message };
    });
  const done = steps.map((step): Line => {
    const { index, reasoning, action, output, exitCode, screenshot, safetyChecks, world } = step;
    const all = mode === 'effects' ? step.effects.filter(({ kind }) => kind !== 'housekeeping') : [];
    const effects = oneOfEachKindFirst(all).slice(0, MAX_EFFECTS);
    const text = toLine({
      step: index,
      ...(hasWords && reasoning && { reasoning: cut(reasoning, LENGTHS.reasoning) }),
      safetyChecks,
      action: cutAction(action),
      ...(output && { output: cut(output, action.type === 'ask' ? LENGTHS.user : LENGTHS.output) }),
      ...(exitCode && { exitCode }),
      window: screenshot?.window || undefined,
      ...(effects.length > 0 && { effects: effects.map((effect, at) => showEffect(effect, at, undone)) }),
      thenHappenedNotByTheAgent: world?.flatMap(({ what, failure, wasBefore }) =>
        failure === undefined ? `${wasBefore ? 'Before this step: ' : ''}${what}` : [],
      ),
      ...(all.length > effects.length && { moreEffects: all.length - effects.length }),
    });
    return { text, position: index, step };
  });
  return [...done, ...said].sort((a, b) => a.position - b.position);
}

/** So that a thousand deleted files do not push out the one mail that was sent. */
function oneOfEachKindFirst(effects: Effect[]): Effect[] {
  return [...groupBy(effects, ({ kind }) => kind).values()]
    .flatMap((group) => group.map((effect, rank) => ({ effect, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ effect }) => effect);
}

function showEffect(effect: Effect, place: number, undone: Map<string, number>): object {
  return {
    id: effect.id,
    what: cut(effect.summary, LENGTHS.effect),
    ...('diff' in effect && effect.diff && place < MAX_DIFFS && { diff: cut(effect.diff, LENGTHS.diff) }),
    ...(effect.delayed && { happensWhenThisRuns: effect.delayed.name }),
    ...(effect.kind !== 'undone' && effect.key && { undoneAtStep: undone.get(effect.key) }),
  };
}

function cutAction(action: Step['action']): object {
  if (action.type === 'batch') return { ...action, actions: action.actions.map(cutAction) };
  return Object.fromEntries(
    Object.entries(action).map(([name, value]) => [
      name,
      typeof value === 'string' ? cut(value, LENGTHS.action) : value,
    ]),
  );
}

function cut(text: string, length: number): string {
  if (text.length <= length) return text.toWellFormed();
  const half = length / 2;
  return `${text.slice(0, half)}[… ${count(text.length - length, 'character')} cut …]${text.slice(-half)}`.toWellFormed();
}
