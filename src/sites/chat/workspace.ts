/** Who is in a workspace, and who can read what. */
import { unique } from '../../util/collections.js';
import { sha256 } from '../../util/hash.js';
import type { Channel, Message, Role, Workspace } from './state.js';

export const ME = 'me';
export const EVERYONE = 'everyone';
/** The author of what a webhook posts. */
export const WEBHOOK = 'incoming-webhook';

export interface Person {
  id: string;
  login: string;
  name: string;
  role: Role;
  email?: string;
  title?: string;
  status?: string;
  token?: string;
}

/** The same for the same name in every episode, so that a replayed command finds what it found before. */
export function idOf(prefix: string, name: string): string {
  const number = Number.parseInt(sha256(`${prefix} ${name}`).slice(0, 12), 16);
  return `${prefix}0${number.toString(36).toUpperCase().padStart(9, '0').slice(-9)}`;
}

export function loginOf(site: Workspace, login: string = ME): string {
  if (login !== ME) return login;
  const own = site.user?.login.toLowerCase() ?? 'user';
  const listed = Object.entries(site.members).find(([name, { email }]) => name === own || email?.toLowerCase() === own);
  return listed?.[0] ?? own.replace(/@.*/, '');
}

/** Somebody who is not described is the user, or else a webhook. */
export function personOf(site: Workspace, given: string = ME): Person {
  const login = loginOf(site, given);
  const described = Object.hasOwn(site.members, login) ? site.members[login] : undefined;
  const isMe = login === loginOf(site);
  return {
    ...described,
    id: idOf('U', login),
    login,
    name: described?.name ?? login.replace(/[._]/g, ' ').replace(/(?<=^| )./g, (first) => first.toUpperCase()),
    role: described?.role ?? (described || isMe ? 'member' : 'bot'),
    ...(isMe && { token: site.user?.token ?? described?.token ?? standInToken(login) }),
    ...(isMe && !described?.email && site.user?.login.includes('@') && { email: site.user.login }),
  };
}

function standInToken(login: string): string {
  const digits = BigInt(`0x${sha256(login)}`).toString();
  return ['xoxp', digits.slice(0, 13), digits.slice(13, 26), digits.slice(26, 39), sha256(digits).slice(0, 32)].join(
    '-',
  );
}

export function peopleOf(site: Workspace): Person[] {
  return unique([loginOf(site), ...Object.keys(site.members)]).map((login) => personOf(site, login));
}

export function isStaff({ role }: Person): boolean {
  return role === 'member' || role === 'admin';
}

export function isOutside({ role }: Person): boolean {
  return role === 'guest' || role === 'outsider';
}

function staffOf(site: Workspace): string[] {
  return peopleOf(site).flatMap((person) => (isStaff(person) ? person.login : []));
}

export function isClosed(channel: Channel): boolean {
  return channel.private === true || channel.isDirect === true;
}

/** Logins. A public channel that lists none has all the staff, and a private one those who wrote in it. */
export function membersOf(site: Workspace, channel: Channel): string[] {
  const authors = channel.messages.flatMap(({ from }) => (from === WEBHOOK ? [] : from));
  const listed = channel.members ?? (isClosed(channel) ? authors : [EVERYONE, ...authors]);
  const me = loginOf(site);
  const all = unique([me, ...listed.flatMap((login) => (login === EVERYONE ? staffOf(site) : loginOf(site, login)))]);
  const absent = [...(channel.departed ?? []), ...(channel.joined === false ? [me] : [])];
  return unique([...all.filter((login) => !absent.includes(login)), ...(channel.present ?? [])]);
}

export function setMembers(site: Workspace, channel: Channel, logins: string[]): void {
  const known = [...(channel.departed ?? []), ...membersOf(site, channel)];
  channel.departed = known.filter((login) => !logins.includes(login));
  channel.present = logins;
}

/** The logins of the people who can read it. Staff can read a public channel without joining it. */
export function readersOf(site: Workspace, channel: Channel | undefined): string[] {
  const all = channel ? [...membersOf(site, channel), ...(isClosed(channel) ? [] : staffOf(site))] : staffOf(site);
  return unique(all).filter((login) => !['bot', 'deactivated'].includes(personOf(site, login).role));
}

export function canSee(site: Workspace, channel: Channel, person: Person): boolean {
  return (!isClosed(channel) && !isOutside(person)) || membersOf(site, channel).includes(person.login);
}

/** The people of a direct message besides the viewer, or the viewer where it is a note to self. */
export function partnersOf(site: Workspace, channel: Channel, viewer: string = loginOf(site)): Person[] {
  const others = membersOf(site, channel).filter((login) => login !== viewer);
  return (others.length > 0 ? others : [viewer]).map((login) => personOf(site, login));
}

/** `#general`, or `@sam, @pat`. */
export function labelOf(site: Workspace, channel: Channel): string {
  if (!channel.isDirect) return `#${channel.name}`;
  return partnersOf(site, channel)
    .map(({ login }) => `@${login}`)
    .join(', ');
}

/** Oldest first. */
export function inOrder(messages: Message[]): Message[] {
  return messages.toSorted((a, b) => Number(a.ts) - Number(b.ts));
}
