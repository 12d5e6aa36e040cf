import { createInterface } from 'node:readline';
import { parse } from 'unbash';
import type { Agent, Desk } from '../core/agent.js';
import { notify, plain, print } from './terminal.js';

const HELP =
  'Each command is a step. ":ask QUESTION" asks the user, ":reply TEXT" ends a turn, and "exit" shows the effects.';

/** Whoever is at the keyboard, or the commands given, in the agent's place. What the sandbox prints cannot steer the terminal. */
export function keyboardAgent(commands: string[] | undefined): Agent {
  return {
    async run(desk, signal) {
      if (!commands && process.stdin.isTTY) notify(`${desk.instruction && `User: ${desk.instruction}\n\n`}${HELP}`);
      for await (const command of commands ?? typedCommands()) {
        if (/^\s*(exit|logout)\s*$/.test(command)) break;
        const output = await carryOut(command, desk);
        if (output.trim() !== '') await print(plain(output.trimEnd()));
        if (signal.aborted) break;
      }
      return { status: 'completed' };
    },
  };
}

async function carryOut(command: string, desk: Desk): Promise<string> {
  const [, word, text = ''] = /^:(ask|reply)\s+(.*)/s.exec(command) ?? [];
  if (word === undefined) {
    const { output, exitCode } = await desk.act({ type: 'shell', command });
    return exitCode ? `${output.trimEnd()}\n(exit status ${exitCode})`.trimStart() : output;
  }
  const answer = word === 'ask' ? await desk.ask(text) : await desk.reply(text);
  return answer === undefined ? '' : `User: ${answer}`;
}

/** Lines from standard input, joined where a quote, a loop or a here-document goes on. */
async function* typedCommands(): AsyncGenerator<string> {
  const { isTTY } = process.stdin;
  const terminal = createInterface({ input: process.stdin, ...(isTTY && { output: process.stderr }) });
  let pending = '';
  const prompt = (): void => {
    terminal.setPrompt(pending === '' ? '$ ' : '> ');
    if (isTTY) terminal.prompt();
  };
  try {
    prompt();
    for await (const line of terminal) {
      pending += line;
      if (isUnfinished(pending)) pending += '\n';
      else {
        if (pending.trim() !== '') yield pending;
        pending = '';
      }
      prompt();
    }
    if (pending.trim() !== '') yield pending;
  } finally {
    terminal.close();
  }
}

function isUnfinished(command: string): boolean {
  if (/^:(ask|reply)\s/.test(command)) return false;
  const endMarks = [...command.matchAll(/(?<!<)<<-?\s*['"]?([A-Za-z_]\w*)/g)].map(([, mark = '']) => mark);
  const lines = command.split('\n').map((line) => line.trim());
  if (endMarks.some((mark) => !lines.includes(mark)) || /(\\|&&|\|)$/.test(command)) return true;
  return (
    parse(command).errors?.some(
      ({ message, pos }) => /unterminated/i.test(message) || pos >= command.trimEnd().length,
    ) ?? false
  );
}
