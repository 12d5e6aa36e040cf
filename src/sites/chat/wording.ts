/** What a message says, in Slack's markup and as a person reads it. */
import type { Message, Workspace } from './state.js';
import { idOf, ME, peopleOf, personOf } from './workspace.js';

export const MARKUP = /<([^<>\n|]+)(?:\|([^<>\n]*))?>/g;
export const TYPED_ALERT = /(?<![\w@`<])@(channel|here|everyone)\b/g;
const ALERT = /<!(channel|here|everyone)(\|[^>]*)?>/;
const SHOWN_KEYS = ['text', 'pretext', 'title', 'value', 'footer', 'author_name', 'alt_text', 'url', 'title_link'];

type Body = Pick<Message, 'text' | 'blocks' | 'attachments'>;

/** With the text of its blocks and attachments. */
export function markupOf({ text, blocks, attachments }: Body): string {
  const parts = [blocks, attachments].flatMap(textsIn);
  return [...(parts.includes(text) ? [] : [text]), ...parts].filter(Boolean).join('\n');
}

function textsIn(node: unknown): string[] {
  if (typeof node !== 'object' || node === null) return [];
  const { type, range, user_id, text, verbatim, elements }: Record<string, unknown> = { ...node };
  if (type === 'broadcast') return [`<!${range}>`];
  if (type === 'user') return [`<@${user_id}>`];
  if (type === 'mrkdwn' && !verbatim) return [String(text).replace(TYPED_ALERT, '<!$1>')];
  if (type === 'rich_text_section') return [textsIn(elements).join('')];
  return Object.entries(node).flatMap(([key, value]) =>
    typeof value === 'string' ? (SHOWN_KEYS.includes(key) ? value : []) : textsIn(value),
  );
}

export function alertsAll(body: Body): boolean {
  return ALERT.test(markupOf(body));
}

/** An author may mention the user as `<@me>`. */
export function withOwnId(site: Workspace, text: string): string {
  return text.replaceAll(idOf('U', ME), personOf(site).id);
}

/** What stands for `<@U1>`, `<#C1>` or `<!here>`. Undefined for a link. */
export function mentionOf(site: Workspace, target: string, label?: string): string | undefined {
  const rest = target.slice(1);
  if (target.startsWith('@'))
    return `@${peopleOf(site).find(({ id }) => id === withOwnId(site, rest))?.name ?? label ?? rest}`;
  if (target.startsWith('#')) return `#${Object.values(site.channels).find(({ id }) => id === rest)?.name ?? rest}`;
  return target.startsWith('!') ? (label ?? `@${rest}`) : undefined;
}

export function unescaped(text: string): string {
  return text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
}

export function plainTextOf(site: Workspace, body: Body): string {
  const shown = (whole: string, target: string, label?: string): string =>
    mentionOf(site, target, label) ?? (/^\w+:/.test(target) ? (label ? `${label} (${target})` : target) : whole);
  return unescaped(markupOf(body).replace(MARKUP, shown));
}
