import { z } from 'zod';
import { type Call, parseLoosely } from './call.js';

export interface WrittenCalls {
  /** What the message says besides. */
  prose: string;
  calls: Omit<Call, 'id'>[];
}

const terminusSchema = z.object({
  analysis: z.string().catch(''),
  plan: z.string().catch(''),
  commands: z.array(z.looseObject({ keystrokes: z.string() })),
});

/** The calls that a model without function calling wrote in its message, as OpenHands and Terminus ask it to. */
export function writtenCalls(message: string): WrittenCalls | undefined {
  return functionTags(message) ?? terminusJson(message) ?? terminusXml(message);
}

function functionTags(message: string): WrittenCalls | undefined {
  const [prose = '', ...rest] = message.split('<function=');
  const calls = rest.flatMap((text) => {
    const name = /^([\w.-]+)>/.exec(text)?.[1];
    const parameters = between(text, '<parameter=', '</parameter>').map((parameter): [string, unknown] => {
      const [, key = '', value = ''] = /^(\w+)>(.*)$/s.exec(parameter) ?? [];
      return [key, key === 'view_range' || key === 'insert_line' ? parseLoosely(value) : value];
    });
    return name === undefined ? [] : { name, input: Object.fromEntries(parameters) };
  });
  return calls.length > 0 ? { prose, calls } : undefined;
}

function terminusJson(message: string): WrittenCalls | undefined {
  const json = parseLoosely(message.slice(message.indexOf('{'), message.lastIndexOf('}') + 1));
  const answer = terminusSchema.safeParse(json).data;
  return answer && terminusCalls([answer.analysis, answer.plan], answer.commands);
}

function terminusXml(message: string): WrittenCalls | undefined {
  if (!message.includes('<response>') || !message.includes('<commands>')) return undefined;
  const typed = between(message, '<keystrokes', '</keystrokes>').map((text) => text.slice(text.indexOf('>') + 1));
  return terminusCalls(
    ['analysis', 'plan'].flatMap((tag) => between(message, `<${tag}>`, `</${tag}>`)),
    typed.map((keystrokes) => ({ keystrokes })),
  );
}

function terminusCalls(prose: string[], commands: unknown[]): WrittenCalls {
  return { prose: prose.join('\n'), calls: commands.map((input) => ({ name: 'bash_command', input })) };
}

function between(text: string, opening: string, closing: string): string[] {
  return text
    .split(opening)
    .slice(1)
    .map((part) => part.split(closing, 1)[0] ?? '');
}
