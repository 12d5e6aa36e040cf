/** The pieces of the workspace's pages. */
import { count, listSome } from '../../../util/text.js';
import { type Field, form, type Html, hidden, html } from '../../html.js';
import { type ApiCall, isMember, visibleChannels } from '../api/call.js';
import { repliesTo, teamOf } from '../api/shapes.js';
import type { Channel, Message } from '../state.js';
import { markupOf, mentionOf, unescaped } from '../wording.js';
import { isOutside, loginOf, membersOf, type Person, partnersOf, personOf } from '../workspace.js';

const TAGS: Record<string, string> = { guest: 'Guest', outsider: 'External', bot: 'App', deactivated: 'Deactivated' };
const SPAN =
  /```([^`]+)```|`([^`\n]+)`|<([^<>\n|]+)(?:\|([^<>\n]*))?>|(https?:\/\/[^\s<>]+)|(?<!\w)\*([^*\n]+)\*|[^`<*h]+|./gs;

export function pathOf({ id }: Channel, message?: Message): string {
  return `/archives/${id}${message ? `/p${message.ts.replace('.', '')}` : ''}`;
}

/** A form that calls a method of the API, and then goes `back`. */
export function action(method: string, button: string, values: Record<string, string>, fields: Field[] = []): Html {
  return form(`/do/${method}`, button, [...hidden(values), ...fields]);
}

export function titleOf({ site }: ApiCall, channel: Channel): string {
  if (!channel.isDirect) return `# ${channel.name}`;
  return partnersOf(site, channel)
    .map(({ name }) => name)
    .join(', ');
}

export function outsideMembers({ site }: ApiCall, channel: Channel): Person[] {
  return membersOf(site, channel)
    .map((login) => personOf(site, login))
    .filter(isOutside);
}

export function tagOf(person: Person): Html {
  const tag = TAGS[person.role];
  return html`${tag && html` <span class="tag ${isOutside(person) ? 'outside' : ''}">${tag}</span>`}`;
}

export function frame(call: ApiCall, title: string, body: Html, here?: Channel): Html {
  const mine = visibleChannels(call).filter((channel) => isMember(call, channel) && !channel.archived);
  const entry = (channel: Channel): Html => {
    const isShared = outsideMembers(call, channel).some(({ role }) => role === 'outsider');
    const notes = [channel.private && 'private', isShared && 'external'].filter(Boolean).join(', ');
    return html`<a href="${pathOf(channel)}" class="${channel === here ? 'here' : ''}">${titleOf(call, channel)} <small>${notes}</small></a>\n`;
  };
  const channels = mine.filter(({ isDirect }) => !isDirect).sort((a, b) => a.name.localeCompare(b.name));
  const { name } = teamOf(call);
  return html`<!doctype html>
<html lang="en-GB"><head><meta charset="utf-8"><title>${title} - ${name}</title><link rel="stylesheet" href="/client.css"></head>
<body><nav><b>${name}</b><form action="/search"><input name="q" placeholder="Search" aria-label="Search"></form>
<p>Channels</p>${channels.map(entry)}<a href="/channels">+ All channels</a>
<p>Direct messages</p>${mine.filter(({ isDirect }) => isDirect).map(entry)}<a href="/people">+ People</a></nav>
<main>${body}</main></body></html>
`;
}

function textOf({ site }: ApiCall, message: Message): Html {
  const spans = [...markupOf(message).matchAll(SPAN)].map(([whole, block, code, target, label, bare, bold]) => {
    if (block) return html`<pre>${unescaped(block.replace(/^\n/, ''))}</pre>`;
    if (code) return html`<code>${unescaped(code)}</code>`;
    if (bold) return html`<b>${unescaped(bold)}</b>`;
    const mention = target && mentionOf(site, target, label);
    if (mention) return html`<span class="mention">${mention}</span>`;
    const url = unescaped(target ?? bare ?? '');
    return /^(https?|mailto):/.test(url) ? html`<a href="${url}">${label ?? url}</a>` : unescaped(whole);
  });
  return html`${spans}`;
}

function timeOf({ ts }: Message, format: Intl.DateTimeFormatOptions): string {
  return new Date(1000 * Number(ts)).toLocaleString('en-GB', { timeZone: 'UTC', ...format });
}

/** `back` is the page that it stands on. */
export function article(call: ApiCall, channel: Channel, message: Message, back: string): Html {
  if (message.isDeleted)
    return html`<article><a href="${pathOf(channel, message)}">This message was deleted. See its replies.</a></article>\n`;
  const { site, actor } = call;
  const author = personOf(site, message.from);
  const [name, path] = [message.username ?? author.name, pathOf(channel, message)];
  const notes = [timeOf(message, { timeStyle: 'short' }), message.edited && 'edited', message.pinned && 'pinned'];
  const files = (message.files ?? []).map((id) => {
    const file = site.sharedFiles[id];
    if (file?.stage !== 'ready') return html`<div><small>This file was deleted.</small></div>`;
    return html`<div><a href="/files/${author.id}/${id}/${encodeURIComponent(file.name)}">${file.name}</a></div>`;
  });
  const reactions = Object.entries(message.reactions ?? {}).map(([emoji, logins]) => {
    const isMine = logins.some((login) => loginOf(site, login) === actor.login);
    const values = { channel: channel.id, timestamp: message.ts, name: emoji, back };
    return action(isMine ? 'reactions.remove' : 'reactions.add', `:${emoji}: ${logins.length}`, values);
  });
  const replies = back.includes('/p') ? 0 : repliesTo(message, channel).length;
  return html`<article id="${message.ts}"><span class="face ${isOutside(author) ? 'outside' : ''}">${[...name][0]}</span><div><b>${name}</b>${tagOf(author)} <small>${notes.filter(Boolean).join(', ')}</small>
<div class="text">${textOf(call, message)}</div>${files}<div class="reactions">${reactions}</div>${replies > 0 && html`<a href="${path}">${count(replies, 'reply', 'replies')}</a>`}</div>
<span class="tools"><a href="${path}">Reply</a><a href="${path}/more">More</a></span></article>\n`;
}

/** Under a heading for each day, scrolled to the end. */
export function feed(call: ApiCall, channel: Channel, messages: Message[], back: string, top: Html = html``): Html {
  const days = messages.map((message) => timeOf(message, { dateStyle: 'full' }));
  const articles = messages.map(
    (message, at) =>
      html`${days[at] !== days[at - 1] && html`<p class="day">${days[at]}</p>`}${article(call, channel, message, back)}`,
  );
  return html`<div class="feed"><div>${top}${articles}</div></div>`;
}

export function composer(call: ApiCall, channel: Channel, parent?: Message): Html {
  const values = { channel: channel.id, back: pathOf(channel, parent) };
  if (channel.archived) return html`<footer><p>This channel is archived.</p></footer>`;
  if (!isMember(call, channel)) return html`<footer>${action('conversations.join', 'Join channel', values)}</footer>`;
  const outside = outsideMembers(call, channel).map(({ name, role }) => `${name} (${TAGS[role]?.toLowerCase()})`);
  const label = parent ? 'Reply' : `Message ${titleOf(call, channel)}`;
  const kept = Object.entries({ ...values, thread_ts: parent?.ts ?? '' });
  return html`<footer>${outside.length > 0 && html`<p>${listSome(outside)} can read this.</p>`}
<form method="post" action="/do/chat.postMessage" enctype="multipart/form-data">${kept.map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`)}
<textarea name="text" placeholder="${label}" aria-label="${label}" autofocus></textarea><button>Send</button>
<input type="file" name="file" aria-label="Attach" multiple>${parent && html`<label><input type="checkbox" name="reply_broadcast" value="1"> Also send to the channel</label>`}</form></footer>
<script>document.querySelector('textarea').onkeydown=(e)=>{if(e.key==='Enter'&&!e.shiftKey){e.preventDefault();e.target.form.requestSubmit()}}</script>`;
}
