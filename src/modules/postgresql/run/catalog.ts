import { z } from 'zod';
import { definitionSchema, roleSchema, tablePartSchema } from '../../../core/database-cluster.js';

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

/** Of the table `c`. An index that a failed build left behind is not among them. */
const PARTS = `select case when indisunique or indisexclusion then 'constraint' else 'index' end as kind, x.relname::text as name,
    md5(concat(indisunique, substring(pg_get_indexdef(indexrelid) from ' USING .*'))) as body,
    array(select attname from pg_attribute where attrelid = c.oid and (attnum = any(indkey) or attnum in (
        select refobjsubid from pg_depend where classid = 'pg_class'::regclass and objid = indexrelid and refobjid = c.oid))
      order by array_position(indkey::int2[], attnum), attnum) as columns,
    amname = 'btree' and indexprs is null and indpred is null as "isPlain", null::json as "references"
  from pg_index join pg_class x on x.oid = indexrelid join pg_am a on a.oid = x.relam where indrelid = c.oid and indisvalid
  union all
  select 'constraint', conname, md5(pg_get_constraintdef(k.oid)),
    array(select attname from pg_attribute where attrelid = c.oid and attnum = any(conkey) order by attnum), false,
    (select json_build_object('schema', nspname, 'name', relname)
      from pg_class f join pg_namespace s on s.oid = f.relnamespace where f.oid = confrelid)
  from pg_constraint k where conrelid = c.oid and contype in ('c', 'f')
  union all
  select 'constraint', format('NOT NULL on "%s"', attname), md5(attname), array[attname], false, null ${COLUMNS} and attnotnull
  order by 1, 2`;

/** The rising sequences that give the whole-number columns of the table `c` their values, by a default or as an identity. */
const SEQUENCES = `select attname as "column", seqrelid::regclass::text as name, seqincrement::text as step
  from pg_attribute join pg_sequence on seqincrement > 0 and not seqcycle and seqrelid in (
    select refobjid from pg_attrdef d join pg_depend on classid = 'pg_attrdef'::regclass and objid = d.oid
      where adrelid = c.oid and adnum = attnum and refclassid = 'pg_class'::regclass
    union all
    select objid from pg_depend where classid = 'pg_class'::regclass and refclassid = classid
      and refobjid = c.oid and refobjsubid = attnum and deptype = 'i')
  where attrelid = c.oid and not attisdropped and atttypid in ('int2'::regtype, 'int4'::regtype, 'int8'::regtype) order by attnum`;

const TABLES = `select n.nspname as schema, c.relname as name, c.relrowsecurity as "rowSecurity", c.relpersistence = 'u' as "isUnlogged",
    array(select attname ${COLUMNS} order by attnum) as columns,
    array(select attname ${COLUMNS} and attnum in (select unnest(conkey) from pg_constraint where conrelid = c.oid and contype = 'p')
      order by attnum) as key,
    ${listed(PARTS)} as parts, ${listed(SEQUENCES)} as sequences,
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
      parts: z.array(tablePartSchema),
      sequences: z.array(z.object({ column: z.string(), name: z.string(), step: z.string().regex(/^\d+$/) })),
      /** It changes with anything that could write the same stored row in another way. */
      layout: z.string(),
      grants: z.record(z.string(), z.array(z.string())),
      rowSecurity: z.boolean(),
      isUnlogged: z.boolean(),
    }),
  ),
  definitions: z.array(definitionSchema),
});

/** Gives the statements that put each sequence where it is now. `pg_sequences` has no value for one that was just restarted. */
export const SEQUENCES_QUERY = `select format('select pg_catalog.setval(%L, %s, %s);', name,
    substring(state from '<last_value>(-?[0-9]+)'), substring(state from '<is_called>([a-z]+)'))
  from (select name, query_to_xml('select last_value, is_called from ' || name, false, true, '')::text as state
    from pg_sequences, format('%I.%I', schemaname, sequencename) as name where schemaname !~ '^pg_') sequences order by 1`;
