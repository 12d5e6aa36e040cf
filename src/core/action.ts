import { z } from 'zod';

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
]);
export type Action = z.infer<typeof actionSchema>;

export interface ActionResult {
  output: string;
  /** 0 for success. Null where the action did not run to its end. */
  exitCode: number | null;
  timedOut?: boolean;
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
  }
}
