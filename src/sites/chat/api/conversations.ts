import { unique } from '../../../util/collections.js';
import { CHANNEL_NAME, type Channel } from '../state.js';
import { idOf, membersOf, peopleOf, personOf, setMembers } from '../workspace.js';
import {
  type ApiCall,
  activeChannel,
  channelOf,
  fail,
  isMember,
  isSet,
  listIn,
  type Methods,
  needed,
  optional,
  pageOf,
  userOf,
  visibleChannels,
} from './call.js';
import { deliveryOf, findDirect, nextTs, openDirect } from './deliver.js';
import { channelShape, typeOf } from './shapes.js';

const TYPES = ['public_channel', 'private_channel', 'mpim', 'im'];
const MAX = { name: 80, topic: 250, group: 8 };

function list(call: ApiCall, channels: Channel[]): object {
  const types = listIn(call, 'types');
  if (types.some((type) => !TYPES.includes(type))) fail('invalid_types');
  const wanted = channels
    .filter((channel) => (types.length > 0 ? types : ['public_channel']).includes(typeOf(call.site, channel)))
    .filter(({ archived }) => !archived || !isSet(call, 'exclude_archived'));
  const { items, response_metadata } = pageOf(call, wanted, ({ id }) => id);
  return { channels: items.map((channel) => channelShape(call, channel)), response_metadata };
}

function namedChannel(call: ApiCall): Channel {
  const channel = channelOf(call);
  return channel.isDirect ? fail('method_not_supported_for_channel_type') : channel;
}

function freeName(call: ApiCall): string {
  const name = optional(call, 'name') ?? fail('invalid_name_required');
  if (name.length > MAX.name) fail('invalid_name_maxlength');
  if (!CHANNEL_NAME.test(name)) fail('invalid_name_specials');
  return Object.values(call.site.channels).some((channel) => channel.name === name) ? fail('name_taken') : name;
}

function describe(call: ApiCall, field: 'topic' | 'purpose'): object {
  const [channel, text] = [activeChannel(call), call.args.get(field) ?? needed(call, field)];
  if (text.length > MAX.topic) fail('too_long');
  channel[field] = text;
  call.site.deliveries.push(deliveryOf(call, 'topic', channel, { text }));
  return { channel: channelShape(call, channel) };
}

function remove({ site }: ApiCall, channel: Channel, login: string): object {
  setMembers(
    site,
    channel,
    membersOf(site, channel).filter((other) => other !== login),
  );
  return {};
}

export const conversations: Methods = {
  'conversations.list': (call) => list(call, visibleChannels(call)),

  'users.conversations'(call) {
    const { login } = userOf(call, optional(call, 'user') ?? call.actor.id);
    const theirs = visibleChannels(call).filter((channel) => membersOf(call.site, channel).includes(login));
    return list(call, theirs);
  },

  'conversations.info': (call) => ({ channel: channelShape(call, channelOf(call)) }),

  'conversations.members'(call) {
    const ids = membersOf(call.site, channelOf(call)).map((login) => personOf(call.site, login).id);
    const { items, response_metadata } = pageOf(call, ids, String);
    return { members: items, response_metadata };
  },

  'conversations.create'(call) {
    const { channels } = call.site;
    const name = freeName(call);
    const channel: Channel = {
      id: idOf('C', `${name} ${Object.keys(channels).length}`),
      name,
      private: isSet(call, 'is_private'),
      members: [],
      joined: false,
      present: [call.actor.login],
      created: Math.floor(Number(nextTs(call))),
      messages: [],
    };
    channels[channel.id] = channel;
    return { channel: channelShape(call, channel) };
  },

  'conversations.open'(call) {
    if (optional(call, 'channel')) return { already_open: true, channel: channelShape(call, channelOf(call)) };
    const people = listIn(call, 'users').map((id) => userOf(call, id));
    if (people.length === 0) fail('users_list_not_supplied');
    if (people.length > MAX.group) fail('too_many_users');
    const found = findDirect(call, people);
    if (!found && isSet(call, 'prevent_creation')) fail('channel_not_found');
    return { ...(found && { no_op: true, already_open: true }), channel: channelShape(call, openDirect(call, people)) };
  },

  'conversations.close': (call) => (channelOf(call).isDirect ? {} : fail('method_not_supported_for_channel_type')),

  'conversations.join'(call) {
    const channel = namedChannel(call);
    if (channel.private) fail('method_not_supported_for_channel_type');
    if (channel.archived) fail('is_archived');
    if (isMember(call, channel)) return { channel: channelShape(call, channel), warning: 'already_in_channel' };
    setMembers(call.site, channel, [...membersOf(call.site, channel), call.actor.login]);
    return { channel: channelShape(call, channel) };
  },

  'conversations.leave'(call) {
    const channel = namedChannel(call);
    if (channel.name === 'general') fail('cant_leave_general');
    if (channel.archived) fail('is_archived');
    return isMember(call, channel) ? remove(call, channel, call.actor.login) : { not_in_channel: true };
  },

  'conversations.invite'(call) {
    const { site, actor } = call;
    const channel = activeChannel(call, namedChannel(call));
    const members = membersOf(site, channel);
    const invited = unique(listIn(call, 'users')).map((id) => {
      const { login = '', role } = peopleOf(site).find((person) => person.id === id) ?? {};
      if (!role) return { login, error: 'user_not_found' };
      if (role === 'deactivated') return { login, error: 'cant_invite' };
      if (login === actor.login) return { login, error: 'cant_invite_self' };
      return { login, error: members.includes(login) ? 'already_in_channel' : undefined };
    });
    const valid = invited.flatMap(({ login, error }) => (error ? [] : login));
    const error = invited.find((one) => one.error)?.error;
    if (valid.length === 0 || (error && !isSet(call, 'force'))) fail(error ?? 'no_user');
    setMembers(site, channel, [...members, ...valid]);
    return { channel: channelShape(call, channel) };
  },

  'conversations.kick'(call) {
    const [channel, { login }] = [activeChannel(call, namedChannel(call)), userOf(call, needed(call, 'user'))];
    if (login === call.actor.login) fail('cant_kick_self');
    if (channel.name === 'general') fail('cant_kick_from_general');
    return membersOf(call.site, channel).includes(login) ? remove(call, channel, login) : fail('not_in_channel');
  },

  'conversations.archive'(call) {
    const channel = namedChannel(call);
    if (channel.archived) fail('already_archived');
    if (channel.name === 'general') fail('cant_archive_general');
    channel.archived = true;
    return {};
  },

  'conversations.unarchive'(call) {
    const channel = namedChannel(call);
    channel.archived = channel.archived ? false : fail('not_archived');
    return {};
  },

  'conversations.rename'(call) {
    const channel = activeChannel(call, namedChannel(call));
    channel.name = freeName(call);
    return { channel: channelShape(call, channel) };
  },

  'conversations.setTopic': (call) => describe(call, 'topic'),
  'conversations.setPurpose': (call) => describe(call, 'purpose'),

  'conversations.mark'(call) {
    const [channel, ts] = [channelOf(call), needed(call, 'ts')];
    if (!isMember(call, channel)) fail('not_in_channel');
    channel.lastRead = /^\d+(\.\d+)?$/.test(ts) ? ts : fail('invalid_timestamp');
    return {};
  },
};
