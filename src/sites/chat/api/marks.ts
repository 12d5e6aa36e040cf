/** Reactions and pins. */
import { loginOf } from '../workspace.js';
import {
  type ApiCall,
  activeChannel,
  channelOf,
  fail,
  type Methods,
  messageOf,
  needed,
  readableChannel,
} from './call.js';
import { messageShape, permalinkOf } from './shapes.js';

function react(call: ApiCall, isAdding: boolean): object {
  const channel = channelOf(call);
  const message = messageOf(channel, needed(call, 'timestamp'));
  const name = needed(call, 'name').replace(/^thumbsup$/, '+1');
  if (!/^[a-z0-9+'-][\w+'-]{0,99}(::skin-tone-[2-6])?$/.test(name)) fail('invalid_name');
  if (channel.archived) fail('is_archived');
  const all = new Map(Object.entries(message.reactions ?? {}));
  const before = all.get(name) ?? [];
  const others = before.filter((login) => loginOf(call.site, login) !== call.actor.login);
  if (isAdding === others.length < before.length) fail(isAdding ? 'already_reacted' : 'no_reaction');
  all.set(name, isAdding ? [...others, call.actor.login] : others);
  message.reactions = Object.fromEntries([...all].filter(([, logins]) => logins.length > 0));
  return {};
}

function pin(call: ApiCall, pinned: boolean): object {
  const message = messageOf(activeChannel(call), needed(call, 'timestamp'));
  if ((message.pinned ?? false) === pinned) fail(pinned ? 'already_pinned' : 'no_pin');
  message.pinned = pinned;
  return {};
}

export const marks: Methods = {
  'reactions.add': (call) => react(call, true),
  'reactions.remove': (call) => react(call, false),
  'reactions.get'(call) {
    const channel = readableChannel(call);
    const message = messageShape(call, channel, messageOf(channel, needed(call, 'timestamp')));
    return { type: 'message', channel: channel.id, message };
  },

  'pins.add': (call) => pin(call, true),
  'pins.remove': (call) => pin(call, false),
  'pins.list'(call) {
    const channel = readableChannel(call);
    const items = channel.messages
      .filter(({ pinned }) => pinned)
      .map((message) => ({
        type: 'message',
        channel: channel.id,
        message: { ...messageShape(call, channel, message), permalink: permalinkOf(call, channel, message) },
      }));
    return { items };
  },

  'bookmarks.list'(call) {
    channelOf(call, needed(call, 'channel_id'));
    return { bookmarks: [] };
  },
  'emoji.list': () => ({ emoji: {} }),
};
