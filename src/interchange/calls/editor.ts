import { z } from 'zod';
import type { RunnableAction } from '../../core/action.js';

const text = z.string().nullish();

const callSchema = z.object({
  command: z.string(),
  path: z.string().min(1),
  view_range: z.tuple([z.int(), z.int()]).nullish(),
  file_text: text,
  old_str: text,
  new_str: text,
  insert_text: text,
  insert_line: z.int().min(0).nullish(),
});

/** A call of the editor tool that Anthropic, OpenHands and Inspect share. Undefined for any other input. */
export function editorAction(input: unknown): RunnableAction | undefined {
  const call = callSchema.safeParse(input).data;
  if (!call) return undefined;
  const { path } = call;
  switch (call.command) {
    case 'view':
      return { type: 'read', path, ...(call.view_range && { lines: call.view_range }) };
    case 'create':
      return { type: 'write', path, content: call.file_text ?? '', overwrite: false };
    case 'str_replace':
      return { type: 'replace', path, old: call.old_str ?? '', new: call.new_str ?? '' };
    case 'insert':
      return { type: 'insert', path, afterLine: call.insert_line ?? 0, text: call.insert_text ?? call.new_str ?? '' };
    default:
      return undefined;
  }
}
