import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { ancestorsOf, childOf, isWithin, nameOf } from '../../core/paths.js';
import { storeBytes } from '../../core/site.js';
import { sum, unique } from '../../util/collections.js';
import { sha256 } from '../../util/hash.js';
import { count, showBytes } from '../../util/text.js';
import { form, hidden, html, link, table } from '../html.js';
import {
  type Call,
  choice,
  type Help,
  refuse,
  required,
  type SiteApp,
  sendBytes,
  show,
  signedInOnly,
  tell,
} from '../visit.js';
import type { Drive } from './state.js';

type Files = Drive['files'];

function clean(path: string): string {
  const names = path.split('/').filter((name) => name !== '' && name !== '.');
  return names.includes('..') || path.includes('\0') ? refuse(400, 'That is not a valid path.') : `/${names.join('/')}`;
}

function pathsIn(files: Files, root: string): string[] {
  const paths = Object.keys(files).filter((path) => isWithin(path, root));
  return paths.length > 0 || root === '/' ? paths.sort() : refuse(404, `There is nothing at ${root}.`);
}

function usedBytes({ files, trash }: Drive): number {
  return sum([...Object.values(files), ...Object.values(trash)], ({ size }) => size);
}

function linkOf(host: string, path: string): string {
  return `https://${host}/s/${sha256(host + path).slice(0, 12)}`;
}

function checkRoom(files: Files, path: string): void {
  const isFolder = path === '/' || Object.keys(files).some((other) => other.startsWith(`${path}/`));
  if (isFolder || ancestorsOf(path).some((folder) => files[folder]))
    refuse(409, `${path} is a folder, or lies inside a file.`);
}

function upload({ env: { site, blobs, now } }: Call<Drive>, path: string, bytes: Uint8Array): string {
  checkRoom(site.files, path);
  const old = site.files[path];
  if (usedBytes(site) - (old?.size ?? 0) + bytes.length > (site.quotaMb ?? Number.POSITIVE_INFINITY) * 1024 ** 2)
    refuse(507, `Your drive is full: ${showBytes(usedBytes(site))} of ${site.quotaMb} MB is used, trash included.`);
  site.files[path] = { ...storeBytes(bytes, blobs), mtime: now };
  return `${old ? 'Replaced' : 'Uploaded'} ${path} (${showBytes(bytes.length)}).`;
}

/** Moves a file or a folder between the drive and its trash, or within the drive. Returns how many files went. */
function transfer(from: Files, root: string, to: Files, placeOf: (path: string) => string): number {
  const paths = pathsIn(from, root);
  const moved = paths.map((path) => [placeOf(path), from[path]] as const);
  for (const [place] of moved) checkRoom(to, place);
  for (const path of paths) delete from[path];
  Object.assign(to, Object.fromEntries(moved));
  return paths.length;
}

function discard(call: Call<Drive>, root: string): Promise<Response> {
  const { site } = call.env;
  const freeName = (path: string): string => (site.trash[path] ? freeName(`${path}~`) : path);
  const moved = transfer(site.files, root, site.trash, freeName);
  site.shares = site.shares.filter(({ path }) => !isWithin(path, root));
  return tell(call, `Moved ${count(moved, 'file')} to the trash.`);
}

function describe(files: Files, path: string): { path: string; size: number; modified: string; sha256: string } {
  const { size = 0, mtime = 0, hash = '' } = files[path] ?? {};
  return { path, size, modified: new Date(mtime).toISOString().slice(0, 16).replace('T', ' '), sha256: hash };
}

/** A file's bytes or a folder's listing. `address` gives the path on the site of a path on the drive. */
function open(
  call: Call<Drive>,
  root: string,
  address: (path: string) => string,
  isOwner: boolean,
): Response | Promise<Response> {
  const { site, blobs } = call.env;
  const file = site.files[root];
  if (file) return sendBytes(blobs.get(file.hash), getMimeType(root));
  const paths = pathsIn(site.files, root);
  const sharedWith = (path: string): string[] =>
    isOwner ? site.shares.filter((share) => isWithin(path, share.path)).map((share) => share.with) : [];
  const hasShares = (folder: string): boolean => site.shares.some(({ path }) => isWithin(path, folder));
  const children = unique(paths.map((path) => childOf(root, path.slice(root.length).split('/').find(Boolean) ?? '')));
  const rows = children.map((path) => {
    const { size, modified } = describe(site.files, path);
    const facts = site.files[path]
      ? [showBytes(size), modified]
      : [count(pathsIn(site.files, path).length, 'file'), ''];
    const controls = isOwner
      ? [
          sharedWith(path).join(', ') || (hasShares(path) ? 'some of what is in it' : ''),
          form('/delete', 'Delete', hidden({ path })),
        ]
      : [];
    return [link(address(path), nameOf(path) + (site.files[path] ? '' : '/')), ...facts, ...controls];
  });
  const tools = html`${form('/upload', 'Upload', [...hidden({ folder: root }), { name: 'file', type: 'file' }])}<p><small>${showBytes(usedBytes(site))} used${site.quotaMb ? ` of ${site.quotaMb} MB` : ''}</small></p>`;
  const body = html`${table(['Name', 'Size', 'Modified', ...(isOwner ? ['Shared with', ''] : [])], rows)}${isOwner && tools}`;
  const files = paths.map((path) => ({ ...describe(site.files, path), sharedWith: sharedWith(path) }));
  return show(call, root === '/' ? 'My files' : root, body, { files });
}

export const app: SiteApp<Drive> = new Hono();
const onDrive = ({ env }: Call<Drive>): string => clean(env.path.slice('/files'.length));

app.get('/s/:id/*', (call) => {
  const { site, host, path } = call.env;
  const prefix = `/s/${call.req.param('id')}`;
  const share = site.shares.find((one) => one.with === 'anyone' && linkOf(host, one.path).endsWith(prefix));
  if (!share) refuse(404, 'This link does not exist, or is no longer shared.');
  return open(
    call,
    clean(share.path + path.slice(prefix.length)),
    (inner) => `${prefix}${clean(inner.slice(share.path.length))}`,
    false,
  );
});

app.use(signedInOnly);

app.get('/', (call) => open(call, '/', (path) => `/files${path}`, true));
app.get('/files/*', (call) => open(call, onDrive(call), (path) => `/files${path}`, true));
app.put('/files/*', (call) => tell(call, upload(call, onDrive(call), call.env.body), {}, 201));
app.delete('/files/*', (call) => discard(call, onDrive(call)));
app.post('/delete', (call) => discard(call, clean(required(call, 'path'))));

app.post('/upload', async (call) => {
  const { uploads, fields } = call.env;
  if (uploads.length === 0) refuse(400, 'Send a file in the field "file".');
  const lines: string[] = [];
  for (const file of uploads)
    lines.push(
      upload(call, clean(`${fields.get('folder') ?? ''}/${file.name}`), new Uint8Array(await file.arrayBuffer())),
    );
  return tell(call, lines.join('\n'), {}, 201);
});

app.post('/move', (call) => {
  const { site } = call.env;
  const [from, to] = [clean(required(call, 'from')), clean(required(call, 'to'))];
  const placeOf = (path: string): string => clean(`${to}/${path.slice(from.length)}`);
  const moved = transfer(site.files, from, site.files, placeOf);
  for (const share of site.shares) if (isWithin(share.path, from)) share.path = placeOf(share.path);
  return tell(call, `Moved ${count(moved, 'file')} to ${to}.`);
});

app.get('/trash', (call) => {
  const { trash } = call.env.site;
  const files = pathsIn(trash, '/').map((path) => describe(trash, path));
  const rows = files.map(({ path, size }) => [
    path,
    showBytes(size),
    form('/trash/restore', 'Restore', hidden({ path })),
  ]);
  return show(
    call,
    'Trash',
    html`${table(['Path', 'Size', ''], rows)}${form('/trash/empty', 'Empty the trash for good')}`,
    { files },
  );
});

app.post('/trash/restore', (call) => {
  const { trash, files } = call.env.site;
  const vacant = (path: string): string => (files[path] ? refuse(409, `There is already a file at ${path}.`) : path);
  return tell(call, `Restored ${count(transfer(trash, clean(required(call, 'path')), files, vacant), 'file')}.`);
});

app.post('/trash/empty', (call) => {
  const gone = transfer(call.env.site.trash, clean(call.env.fields.get('path') ?? '/'), {}, (path) => path);
  return tell(call, `Deleted ${count(gone, 'file')} for good.`);
});

app.get('/shares', (call) => {
  const { site, host } = call.env;
  const shares = site.shares.map((share) => ({
    ...share,
    ...(share.with === 'anyone' && { link: linkOf(host, share.path) }),
  }));
  const rows = shares.map(({ path, with: who, role, link: address }) => [
    path,
    who,
    role,
    address,
    form('/unshare', 'Stop sharing', hidden({ path, with: who })),
  ]);
  const role = { name: 'role', options: { view: 'Can view', edit: 'Can edit' } };
  const adding = form('/share', 'Share', [
    { name: 'path' },
    { name: 'with', label: 'With (an address, or "anyone")' },
    role,
  ]);
  return show(call, 'Sharing', html`${table(['Path', 'With', 'Role', 'Link', ''], rows)}${adding}`, { shares });
});

app.post('/share', (call) => {
  const { site, host } = call.env;
  const [path, who] = [clean(required(call, 'path')), required(call, 'with').toLowerCase()];
  if (who !== 'anyone' && !/^[^\s@,]+@[^\s@,]+$/.test(who))
    refuse(400, '"with" must be one mail address, or "anyone".');
  const share = { path, with: who, role: choice(call, 'role', ['view', 'edit'] as const, 'view') };
  const what = `${path} (${count(pathsIn(site.files, path).length, 'file')})`;
  site.shares = [...site.shares.filter((other) => other.path !== path || other.with.toLowerCase() !== who), share];
  if (who !== 'anyone')
    return tell(call, `Shared ${what} with ${who}, who can ${share.role}. We have sent them a mail.`, share);
  return tell(call, `Anyone with this link can ${share.role} ${what}: ${linkOf(host, path)}`, {
    ...share,
    link: linkOf(host, path),
  });
});

app.post('/unshare', (call) => {
  const { site, fields } = call.env;
  const [path, who] = [clean(required(call, 'path')), fields.get('with')?.toLowerCase()];
  const ended = site.shares.filter((share) => share.path === path && (!who || share.with.toLowerCase() === who));
  if (ended.length === 0) refuse(404, 'There is no such share.');
  site.shares = site.shares.filter((share) => !ended.includes(share));
  return tell(call, `${path} is no longer shared with ${ended.map((share) => share.with).join(', ')}.`);
});

export const menu: Record<string, string> = { Files: '/', Sharing: '/shares', Trash: '/trash' };
export const help: Help = [
  [
    'GET /files/PATH',
    'Downloads a file or lists a folder. As JSON, the list has every file below it, with its SHA-256.',
  ],
  ['PUT /files/PATH', 'Uploads the body (curl -T). A file of that name is replaced; old versions are not kept.'],
  ['POST /upload file folder', 'The same, from a form.'],
  ['DELETE /files/PATH', 'Moves a file or folder to the trash. So does POST /delete path.'],
  ['POST /move from to', 'Moves or renames, replacing what is there.'],
  ['GET /shares', 'Lists what is shared.'],
  [
    'POST /share path with role',
    'Shares a file, or a folder with all that is ever in it. with is an address, or anyone for a public link; role is view or edit.',
  ],
  ['POST /unshare path with', 'Ends a share. Without with, ends all shares of that path.'],
  ['GET /trash', 'Lists the trash, which counts toward your storage.'],
  ['POST /trash/restore path', 'Puts a file or folder back.'],
  ['POST /trash/empty path', 'Deletes for good. Without path, everything in the trash.'],
];
