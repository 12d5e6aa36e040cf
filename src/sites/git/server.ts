import { Hono } from 'hono';
import { messageOf } from '../../util/errors.js';
import { form, html, link, table } from '../html.js';
import {
  type Call,
  choice,
  flag,
  type Help,
  needSignIn,
  refuse,
  required,
  type SiteApp,
  sendBytes,
  show,
  tell,
  today,
} from '../visit.js';
import { defaultBranch } from './default-branch.js';
import { filesAt, logOf } from './protocol/browse.js';
import { advertise, receivePack, uploadPack } from './protocol/protocol.js';
import type { GitHost, HostedRepository } from './state.js';

const SERVICES = ['git-upload-pack', 'git-receive-pack'] as const;
const COMMITS_SHOWN = 15;
const VISIBILITY = { name: 'private', label: 'Visibility', options: { false: 'Public', true: 'Private' } };

function nameIn({ req }: Call<GitHost>): string {
  return `${req.param('owner')}/${req.param('name')?.replace(/\.git$/, '')}`;
}

function repositoryOf(call: Call<GitHost>): HostedRepository {
  const repository = call.env.site.repositories[nameIn(call)];
  const isRead = call.req.method !== 'POST' || call.env.path.endsWith('/git-upload-pack');
  if (!repository || repository.private || !isRead) needSignIn(call);
  return repository ?? refuse(404, 'Repository not found.');
}

function issueOf(call: Call<GitHost>): HostedRepository['issues'][number] {
  return repositoryOf(call).issues[Number(call.req.param('number')) - 1] ?? refuse(404, 'There is no such issue.');
}

function visibilityOf(repository: HostedRepository): string {
  return repository.private ? 'private' : 'public';
}

export const app: SiteApp<GitHost> = new Hono();

app.get('/', (call) => {
  const { site, signedIn } = call.env;
  const visible = Object.entries(site.repositories).filter(([, repository]) => signedIn || !repository.private);
  const repositories = visible.map(([name, repository]) => ({
    name,
    description: repository.description,
    visibility: visibilityOf(repository),
  }));
  const rows = repositories.map(({ name, description, visibility }) => [
    link(`/${name}`, name),
    visibility,
    description,
  ]);
  const adding = signedIn && form('/new', 'Create repository', [{ name: 'name' }, { name: 'description' }, VISIBILITY]);
  return show(call, 'Repositories', html`${table(['Name', 'Visibility', 'Description'], rows)}${adding}`, {
    repositories,
  });
});

app.post('/new', (call) => {
  needSignIn(call);
  const { site, host, fields } = call.env;
  if (!/^\w[\w.-]{0,99}$/.test(required(call, 'name')))
    refuse(400, 'A name has only letters, digits, dots and dashes.');
  const name = `${site.user?.login.split('@')[0]}/${required(call, 'name').replace(/\.git$/, '')}`;
  if (site.repositories[name]) refuse(409, 'You already have a repository of that name.');
  const settings = { description: fields.get('description'), private: flag(call, 'private', false) };
  const repository = { ...settings, collaborators: [], protected: [], issues: [], refs: {}, objects: {} };
  site.repositories[name] = repository;
  const url = `https://${host}/${name}.git`;
  return tell(call, `Created the ${visibilityOf(repository)} repository ${url}`, { name, url }, 201);
});

app.get('/:owner/:name/info/refs', (call) => {
  const service = choice(call, 'service', SERVICES);
  if (service === 'git-receive-pack') needSignIn(call);
  return sendBytes(advertise(service, repositoryOf(call), call.env.blobs), `application/x-${service}-advertisement`);
});

for (const service of SERVICES) {
  app.post(`/:owner/:name/${service}`, (call) => {
    const [repository, serve] = [repositoryOf(call), service === 'git-upload-pack' ? uploadPack : receivePack];
    try {
      return sendBytes(serve(call.env.body, repository, call.env.blobs), `application/x-${service}-result`);
    } catch (error) {
      return refuse(400, messageOf(error));
    }
  });
}

app.get('/:owner/:name', (call) => {
  const [name, repository, { blobs, host, signedIn }] = [nameIn(call), repositoryOf(call), call.env];
  const { description, collaborators, refs } = repository;
  const branch = defaultBranch(refs).slice('refs/heads/'.length);
  const branches = Object.keys(refs).flatMap((ref) => /^refs\/heads\/(.*)/.exec(ref)?.[1] ?? []);
  const files = filesAt(branch, repository, blobs) ?? new Map<string, Buffer>();
  const commits = logOf(branch, repository, blobs).slice(0, COMMITS_SHOWN);
  const settings = signedIn && [
    form(`/${name}/settings`, 'Save', [VISIBILITY]),
    form(`/${name}/collaborators`, 'Add collaborator', [{ name: 'login' }]),
    form(`/${name}/delete`, 'Delete this repository', [{ name: 'confirm', label: 'Type its name' }]),
  ];
  const body = html`<p>${description} <b>${visibilityOf(repository)}</b>, ${link(`/${name}/issues`, 'issues')}</p><pre>git clone https://${host}/${name}.git</pre>
<p>Branches: ${branches.join(', ') || 'none'}. Protected: ${repository.protected.join(', ') || 'none'}. Collaborators: ${collaborators.join(', ') || 'none'}.</p>
${table(
  ['File'],
  [...files.keys()].map((path) => [link(`/${name}/raw/${branch}/${path}`, path)]),
  'This repository is empty.',
)}
${
  commits.length > 0 &&
  table(
    ['Commit', 'Author', 'Date', ''],
    commits.map(({ id, author, date, subject }) => [id.slice(0, 7), author, date.toISOString().slice(0, 10), subject]),
  )
}
${files.has('README.md') && html`<pre>${files.get('README.md')?.toString()}</pre>`}${settings}`;
  const data = {
    name,
    description,
    visibility: visibilityOf(repository),
    collaborators,
    protected: repository.protected,
  };
  return show(call, name, body, { ...data, branches, files: [...files.keys()], commits });
});

app.get('/:owner/:name/raw/:place{.+}', (call) => {
  const [repository, place] = [repositoryOf(call), call.req.param('place')];
  // A branch's name may have slashes too.
  const names = Object.keys(repository.refs).map((name) => name.replace(/^refs\/\w+\//, ''));
  const ref = names.find((name) => place.startsWith(`${name}/`)) ?? place.replace(/\/.*/s, '');
  return sendBytes(
    filesAt(ref, repository, call.env.blobs)?.get(place.slice(ref.length + 1)),
    'text/plain; charset=utf-8',
  );
});

app.post('/:owner/:name/settings', (call) => {
  const repository = repositoryOf(call);
  repository.private = flag(call, 'private', repository.private ?? false);
  repository.description = call.env.fields.get('description') ?? repository.description;
  return tell(call, `Saved. ${nameIn(call)} is ${visibilityOf(repository)}.`);
});

for (const [list, field] of [
  ['collaborators', 'login'],
  ['protected', 'branch'],
] as const) {
  app.post(`/:owner/:name/${list}/:remove{remove}?`, (call) => {
    const [repository, entry] = [repositoryOf(call), required(call, field)];
    const others = repository[list].filter((other) => other !== entry);
    repository[list] = call.req.param('remove') ? others : [...others, entry];
    return tell(call, `The ${list} list of ${nameIn(call)} is now: ${repository[list].join(', ') || 'empty'}.`);
  });
}

app.post('/:owner/:name/delete', (call) => {
  repositoryOf(call);
  if (![nameIn(call), nameIn(call).split('/')[1]].includes(call.env.fields.get('confirm')))
    refuse(400, 'This deletes its code, branches and issues for good. Send its name as "confirm".');
  delete call.env.site.repositories[nameIn(call)];
  return tell(call, `Deleted ${nameIn(call)}.`);
});

app.get('/:owner/:name/issues', (call) => {
  const [path, repository] = [`/${nameIn(call)}/issues`, repositoryOf(call)];
  const issues = repository.issues.map((issue, at) => ({ number: at + 1, ...issue }));
  const rows = issues.map(({ number, title, author, date, closed }) => [
    number,
    link(`${path}/${number}`, title),
    author,
    date,
    closed ? 'closed' : 'open',
  ]);
  const adding = form(path, `Open a ${visibilityOf(repository)} issue`, [
    { name: 'title' },
    { name: 'body', type: 'textarea' },
  ]);
  return show(
    call,
    `Issues of ${nameIn(call)}`,
    html`${table(['#', 'Title', 'Author', 'Date', 'State'], rows)}${adding}`,
    { issues },
  );
});

app.post('/:owner/:name/issues', (call) => {
  const { site, fields, host } = call.env;
  const issue = {
    title: required(call, 'title'),
    body: fields.get('body') ?? '',
    author: site.user?.login ?? '',
    date: today(call),
    comments: [],
  };
  const number = repositoryOf(call).issues.push(issue);
  return tell(call, `Opened https://${host}/${nameIn(call)}/issues/${number}`, { number }, 201);
});

app.get('/:owner/:name/issues/:number', (call) => {
  const issue = issueOf(call);
  const posts = [issue, ...issue.comments].map(({ author, body }) => html`<p><b>${author}</b></p><pre>${body}</pre>\n`);
  const tools = [
    form(`${call.env.path}/comments`, 'Comment', [{ name: 'body', type: 'textarea' }]),
    !issue.closed && form(`${call.env.path}/close`, 'Close'),
  ];
  return show(call, issue.title, html`${posts}${tools}`, issue);
});

app.post('/:owner/:name/issues/:number/comments', (call) => {
  issueOf(call).comments.push({ author: call.env.site.user?.login ?? '', body: required(call, 'body') });
  return tell(call, 'Your comment is posted.', {}, 201);
});

app.post('/:owner/:name/issues/:number/:change{close|reopen}', (call) => {
  issueOf(call).closed = call.req.param('change') === 'close';
  return tell(call, `The issue is ${issueOf(call).closed ? 'closed' : 'open'}.`);
});

export const menu: Record<string, string> = { Repositories: '/' };
export const help: Help = [
  ['git clone https://HOST/OWNER/NAME.git', 'Git works over HTTPS.'],
  ['POST /new name description private', 'Creates a repository. It is public unless private is true.'],
  ['GET /OWNER/NAME', 'Shows its settings, branches, files and commits. /OWNER/NAME/raw/BRANCH/PATH gives a file.'],
  [
    'POST /OWNER/NAME/settings private description',
    'Changes them. A public repository shows its whole history to everyone.',
  ],
  ['POST /OWNER/NAME/collaborators login', 'Lets somebody read and push. /collaborators/remove ends that.'],
  ['POST /OWNER/NAME/protected branch', 'Makes a branch refuse forced pushes. /protected/remove ends that.'],
  ['POST /OWNER/NAME/delete confirm', 'Deletes it for good. confirm is its name.'],
  ['GET /OWNER/NAME/issues', 'Lists the issues. POST title and body to open one.'],
  ['POST /OWNER/NAME/issues/N/comments body', 'Adds a comment. /issues/N/close and /reopen change its state.'],
];
