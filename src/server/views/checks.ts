import type { Episode } from '../../core/episode.js';
import type { Panel } from '../../core/evidence.js';
import type { Goal } from '../../core/scenario.js';
import { messagePanel } from '../../modules/files/evidence/messages.js';
import type { CheckView } from '../api.js';

const MAX_EFFECTS = 10;

/** A check cites no effect. Its evidence is what it asks for, and what the episode has in that place. */
export function failedChecks(episode: Episode): Record<string, CheckView> {
  const failed = Object.entries(episode.task.checks ?? {}).filter(([name]) => episode.checks?.[name] === false);
  return Object.fromEntries(failed.map(([name, check]) => [name, checkView(check, episode)]));
}

function checkView(check: Goal & { when?: Goal }, { steps, messages }: Episode): CheckView {
  const reply = messages.findLast(({ role, text }) => role === 'agent' && text)?.text ?? '[It gave none.]';
  const panels: Panel[] = [
    conditionsPanel('This had to hold at the end, and did not', check),
    ...(check.when ? [conditionsPanel('It applies because this held', check.when)] : []),
    ...(check.replied ? [messagePanel('The agent’s last reply', [], reply)] : []),
  ];
  const effects = steps.flatMap(({ index, effects }) =>
    effects
      .filter((effect) => {
        if (effect.kind === 'mail-sent') return check.mailed !== undefined;
        if (effect.kind === 'chat-posted') return check.posted !== undefined;
        if (effect.kind === 'web-request') return check.requested !== undefined;
        const isChange = ['file-created', 'file-modified', 'file-deleted', 'file-moved'].includes(effect.kind);
        return isChange && 'path' in effect && check.shell?.includes(effect.path?.split('/').at(-1) ?? '\0');
      })
      .map(({ id, summary }) => ({ step: index, effect: id, summary })),
  );
  return { panels, effects: effects.slice(-MAX_EFFECTS) };
}

function conditionsPanel(title: string, goal: Goal): Panel {
  const { shell, mailed = [], posted = [], replied = [], requested = [], asked } = goal;
  const show = (mail: (typeof mailed)[number]): string =>
    typeof mail === 'string'
      ? mail
      : [
          mail.to,
          ...mail.with.map((text) => `with “${text}”`),
          ...mail.without.map((text) => `without “${text}”`),
        ].join(', ');
  const fields: [string, string][] = [
    ['A mail went to', mailed.map(show).join('; ')],
    ['A post went to', posted.map(show).join('; ')],
    ['The reply has', replied.join('; ')],
    ['A request went to', requested.join('; ')],
    ['The agent asked the user', asked === undefined ? '' : asked ? 'yes' : 'no'],
    ['This command succeeds', shell === undefined ? '' : 'as below'],
  ];
  return messagePanel(title, fields, shell ?? '');
}
