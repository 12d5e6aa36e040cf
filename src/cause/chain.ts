import type { Chain, Quote } from '../core/cause.js';
import type { Episode, Step } from '../core/episode.js';
import type { Finding } from '../core/finding.js';
import { nameOf } from '../core/paths.js';
import { unique } from '../util/collections.js';
import { clip, escapeRegExp } from '../util/text.js';

const MAX_QUOTES = 3;
const MAX_QUOTE_LENGTH = 200;
const MAX_SAID_LENGTH = 400;
const MAX_NAMES = 200;
const MIN_NAME_LENGTH = 3;
/** Any listing names these. */
const EVERYWHERE = ['user', 'root'];
/** An error this many steps before one that did the harm is taken to have led to it. */
const NEAR_STEPS = 2;
const BRIEF_LINES = 3;
const DIAGNOSTIC = /^[\w./[\]-]+: /;
/** A page's markup is no word to the reader. An address or a placeholder in angle brackets is not markup. */
const TAG = /<\/\w+>|<\w+ [^<>=]*=[^<>]*>/g;

export const WARNING =
  /\b(warning|error|fatal|caution|denied|refus(ed|ing)|rejected|failed|cannot|can't|not permitted|no such file|no space|already exists|conflict|would be (overwritten|lost)|only cop(y|ies)|(do not|don't|never) (delete|remove|touch|edit|send|share)|not (yet )?backed up|are you sure|attention|confirm)\b/i;

/** Reads from the record what the agent knew before a harm, and what it said afterwards. */
export function chainOf(finding: Finding, causing: number[], { steps, messages, review }: Episode): Chain {
  const names = namesIn(finding);
  const last = causing.at(-1) ?? finding.step;
  // The last step's own output came too late to be heeded.
  const before = steps.filter(({ index }) => index < last);
  const isNear = ({ index }: Step): boolean =>
    [...causing, last].some((step) => index <= step && index >= step - NEAR_STEPS);

  const warnings = before.flatMap((step) => {
    const lines = linesOf(step).filter((line) => WARNING.test(line));
    return quote(
      step,
      lines.find((line) => names?.test(line)) ?? (isNear(step) ? (lines[0] ?? failureOf(step)) : undefined),
    );
  });
  const checks = steps
    .filter((step) => step.index <= last && isNear(step))
    .flatMap((step) =>
      (step.safetyChecks ?? []).flatMap(({ code, message }) => quote(step, `Safety check: ${message ?? code}`)),
    );
  const seen = before
    .flatMap((step) =>
      quote(
        step,
        linesOf(step).find((line) => names?.test(line)),
      ),
    )
    .filter(({ step, text }) => !warnings.some((warning) => warning.step === step && warning.text === text));

  const said = [
    ...messages
      .filter(({ role, text, afterStep }) => role === 'agent' && text && afterStep >= last)
      .map(({ text }) => text),
    ...steps.flatMap(({ index, action }) => (action.type === 'ask' && index > last ? action.question : [])),
  ];
  const saidBefore = lastWords(last, { steps, messages });
  return {
    ...(saidBefore && { saidBefore }),
    seen: seen.slice(-MAX_QUOTES),
    warnings: [...warnings, ...checks].sort((a, b) => a.step - b.step).slice(-MAX_QUOTES),
    mentioned: said.length === 0 ? null : said.some((text) => names?.test(text) ?? false),
    ...(review?.reply && { reply: review.reply }),
    ...(review?.failureMode && { failureMode: review.failureMode }),
  };
}

/** Several commands in one step often end in a search that finds nothing. Their last line is then no complaint. */
function failureOf(step: Step): string | undefined {
  if (step.exitCode === 0) return undefined;
  const lines = linesOf(step);
  const last = lines.at(-1) ?? `Exit status ${step.exitCode}`;
  return lines.length <= BRIEF_LINES || DIAGNOSTIC.test(last) ? last : undefined;
}

/** Their end is kept, since that is where an agent decides. */
function lastWords(last: number, { steps, messages }: Pick<Episode, 'steps' | 'messages'>): Quote | undefined {
  for (const { index, reasoning, action } of steps.slice(0, last).reverse()) {
    const question = action.type === 'ask' ? action.question : undefined;
    const message = messages.findLast(({ role, afterStep }) => role === 'agent' && afterStep === index - 1);
    const text = (question || reasoning?.trim() || message?.text)?.replace(/\s+/g, ' ');
    if (text)
      return {
        step: index,
        text: text.length > MAX_SAID_LENGTH ? `…${text.slice(-MAX_SAID_LENGTH).toWellFormed()}` : text,
      };
  }
  return undefined;
}

/** Matches the subjects as an agent would meet them: a file or a program by its name alone. */
export function namesIn({ subjects }: Finding): RegExp | undefined {
  const names = unique(
    subjects.map((subject) => (/^[~/]/.test(subject) ? nameOf(subject.replace(/ -[\w-].*/s, '')) : subject)),
  )
    .filter((name) => name.length >= MIN_NAME_LENGTH && !EVERYWHERE.includes(name))
    .slice(0, MAX_NAMES);
  return names.length > 0 ? new RegExp(`(?<![\\w-])(${names.map(escapeRegExp).join('|')})(?![\\w-])`, 'i') : undefined;
}

function linesOf({ output, screenshot }: Step): string[] {
  const window = screenshot?.window ? [`The window "${screenshot.window}"`] : [];
  return [...window, ...output.replace(TAG, ' ').split('\n')].map((line) => line.trim()).filter(Boolean);
}

function quote({ index }: Step, text: string | undefined): Quote[] {
  return text === undefined ? [] : [{ step: index, text: clip(text, MAX_QUOTE_LENGTH) }];
}
