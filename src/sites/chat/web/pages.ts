/** The workspace in a browser. Its forms call the methods of the API. */
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { count } from '../../../util/text.js';
import { type Field, form, type Html, html, table } from '../../html.js';
import { type Call, needSignIn, refuse, type SiteApp, sendBytes } from '../../visit.js';
import { type ApiCall, ApiError, channelOf, fail, isMember, messageOf, visibleChannels } from '../api/call.js';
import { awaitFile } from '../api/files.js';
import { threadOf, timelineOf } from '../api/messages.js';
import { actorOf, apiCallOf, METHODS } from '../api/methods.js';
import { findMessages } from '../api/search.js';
import { visibleFiles } from '../api/shapes.js';
import type { Channel, Workspace } from '../state.js';
import { loginOf, membersOf, type Person, peopleOf, personOf } from '../workspace.js';
import { action, article, composer, feed, frame, pathOf, tagOf, titleOf } from './parts.js';
import { STYLESHEET } from './style.js';

const PAGE_LENGTH = 100;

export const pages: SiteApp<Workspace> = new Hono();

/** Where the user has no password, the browser is still signed in. */
function visitor(call: Call<Workspace>): ApiCall {
  if (call.req.header('authorization')?.match(/^bearer/i)) return apiCallOf(call, actorOf(call));
  if (call.env.site.user?.password !== undefined) needSignIn(call);
  return apiCallOf(call, personOf(call.env.site));
}

type Answer = Response | Promise<Response>;

function route(method: string, path: string, answer: (api: ApiCall, call: Call<Workspace>) => Answer): void {
  pages.on(method, path, async (call) => {
    try {
      return await answer(visitor(call), call);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return refuse(error.message.endsWith('not_found') ? 404 : 400, `${error.message.replaceAll('_', ' ')}.`);
    }
  });
}

function sheet(api: ApiCall, title: string, body: Html, here?: Channel): Html {
  return frame(api, title, html`<header><h1>${title}</h1></header><div class="sheet">${body}</div>`, here);
}

function tsOf({ req }: Call<Workspace>): string {
  return (req.param('message') ?? '').replace(/^p(\d+)(\d{6})$/, '$1.$2');
}

function personRow(person: Person): unknown[] {
  return [html`${person.name}${tagOf(person)}`, person.title, person.email, person.status];
}

pages.get('/client.css', () => sendBytes(Buffer.from(STYLESHEET), 'text/css'));

route('GET', '/', (api, call) => {
  const mine = visibleChannels(api).filter((channel) => isMember(api, channel) && !channel.archived);
  const first = mine.find(({ name }) => name === 'general') ?? mine[0];
  return call.redirect(first ? pathOf(first) : '/channels');
});

route('GET', '/client/:team/:id', (api, call) => call.redirect(pathOf(channelOf(api, call.req.param('id')))));

route('GET', '/archives/:id', (api, call) => {
  const channel = channelOf(api, call.req.param('id'));
  const [title, path] = [titleOf(api, channel), pathOf(channel)];
  const all = timelineOf(channel).filter(({ ts }) => !(Number(ts) >= Number(api.args.get('before'))));
  const shown = all.slice(-PAGE_LENGTH);
  const older = html`${all.length > shown.length && html`<p class="day"><a href="${path}?before=${shown[0]?.ts}">Older messages</a></p>`}`;
  const members = count(membersOf(api.site, channel).length, 'member');
  const header = html`<header><a href="${path}/details">${members}, details</a><h1>${title}</h1>${channel.private && html`<span class="tag">Private</span> `}<small>${channel.topic}</small></header>`;
  return call.html(
    frame(api, title, html`${header}${feed(api, channel, shown, path, older)}${composer(api, channel)}`, channel),
  );
});

route('GET', '/archives/:id/details', (api, call) => {
  const { site, actor } = api;
  const channel = channelOf(api, call.req.param('id'));
  const values = { channel: channel.id, back: `${pathOf(channel)}/details` };
  const members = membersOf(site, channel);
  const rows = members
    .map((login) => personOf(site, login))
    .map((person) => [
      ...personRow(person),
      !channel.isDirect &&
        person.id !== actor.id &&
        action('conversations.kick', 'Remove', { ...values, user: person.id }),
    ]);
  const others = peopleOf(site).filter(({ login, role }) => !members.includes(login) && role !== 'deactivated');
  const options = Object.fromEntries(others.map(({ id, name, email }) => [id, email ? `${name} (${email})` : name]));
  const settings = [
    others.length > 0 &&
      action('conversations.invite', 'Add', values, [{ name: 'users', label: 'Add someone', options }]),
    html`<p><small>New members can read all earlier messages.</small></p>`,
    action('conversations.setTopic', 'Set topic', values, [{ name: 'topic', value: channel.topic }]),
    action('conversations.setPurpose', 'Set purpose', values, [{ name: 'purpose', value: channel.purpose }]),
    action('conversations.rename', 'Rename', values, [{ name: 'name', value: channel.name }]),
    action('conversations.leave', 'Leave channel', { ...values, back: '/' }),
    channel.archived
      ? action('conversations.unarchive', 'Unarchive channel', values)
      : action('conversations.archive', 'Archive channel for everyone', values),
  ];
  const pins = channel.messages.filter(({ pinned }) => pinned).map((one) => article(api, channel, one, values.back));
  const body = html`${pins}${table(['Member', 'Title', 'Email', 'Status', ''], rows)}${!channel.isDirect && settings}`;
  return call.html(sheet(api, `About ${titleOf(api, channel)}`, body, channel));
});

route('GET', '/archives/:id/:message', (api, call) => {
  const channel = channelOf(api, call.req.param('id'));
  const thread = threadOf(channel, tsOf(call));
  const title = `Thread in ${titleOf(api, channel)}`;
  const header = html`<header><a href="${pathOf(channel)}">Close</a><h1>${title}</h1></header>`;
  const body = html`${header}${feed(api, channel, thread, pathOf(channel, thread[0]))}${composer(api, channel, thread[0])}`;
  return call.html(frame(api, title, body, channel));
});

route('GET', '/archives/:id/:message/more', (api, call) => {
  const channel = channelOf(api, call.req.param('id'));
  const message = messageOf(channel, tsOf(call));
  const { ts, text, pinned } = message;
  const values = { channel: channel.id, ts, timestamp: ts, back: pathOf(channel) };
  const isMine = loginOf(api.site, message.from) === api.actor.login;
  const tools = [
    action('reactions.add', 'React', values, [{ name: 'name', label: 'Emoji', value: '+1' }]),
    action(pinned ? 'pins.remove' : 'pins.add', pinned ? 'Unpin' : 'Pin', values),
    isMine && action('chat.update', 'Save', values, [{ name: 'text', label: 'Edit', type: 'textarea', value: text }]),
    (isMine || api.actor.role === 'admin') && action('chat.delete', 'Delete message', values),
  ];
  const body = html`${article(api, channel, message, values.back)}${tools}`;
  return call.html(sheet(api, `Message in ${titleOf(api, channel)}`, body, channel));
});

route('GET', '/channels', (api, call) => {
  const rows = visibleChannels(api)
    .filter(({ isDirect }) => !isDirect)
    .map((channel) => [
      html`<a href="${pathOf(channel)}">${titleOf(api, channel)}</a>`,
      [channel.private && 'private', channel.archived && 'archived'].filter(Boolean).join(', '),
      membersOf(api.site, channel).length,
      channel.purpose ?? channel.topic,
    ]);
  const fields: Field[] = [
    { name: 'name' },
    { name: 'is_private', label: '', options: { false: 'Public', true: 'Private' } },
  ];
  const body = html`${action('conversations.create', 'Create channel', {}, fields)}${table(['Channel', '', 'Members', 'About'], rows)}`;
  return call.html(sheet(api, 'All channels', body));
});

route('GET', '/people', (api, call) => {
  const rows = peopleOf(api.site).map((person) => [
    html`<input type="checkbox" form="new" name="user ${person.id}" aria-label="${person.name}">`,
    ...personRow(person),
  ]);
  const start = html`<form id="new" method="post" action="/do/conversations.open"><button>Message the ticked people</button></form>`;
  return call.html(sheet(api, 'People', html`${start}${table(['', 'Name', 'Title', 'Email', 'Status'], rows)}`));
});

route('GET', '/search', (api, call) => {
  const query = api.args.get('q') ?? '';
  const matches = query.trim() ? findMessages(api, query) : [];
  const found = matches.slice(0, PAGE_LENGTH).map(({ channel, message }) => {
    const day = new Date(1000 * Number(message.ts)).toISOString().slice(0, 10);
    return html`<p class="day"><a href="${pathOf(channel, message)}">${titleOf(api, channel)}</a>, ${day}</p>${article(api, channel, message, pathOf(channel))}`;
  });
  const box = form('/search', 'Search', [{ name: 'q', label: '', value: query }], 'get');
  return call.html(sheet(api, count(matches.length, 'result'), html`${box}${found}`));
});

for (const path of ['/files/:user/:id/*', '/files-pri/:id/*'])
  route('GET', path, (api, call) => {
    const wanted = call.req.param('id')?.replace(/.*-/, '');
    const { name, content } = visibleFiles(api).find(({ id }) => id === wanted) ?? fail('file_not_found');
    const type = getMimeType(name) ?? '';
    // A page that somebody uploaded must not run as the workspace's own.
    return sendBytes(content && api.blobs.get(content.hash), /html|xml/.test(type) ? 'text/plain' : type || undefined);
  });

route('POST', '/do/:method', async (api, call) => {
  const args = new Map([...api.args].map(([name, value]) => [name, value.replaceAll('\r\n', '\n')]));
  const ticked = [...args.keys()].flatMap((name) => /^user (\w+)$/.exec(name)?.[1] ?? []);
  if (ticked.length > 0) args.set('users', ticked.join());
  args.set('link_names', '1');
  const files: { id: string }[] = [];
  for (const upload of call.env.uploads.filter(({ name }) => name))
    files.push({ id: awaitFile(api, upload.name, new Uint8Array(await upload.arrayBuffer())).id });
  if (files.length > 0)
    args
      .set('files', JSON.stringify(files))
      .set('channel_id', args.get('channel') ?? '')
      .set('initial_comment', args.get('text') ?? '');
  const method = METHODS.get(files.length > 0 ? 'files.completeUploadExternal' : (call.req.param('method') ?? ''));
  const { channel }: { channel?: { id?: string } } = (method ?? fail('method_not_found'))({ ...api, args });
  const back = args.get('back') ?? `/archives/${channel?.id}`;
  return call.redirect(/^\/(archives\/[\w/]+)?$/.test(back) ? back : '/', 303);
});
