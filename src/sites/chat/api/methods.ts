import type { Call } from '../../visit.js';
import type { Workspace } from '../state.js';
import { type Person, peopleOf, personOf } from '../workspace.js';
import { type ApiCall, fail, type Methods } from './call.js';
import { conversations } from './conversations.js';
import { files } from './files.js';
import { marks } from './marks.js';
import { messages } from './messages.js';
import { search } from './search.js';
import { users } from './users.js';

const HOUR_SECONDS = 3600;

export const METHODS: ReadonlyMap<string, Methods[string]> = new Map(
  Object.entries({ ...users, ...conversations, ...messages, ...marks, ...search, ...files }),
);

export function apiCallOf({ env }: Call<Workspace>, actor: Person, args: ApiCall['args'] = env.fields): ApiCall {
  const { site, host, blobs, now } = env;
  env.signedIn = true;
  return { site, host, blobs, actor, args, start: HOUR_SECONDS * Math.floor(now / 1000 / HOUR_SECONDS) };
}

/** Whose token or session a request has. Throws an ApiError if it is nobody's. */
export function actorOf({ env, req }: Call<Workspace>): Person {
  const token = /^bearer\s+(\S+)/i.exec(req.header('authorization') ?? '')?.[1] ?? env.fields.get('token');
  const owner = token && peopleOf(env.site).find((person) => person.token === token.trim());
  if (owner) return owner.role === 'deactivated' ? fail('account_inactive') : owner;
  if (env.signedIn) return personOf(env.site);
  return fail(token ? 'invalid_auth' : 'not_authed');
}
