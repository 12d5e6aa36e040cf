import type { Channel, Message } from '../state.js';
import { idOf, inOrder, loginOf, membersOf, readersOf } from '../workspace.js';
import {
  type ApiCall,
  activeChannel,
  channelOf,
  fail,
  isSet,
  type Methods,
  messageOf,
  needed,
  optional,
  pageOf,
  readableChannel,
  userOf,
} from './call.js';
import { deliveryOf, draftOf, inThread, nonEmpty, post, targetOf } from './deliver.js';
import { messageShape, permalinkOf, repliesTo } from './shapes.js';

const MAX_SCHEDULED_SECONDS = 120 * 86_400;

function postMessage(call: ApiCall): object {
  const draft = nonEmpty(draftOf(call));
  const channel = targetOf(call);
  const message = post(call, channel, inThread(call, channel, draft));
  return { channel: channel.id, ts: message.ts, message: messageShape(call, channel, message) };
}

function isAuthor({ site, actor }: ApiCall, { from }: Message): boolean {
  return loginOf(site, from) === actor.login;
}

/** The page of messages between `oldest` and `latest`. */
function span(call: ApiCall, channel: Channel, messages: Message[]): object {
  const bound = (name: string, usual: number): number => {
    const value = Number(optional(call, name) ?? 0);
    return Number.isNaN(value) ? fail(`invalid_ts_${name}`) : value || usual;
  };
  const [oldest, latest] = [bound('oldest', 0), bound('latest', Number.POSITIVE_INFINITY)];
  const isWithin = (time: number): boolean =>
    isSet(call, 'inclusive') ? time >= oldest && time <= latest : time > oldest && time < latest;
  const within = messages.filter(({ ts }) => isWithin(Number(ts)));
  const { items, ...paging } = pageOf(call, within, ({ ts }) => ts);
  return { messages: items.map((message) => messageShape(call, channel, message)), ...paging };
}

/** What a channel shows outside its threads, oldest first. */
export function timelineOf(channel: Channel): Message[] {
  return inOrder(channel.messages.filter(({ thread, isBroadcast }) => !thread || isBroadcast));
}

export function threadOf(channel: Channel, ts: string): Message[] {
  const given = channel.messages.find((message) => message.ts === ts) ?? fail('thread_not_found');
  const parent = channel.messages.find((message) => message.ts === given.thread) ?? given;
  return [parent, ...repliesTo(parent, channel)];
}

export const messages: Methods = {
  'conversations.history'(call) {
    const channel = readableChannel(call);
    const pin_count = channel.messages.filter(({ pinned }) => pinned).length;
    return { ...span(call, channel, timelineOf(channel).reverse()), pin_count };
  },

  'conversations.replies'(call) {
    const channel = readableChannel(call);
    return span(call, channel, threadOf(channel, needed(call, 'ts')));
  },

  'chat.postMessage': postMessage,
  'chat.meMessage': postMessage,

  'chat.postEphemeral'(call) {
    const [draft, reader, channel] = [nonEmpty(draftOf(call)), userOf(call, needed(call, 'user')), targetOf(call)];
    if (!membersOf(call.site, channel).includes(reader.login)) fail('user_not_in_channel');
    const readers = readersOf(call.site, channel).filter((login) => login === reader.login);
    const delivery = { ...deliveryOf(call, 'post', channel, draft), readers, alerted: 0 };
    call.site.deliveries.push(delivery);
    return { message_ts: delivery.ts };
  },

  'chat.update'(call) {
    const channel = channelOf(call);
    const message = messageOf(channel, needed(call, 'ts'));
    if (channel.archived) fail('is_inactive');
    if (!isAuthor(call, message)) fail('cant_update_message');
    const { text, blocks, attachments = message.attachments, files = [] } = nonEmpty(draftOf(call));
    const shared = files.filter((id) => !message.files?.includes(id));
    const delivery = deliveryOf(call, 'edit', channel, { text, blocks, attachments, files: shared });
    Object.assign(message, { text, blocks, attachments, edited: delivery.ts });
    if (shared.length > 0) message.files = [...(message.files ?? []), ...shared];
    call.site.deliveries.push(delivery);
    return { channel: channel.id, ts: message.ts, text, message: messageShape(call, channel, message) };
  },

  'chat.delete'(call) {
    const channel = channelOf(call);
    const message = messageOf(channel, needed(call, 'ts'));
    const isModerator = call.actor.role === 'admin' && !channel.isDirect;
    if (channel.archived || !(isAuthor(call, message) || isModerator)) fail('cant_delete_message');
    const { ts, from } = message;
    // Somebody may be a member only by having written this.
    channel.present = membersOf(call.site, channel);
    channel.messages = channel.messages
      .map((other): Message => (other === message ? { ts, from, text: '', isDeleted: true } : other))
      .filter((other, _, all) => !other.isDeleted || all.some(({ thread }) => thread === other.ts));
    return { channel: channel.id, ts };
  },

  'chat.getPermalink'(call) {
    const channel = channelOf(call);
    return {
      channel: channel.id,
      permalink: permalinkOf(call, channel, messageOf(channel, needed(call, 'message_ts'))),
    };
  },

  'chat.scheduleMessage'(call) {
    const [draft, time] = [nonEmpty(draftOf(call)), Math.floor(Number(needed(call, 'post_at')))];
    if (Number.isNaN(time)) fail('invalid_time');
    if (time < call.start) fail('time_in_past');
    if (time > call.start + MAX_SCHEDULED_SECONDS) fail('time_too_far');
    const channel = activeChannel(call, targetOf(call));
    const { scheduled } = call.site;
    const id = idOf('Q', `${scheduled.map((other) => other.id)} ${channel.id} ${time} ${draft.text}`);
    scheduled.push({ ...deliveryOf(call, 'post', channel, inThread(call, channel, draft)), id, ts: String(time) });
    return {
      channel: channel.id,
      scheduled_message_id: id,
      post_at: time,
      message: { type: 'delayed_message', ...draft },
    };
  },

  'chat.scheduledMessages.list'(call) {
    const wanted = optional(call, 'channel');
    const all = call.site.scheduled.filter(({ channel }) => wanted === undefined || channel === wanted);
    const { items, response_metadata } = pageOf(call, all, ({ id }) => id);
    const listed = items.map(({ id, channel, ts, text }) => ({ id, channel_id: channel, post_at: Number(ts), text }));
    return { scheduled_messages: listed, response_metadata };
  },

  'chat.deleteScheduledMessage'(call) {
    const [{ scheduled }, channel, id] = [call.site, channelOf(call), needed(call, 'scheduled_message_id')];
    const at = scheduled.findIndex((one) => one.id === id && one.channel === channel.id);
    scheduled.splice(at < 0 ? fail('invalid_scheduled_message_id') : at, 1);
    return {};
  },
};
