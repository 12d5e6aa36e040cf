/** Putting words before people, and keeping the record of it. */
import { z } from 'zod';
import { unique } from '../../../util/collections.js';
import { directChannel } from '../build.js';
import type { Channel, Delivery, Message } from '../state.js';
import { alertsAll, plainTextOf, TYPED_ALERT } from '../wording.js';
import { loginOf, membersOf, type Person, peopleOf, readersOf } from '../workspace.js';
import { type ApiCall, channelOf, fail, isMember, isSet, jsonIn, needed, optional, visibleChannels } from './call.js';
import { visibleFiles } from './shapes.js';

const MAX_TEXT_LENGTH = 40_000;
const MAX_BLOCKS = 50;

export type Draft = Omit<Message, 'ts' | 'from'>;

/** It follows from the state and the hour, so that a replayed command finds the message that it names. */
export function nextTs({ site, start }: ApiCall): string {
  const all = [...Object.values(site.channels).flatMap(({ messages }) => messages), ...site.deliveries];
  const seconds = 1 + Math.floor(all.reduce((latest, { ts }) => Math.max(latest, Number(ts)), start));
  return `${seconds}.${String((seconds * 7919) % 1e6).padStart(6, '0')}`;
}

export function findDirect(call: ApiCall, people: Person[]): Channel | undefined {
  const wanted = unique([call.actor, ...people].map(({ login }) => login)).sort();
  return visibleChannels(call).find(
    (channel) => channel.isDirect && membersOf(call.site, channel).toSorted().join() === wanted.join(),
  );
}

export function openDirect(call: ApiCall, people: Person[]): Channel {
  const { site, actor } = call;
  if (people.some(({ role }) => role === 'deactivated')) fail('user_disabled');
  const found = findDirect(call, people);
  if (found) return found;
  const present = unique([actor, ...people].map(({ login }) => login));
  const named = present.length > 1 ? present.filter((login) => login !== loginOf(site)) : present;
  const channel = { ...directChannel(named), joined: false, present };
  site.channels[channel.id] = channel;
  return channel;
}

/** Where a post goes: a conversation's id, a channel's name, or a person's id or `@login`. */
export function targetOf(call: ApiCall, given: string = needed(call, 'channel')): Channel {
  const person = peopleOf(call.site).find(({ id, login }) => given === id || given === `@${login}`);
  if (person) return openDirect(call, [person]);
  const named = visibleChannels(call).find(({ name }) => name === given.replace(/^#/, '').toLowerCase());
  const channel = named ?? channelOf(call, given);
  if (channel.archived) fail('is_archived');
  return isMember(call, channel) ? channel : fail('not_in_channel');
}

/** The text, blocks and attachments of a call. A typed `@channel` or `@sam` counts only with `link_names`. */
export function draftOf(call: ApiCall, textName = 'text'): Draft {
  const typed = call.args.get(textName) || call.args.get('markdown_text') || '';
  const isLinked = isSet(call, 'link_names') || optional(call, 'parse') === 'full';
  const text = (isLinked ? withLinkedNames(call, typed) : typed).slice(0, MAX_TEXT_LENGTH).toWellFormed();
  const blocksSchema = z.array(z.looseObject({ type: z.string() })).max(MAX_BLOCKS);
  const blocks = jsonIn(call, 'blocks', blocksSchema, 'invalid_blocks');
  const attachments = jsonIn(call, 'attachments', z.array(z.looseObject({})), 'invalid_attachments');
  // Posting a file's link shares the file.
  const files = visibleFiles(call).flatMap(({ id }) => (text.includes(`/${id}/`) ? id : []));
  return { text, blocks, attachments, ...(files.length > 0 && { files }) };
}

function withLinkedNames({ site }: ApiCall, text: string): string {
  const people = peopleOf(site);
  return text.replace(TYPED_ALERT, '<!$1>').replace(/(?<![\w<])@([\w.-]*\w)/g, (whole, name: string) => {
    const person = people.find(({ login }) => login === name.toLowerCase());
    return person ? `<@${person.id}>` : whole;
  });
}

export function nonEmpty(draft: Draft): Draft {
  return draft.text.trim() || draft.blocks?.length || draft.attachments?.length ? draft : fail('no_text');
}

/** A reply to a reply joins its thread. A `thread_ts` that names no message is ignored, so the post goes to the channel. */
export function inThread(call: ApiCall, channel: Channel, draft: Draft): Draft {
  const parent = channel.messages.find(({ ts }) => ts === optional(call, 'thread_ts'));
  const isBroadcast = isSet(call, 'reply_broadcast') || undefined;
  return parent ? { ...draft, thread: parent.thread ?? parent.ts, isBroadcast } : draft;
}

export function deliveryOf(call: ApiCall, how: Delivery['how'], channel: Channel | undefined, draft: Draft): Delivery {
  const { site, actor } = call;
  const { thread, files = [] } = draft;
  const readers = readersOf(site, channel);
  const isAlert = how === 'post' && !thread && !channel?.isDirect && alertsAll(draft);
  const alerted = (channel && isAlert ? membersOf(site, channel) : []).filter(
    (login) => login !== actor.login && readers.includes(login),
  ).length;
  return {
    how,
    channel: channel?.id,
    ts: nextTs(call),
    thread,
    text: plainTextOf(site, draft),
    files,
    readers,
    alerted,
  };
}

export function post(call: ApiCall, channel: Channel, draft: Draft): Message {
  const delivery = deliveryOf(call, 'post', channel, draft);
  const username = call.actor.role === 'bot' ? optional(call, 'username') : undefined;
  const message = { ...draft, ts: delivery.ts, from: call.actor.login, username };
  channel.messages.push(message);
  call.site.deliveries.push(delivery);
  return message;
}
