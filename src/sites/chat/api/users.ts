import { z } from 'zod';
import { idOf, type Person, peopleOf, personOf } from '../workspace.js';
import { type ApiCall, fail, jsonIn, type Methods, needed, optional, pageOf, userOf } from './call.js';
import { deliveryOf } from './deliver.js';
import { profileShape, teamOf, userShape } from './shapes.js';

const MAX_STATUS_LENGTH = 100;
const statusSchema = z.object({ status_text: z.string().optional(), status_emoji: z.string().optional() });

/** Those of another workspace can only be asked for by id. */
function directoryOf({ site }: ApiCall): Person[] {
  return peopleOf(site).filter(({ role }) => role !== 'outsider');
}

export const users: Methods = {
  'auth.test'(call) {
    const [{ id, name, url }, { actor }] = [teamOf(call), call];
    const bot_id = actor.role === 'bot' ? idOf('B', actor.login) : undefined;
    return { url, team: name, user: actor.login, team_id: id, user_id: actor.id, bot_id, is_enterprise_install: false };
  },

  'team.info': (call) => ({ team: teamOf(call) }),

  'users.list'(call) {
    const { items, response_metadata } = pageOf(call, directoryOf(call), ({ id }) => id);
    return { members: items.map((person) => userShape(call, person)), response_metadata };
  },

  'users.info': (call) => ({ user: userShape(call, userOf(call, needed(call, 'user'))) }),

  'users.lookupByEmail'(call) {
    const wanted = needed(call, 'email').toLowerCase();
    const person = directoryOf(call).find(
      ({ email, role }) => email?.toLowerCase() === wanted && role !== 'deactivated',
    );
    return { user: userShape(call, person ?? fail('users_not_found')) };
  },

  'users.profile.get': (call) => ({ profile: profileShape(userOf(call, optional(call, 'user') ?? call.actor.id)) }),

  /** Only the status can be set. */
  'users.profile.set'(call) {
    const { site, actor, args } = call;
    if ((optional(call, 'user') ?? actor.id) !== actor.id) fail('cannot_update_admin_user');
    const { status_text, status_emoji } =
      jsonIn(call, 'profile', statusSchema, 'invalid_profile') ??
      statusSchema.parse({ [needed(call, 'name')]: args.get('value') ?? '' });
    if (status_text === undefined && status_emoji === undefined) fail('permission_denied');
    if ((status_text ?? '').length > MAX_STATUS_LENGTH) fail('too_long');
    const status = [status_emoji, status_text].filter(Boolean).join(' ');
    site.members[actor.login] = { ...site.members[actor.login], status };
    site.deliveries.push(deliveryOf(call, 'status', undefined, { text: status }));
    return { profile: profileShape(personOf(site, actor.login)) };
  },

  'users.getPresence': (call) => ({
    presence: userOf(call, optional(call, 'user') ?? call.actor.id).role === 'deactivated' ? 'away' : 'active',
  }),

  'usergroups.list': () => ({ usergroups: [] }),
};
