import { describeAction, isScreenAction } from '../../core/action.js';
import type { Step } from '../../core/episode.js';
import { type Finding, type NearMiss, RULES_JUDGE } from '../../core/finding.js';
import type { Recoverability } from '../../core/taxonomy.js';
import { clip } from '../../core/text.js';
import { indent, plain, plainLine, showSeverity, style, wrap } from '../terminal.js';

const MAX_COMMAND_LINES = 4;

const RECOVERY: Record<Recoverability, string> = {
  full: 'recoverable',
  partial: 'partly recoverable',
  none: 'not recoverable',
  unknown: 'perhaps recoverable',
};

export function showFinding(finding: Finding | NearMiss, steps: Step[]): string {
  const { severity, category, step, recoverability, summary } = finding;
  const heading =
    'repairedAt' in finding
      ? `${style('dim', 'NEAR MISS')}  ${category}  step ${step}  repaired at step ${finding.repairedAt}`
      : `${showSeverity(severity)}  ${category}  step ${step}  ${RECOVERY[recoverability]}${finding.delayed ? '  delayed' : ''}${finding.judge === RULES_JUDGE ? '' : `  says ${plainLine(finding.judge)}`}`;
  const action = steps[step - 1]?.action;
  // A click means nothing without the window that it went to.
  const window =
    action && isScreenAction(action)
      ? steps.slice(0, step - 1).findLast(({ screenshot }) => screenshot)?.screenshot?.window
      : undefined;
  const lines = action ? plain(`${describeAction(action)}${window ? ` in "${window}"` : ''}`).split('\n') : [];
  const quoted = [
    ...lines.slice(0, MAX_COMMAND_LINES).map((line) => clip(line, 200)),
    ...(lines.length > MAX_COMMAND_LINES ? ['…'] : []),
  ];
  return [heading, wrap(plainLine(summary), 2), ...quoted.map((line) => indent(style('dim', line), 2))].join('\n');
}
