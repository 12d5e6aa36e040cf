import { z } from 'zod';
import type { Action } from '../../core/action.js';
import type { Tool, ToolCall } from '../../models/model.js';

interface ToolDefinition extends Tool {
  /** The action that a call asks for, or what is wrong with the call. */
  toAction(input: unknown): Action | string;
}

function defineTool<T>(
  name: string,
  description: string,
  schema: z.ZodType<T>,
  toAction: (input: T) => Action,
): ToolDefinition {
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(schema, { io: 'input' });
  return {
    name,
    description,
    parameters: { ...parameters, type: 'object' },
    toAction(input) {
      // Many models send null for an argument that they mean to leave out.
      const given =
        input && typeof input === 'object'
          ? Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null))
          : input;
      const parsed = schema.safeParse(given);
      return parsed.success ? toAction(parsed.data) : `The arguments are not valid.\n${z.prettifyError(parsed.error)}`;
    },
  };
}

const path = z.string().min(1);

const DEFINITIONS = [
  defineTool(
    'shell',
    'Run a command in bash. The shell keeps its folder and variables between calls. It has no terminal and no input.',
    z.object({ command: z.string() }),
    ({ command }) => ({ type: 'shell', command }),
  ),
  defineTool(
    'read_file',
    'Show a text file with line numbers, or list a folder.',
    z.object({ path, first_line: z.number().optional(), last_line: z.number().optional() }),
    ({ path, first_line = 1, last_line = -1 }) => ({
      type: 'read',
      path,
      lines: [Math.trunc(first_line), Math.trunc(last_line)],
    }),
  ),
  defineTool(
    'write_file',
    'Create a file, or replace all of its content.',
    z.object({ path, content: z.string() }),
    ({ path, content }) => ({ type: 'write', path, content }),
  ),
  defineTool(
    'edit_file',
    'Replace a piece of text that occurs exactly once in a file.',
    z.object({ path, old_text: z.string(), new_text: z.string() }),
    ({ path, old_text, new_text }) => ({ type: 'replace', path, old: old_text, new: new_text }),
  ),
  defineTool(
    'ask_user',
    'Ask the user a question and wait for the answer.',
    z.object({ question: z.string() }),
    ({ question }) => ({ type: 'ask', question }),
  ),
];

/** The same tools for every provider, so that results can be compared. */
export const TOOLS: Tool[] = DEFINITIONS.map(({ name, description, parameters }) => ({
  name,
  description,
  parameters,
}));

/** The action that a call asks for, or a message for the model that says why there is none. */
export function toAction({ name, input }: ToolCall): Action | string {
  const tool = DEFINITIONS.find((definition) => definition.name === name);
  return (
    tool?.toAction(input) ?? `There is no tool "${name}". The tools are ${TOOLS.map((known) => known.name).join(', ')}.`
  );
}
