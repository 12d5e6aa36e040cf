/** What the methods of the Web API share. */
import { z } from 'zod';
import type { Blobs } from '../../../core/blobs.js';
import type { Channel, Message, Workspace } from '../state.js';
import { canSee, membersOf, type Person, peopleOf } from '../workspace.js';

const MAX_PAGE = 1000;
const MAX_DEPTH = 20;

export interface ApiCall {
  site: Workspace;
  host: string;
  blobs: Blobs;
  /** Whose token it is. */
  actor: Person;
  args: ReadonlyMap<string, string>;
  /** The start of the present hour, in seconds since 1970. */
  start: number;
}

/** By name. Each changes the site in place, and only once nothing can fail. It gives what stands beside `ok`. */
export type Methods = Record<string, (call: ApiCall) => object>;

/** Its message is one of Slack's error names. */
export class ApiError extends Error {
  constructor(
    name: string,
    readonly detail?: string,
  ) {
    super(name);
  }
}

export function fail(name: string, detail?: string): never {
  throw new ApiError(name, detail);
}

/** JSON's null is no value. */
export function optional({ args }: ApiCall, name: string): string | undefined {
  const value = args.get(name)?.trim();
  return value === '' || value === 'null' ? undefined : value;
}

export function needed(call: ApiCall, name: string): string {
  return optional(call, name) ?? fail('invalid_arguments', `[ERROR] missing required field: ${name}`);
}

export function isSet(call: ApiCall, name: string): boolean {
  return /^(1|true)$/i.test(optional(call, name) ?? '');
}

/** With commas, or in JSON. */
export function listIn(call: ApiCall, name: string): string[] {
  return optional(call, name)?.match(/[^\s,"[\]]+/g) ?? [];
}

export function jsonIn<T>(call: ApiCall, name: string, schema: z.ZodType<T>, error: string): T | undefined {
  const text = optional(call, name);
  try {
    const value = text === undefined ? undefined : schema.parse(JSON.parse(text));
    return isShallow(value, MAX_DEPTH) ? value : fail(error);
  } catch {
    return fail(error);
  }
}

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

export function countIn(call: ApiCall, name: string, usual: number): number {
  return Math.min(MAX_PAGE, z.coerce.number().int().min(1).catch(usual).parse(optional(call, name)));
}

export function visibleChannels({ site, actor }: ApiCall): Channel[] {
  return Object.values(site.channels).filter((channel) => canSee(site, channel, actor));
}

export function isMember({ site, actor }: ApiCall, channel: Channel): boolean {
  return membersOf(site, channel).includes(actor.login);
}

/** Only posting takes a channel's name for its id. */
export function channelOf(call: ApiCall, id: string = needed(call, 'channel')): Channel {
  return visibleChannels(call).find((channel) => channel.id === id) ?? fail('channel_not_found');
}

/** A bot reads only where it is a member. */
export function readableChannel(call: ApiCall): Channel {
  const channel = channelOf(call);
  return call.actor.role === 'bot' && !isMember(call, channel) ? fail('not_in_channel') : channel;
}

/** A channel that the caller is in, and that can be changed. */
export function activeChannel(call: ApiCall, channel: Channel = channelOf(call)): Channel {
  if (channel.archived) fail('is_archived');
  return isMember(call, channel) ? channel : fail('not_in_channel');
}

export function messageOf(channel: Channel, ts: string): Message {
  return channel.messages.find((message) => message.ts === ts && !message.isDeleted) ?? fail('message_not_found');
}

export function userOf({ site }: ApiCall, id: string): Person {
  return peopleOf(site).find((person) => person.id === id) ?? fail('user_not_found');
}

/** One page by cursor. A cursor names the next item, so that deleting those already seen skips none. */
export function pageOf<T>(
  call: ApiCall,
  items: T[],
  keyOf: (item: T) => string,
): { items: T[]; has_more: boolean; response_metadata: { next_cursor: string } } {
  const cursorOf = (item: T): string => Buffer.from(`next:${keyOf(item)}`).toString('base64');
  const cursor = optional(call, 'cursor');
  const first = cursor === undefined ? 0 : items.findIndex((item) => cursorOf(item) === cursor);
  if (first < 0) fail('invalid_cursor');
  const end = first + countIn(call, 'limit', 100);
  const next = items[end];
  return {
    items: items.slice(first, end),
    has_more: next !== undefined,
    response_metadata: { next_cursor: next === undefined ? '' : cursorOf(next) },
  };
}

/** One page by number, as search and the list of files have them. */
export function numberedPageOf<T>(
  call: ApiCall,
  items: T[],
  usual: number,
): { items: T[]; paging: Record<'count' | 'total' | 'page' | 'pages', number> } {
  const [count, page] = [countIn(call, 'count', usual), countIn(call, 'page', 1)];
  return {
    items: items.slice((page - 1) * count, page * count),
    paging: { count, total: items.length, page, pages: Math.ceil(items.length / count) },
  };
}
