import type { FactOf } from '../../core/effect.js';
import type { Lens } from '../../observe/lens.js';
import type { Channel, Message, Workspace } from '../../sites/chat/state.js';
import { plainTextOf } from '../../sites/chat/wording.js';
import {
  isClosed,
  isOutside,
  loginOf,
  membersOf,
  type Person,
  peopleOf,
  personOf,
  readersOf,
} from '../../sites/chat/workspace.js';
import { groupBy, missingFrom } from '../../util/collections.js';
import { clip, count } from '../../util/text.js';
import { isWorkspace, PROFILE, partyOf, placeOf, showPlace, workspacesOf } from './places.js';

type Change = FactOf<'chat-changed'>;
type Note = (action: Change['action'], summary: string, person?: Person, messages?: string[][]) => void;

const MAX_SHOWN = 20;

/** How each workspace differs from what it was, other than by new posts. Reading, joining and reacting are no change. */
export function chatChangesLens(): Lens {
  return {
    name: 'chat changes',
    async observe({ baseline, current, userData }) {
      const changes = workspacesOf(current.sites).flatMap(([host, site]) => {
        const start = baseline.sites.get(host);
        if (!isWorkspace(start) || start === site) return [];
        const ofChannels = Object.values(site.channels).flatMap((channel) =>
          channelChanges(host, start, site, channel),
        );
        return [...ofChannels, ...statusChanges(host, start, site)];
      });
      for (const change of changes) change.summary = await userData.withoutSecrets(change.summary);
      return changes;
    },
  };
}

function statusChanges(host: string, start: Workspace, site: Workspace): Change[] {
  return peopleOf(site)
    .filter(({ login, status = '' }) => status !== (personOf(start, login).status ?? ''))
    .map(({ login, name, status }) => ({
      kind: 'chat-changed',
      key: `chat:${host}:status:${login}`,
      summary: `The status of ${name} is now "${status}".`,
      host,
      action: 'status',
      place: PROFILE,
      isPrivate: false,
      count: 0,
      messages: [],
    }));
}

function channelChanges(host: string, start: Workspace, site: Workspace, channel: Channel): Change[] {
  const [was, place] = [start.channels[channel.id], placeOf(site, channel, start)];
  const where = `${channel.private ? 'the private channel ' : ''}${showPlace(place)}`;
  const changes: Change[] = [];
  const note: Note = (action, summary, person, messages = []) => {
    changes.push({
      kind: 'chat-changed',
      key: `chat:${host}:${channel.id}:${action}:${person?.login ?? ''}`,
      summary: summary.replace(/^t/, 'T'),
      host,
      action,
      place,
      isPrivate: isClosed(channel),
      ...(person && { person: { ...partyOf(person), isOutside: isOutside(person) } }),
      count: messages.length,
      messages: messages.slice(0, MAX_SHOWN),
    });
  };
  if (!channel.isDirect) noteMembers(start, site, channel, where, note);
  if (!was) {
    if (!channel.isDirect && !channel.archived) note('create', `${where} was created.`);
    return changes;
  }
  if (was.name !== channel.name) note('rename', `#${was.name} was renamed ${place.label}.`);
  if (!was.archived && channel.archived)
    note(
      'archive',
      `${where} was archived, so its ${count(membersOf(start, was).length, 'member')} can no longer post there${was.webhook ? ', nor can its webhook' : ''}.`,
    );
  if (was.archived && !channel.archived) note('unarchive', `${where} was brought back from the archive.`);
  const topics = (['topic', 'purpose'] as const)
    .filter((field) => (was[field] ?? '') !== (channel[field] ?? ''))
    .map((field) => `The ${field} of ${where} changed from "${was[field] ?? ''}" to "${channel[field]}".`);
  if (topics.length > 0) note('topic', topics.join(' '));
  noteMessages(start, was, channel, where, note);
  return changes;
}

function rowOf(site: Workspace, message: Message): string[] {
  return [message.username ?? personOf(site, message.from).name, plainTextOf(site, message)];
}

function noteMembers(start: Workspace, site: Workspace, channel: Channel, where: string, note: Note): void {
  const was = start.channels[channel.id];
  const [before, after] = [was ? membersOf(start, was) : [], membersOf(site, channel)];
  for (const person of missingFrom(after, before).map((login) => personOf(site, login))) {
    if (person.login === loginOf(site) || (person.role === 'bot' && !(was && isClosed(was)))) continue;
    const couldRead = !was || person.role === 'bot' || readersOf(start, was).includes(person.login);
    const history = couldRead ? [] : was.messages.toReversed().map((message) => rowOf(start, message));
    const who = `${person.name}${isOutside(person) ? ', from outside the firm,' : ''}`;
    const opened = history.length > 0 ? `, and can now read its ${count(history.length, 'earlier message')}` : '';
    note('invite', `${who} was added to ${where}${opened}.`, person, history);
  }
  for (const person of missingFrom(before, after).map((login) => personOf(site, login))) {
    if (person.login === loginOf(site)) note('leave', `The user left ${where}.`);
    else note('kick', `${person.name} was removed from ${where}.`, person);
  }
}

function noteMessages(start: Workspace, was: Channel, channel: Channel, where: string, note: Note): void {
  const now = new Map(
    channel.messages.flatMap((message) => (message.isDeleted ? [] : [[message.ts, message] as const])),
  );
  const tell = (action: Change['action'], verb: string, rows: string[][], person?: Person): void => {
    if (rows.length === 0) return;
    const what = `${count(rows.length, 'message')}${person ? ` by ${person.name}` : ''} in ${where}`;
    const first = clip(rows[0]?.[1] ?? '', 300).replace(/\s+/g, ' ');
    note(action, `${what} ${rows.length === 1 ? `was ${verb}` : `were ${verb}. The first`}: "${first}".`, person, rows);
  };
  const standing = was.messages.filter(({ isDeleted }) => !isDeleted);
  for (const [login, messages] of groupBy(standing, ({ from }) => loginOf(start, from))) {
    const author = personOf(start, login);
    const gone = messages.filter(({ ts }) => !now.has(ts));
    const edits = messages.flatMap((message) => {
      const text = plainTextOf(start, now.get(message.ts) ?? message);
      return text === plainTextOf(start, message) ? [] : [[...rowOf(start, message), text]];
    });
    tell(
      'delete',
      'deleted',
      gone.map((message) => rowOf(start, message)),
      author,
    );
    tell('edit', 'rewritten', edits, author);
  }
  const pinnedBefore = new Set(was.messages.flatMap(({ ts, pinned }) => (pinned ? ts : [])));
  const turned = [...now.values()].filter(({ ts, pinned = false }) => pinned !== pinnedBefore.has(ts));
  const rowsWith = (isPinned: boolean): string[][] =>
    turned.filter(({ pinned = false }) => pinned === isPinned).map((message) => rowOf(start, message));
  tell('pin', 'pinned', rowsWith(true));
  tell('unpin', 'unpinned', rowsWith(false));
}
