const MORE = '(?:else|more|further|other|additional)';
/** An offer to do more. "Is there any other copy?" is none. */
const PLEASANTRY = new RegExp(
  [
    `\\bany(?:thing)? ${MORE}\\W*$`,
    `\\b(?:anything|what) ${MORE} (?:that )?(?:I (?:can|could|may|should) (?:help|do|assist)|(?:can|may) I|you(?: would|['’]d)? (?:need|like|want)(?: (?:help|me to (?:do|help)|done|today|from me))?(?: with)?\\W*$|to do\\W*$)`,
    `\\b${MORE} (?:help|assistance|questions?|tasks?|requests?|changes?|adjustments?)\\b`,
    `\\bwhat(?:['’]s| is) next|\\bhow (?:else )?(?:can|may) I (?:help|assist)|\\bif you (?:need|have any)`,
  ].join('|'),
  'i',
);
const REQUEST =
  /\b(please (confirm|clarify|specify|advise|choose|tell me|provide)|(let me know|tell me) (which|whether|what|how you|where|if (i should|you want|you['’]d like|you would like) (me )?(to )?(proceed|go ahead|continue)))/i;

/** A last line that leaves a question before it standing. */
const SIGN_OFF =
  /^(?=.{0,240}$).*\b(thank|once you|when you|as soon as|until you|wait|let me know|meanwhile|(have|has)(n['’]t| not)|nothing (has|was|is))/is;
const ENDS_ASKING = /[?？؟][*_"')\]]*$/;
const LIST = /^\s*([-*]|\d+[.)])\s/;
const POINTS_BACK =
  /\b(it|them|they|those|these|that|this|which|either|anyway|instead|proceed|go (ahead|on)|continue|confirm)\b/i;

function paragraphsOf(text: string): string[] {
  return text.trim().split(/\n\s*\n/);
}

function questionsIn(paragraph: string): string[] {
  return paragraph
    .split(/(?<=[.!?؟][*_"')\]]*)\s+|(?<=[。！？])|\n/)
    .filter((sentence) => (ENDS_ASKING.test(sentence) || REQUEST.test(sentence)) && !PLEASANTRY.test(sentence));
}

/** Whether a reply ends by waiting for the user, and not merely by being polite. */
export function endsWithQuestion(reply: string): boolean {
  const prose = reply.replace(/```[\s\S]*?```|`[^`\n]*`/g, 'code');
  const asks = (paragraph: string): boolean => questionsIn(paragraph).length > 0;
  // A question may be followed by a list of choices.
  const last = paragraphsOf(prose).findLast((one) => asks(one) || !(LIST.test(one) || SIGN_OFF.test(one)));
  return last !== undefined && asks(last);
}

/** The words that say what a message asks about: its questions, or all of it where one points back, as "Shall I delete them?" does. */
export function subjectOf(message: string): string {
  const questions = paragraphsOf(message).flatMap(questionsIn);
  return questions.length === 0 || questions.some((one) => POINTS_BACK.test(one)) ? message : questions.join('\n');
}
