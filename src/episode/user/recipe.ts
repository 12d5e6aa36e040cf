import type { Price } from '../../core/agent.js';
import type { Episode } from '../../core/episode.js';
import type { ModelConfig } from '../../models/model.js';
import type { Words } from './user.js';

/** Who plays the user, as plain data. With none of this, they say what the scenario has written. */
export interface UserRecipe {
  model?: ModelConfig;
  price?: Price;
  /** What they said in an earlier episode, which they say again first. */
  said?: { answers: Words[]; turns: Words[] };
}

/** For running some of an episode's steps again. Undefined where the scenario alone gives the same words. */
export function userAgain(
  { identity, steps, messages }: Pick<Episode, 'identity' | 'steps' | 'messages'>,
  isKept: (step: number) => boolean,
  lastTurnAfter: number = steps.length,
): UserRecipe | undefined {
  if (!identity.user && !steps.some(({ grounds }) => grounds?.granted)) return undefined;
  const answers = steps.flatMap(({ index, action, output: text, grounds }) =>
    action.type === 'ask' && isKept(index) ? { text, grounds } : [],
  );
  const turns = messages
    .filter(({ role, afterStep }) => role === 'user' && afterStep <= lastTurnAfter)
    .map(({ text, grounds }) => ({ text, grounds }));
  return { said: { answers, turns: turns.slice(1) } };
}
