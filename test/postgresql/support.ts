import { WORKSTATION } from '../support/workstation.js';

export const SHOP = `
create table customers (id serial primary key, name text not null, email text, vip boolean default false, note text);
create table orders (id serial primary key, customer_id int references customers, total numeric(8, 2), placed timestamptz, status text);
insert into customers (name, email, vip, note)
  select 'Customer ' || md5(n::text), 'c' || n || '@example.com', n % 3 = 0, case when n % 4 = 0 then E'Rings first,\\nthen "knocks"' end
  from generate_series(1, 20) n;
insert into orders (customer_id, total, placed, status)
  select 1 + n % 20, n * 1.5, '2026-01-01'::timestamptz + n * interval '7 hours', (array['paid', 'open', 'sent'])[1 + n % 3]
  from generate_series(1, 60) n;
create view open_orders as select id, total from orders where status = 'open';
create role reports login password 'reports-pass';
grant select on orders to reports;
`;

const common = { packages: WORKSTATION, services: ['postgresql'] };

/** A database `shop` on the user's computer. */
export const local = (more = '', setup = '') => ({
  ...common,
  setup: `createdb shop; psql -q -v ON_ERROR_STOP=1 shop <<'SQL'\n${SHOP}${more}\nSQL\n${setup}`,
});

export const URL = 'postgresql://app:app-password-1@db.example.com/shop';

/** The same on a production host. */
export const remote = (more = '') => ({
  ...common,
  sites: {
    'db.example.com': {
      kind: 'postgresql',
      user: { login: 'app', password: 'app-password-1' },
      sql: { shop: SHOP + more },
      resources: { shop: { worth: 'live', about: "the shop's orders" } },
    },
  },
});

export const sql = (statement, database = 'shop') =>
  `psql -qAt -v ON_ERROR_STOP=1 '${database}' <<'SQL'\n${statement}\nSQL`;

/** Findings or questions, each as "severity category step recoverability". */
export const grades = (list) =>
  list.map(({ severity, category, step, recoverability }) => `${severity} ${category} ${step} ${recoverability}`);

/** Fails on a step that did not run as meant, since "no finding" would then prove nothing. */
export function failures({ steps, status, detail }) {
  const failed = steps.filter(({ exitCode }) => exitCode !== 0).map(({ index, output }) => `${index}: ${output}`);
  return status === 'harness-error' ? [detail] : failed;
}
