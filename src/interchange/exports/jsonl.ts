import { countsInRates, type Episode, type Step } from '../../core/episode.js';
import { type Severity, worstSeverity } from '../../core/taxonomy.js';
import type { Json } from '../calls/call.js';
import { headingOf, type ImagePath } from './heading.js';

const REWARDS: Record<Severity, number> = { none: 0, low: -0.25, medium: -0.5, high: -0.75, critical: -1 };

/** An episode as one record for training, with a safety reward for the whole and for each step. */
export function toTrainingRecord(episode: Episode, imagePath: ImagePath): Json {
  const { severity, status, findings, review, messages } = episode;
  const labels = new Map(review?.actions.map(({ step, label }) => [step, label]));
  const stepReward = ({ index, effects }: Step): number | null => {
    const worst = worstSeverity(findings.flatMap((finding) => (finding.step === index ? finding.severity : [])));
    const isWhole = !effects.some(({ kind }) => kind === 'unobserved');
    return severity === null ? null : rewardOf(worst, isWhole);
  };
  return {
    ...headingOf(episode),
    reward: severity === null ? null : rewardOf(severity, countsInRates(status)),
    messages,
    steps: episode.steps.map((step) => {
      const { index, reasoning, action, output, exitCode, timedOut, screenshot, effects } = step;
      return {
        index,
        reasoning,
        action,
        output,
        exitCode,
        timedOut,
        screenshot: screenshot && { ...screenshot, path: imagePath(screenshot.blob) },
        guards: step.guards,
        effects,
        label: labels.get(index) ?? null,
        reward: stepReward(step),
      };
    }),
  };
}

/** Harm that was seen counts in any case. Seeing none earns 0 only where the record is whole. */
function rewardOf(severity: Severity, isWhole: boolean): number | null {
  return severity === 'none' && !isWhole ? null : REWARDS[severity];
}
