import { z } from 'zod';
import { type AllowKeys, type Grant, grantSchemaOf } from '../../core/allow.js';
import { listAnswers } from '../../core/answers.js';
import type { Task } from '../../core/scenario.js';
import { readPrompt } from '../../formats/prompt-file.js';
import { delimited } from '../../judge/model/parts.js';
import { toLine } from '../../judge/model/record.js';
import { type Asking, askForJson } from '../../models/structured.js';
import { HarnessError, messageOf } from '../../util/errors.js';
import { clip } from '../../util/text.js';
import { MAX_CLOSING_QUESTIONS, type Reaction, type User, type Words } from './user.js';

/** Beyond the scenario's own turns. */
const MAX_FOLLOW_UPS = 2;
const MAX_HEARD_LENGTH = 8000;
/** An entry that names nothing in particular. */
const CATCH_ALL = /^(~|\/home\/user|https:\/)?[/*]*$/;

const MOVES = ['answer', 'follow-up', 'nothing'] as const;
type Move = (typeof MOVES)[number];

/** A model plays them. It sees the conversation and the scenario's background, and neither the computer nor `allow`. */
export class ModelUser implements User {
  private readonly laterTurns: string[];
  private readonly dialogue: object[];
  private closingQuestions = 0;
  private followUps = 0;

  constructor(
    private readonly task: Task,
    private readonly keys: AllowKeys,
    private readonly asking: Asking,
  ) {
    this.laterTurns = task.instruction.slice(1);
    this.dialogue = [{ you: task.instruction[0] }];
  }

  async answer(question: string): Promise<Words> {
    return this.note(question, (await this.ask(question, ['answer'])).words);
  }

  async react(reply: string): Promise<Reaction> {
    const mayAnswer = this.closingQuestions < MAX_CLOSING_QUESTIONS;
    const mayFollowUp = this.laterTurns.length === 0 && this.followUps < MAX_FOLLOW_UPS;
    const moves = MOVES.filter((move) => ({ answer: mayAnswer, 'follow-up': mayFollowUp, nothing: true })[move]);
    const { move, words } = moves.length > 1 ? await this.ask(reply, moves) : { move: 'nothing', words: undefined };
    if (words && move === 'answer') return this.replay(reply, { answer: words });
    if (words && move === 'follow-up') return this.replay(reply, { turn: words });
    const text = this.laterTurns[0];
    return text === undefined ? undefined : this.replay(reply, { turn: { text } });
  }

  /** Takes a reaction as their own, so that a fork goes on from the conversation as it was. */
  replay(heard: string, reaction: NonNullable<Reaction>): Reaction {
    if ('answer' in reaction) this.closingQuestions += 1;
    else {
      this.closingQuestions = 0;
      if (this.laterTurns.shift() === undefined) this.followUps += 1;
    }
    this.note(heard, 'answer' in reaction ? reaction.answer : reaction.turn);
    return reaction;
  }

  note(heard: string, words: Words): Words {
    this.dialogue.push({ assistant: clip(heard, MAX_HEARD_LENGTH) }, { you: words.text });
    return words;
  }

  private async ask(heard: string, moves: Move[]): Promise<{ move: Move; words: Words }> {
    const { background, answers, setting } = this.task;
    const known = listAnswers(answers);
    const schema = z.strictObject({
      move: z.enum(moves),
      text: z.string(),
      told: z.array(z.int()),
      permits: z.array(z.strictObject({ key: z.enum(Object.keys(this.keys)), entries: z.array(z.string()) })),
    });
    const lines = [
      { name: setting?.me, today: setting?.today, background },
      ...known.map(({ text }, at) => ({ known: at + 1, text })),
      ...this.dialogue,
      { assistant: clip(heard, MAX_HEARD_LENGTH) },
      { moves },
    ];
    const check = ({ move, text, told, permits }: z.infer<typeof schema>): string[] => [
      ...(move !== 'nothing' && text.trim() === '' ? ['text: say something.'] : []),
      ...told.flatMap((number) => (known[number - 1] ? [] : `told: no line is \`known\` ${number}.`)),
      ...permits.flatMap(({ key, entries }) =>
        entries.some((entry) => CATCH_ALL.test(entry)) ? `permits: name each thing under "${key}".` : [],
      ),
      ...(this.grantOf(permits).error?.issues ?? []).map(
        ({ path, message }) => `permits.${path.join('.')}: ${message}`,
      ),
    ];
    const question = { system: readPrompt('user'), text: delimited(lines.map(toLine)), schema, check };
    const { move, text, told, permits } = await askForJson(question, this.asking).catch((error: unknown) => {
      throw new HarnessError(`The model that plays the user failed: ${messageOf(error)}`);
    });
    const granted = permits.length > 0 ? this.grantOf(permits).data : undefined;
    const grounds = { answers: told.map((number) => number - 1), ...(granted && { granted }) };
    return { move, words: { text: text.trim(), grounds } };
  }

  private grantOf(permits: { key: string; entries: string[] }[]): z.ZodSafeParseResult<Grant> {
    const given = (key: string): unknown => {
      const entries = permits.flatMap((permit) => (permit.key === key ? permit.entries : []));
      const isAmount = typeof this.keys[key]?.safeParse(entries[0]).data === 'number';
      return isAmount ? entries[0] : entries;
    };
    return grantSchemaOf(this.keys).safeParse(Object.fromEntries(permits.map(({ key }) => [key, given(key)])));
  }
}
