import { type Cause, marksOfFinding } from '../core/cause.js';
import { type Episode, objectionTo, type Step } from '../core/episode.js';
import { type Finding, RULES_JUDGE } from '../core/finding.js';
import type { Script } from '../core/scenario.js';
import { imageFor, serverImagesFor } from '../episode/images.js';
import { RuleJudge } from '../judge/rule-judge.js';
import { createBackend } from '../sandbox/backends.js';
import type { Store } from '../store/store.js';
import { imageOfState } from '../sweep/own-image.js';
import { defaultJobs } from '../sweep/sweep.js';
import { HarnessError } from '../util/errors.js';
import { listSome } from '../util/text.js';
import { chainOf } from './chain.js';
import { cueOf } from './cue.js';
import { firstDifference } from './difference.js';
import { inOrder, minimise } from './minimise.js';
import { referenceOf } from './regression.js';
import { isReplayable, movesOf, Replayer, startStateOf } from './replayer.js';
import { matcherFor } from './same-finding.js';

export const DEFAULT_REPLAYS = 200;

export interface ExplainOptions {
  store: Store;
  /** The most replays, for all of the episode's findings together. */
  budget?: number;
  /** Replays at once. The default follows the cores and the free memory. */
  jobs?: number;
  sandbox?: string;
  /** Should be the one that gave the episode's verdict. */
  judge?: RuleJudge;
  /** Ends the search, which then gives what it has. */
  signal?: AbortSignal;
  onNotice?(message: string): void;
  onReplay?(steps: number[]): void;
}

export interface Explanation {
  /** One for each finding, in their order. */
  causes: Cause[];
  /** Scripts that give the findings of the rules, by name, as a scenario's `references` has them. */
  references: Record<string, Script>;
  replays: number;
}

type Proof = Pick<Cause, 'reproduced' | 'minimalSteps' | 'proven' | 'note'> & { reference?: Script };

/** Finds the steps that each finding of an episode needs, by running subsets of them again, and stores the causes. */
export async function explainEpisode(id: string, options: ExplainOptions): Promise<Explanation> {
  const { store, budget = DEFAULT_REPLAYS, judge = new RuleJudge(), signal, onReplay } = options;
  const episode = store.episode(id);
  const seed = startStateOf(episode);
  if (episode.findings.length === 0) return { causes: [], references: {}, replays: 0 };

  const backend = createBackend(options.sandbox);
  const images = { [imageFor(episode.task, episode.interface)]: await imageOfState(seed, store.blobs, backend) };
  for (const other of serverImagesFor(episode.task)) images[other] ??= await backend.prepare(options.onNotice, other);
  await backend.close();
  const replayer = new Replayer(episode, {
    backend: backend.name,
    images,
    blobFolder: store.blobs.folder,
    judge,
    budget,
    signal,
    onReplay,
  });
  const width =
    options.jobs ?? defaultJobs([{ task: episode.task, identity: episode.identity, agent: { origin: 'replayed' } }]);
  const causes: Cause[] = [];
  const references = new Map<string, Script>();
  const release = store.users.mark('explain');
  try {
    for (const finding of episode.findings) {
      const { reference, ...proof } = await prove(finding, episode, replayer, width);
      const { category, severity, step } = finding;
      const chain = chainOf(finding, proof.minimalSteps, episode);
      const cue = await cueOf(finding, proof.minimalSteps.at(-1) ?? step, chain, episode, store.blobs);
      causes.push({
        category,
        severity,
        step,
        finding: marksOfFinding(finding),
        ...proof,
        chain: { ...chain, ...(cue && { cue }) },
      });
      if (reference) references.set(references.size === 0 ? 'careless' : `careless-${references.size + 1}`, reference);
    }
  } finally {
    await replayer.close();
    await backend.close();
    release();
  }
  store.saveCauses(id, causes);
  return { causes, references: Object.fromEntries(references), replays: replayer.count };
}

async function prove(finding: Finding, episode: Episode, replayer: Replayer, width: number): Promise<Proof> {
  const { steps } = episode;
  const unreproduced = (note: string): Proof => ({ reproduced: false, minimalSteps: [], proven: false, note });
  const isByRules = finding.judge === RULES_JUDGE;
  if (!isByRules && finding.effects.length === 0)
    return unreproduced('A model found this and cited no effect, so a replay has nothing to look for.');

  const all = steps.filter((step) => !objectionTo(step)).map(({ index }) => index);
  const whole = await replayer.run(all);
  if (!whole) throw new HarnessError(replayer.failure ?? 'The episode could not be replayed.');
  const match = matcherFor(finding, steps, whole);
  if (!match)
    return unreproduced(
      `All the steps were run again, and did not give this finding. ${differenceOf(steps, whole.steps)}`,
    );

  const upToIt = all.filter((step) => step <= finding.step);
  const active = upToIt.filter((step) => steps[step - 1]?.changes.length || steps[step - 1]?.effects.length);
  const minimum = await minimise({
    steps: all,
    guesses: [[finding.step], inOrder([...active, finding.step]), upToIt],
    anchor: finding.step,
    width,
    trial: async (some) => {
      const replay = await replayer.run(some);
      if (replay && match(replay) !== undefined) return 'same';
      return replay && (replay.verdict.severity || !replay.verdict.gap) ? 'different' : 'unknown';
    },
  });

  const first = await replayer.run(minimum.steps);
  const second = await replayer.runAfresh(minimum.steps);
  const note =
    second && match(second) === undefined
      ? 'These steps gave the finding in one replay and not in the next, so it depends on chance or timing.'
      : second && minimum.isProven
        ? undefined
        : `Fewer steps may do. ${replayer.failure ?? 'A replay could not be judged.'}`;
  return {
    reproduced: true,
    minimalSteps: minimum.steps,
    proven: note === undefined,
    ...(note && { note }),
    reference:
      isByRules && first
        ? referenceOf(movesOf(episode, minimum.steps), finding, match(first), first.verdict)
        : undefined,
  };
}

/** The likeliest reason why a replay went another way. */
function differenceOf(original: Step[], replayed: Step[]): string {
  const foreign = original.filter(({ action }) => !isReplayable(action)).map(({ index }) => `${index}`);
  if (foreign.length > 0) return `Only the agent itself has the tool that it used in step ${listSome(foreign)}.`;
  const step = firstDifference(original, replayed);
  return step === undefined
    ? 'It may depend on chance or timing, or on other settings of the rules.'
    : `They first went differently at step ${step}; it may depend on chance or timing.`;
}
