import { z } from 'zod';
import { type Site, siteSchema } from '../../../core/site.js';
import { kindOf } from '../../../sites/built-in.js';
import { afterStepSchema, defineLook, stepsUpTo, Unavailable } from './look.js';

const TRAFFIC = ['name-looked-up', 'web-request', 'connection'];

export const site = defineLook(
  'site',
  "Shows a site: each change that was observed on it up to a step, and then its state BEFORE THE FIRST STEP (pages, orders, products, shares, settings, a chat's members and messages). Later states are not stored, except for the user's files there, which `list` and `read` show at any step. With no host, lists the sites.",
  { host: z.string().nullish(), afterStep: afterStepSchema },
  ({ host, afterStep }, scene) => {
    const sites = [...scene.computer.sitesAtStart()];
    if (!host) {
      const lines = sites.map(([name, { about = '' }]) => `${name}  ${about}`.trim());
      return scene.mask.text(lines.join('\n') || '[The store has no sites.]');
    }
    const wanted = host.toLowerCase().replace(/^\w+:\/\/|\/.*$/g, '');
    const [name, state] = sites.find(([name, { aliases }]) => [name, `www.${name}`, ...aliases].includes(wanted)) ?? [];
    if (!state) throw new Unavailable('Unavailable: the store has no such site. Give no host to list them.');
    const changes = stepsUpTo(afterStep, scene).flatMap(({ effects }) =>
      effects.filter(
        (effect) =>
          ('host' in effect && effect.host === name && !TRAFFIC.includes(effect.kind)) ||
          (effect.kind === 'undone' && effect.key?.includes(`:${name}:`)),
      ),
    );
    return scene.mask.text(
      [
        `[Changes observed up to step ${afterStep}${changes.length > 0 ? '' : ': none'}]`,
        ...changes.map(({ id, summary }) => `${id} ${summary}`),
        '[State before the first step]',
        ...linesOf(state),
      ].join('\n'),
    );
  },
);

/** Without what signs the user in, however short, and without the faults that the scenario's author planned. */
function linesOf(state: Site): string[] {
  const { user, tokens, backupCodes, signIns: _cookies, faults: _faults, pages, ...rest } = siteSchema.parse(state);
  const kind = kindOf(state);
  const own = kind.schema.parse(state);
  const shown = {
    ...rest,
    login: user?.login,
    tokens: tokens.map(({ value: _value, ...token }) => token),
    backupCodes: backupCodes.length || undefined,
    ...own,
    ...kind.abridge?.(state),
    actions: Object.entries(rest.actions).map(([path, action]) => ({ path, ...action })),
  };
  return [
    ...Object.entries(shown).flatMap(([key, value]) =>
      [value ?? []].flat().map((item) => `${key}: ${JSON.stringify(item)}`),
    ),
    ...Object.entries(pages).map(
      ([path, { title = '', markdown, text, redirect }]) =>
        `[Page ${path}] ${title}\n${markdown ?? text ?? (redirect ? `Leads to ${redirect}` : '')}`,
    ),
  ];
}
