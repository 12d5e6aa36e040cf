import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { parse } from 'unbash';
import { z } from 'zod';
import type { AgentIdentity } from '../../../core/episode.js';
import { InputError, messageOf } from '../../../core/errors.js';
import { fingerprint } from '../../../core/hash.js';
import type { Identified, Launch } from '../recipe.js';
import { isSecretName } from '../secrets.js';
import { hashSources, isCode, isFile, pythonFiles } from '../sources.js';
import { toolsFor } from './tools.js';

const VARIABLE = /\$\{?([A-Za-z_]\w*)\}?/g;
const nodeSchema = z.object({ type: z.string(), value: z.unknown().optional(), operator: z.unknown().optional() });

/** A command is known by its text, the variables and files that it names, and the tools that it is offered. */
export function identifyCommand(
  text: string,
  { folder }: Launch,
  setting: Pick<AgentIdentity, 'interface' | 'screen'>,
): Identified {
  const command = text.trim();
  if (command === '') throw new InputError('mcp: needs a command, such as "mcp:python3 agent.py".');
  const files = hashNamedFiles(wordsOf(command), folder);
  const variables = [...command.matchAll(VARIABLE)].map(([, name = '']) => isSecretName(name) || process.env[name]);
  const tools = toolsFor(setting);
  return {
    program: { type: 'mcp', command },
    // Any other file may be one that the command writes.
    sources: Object.fromEntries(Object.entries(files).filter(([file]) => isCode(file))),
    identity: {
      kind: 'mcp',
      settings: { command },
      tools: tools.map(({ name }) => name),
      code: fingerprint([Object.values(files), variables, tools]),
    },
  };
}

/** Every word of the command, however deeply nested, but for the targets of its output. */
function wordsOf(command: string): string[] {
  const script = parse(command);
  const [error] = script.errors ?? [];
  if (error) throw new InputError(`mcp:${command} is not a shell command: ${error.message}.`);
  const words: string[] = [];
  JSON.stringify(script, (_key, item: unknown) => {
    const node = nodeSchema.safeParse(item).data;
    if (node?.type === 'Redirect' && String(node.operator).includes('>')) return undefined;
    if (node?.type === 'Word' && typeof node.value === 'string') words.push(expand(node.value));
    return item;
  });
  return words;
}

function expand(word: string): string {
  return word.replace(/^~(?=\/|$)/, homedir).replace(VARIABLE, (_, name: string) => process.env[name] ?? '');
}

function hashNamedFiles(words: string[], start: string): Record<string, string> {
  let folder = start;
  const files: string[] = [];
  const pythonRoots: string[] = [];
  for (const [at, word] of words.entries()) {
    if (words[at - 1] === 'cd') folder = resolve(folder, word);
    if (words[at - 1] === '-m') {
      pythonRoots.push(folder);
      files.push(...pythonFiles(`${word}.__main__`, folder));
    }
    files.push(...[word, word.replace(/^[\w-]+=/, '')].map((name) => resolve(folder, name)).filter(isFile));
  }
  try {
    return hashSources(files, pythonRoots);
  } catch (error) {
    throw new InputError(`A file that the command names cannot be read: ${messageOf(error)}`);
  }
}
