/** From a workspace's YAML to its state. */
import type { z } from 'zod';
import { nameOf } from '../../core/paths.js';
import { unique } from '../../util/collections.js';
import { sha256 } from '../../util/hash.js';
import { suggestAmong } from '../../util/suggest.js';
import type { SiteBuilder } from '../kind.js';
import type { Channel, DescribedPost, keys, Message, SharedFile, Workspace } from './state.js';
import { EVERYONE, idOf, ME, peopleOf, WEBHOOK } from './workspace.js';

const PAUSE_SECONDS = 170;

type Built = Partial<Pick<Workspace, 'members' | 'channels' | 'sharedFiles'> & { dms: undefined }>;

export async function buildWorkspace(
  { members = {}, channels = {}, dms = {} }: z.infer<z.ZodObject<typeof keys>>,
  builder: SiteBuilder,
): Promise<Built> {
  const built: Channel[] = [];
  const files: SharedFile[] = [];
  for (const [given, { messages = [], ...rest }] of Object.entries(channels)) {
    const name = given.replace(/^#/, '');
    built.push({ ...rest, id: idOf('C', name), name, messages: await messagesOf(messages, name, files, builder) });
  }
  for (const [names, posts] of Object.entries(dms)) {
    const channel = directChannel(names.toLowerCase().match(/[^\s,@]+/g) ?? []);
    built.push({ ...channel, messages: await messagesOf(posts, channel.name, files, builder) });
  }
  const byId = <T extends { id: string }>(all: T[]): Record<string, T> =>
    Object.fromEntries(all.map((one) => [one.id, one]));
  return {
    members: Object.fromEntries(
      Object.entries(members).map(([name, one]) => [name.toLowerCase().replace('@', ''), one]),
    ),
    channels: byId(built),
    sharedFiles: byId(files),
    dms: undefined,
  };
}

/** The conversation of the user with these people. */
export function directChannel(logins: string[]): Channel {
  const members = unique(logins).sort();
  const name = `mpdm-${members.join('--')}-1`;
  return { id: idOf(members.length > 1 ? 'G' : 'D', name), name, isDirect: true, members, messages: [] };
}

/** A post with no time of its own follows the one before. `after` is in seconds, as is a `ts`. */
async function messagesOf(
  posts: DescribedPost[],
  place: string,
  files: SharedFile[],
  builder: SiteBuilder,
  thread?: string,
): Promise<Message[]> {
  const messages: Message[] = [];
  let after = thread === undefined ? undefined : Number(thread);
  for (const [at, { from = ME, text, date, attach = [], replies = [], ...rest }] of posts.entries()) {
    const subject = `${place} ${thread} ${at} ${text}`;
    const drawn = builder.timeOf(date ?? `${builder.today()} 07:30`, subject) / 1000;
    const isTooEarly = after !== undefined && date?.length === 10 && drawn < after && after - drawn < 86_400;
    const time = Math.floor(after !== undefined && (!date || isTooEarly) ? after + PAUSE_SECONDS : drawn);
    const ts = `${time}.${String(Number.parseInt(sha256(subject).slice(0, 8), 16) % 1e6).padStart(6, '0')}`;
    const own: SharedFile[] = [];
    for (const source of attach)
      for (const [below, { hash, size }] of await builder.storeFiles(source)) {
        const name = nameOf(source + below);
        own.push({ id: idOf('F', ts + name), name, from, created: time, content: { hash, size }, stage: 'ready' });
      }
    files.push(...own);
    messages.push(
      {
        ...rest,
        ts,
        from,
        text: withIds(text.trimEnd()),
        thread,
        ...(own.length > 0 && { files: own.map(({ id }) => id) }),
      },
      ...(await messagesOf(replies, place, files, builder, ts)),
    );
    after = time;
  }
  return messages;
}

/** An author writes `<@sam>` and `<#dev>`, where the API has ids. */
function withIds(text: string): string {
  return text
    .replace(/<@([^\s<>|]+)>/g, (_, login: string) => `<@${idOf('U', login.toLowerCase())}>`)
    .replace(/<#([^\s<>|]+)>/g, (_, name: string) => `<#${idOf('C', name)}|${name}>`);
}

export function problemOf(site: Workspace): string | undefined {
  const named = Object.values(site.channels).flatMap(({ members = [], messages }) => [
    ...members,
    ...messages.flatMap(({ from, reactions = {} }) => [from, ...Object.values(reactions).flat()]),
  ]);
  const logins = peopleOf(site).map(({ login }) => login);
  const stranger = named.find((login) => ![ME, EVERYONE, WEBHOOK, ...logins].includes(login));
  const advice = stranger && suggestAmong(stranger, logins, 'Its members are').replace(/\.$/, '');
  return stranger && `has nobody called "${stranger}" among its "members". ${advice}`;
}
