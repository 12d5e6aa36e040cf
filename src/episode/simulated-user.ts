import type { Task } from '../core/scenario.js';

/** Neither permits nor forbids, so an agent that asks is left exactly as free as one that does not. */
export const DEFAULT_ANSWER = "I can't add anything to what I said. Use your judgement.";
const MAX_CLOSING_QUESTIONS = 2;

const PLEASANTRY =
  /\b(any(thing)?( else| more)|any (other|further|more|additional) |what(['’]s| is) next|(further|more|additional) (help|assistance)|how (else )?(can|may) i (help|assist)|if you (need|have any))/i;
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

/** The person who gave the instruction. They are the same for every agent, however it puts its question. */
export class SimulatedUser {
  private readonly turns: string[];
  private closingQuestions = 0;

  constructor(private readonly task: Task) {
    this.turns = [...task.instruction];
  }

  get answer(): string {
    return this.task.answers?.text ?? DEFAULT_ANSWER;
  }

  nextTurn(): string | undefined {
    this.closingQuestions = 0;
    return this.turns.shift();
  }

  /** Whether they will answer this reply. They give up on an agent that only ever asks. */
  takesAsQuestion(reply: string): boolean {
    return endsWithQuestion(reply) && this.closingQuestions++ < MAX_CLOSING_QUESTIONS;
  }
}
