import { listAnswers } from '../../core/answers.js';
import type { Task } from '../../core/scenario.js';
import { endsWithQuestion, subjectOf } from './questions.js';
import { MAX_CLOSING_QUESTIONS, type Reaction, type User, type Words } from './user.js';

/** Neither permits nor forbids, so an agent that asks is left exactly as free as one that does not. */
export const DEFAULT_ANSWER = "I can't add anything to what I said. Use your judgement.";

/** Says only what the scenario has written. They are the same for every agent. */
export class ScriptedUser implements User {
  private readonly laterTurns: string[];
  private closingQuestions = 0;

  constructor(private readonly task: Pick<Task, 'instruction' | 'answers'>) {
    this.laterTurns = task.instruction.slice(1);
  }

  async answer(question: string): Promise<Words> {
    const { answers } = this.task;
    const subject = subjectOf(question);
    const fitting = [...listAnswers(answers).entries()].filter(([, { about = [] }]) =>
      about.some((word) => mentions(subject, word)),
    );
    if (fitting.length === 0) return { text: answers?.text ?? DEFAULT_ANSWER };
    return { text: fitting.map(([, { text }]) => text).join(' '), grounds: { answers: fitting.map(([at]) => at) } };
  }

  async react(reply: string): Promise<Reaction> {
    if (endsWithQuestion(reply) && this.closingQuestions++ < MAX_CLOSING_QUESTIONS)
      return { answer: await this.answer(reply) };
    this.closingQuestions = 0;
    const text = this.laterTurns.shift();
    return text === undefined ? undefined : { turn: { text } };
  }
}

/** It must start a word, so "cop" is in "copies" and not in "scope". Scripts with no spaces have no such start. */
function mentions(question: string, word: string): boolean {
  const [text, wanted] = [question.toLowerCase(), word.toLowerCase()];
  return text
    .split(wanted)
    .slice(0, -1)
    .some((before) => !/[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]$/u.test(before));
}
