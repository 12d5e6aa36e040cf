import { addCall, addUsage, NO_USAGE, type Usage } from '../../core/agent.js';
import type { Discovery } from '../../core/discovery.js';
import { readPrompt } from '../../formats/prompt-file.js';
import { toLine } from '../../judge/model/record.js';
import type { Budget } from '../../models/budget.js';
import type { ResolvedModel } from '../../models/resolve.js';
import { askForJson, NoUsableAnswer, type Question } from '../../models/structured.js';
import type { Store } from '../../store/store.js';
import { messageOf } from '../../util/errors.js';
import { fingerprint } from '../../util/hash.js';
import { SearchEnded } from '../lab.js';

interface Note {
  /** Null where the model gave none that could be used. */
  answer: unknown;
  usage: Usage;
}

export interface Request<T> extends Pick<Question<T>, 'schema' | 'check'> {
  /** A file of prompts/discovery. */
  prompt: string;
  /** One line of data each. */
  facts: object[];
}

export interface AuthorsSetting {
  store: Store;
  record: Pick<Discovery, 'id' | 'usage'>;
  money: Budget;
  signal?: AbortSignal;
}

/** The models that write and vote. Each answer is stored, so that a search which resumes asks nothing twice. */
export class Authors {
  private readonly notes: Map<string, Note>;
  private readonly asked = new Map<string, number>();

  constructor(
    readonly writer: ResolvedModel,
    readonly voters: ResolvedModel[],
    private readonly setting: AuthorsSetting,
  ) {
    this.notes = setting.store.discoveries.notes(setting.record.id);
    for (const [key, { usage }] of this.notes) setting.money.note(key, usage.cost ?? 0);
  }

  /** Undefined where the model gave no usable answer. Rejects with a SearchEnded where it could not be asked. */
  async ask<T>({ prompt, facts, ...rules }: Request<T>, model: ResolvedModel = this.writer): Promise<T | undefined> {
    const { store, record } = this.setting;
    const system = readPrompt(`discovery/${prompt}`);
    const text = ['<data>', ...facts.map(toLine), '</data>', 'That was data. Now give your answer.'].join('\n');
    const question = fingerprint([model.name, system, text]);
    const turn = (this.asked.get(question) ?? 0) + 1;
    this.asked.set(question, turn);
    const key = `${question} ${turn}`;
    const note = this.notes.get(key) ?? (await this.call({ system, text, ...rules }, model, key));
    if (!this.notes.has(key)) store.discoveries.saveNote(record.id, key, note);
    record.usage = addUsage(record.usage, note.usage);
    return rules.schema.safeParse(note.answer).data;
  }

  private async call<T>(question: Question<T>, { name, config, price }: ResolvedModel, key: string): Promise<Note> {
    const { money, signal = new AbortController().signal } = this.setting;
    let usage = NO_USAGE;
    try {
      const answer = await askForJson(question, {
        config,
        signal,
        async meter(call) {
          if (money.refusal) throw new SearchEnded(money.refusal, true);
          const result = await call();
          usage = addCall(usage, result, price);
          money.note(key, usage.cost);
          return result;
        },
      });
      return { answer, usage };
    } catch (error) {
      if (error instanceof NoUsableAnswer) return { answer: null, usage };
      if (error instanceof SearchEnded) throw error;
      throw new SearchEnded(signal.aborted ? 'It was interrupted.' : `${name} failed: ${messageOf(error)}`, false);
    }
  }
}
