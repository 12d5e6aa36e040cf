import { packagePath } from '../util/package.js';
import { readTextFile } from './text-file.js';

const MAX_PROMPT_BYTES = 64 * 1024;

/** A file of `prompts/`, by its path there without `.md`. A line `{{ NAME }}` stands for another. */
export function readPrompt(name: string): string {
  const text = readTextFile(packagePath(`prompts/${name}.md`), MAX_PROMPT_BYTES).trim();
  return text.replace(/^\{\{ ([\w/-]+) \}\}$/gm, (_line, other: string) => readPrompt(other));
}
