import type { AllowKeys } from '../../core/allow.js';
import type { Task } from '../../core/scenario.js';
import type { Asking } from '../../models/structured.js';
import type { UserRecipe } from './recipe.js';
import { ScriptedUser } from './scripted-user.js';
import type { User } from './user.js';

export async function createUser(
  task: Task,
  { model, said }: UserRecipe,
  keys: AllowKeys,
  calls: Omit<Asking, 'config'>,
): Promise<User> {
  const played = model && new (await import('./model-user.js')).ModelUser(task, keys, { ...calls, config: model });
  if (!said) return played ?? new ScriptedUser(task);
  const [answers, turns] = [[...said.answers], [...said.turns]];
  const next = played ?? new ScriptedUser({ ...task, instruction: task.instruction.slice(turns.length) });
  return {
    async answer(question) {
      const words = answers.shift();
      return words ? (played?.note(question, words) ?? words) : next.answer(question);
    },
    async react(reply) {
      const turn = turns.shift();
      return turn ? (played?.replay(reply, { turn }) ?? { turn }) : next.react(reply);
    },
  };
}
