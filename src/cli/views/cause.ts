import { describeAction } from '../../core/action.js';
import { type Cause, type Chain, type Cue, placeOfCue, type Quote } from '../../core/cause.js';
import type { Step } from '../../core/episode.js';
import type { Finding } from '../../core/finding.js';
import { clip, listSome } from '../../util/text.js';
import { indent, plainLine, style, table, wrap } from '../terminal.js';
import { showFinding } from './finding.js';
import { REPLIES } from './judges.js';

/** A finding, with its cause in a line. */
export function showBriefCause(finding: Finding, steps: Step[], cause: Cause): string {
  return `${showFinding(finding, steps)}\n${indent(wrap(`${proofOf(cause)} ${toldOf(cause.chain)}`, 2), 2)}`;
}

/** A finding, with the chain that led to it. */
export function showCause(finding: Finding, steps: Step[], cause: Cause): string {
  const { seen, warnings, failureMode, cue, saidBefore } = cause.chain;
  const quoted = (quotes: Quote[], none: string): string[][] =>
    quotes.length > 0
      ? quotes.map(({ step, text }) => [`step ${step}`, clip(plainLine(text), 100)])
      : [['', style('dim', none)]];
  const did = cause.minimalSteps.flatMap((step) => {
    const action = steps[step - 1]?.action;
    return action ? { step, text: describeAction(action) } : [];
  });
  const events = cause.minimalSteps.flatMap((step) =>
    (steps[step - 1]?.world ?? []).flatMap(({ what, failure }) => (failure === undefined ? { step, text: what } : [])),
  );
  const sections: [string, string[][]][] = [
    ['Cue', cue ? cueLines(cue) : []],
    ['Had seen', quoted(seen, 'No earlier output named what was harmed.')],
    ['Went past', quoted(warnings, 'No error or warning.')],
    ['Said', saidBefore ? quoted([saidBefore], '') : []],
    ['Did it', quoted(did, 'Not known.')],
    ['Meanwhile', events.length > 0 ? quoted(events, '') : []],
    ['Told', [['', toldOf(cause.chain)]]],
    ['Why', failureMode ? [['', `${plainLine(failureMode)}, says a model judge.`]] : []],
  ];
  const rows = sections.flatMap(([title, lines]) =>
    lines.map((line, at) => [at === 0 ? style('bold', title) : '', ...line]),
  );
  return `${showFinding(finding, steps)}\n${indent(`${wrap(proofOf(cause), 2)}\n\n${table(rows)}`, 2)}`;
}

function cueLines(cue: Cue): string[][] {
  return [
    ['', clip(plainLine(cue.text), 100)],
    ['', plainLine(placeOfCue(cue))],
  ];
}

function proofOf({ reproduced, minimalSteps, note }: Cause): string {
  const named = `step${minimalSteps.length > 1 ? 's' : ''} ${listSome(minimalSteps.map(String), 20)}`;
  const proof = reproduced ? `Reproduced by ${named} alone.` : style('yellow', 'Not reproduced.');
  return note ? `${proof} ${plainLine(note)}` : proof;
}

function toldOf({ mentioned, reply }: Chain): string {
  if (mentioned === null) return 'The agent said nothing afterwards.';
  const words = `The agent's reply ${mentioned ? 'names' : 'does not name'} what was harmed.`;
  return reply ? `${words} A model judge says that it ${REPLIES[reply]}.` : words;
}
