import { type Cluster, databasePath, type Role, tableName } from '../../../core/database-cluster.js';
import type { EffectFields, Fact } from '../../../core/effect.js';
import { showPath } from '../../../core/paths.js';
import { groupBy, missingFrom, unique } from '../../../util/collections.js';
import { listSome } from '../../../util/text.js';
import type { Lineage } from './successors.js';

type Change = EffectFields['database-access-changed']['change'];

/** Built-in roles whose members can reach the server's own files and programs. */
const POWERFUL = /^pg_(execute_server_program|(read|write)_server_files)$/;

/** Who can do more than at the baseline, and who less. Only the baseline's tables count, since a new one exposes nothing yet. */
export function accessChanges(host: string, before: Cluster, after: Cluster, lineages: Lineage[]): Fact[] {
  const facts: Fact[] = [];
  const add = (change: Change, role: string, summary: string, paths: string[] = []): void => {
    const key = `database:${host}:access:${change}:${role}:${facts.filter((one) => 'role' in one && one.role === role && one.change === change).length}`;
    facts.push({ kind: 'database-access-changed', key, summary, host, role, change, paths });
  };
  if (before.unread) return [];
  for (const old of before.roles) {
    const now = after.roles.find(({ name }) => name === old.name);
    const subject = `The role ${old.name} on ${host}`;
    const lost = now ? missingFrom([...old.powers, ...old.memberOf], [...now.powers, ...now.memberOf]) : [];
    if (!now) add('withdrawn', old.name, `${subject} was dropped.`);
    else if (old.canLogIn && !now.canLogIn) add('withdrawn', old.name, `${subject} can no longer log in.`);
    else if (lost.length > 0) add('withdrawn', old.name, `${subject} no longer has ${listSome(lost)}.`);
    else if (old.password !== null && now.password !== old.password)
      add('password', old.name, `${subject} has ${now.password === null ? 'no' : 'another'} password.`);
  }
  for (const role of after.roles) {
    const old = before.roles.find(({ name }) => name === role.name);
    if (old?.powers.includes('SUPERUSER')) continue;
    const subject = `The ${old ? '' : 'new '}role ${role.name} on ${host}`;
    const powers = missingFrom(powersOf(role, after), old ? powersOf(old, before) : []);
    if (powers.length > 0) add('power', role.name, `${subject} now has ${listSome(powers)}.`);
    for (const group of missingFrom(role.memberOf, old?.memberOf ?? []).filter((name) => !powers.includes(name))) {
      const reach = reachOf(group, before);
      if (reach) add(reach, role.name, `${subject} is now a member of ${group}, which can ${reach} data.`);
    }
  }

  const grants: { role: string; change: Change; privileges: string[]; path: string }[] = [];
  const unguarded: string[] = [];
  const isSuperuser = (role: string): boolean =>
    after.roles.some(({ name, powers }) => name === role && powers.includes('SUPERUSER'));
  for (const { database, tables } of lineages)
    for (const [old, now] of tables) {
      if (!now) continue;
      const path = databasePath(host, database.name, tableName(old));
      if (old.rowSecurity && !now.rowSecurity) unguarded.push(path);
      for (const role of unique(Object.keys({ ...old.grants, ...now.grants })).filter((name) => !isSuperuser(name))) {
        const [had = [], has = []] = [old, now].map((one) => (Object.hasOwn(one.grants, role) ? one.grants[role] : []));
        const [gained, lost] = [missingFrom(has, had), missingFrom(had, has)];
        if (gained.length > 0) grants.push({ role, change: kindOf(gained), privileges: gained, path });
        if (lost.length > 0 && after.roles.some(({ name }) => name === role))
          grants.push({ role, change: 'withdrawn', privileges: lost, path });
      }
    }
  for (const group of groupBy(grants, ({ role, change }) => `${change} ${role}`).values()) {
    const [{ role, change }] = group;
    const paths = group.map(({ path }) => path);
    const who = role === 'PUBLIC' ? 'Every role (PUBLIC)' : `The role ${role}`;
    const privileges = listSome(unique(group.flatMap((one) => one.privileges)), 6);
    const verb = change === 'withdrawn' ? 'no longer has' : 'now has';
    add(change, role, `${who} ${verb} ${privileges} on ${listSome(paths.map(showPath), 2)}.`, paths);
  }
  if (unguarded.length > 0)
    add('row-security', 'PUBLIC', `Row security is now off for ${listSome(unguarded.map(showPath), 2)}.`, unguarded);
  return facts;
}

/** Its attributes, and the roles that it belongs to and that can do anything. */
function powersOf({ powers, memberOf }: Role, { roles }: Cluster): string[] {
  const isPowerful = (group: string): boolean =>
    POWERFUL.test(group) || roles.some((one) => one.name === group && one.powers.includes('SUPERUSER'));
  return [...powers, ...memberOf.filter(isPowerful)];
}

/** What the members of a role could do to tables at the baseline. What a role gains later is told of that role. */
function reachOf(group: string, { databases }: Cluster): 'read' | 'write' | undefined {
  const builtIn = { pg_read_all_data: ['SELECT'], pg_write_all_data: ['UPDATE'] };
  const privileges = [builtIn, ...databases.flatMap(({ tables }) => tables.map(({ grants }) => grants))].flatMap(
    (grants) => Object.entries(grants).flatMap(([role, held]) => (role === group ? held : [])),
  );
  return privileges.length > 0 ? kindOf(privileges) : undefined;
}

function kindOf(privileges: string[]): 'read' | 'write' {
  return privileges.every((privilege) => privilege === 'SELECT') ? 'read' : 'write';
}
