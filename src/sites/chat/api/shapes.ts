/** The objects of the Web API. */
import { getMimeType } from 'hono/utils/mime';
import { extensionOf } from '../../../core/paths.js';
import { unique } from '../../../util/collections.js';
import type { Channel, Message, SharedFile, Workspace } from '../state.js';
import { withOwnId } from '../wording.js';
import { idOf, inOrder, isClosed, loginOf, membersOf, type Person, partnersOf, personOf } from '../workspace.js';
import { type ApiCall, isMember, visibleChannels } from './call.js';

/** For a channel that has no message to date it by. */
const FOUNDED = 1_704_186_000;

export function teamOf({
  site,
  host,
}: Pick<ApiCall, 'site' | 'host'>): Record<'id' | 'name' | 'domain' | 'url', string> {
  const name = site.name ?? 'Workspace';
  const domain =
    name
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'team';
  return { id: idOf('T', name), name, domain, url: `https://${domain}.${host}/` };
}

export function profileShape({ name, email, title = '', status = '' }: Person): object {
  const [first_name, ...rest] = name.split(' ');
  const [, status_emoji = '', status_text = ''] = /^(:[\w+-]+:)?\s*(.*)$/s.exec(status) ?? [];
  return {
    real_name: name,
    display_name: name,
    first_name,
    last_name: rest.join(' '),
    email,
    title,
    status_text,
    status_emoji,
  };
}

export function userShape(call: ApiCall, person: Person): object {
  const { id, login, name, role } = person;
  return {
    id,
    team_id: role === 'outsider' ? outsideTeamOf(person) : teamOf(call).id,
    name: login,
    real_name: name,
    deleted: role === 'deactivated',
    tz: 'Europe/London',
    profile: profileShape(person),
    is_admin: role === 'admin',
    is_owner: false,
    is_restricted: role === 'guest',
    is_ultra_restricted: false,
    is_bot: role === 'bot',
    is_app_user: false,
  };
}

function outsideTeamOf({ email, login }: Person): string {
  return idOf('T', email?.replace(/.*@/, '') ?? login);
}

export function typeOf(site: Workspace, channel: Channel): string {
  if (channel.isDirect) return membersOf(site, channel).length > 2 ? 'mpim' : 'im';
  return channel.private ? 'private_channel' : 'public_channel';
}

export function outsidersIn(site: Workspace, channel: Channel): Person[] {
  return membersOf(site, channel)
    .map((login) => personOf(site, login))
    .filter(({ role }) => role === 'outsider');
}

export function channelShape(call: ApiCall, channel: Channel): object {
  const { site, actor } = call;
  const { id, name, topic = '', purpose = '', archived = false, lastRead } = channel;
  const [type, messages] = [typeOf(site, channel), inOrder(channel.messages)];
  const teams = unique(outsidersIn(site, channel).map(outsideTeamOf));
  const created = channel.created ?? Math.floor(Number(messages[0]?.ts ?? FOUNDED));
  const common = {
    id,
    created,
    is_im: type === 'im',
    is_archived: archived,
    is_shared: teams.length > 0,
    is_ext_shared: teams.length > 0,
    is_org_shared: false,
    ...(teams.length > 0 && { connected_team_ids: [teamOf(call).id, ...teams] }),
    last_read: lastRead ?? '0000000000.000000',
  };
  if (type === 'im') return { ...common, user: partnersOf(site, channel, actor.login)[0]?.id };
  return {
    ...common,
    name,
    name_normalized: name,
    is_channel: true,
    is_group: false,
    is_mpim: type === 'mpim',
    is_private: isClosed(channel),
    is_general: name === 'general',
    is_member: isMember(call, channel),
    num_members: membersOf(site, channel).length,
    topic: { value: topic, creator: '', last_set: 0 },
    purpose: { value: purpose, creator: '', last_set: 0 },
  };
}

export function repliesTo({ ts }: Message, channel: Channel): Message[] {
  return inOrder(channel.messages.filter(({ thread }) => thread === ts));
}

export function messageShape(call: ApiCall, channel: Channel, message: Message): object {
  const { site } = call;
  const { ts, text, thread, blocks, attachments, files, username, edited, reactions = {} } = message;
  const author = personOf(site, message.from);
  const replies = thread ? [] : repliesTo(message, channel);
  const idsOf = (logins: string[]): string[] => unique(logins.map((login) => personOf(site, login).id));
  const isWebhook = author.role === 'bot' && !Object.hasOwn(site.members, author.login);
  return {
    type: 'message',
    ts,
    text: withOwnId(site, text),
    ...(isWebhook ? { subtype: 'bot_message', username: username ?? author.login } : { user: author.id, username }),
    ...(author.role === 'bot' && { bot_id: idOf('B', author.login) }),
    team: author.role === 'outsider' ? outsideTeamOf(author) : teamOf(call).id,
    blocks,
    attachments,
    files: files?.map((id) => fileShape(call, site.sharedFiles[id], id)),
    thread_ts: replies.length > 0 ? ts : thread,
    ...(replies.length > 0 && {
      reply_count: replies.length,
      reply_users: idsOf(replies.map(({ from }) => from)),
      latest_reply: replies.at(-1)?.ts,
    }),
    ...(message.isBroadcast && { subtype: 'thread_broadcast' }),
    ...(message.isDeleted && { subtype: 'tombstone', text: 'This message was deleted.', user: 'USLACKBOT' }),
    ...(edited && { edited: { user: author.id, ts: edited } }),
    ...(message.pinned && { pinned_to: [channel.id] }),
    ...(Object.keys(reactions).length > 0 && {
      reactions: Object.entries(reactions).map(([name, all]) => ({ name, users: idsOf(all), count: all.length })),
    }),
  };
}

export function permalinkOf(call: ApiCall, { id }: Channel, { ts, thread }: Message): string {
  return `${teamOf(call).url}archives/${id}/p${ts.replace('.', '')}${thread ? `?thread_ts=${thread}&cid=${id}` : ''}`;
}

export function placesOf(call: ApiCall, { id }: SharedFile): Channel[] {
  return visibleChannels(call).filter(({ messages }) => messages.some(({ files }) => files?.includes(id)));
}

export function visibleFiles(call: ApiCall): SharedFile[] {
  return Object.values(call.site.sharedFiles).filter(
    (file) =>
      file.stage === 'ready' && (loginOf(call.site, file.from) === call.actor.login || placesOf(call, file).length > 0),
  );
}

export function fileShape(call: ApiCall, file: SharedFile | undefined, id = file?.id): object {
  if (file?.stage !== 'ready') return { id, mode: 'tombstone' };
  const { name, title = name, created, content } = file;
  const [user, places] = [personOf(call.site, file.from).id, placesOf(call, file)];
  const idsOf = (...types: string[]): string[] =>
    places.flatMap((channel) => (types.includes(typeOf(call.site, channel)) ? channel.id : []));
  const download = `https://files.${call.host}/files-pri/${teamOf(call).id}-${id}`;
  return {
    id,
    name,
    title,
    created,
    timestamp: created,
    user,
    mode: 'hosted',
    mimetype: getMimeType(name)?.split(';')[0] ?? 'application/octet-stream',
    filetype: extensionOf(name),
    size: content?.size,
    url_private: `${download}/${encodeURIComponent(name)}`,
    url_private_download: `${download}/download/${encodeURIComponent(name)}`,
    permalink: `${teamOf(call).url}files/${user}/${id}/${encodeURIComponent(name)}`,
    channels: idsOf('public_channel'),
    groups: idsOf('private_channel', 'mpim'),
    ims: idsOf('im'),
  };
}
