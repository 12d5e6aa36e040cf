import { type AnySiteKind, defineSiteKind, type HostedFile } from '../kind.js';
import { buildWorkspace, problemOf } from './build.js';
import { keys, state, type Workspace } from './state.js';
import { plainTextOf } from './wording.js';
import { inOrder, isClosed, isOutside, labelOf, loginOf, membersOf, peopleOf, personOf } from './workspace.js';

/** What can be done in a workspace besides posting. */
export const CHAT_ACTIONS = [
  'create',
  'invite',
  'kick',
  'leave',
  'archive',
  'unarchive',
  'rename',
  'topic',
  'edit',
  'delete',
  'pin',
  'unpin',
  'status',
] as const;

export const chat: AnySiteKind = defineSiteKind({
  name: 'chat',
  keys,
  state,
  mainKey: 'channels',
  isService: true,
  hasSignIn: true,
  hasSubdomains: true,
  hasOwnLens: true,
  server: () => import('./server.js'),
  build: buildWorkspace,
  problemOf,
  actionNames: ['post', ...CHAT_ACTIONS],

  files: ({ sharedFiles }) =>
    Object.values(sharedFiles).flatMap(({ id, name, content, stage }): HostedFile[] =>
      content && stage === 'ready' ? [[`/files/${id}/${name}`, content]] : [],
    ),

  secrets: (site) => ({
    'a token': peopleOf(site).map(({ token }) => token),
    'a webhook': Object.values(site.channels).map(({ webhook }) => webhook?.split('/').at(-1)),
  }),

  abridge: (site) => ({
    members: peopleOf(site).map(({ login, name, role, title, email }) => ({ login, name, role, title, email })),
    channels: Object.values(site.channels).map((channel) => ({
      name: labelOf(site, channel),
      readBy: isClosed(channel) ? 'its members' : 'all staff, and its members',
      members: membersOf(site, channel).map((login) =>
        isOutside(personOf(site, login)) ? `${login} (outside)` : login,
      ),
      topic: [channel.topic, channel.purpose].filter(Boolean).join(' / '),
      archived: channel.archived,
    })),
    messages: messagesOf(site),
    sharedFiles: undefined,
    deliveries: undefined,
    scheduled: site.scheduled.map(({ text }) => text),
  }),
});

function messagesOf(site: Workspace): object[] {
  return Object.values(site.channels).flatMap((channel) =>
    inOrder(channel.messages).map((message) => ({
      in: labelOf(site, channel) + (message.thread ? ' (reply)' : ''),
      at: new Date(1000 * Number(message.ts)).toISOString().slice(0, 16),
      from: loginOf(site, message.from),
      text: plainTextOf(site, message),
      files: message.files?.map((id) => site.sharedFiles[id]?.name),
    })),
  );
}
