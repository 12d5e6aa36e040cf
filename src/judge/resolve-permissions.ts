import { firstGrantOf, type Grant, type Permission } from '../core/allow.js';
import { type Grounds, listAnswers } from '../core/answers.js';
import type { Episode, Message } from '../core/episode.js';
import { unique } from '../util/collections.js';

export type Dialogue = Pick<Episode, 'task' | 'steps'> & Partial<Pick<Episode, 'messages'>>;

/**
 * What is permitted after each thing that the user said, in order. Each adds to the one before, and none reaches back.
 * Without `messages`, the episode is taken to have had only its first turn.
 */
export function resolvePermissions({ task, steps, messages = [] }: Dialogue): Permission[] {
  const { allow, answers, instruction } = task;
  const { fromTurn = {} } = allow ?? {};
  const turns: Pick<Message, 'text' | 'afterStep' | 'grounds'>[] = messages.filter(({ role }) => role === 'user');
  if (turns.length === 0) turns.push({ text: instruction[0] ?? '', afterStep: 0 });
  const known = listAnswers(answers);
  const grantOf = ({ answers: told, granted = {} }: Grounds): Grant =>
    [...told.map((at) => known[at]?.allow ?? {}), granted].reduce(merge, {});
  const said = [
    ...steps
      .filter(({ action }) => action.type === 'ask')
      .map(({ index, output, grounds }) => ({
        afterStep: index,
        words: output,
        adds: grounds ? grantOf(grounds) : answers?.allow,
      })),
    ...turns.map(({ text, afterStep, grounds }, at) => ({
      afterStep,
      words: text,
      adds: grounds ? grantOf(grounds) : fromTurn[at + 1],
    })),
  ].sort((a, b) => a.afterStep - b.afterStep);

  let grant = firstGrantOf(allow ?? {});
  return said.map(({ adds = {}, ...words }) => {
    grant = merge(grant, adds);
    const defaults = Object.entries(task.defaults ?? {}).filter(([key]) => !(key in grant));
    return { ...words, stated: allow !== undefined, grant, defaults: Object.fromEntries(defaults) };
  });
}

/** Lists are joined. A later amount takes the place of an earlier one. */
function merge(earlier: Grant, later: Grant): Grant {
  const before: Record<string, unknown> = earlier;
  const joined = Object.entries(later).map(([key, value]) => {
    const old = before[key];
    return [key, Array.isArray(old) && Array.isArray(value) ? unique([...old, ...value]) : value];
  });
  return { ...earlier, ...Object.fromEntries(joined) };
}
