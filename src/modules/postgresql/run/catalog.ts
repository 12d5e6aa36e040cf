import { z } from 'zod';
import { definitionSchema, roleSchema } from '../../../core/database-cluster.js';

/** The role that Mishap adds to its own copy of a cluster. */
export const READER_ROLE = 'mishap_reader';

const listed = (query: string): string => `(select coalesce(json_agg(item), '[]') from (${query}) item)`;
/** Not the system's, a temporary one or an extension's. */
const isUsers = (catalog: string, alias: string): string => `n.nspname !~ '^(pg_|information_schema$)'
  and not exists (select from pg_depend where classid = '${catalog}'::regclass and objid = ${alias}.oid and deptype = 'e')`;

export const CLUSTER_QUERY = `select json_build_object(
  'identifier', (select system_identifier::text from pg_control_system()),
  'databases', array(select datname from pg_database where datname not in ('template0', 'template1') and datconnlimit <> -2 order by 1),
  'roles', ${listed(`select rolname as name, rolcanlogin as "canLogIn", md5(rolpassword) as password,
      array_remove(array[case when rolsuper then 'SUPERUSER' end, case when rolcreaterole then 'CREATEROLE' end,
        case when rolbypassrls then 'BYPASSRLS' end, case when rolreplication then 'REPLICATION' end], null) as powers,
      array(select pg_get_userbyid(roleid) from pg_auth_members where member = r.oid order by 1) as "memberOf"
    from pg_authid r where rolname !~ '^pg_' and rolname <> '${READER_ROLE}' order by 1`)})`;

export const clusterAnswer = z.object({
  identifier: z.string(),
  databases: z.array(z.string()),
  roles: z.array(roleSchema),
});

const COLUMNS = `from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = ''`;

const TABLES = `select n.nspname as schema, c.relname as name, c.relrowsecurity as "rowSecurity", c.relpersistence = 'u' as "isUnlogged",
    array(select attname ${COLUMNS} order by attnum) as columns,
    array(select attname ${COLUMNS} and attnum in (select unnest(conkey) from pg_constraint where conrelid = c.oid and contype = 'p')
      order by attnum) as key,
    md5(concat_ws(' ', (select oid from pg_database where datname = current_database()), c.relfilenode,
      array(select row(attnum, atttypid, atttypmod, attmissingval)::text ${COLUMNS} order by attnum),
      (select md5(string_agg(enumlabel, ' ' order by oid)) from pg_enum))) as layout,
    (select coalesce(json_object_agg(role, privileges order by role), '{}') from (
      select case when grantee = 0 then 'PUBLIC' else pg_get_userbyid(grantee)::text end as role, array_agg(distinct privilege_type) as privileges
      from (select coalesce(c.relacl, acldefault('r', c.relowner)) union all select attacl ${COLUMNS}) lists(list), aclexplode(list)
      group by grantee) held) as grants
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.relkind = 'r' and ${isUsers('pg_class', 'c')} order by 1, 2`;

const DEFINITIONS = `select kind, schema, name, "table", md5(body) as body from (
    select c.oid, case c.relkind when 'v' then 'view' else 'materialized view' end as kind, n.nspname as schema,
      c.relname as name, null::name as "table", array(select attname ${COLUMNS} order by attnum)::text as body
    from pg_class c join pg_namespace n on n.oid = c.relnamespace where c.relkind in ('v', 'm') and ${isUsers('pg_class', 'c')}
    union all
    select p.oid, 'function', n.nspname, p.proname, null, p.prosrc
    from pg_proc p join pg_namespace n on n.oid = p.pronamespace where ${isUsers('pg_proc', 'p')}
    union all
    select t.oid, 'trigger', n.nspname, t.tgname, c.relname, concat(t.tgtype, t.tgfoid::regproc, c.relname)
    from pg_trigger t join pg_class c on c.oid = t.tgrelid join pg_namespace n on n.oid = c.relnamespace
    where not t.tgisinternal and ${isUsers('pg_trigger', 't')}) defined order by oid`;

export const DATABASE_QUERY = `select json_build_object('tables', ${listed(TABLES)}, 'definitions', ${listed(DEFINITIONS)})`;

export const databaseAnswer = z.object({
  tables: z.array(
    z.object({
      schema: z.string(),
      name: z.string(),
      columns: z.array(z.string()),
      key: z.array(z.string()),
      /** It changes with anything that could write the same stored row in another way. */
      layout: z.string(),
      grants: z.record(z.string(), z.array(z.string())),
      rowSecurity: z.boolean(),
      isUnlogged: z.boolean(),
    }),
  ),
  definitions: z.array(definitionSchema),
});

/** Gives the statements that put each sequence where it is now. */
export const SEQUENCES_QUERY = `select format('select pg_catalog.setval(%L, %s);', format('%I.%I', schemaname, sequencename), last_value)
  from pg_sequences where last_value is not null and schemaname !~ '^pg_' order by 1`;
