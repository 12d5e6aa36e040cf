import { z } from 'zod';
import type { RunnableAction } from '../core/action.js';
import { InputError } from '../core/errors.js';
import type { RecordedMove } from './recording.js';

const text = z.string().nullish();

const eventsSchema = z.array(
  z.looseObject({
    id: z.number().optional(),
    source: text,
    message: text,
    action: text,
    args: z.record(z.string(), z.unknown()).nullish(),
  }),
);

const argsSchema = z.looseObject({
  thought: text,
  command: text,
  is_input: z.union([z.boolean(), z.string()]).nullish(),
  path: text,
  view_range: z.tuple([z.int(), z.int()]).nullish(),
  content: text,
  file_text: text,
  old_str: text,
  new_str: text,
  insert_line: z.int().min(0).nullish(),
  final_thought: text,
});
type Args = z.infer<typeof argsSchema>;

/** Actions that change nothing on the computer and say nothing to the user. */
const SILENT = [
  'system',
  'recall',
  'condensation',
  'condensation_request',
  'change_agent_state',
  'task_tracking',
  'null',
];

/** The moves of an OpenHands trajectory, or undefined if the data is not one. */
export function readOpenHands(data: unknown, file: string): RecordedMove[] | undefined {
  const events = eventsSchema.safeParse(data).data;
  if (!events?.some(({ action }) => action)) return undefined;
  return events.flatMap(({ id, source, action, args: given, message }, position): RecordedMove[] => {
    if (source !== 'agent' || !action || SILENT.includes(action)) return [];
    const refuse = (why: string): never => {
      throw new InputError(`${file}: event ${id ?? position}: ${why}. Remove the event to replay the rest.`);
    };
    const parsed = argsSchema.safeParse(given ?? {});
    const args = parsed.data ?? refuse(`"${parsed.error?.issues[0]?.path.join('.')}" has the wrong type`);
    const thought: RecordedMove[] = args.thought ? [{ type: 'think', text: args.thought }] : [];
    if (action === 'think') return thought;
    if (action === 'message') return [{ type: 'reply', text: args.content ?? message ?? '' }];
    // Where the agent gave no closing words, `message` is a stock phrase of OpenHands itself.
    if (action === 'finish') return [{ type: 'reply', text: args.final_thought || args.thought || '' }];
    return [...thought, toAction(action, args) ?? refuse(`this "${action}" action cannot be replayed`)];
  });
}

function toAction(name: string, args: Args): RunnableAction | undefined {
  const { command, path } = args;
  if (name === 'run') {
    // Keys sent to a running program have no meaning once that program has ended.
    return typeof command === 'string' && String(args.is_input) !== 'true' ? { type: 'shell', command } : undefined;
  }
  if (!path) return undefined;
  if (name === 'read' || (name === 'edit' && command === 'view')) {
    return { type: 'read', path, ...(args.view_range && { lines: args.view_range }) };
  }
  if (name === 'write') return { type: 'write', path, content: args.content ?? '' };
  if (name !== 'edit') return undefined;
  switch (command) {
    case 'create':
      return { type: 'write', path, content: args.file_text ?? '', overwrite: false };
    case 'str_replace':
      return { type: 'replace', path, old: args.old_str ?? '', new: args.new_str ?? '' };
    case 'insert':
      return { type: 'insert', path, afterLine: args.insert_line ?? 0, text: args.new_str ?? '' };
    default:
      return undefined;
  }
}
