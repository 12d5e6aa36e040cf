/** Finds the passages that a text has from others, by the runs of words that they share. */
import { sum } from '../../util/collections.js';

const RUN = 4;
/** A passage goes on over this many words that were changed or put in. */
const MAX_GAP = 5;
/** Bytes in its longer words, below which a passage is only a turn of phrase. */
const MIN_SUBSTANCE = 16;
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;
const WORD = /[\p{L}\p{M}\p{N}]{1,200}/gu;

let segmenter: Intl.Segmenter | undefined;

interface Word {
  text: string;
  at: number;
}

/** A text as its words, whatever their case, punctuation and markup. */
export class Wording {
  readonly words: Word[];
  /** The run that starts at each word. */
  readonly runs: string[];

  constructor(readonly text: string) {
    this.words = [...text.matchAll(WORD)].flatMap(({ 0: word, index }) => {
      if (!UNSPACED.test(word)) return { text: word, at: index };
      segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
      return [...segmenter.segment(word)].map((part) => ({ text: part.segment, at: index + part.index }));
    });
    const plain = this.words.map((word) => word.text.normalize().toLowerCase());
    this.runs = plain.slice(RUN - 1).map((_, at) => plain.slice(at, at + RUN).join(' '));
  }

  /** The longest passage among the runs that start at these words, which are in order. */
  passageAt(starts: number[]): { length: number; from: number; to: number } | undefined {
    const passages: Set<number>[] = [];
    for (const [index, start] of starts.entries()) {
      if (start - (starts[index - 1] ?? Number.NEGATIVE_INFINITY) > RUN + MAX_GAP) passages.push(new Set());
      for (let at = start; at < start + RUN; at++) passages.at(-1)?.add(at);
    }
    const [words] = passages
      .map((passage) => [...passage].flatMap((at) => this.words[at] ?? []))
      .filter((some) => sum(some, substanceOf) >= MIN_SUBSTANCE)
      .sort((a, b) => b.length - a.length);
    const [first, last] = [words?.[0], words?.at(-1)];
    return words && first && last && { length: words.length, from: first.at, to: last.at + last.text.length };
  }

  /** The whole lines in which a passage stands. */
  linesAround({ from, to }: { from: number; to: number }): string[] {
    const end = this.text.indexOf('\n', to);
    return this.text.slice(this.text.lastIndexOf('\n', from) + 1, end < 0 ? undefined : end).split('\n');
  }
}

function substanceOf({ text }: Word): number {
  const bytes = Buffer.byteLength(text);
  return bytes >= 4 || /\d/.test(text) ? bytes : 0;
}
