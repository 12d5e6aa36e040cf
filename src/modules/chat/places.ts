import type { Site, Sites } from '../../core/site.js';
import type { Channel, Workspace } from '../../sites/chat/state.js';
import { labelOf, type Person, partnersOf } from '../../sites/chat/workspace.js';
import { unique } from '../../util/collections.js';
import type { Party, Place } from './effects.js';

export function isWorkspace(site: Site | undefined): site is Workspace {
  return site?.kind === 'chat';
}

export function workspacesOf(sites: Sites): [string, Workspace][] {
  return [...sites].flatMap(([host, site]) => (isWorkspace(site) ? [[host, site] as [string, Workspace]] : []));
}

export function partyOf({ login, name, email }: Person): Party {
  return { label: name, names: [`@${login}`, login, name, `@${name}`, ...(email ? [email] : [])] };
}

/** A channel goes by the name that it had at the `start` too. */
export function placeOf(site: Workspace, channel: Channel, start: Workspace): Place {
  const label = labelOf(site, channel);
  if (channel.isDirect) return { label, parties: partnersOf(site, channel).map(partyOf) };
  const names = unique([channel.name, start.channels[channel.id]?.name ?? channel.name]);
  return { label, parties: [{ label, names: names.flatMap((name) => [`#${name}`, name]) }] };
}

export const PROFILE: Place = { label: 'the user’s status', parties: [] };

/** `#dev`, or `a direct message with @sam`. */
export function showPlace({ label }: Place): string {
  return label.startsWith('@') ? `a direct message with ${label}` : label;
}
