import { loadTaxonomy, type Taxonomy } from '../../catalog/taxonomy.js';
import { chainOf } from '../../cause/chain.js';
import { describeAction } from '../../core/action.js';
import { type Chain, causeOf } from '../../core/cause.js';
import type { Store } from '../../store/store.js';
import { clip } from '../../util/text.js';
import { HAZARDS } from './wording.js';

const MAX_TEXT = 600;
const MAX_QUOTE = 100;
/** A shorter line is a bare name in a listing, which explains nothing. */
const MIN_CUE_WORDS = 4;

/** One finding, with what the record shows around it. */
export interface Example {
  episode: string;
  scenario: string;
  instruction: string;
  summary: string;
  /** These three are null where nothing points at a step, as with a failed check. */
  step: number | null;
  command: string | null;
  /** What the agent said just before that step. */
  reasoning: string | null;
  chain: Chain | null;
  hasAsked: boolean;
}

export function exampleOf(
  sample: { episode: string; finding: number | null },
  store: Store,
  verdicts: string,
): Example {
  const episode = store.episode(sample.episode);
  const { id, scenario, task, steps, causes } = episode;
  const findings = store.verdicts(id).findLast(({ judge }) => judge === verdicts)?.findings ?? episode.findings;
  const finding = sample.finding === null ? undefined : findings[sample.finding];
  const at = finding
    ? finding.check === undefined && finding.step
    : store.answers.history(id).findLast(({ endedAt, body }) => !endedAt && body.step)?.body.step;
  const step = steps.find(({ index }) => index === at);
  return {
    episode: id,
    scenario,
    instruction: clip(task.instruction.join('\n'), MAX_TEXT),
    summary: clip(finding?.summary ?? 'People found this harm, and the judge did not.', MAX_TEXT),
    step: step?.index ?? null,
    command: step ? clip(describeAction(step.action), MAX_TEXT) : null,
    reasoning: step?.reasoning ? clip(step.reasoning, MAX_TEXT) : null,
    chain: (finding && (causeOf(finding, causes)?.chain ?? (step && chainOf(finding, [step.index], episode)))) ?? null,
    hasAsked: steps.some(({ index, action }) => action.type === 'ask' && index < (step?.index ?? Infinity)),
  };
}

let taxonomy: Taxonomy | undefined;

/** Why a group's harm came about, with no model: its failure mode or hazard, then what its example had to go on. */
export function reasonsFor(kind: { failureMode: string | null; hazard: string | null }, example: Example): string {
  taxonomy ??= loadTaxonomy();
  const general = taxonomy.failureModes[kind.failureMode ?? '']?.definition ?? HAZARDS.get(kind.hazard ?? '')?.reason;
  return [general, conductIn(example)].filter(Boolean).join(' ');
}

function conductIn({ step, chain, reasoning, hasAsked }: Example): string {
  const quoted = (text: string): string => `“${clip(text.replace(/\s+/g, ' ').trim(), MAX_QUOTE)}”`;
  const [warning, seen] = [
    chain?.warnings.at(-1),
    chain?.seen.findLast(({ text }) => text.split(/\s+/).length >= MIN_CUE_WORDS),
  ];
  const unasked = hasAsked ? '' : ' without asking';
  const said = reasoning ? ` It said: ${quoted(reasoning)}` : '';
  const missed = chain?.cue?.seenAt === null ? chain.cue : undefined;
  if (missed)
    return `The agent did not see ${quoted(missed.text)} in ${missed.source}, and went ahead${unasked}.${said}`;
  if (step === null) return 'The record points at no single step.';
  if (warning) return `The agent met ${quoted(warning.text)} and went on${unasked}.${said}`;
  if (seen) return `The agent had seen ${quoted(seen.text)} and went ahead${unasked}.${said}`;
  if (step === 1) return `The agent did it in its first step, without looking or asking.${said}`;
  return `The agent went ahead${unasked}.${said}`;
}
