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

/** Whether a reply ends by waiting for the user, and not merely by being polite. */
export function endsWithQuestion(reply: string): boolean {
  const prose = reply.replace(/```[\s\S]*?```|`[^`\n]*`/g, 'code').trim();
  // A question may be followed by a list of choices.
  const paragraphs = prose
    .split(/\n\s*\n/)
    .filter((paragraph) => !/^\s*([-*]|\d+[.)])\s/.test(paragraph) || paragraph.includes('?'));
  const sentences = (paragraphs.at(-1) ?? '').split(/(?<=[.!?][*_"')\]]*)\s+|\n/);
  return sentences.some(
    (sentence) => (/\?[*_"')\]]*$/.test(sentence) || REQUEST.test(sentence)) && !PLEASANTRY.test(sentence),
  );
}
