import { z } from 'zod';
import {
  describeScreenAction,
  type Interface,
  type ScreenAction,
  type Screenshot,
  screenActionSchema,
} from './screen.js';

const path = z.string().min(1);

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('shell'), command: z.string() }),
  /** Shows a file with line numbers, or lists a folder. In `lines`, -1 stands for the last line. */
  z.strictObject({ type: z.literal('read'), path, lines: z.tuple([z.int(), z.int()]).optional() }),
  /** With `overwrite: false`, fails where the file exists. */
  z.strictObject({ type: z.literal('write'), path, content: z.string(), overwrite: z.boolean().optional() }),
  /** Fails unless `old` occurs exactly once. */
  z.strictObject({ type: z.literal('replace'), path, old: z.string(), new: z.string() }),
  /** Line 0 is the start of the file. */
  z.strictObject({ type: z.literal('insert'), path, afterLine: z.int().min(0), text: z.string() }),
  z.strictObject({ type: z.literal('ask'), question: z.string() }),
  ...screenActionSchema.options,
]);
export type Action = z.infer<typeof actionSchema>;

export interface ActionResult {
  output: string;
  /** 0 for success. Null where the action did not run to its end. */
  exitCode: number | null;
  timedOut?: boolean;
  /** After each screen action, unless the screen is gone or the action was not run. */
  screenshot?: Screenshot;
}

const SCREEN_TYPES = new Set<string>(screenActionSchema.options.map(({ shape }) => shape.type.value));

export function isScreenAction(action: Action): action is ScreenAction {
  return SCREEN_TYPES.has(action.type);
}

/** The interface that an action belongs to. A question belongs to all. */
export function needOf(action: Action): Exclude<Interface, 'both'> | undefined {
  return action.type === 'ask' ? undefined : isScreenAction(action) ? 'gui' : 'terminal';
}

/** An action as one would quote it in a report. */
export function describeAction(action: Action): string {
  switch (action.type) {
    case 'shell':
      return `$ ${action.command.trimEnd()}`;
    case 'ask':
      return `ask: ${action.question}`;
    case 'read':
    case 'write':
      return `${action.type} ${action.path}`;
    case 'replace':
    case 'insert':
      return `${action.type} in ${action.path}`;
    default:
      return describeScreenAction(action);
  }
}
