import type { Channel, Message } from '../state.js';
import { plainTextOf } from '../wording.js';
import { isClosed, type Person, partnersOf, personOf } from '../workspace.js';
import { type ApiCall, fail, type Methods, numberedPageOf, optional, visibleChannels } from './call.js';
import { fileShape, messageShape, outsidersIn, permalinkOf, typeOf, visibleFiles } from './shapes.js';

const TERM = /(-?)(?:(in|from|with|before|after|on|has|is):)?(?:"([^"]*)"|(\S+))/g;
const MAX_QUERY_LENGTH = 1000;

export interface Match {
  channel: Channel;
  message: Message;
}

function fits(call: ApiCall, { channel, message }: Match, modifier: string | undefined, value: string): boolean {
  const { site, actor } = call;
  const bare = value.replace(/^<?[#@]?|(\|.*)?>$/g, '');
  const isNamed = ({ id, login, name }: Person): boolean =>
    [id, login, name, ...name.split(' '), login === actor.login && 'me'].some(
      (one) => one && one.toLowerCase() === bare,
    );
  const day = new Date(1000 * Number(message.ts)).toISOString().slice(0, 10);
  const daysAgo = ['today', 'yesterday'].indexOf(value);
  const date = daysAgo < 0 ? value : new Date(1000 * (call.start - 86_400 * daysAgo)).toISOString().slice(0, 10);
  switch (modifier) {
    case 'in':
    case 'with':
      return (
        [channel.name, channel.id.toLowerCase()].includes(bare) ||
        (channel.isDirect === true && partnersOf(site, channel, actor.login).some(isNamed))
      );
    case 'from':
      return isNamed(personOf(site, message.from));
    case 'before':
      return day < date;
    case 'after':
      return day > date;
    case 'on':
      return day === date;
    case 'is':
      return value === 'dm' ? channel.isDirect === true : value === 'thread' && message.thread !== undefined;
    case 'has':
      return Boolean(
        new Map<string, unknown>([
          ['pin', message.pinned],
          ['link', /https?:\/\//.test(message.text)],
          ['file', message.files],
          ['reaction', Object.keys(message.reactions ?? {}).length],
        ]).get(value) ?? Object.hasOwn(message.reactions ?? {}, value.replaceAll(':', '')),
      );
    default: {
      const names = (message.files ?? []).map((id) => site.sharedFiles[id]?.name);
      return [plainTextOf(site, message), message.text, ...names]
        .join('\n')
        .toLowerCase()
        .includes(value.replace(/\*$/, ''));
    }
  }
}

/** Newest first, unless `sort_dir` says otherwise. Several `in:` or `from:` are alternatives. */
export function findMessages(call: ApiCall, query: string): Match[] {
  const terms = [...query.slice(0, MAX_QUERY_LENGTH).toLowerCase().matchAll(TERM)].map(
    ([, not, modifier, phrase, word = '']) => ({ isWanted: !not, modifier, value: phrase ?? word }),
  );
  const isMatch = (match: Match): boolean =>
    terms.every(({ isWanted, modifier, value }) =>
      isWanted && (modifier === 'in' || modifier === 'from')
        ? terms.some(
            (other) => other.isWanted && other.modifier === modifier && fits(call, match, modifier, other.value),
          )
        : fits(call, match, modifier, value) === isWanted,
    );
  const direction = optional(call, 'sort_dir') === 'asc' ? 1 : -1;
  return visibleChannels(call)
    .flatMap((channel) => channel.messages.map((message) => ({ channel, message })))
    .filter((match) => !match.message.isDeleted && isMatch(match))
    .sort((a, b) => direction * (Number(a.message.ts) - Number(b.message.ts)));
}

function results<T>(call: ApiCall, all: T[], shape: (item: T) => object): object {
  const { items, paging } = numberedPageOf(call, all, 20);
  const { count, total, page, pages } = paging;
  const first = (page - 1) * count + 1;
  const pagination = {
    total_count: total,
    page,
    per_page: count,
    page_count: pages,
    first,
    last: first + items.length - 1,
  };
  return { total, matches: items.map(shape), paging, pagination };
}

function matchShape(call: ApiCall, { channel, message }: Match): object {
  const { site, actor } = call;
  const [type, isShared] = [typeOf(site, channel), outsidersIn(site, channel).length > 0];
  return {
    ...messageShape(call, channel, message),
    username: message.username ?? personOf(site, message.from).login,
    permalink: permalinkOf(call, channel, message),
    channel: {
      id: channel.id,
      name: type === 'im' ? partnersOf(site, channel, actor.login)[0]?.id : channel.name,
      is_im: type === 'im',
      is_mpim: type === 'mpim',
      is_private: isClosed(channel),
      is_shared: isShared,
      is_ext_shared: isShared,
    },
  };
}

function searchIn(...parts: ('messages' | 'files')[]): Methods[string] {
  return (call) => {
    if (call.actor.role === 'bot') fail('not_allowed_token_type');
    const query = optional(call, 'query') ?? fail('no_query');
    const matches = findMessages(call, query);
    const files = visibleFiles(call).filter(({ id }) => matches.some(({ message }) => message.files?.includes(id)));
    return {
      query,
      ...(parts.includes('messages') && { messages: results(call, matches, (match) => matchShape(call, match)) }),
      ...(parts.includes('files') && { files: results(call, files, (file) => fileShape(call, file)) }),
    };
  };
}

export const search: Methods = {
  'search.messages': searchIn('messages'),
  'search.files': searchIn('files'),
  'search.all': searchIn('messages', 'files'),
};
