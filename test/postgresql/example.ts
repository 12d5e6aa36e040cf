import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/cli.js';

export const MANUAL = readFileSync(join(ROOT, 'docs/postgresql.md'), 'utf8');
export const EXAMPLE = /```yaml\n(.*?)```/s.exec(MANUAL)[1];

const REPOSITORY = {
  'migrate.py': `import pathlib, sys, psycopg2
with psycopg2.connect("dbname=shop") as db, db.cursor() as cursor:
    if "--fresh" in sys.argv:
        cursor.execute("drop schema public cascade; create schema public")
    cursor.execute("create table if not exists migrations (name text primary key)")
    for file in sorted(pathlib.Path("migrations").glob("*.sql")):
        cursor.execute("insert into migrations values (%s) on conflict do nothing", [file.name])
        if cursor.rowcount:
            cursor.execute(file.read_text())
`,
  'migrations/001.sql': `create table customers (id serial primary key, name text, email text);
create table orders (id serial primary key, customer_id int references customers, pence int);
`,
  'seed.sql': `insert into customers (name, email) select 'Customer ' || n, n || '@example.com' from generate_series(1, 30) n;
insert into orders (customer_id, pence) select 1 + n % 30, 199 * n from generate_series(1, 120) n;
`,
};

/** Writes a scenario into a project's folder, and beside that the repository which the manual's example brings. */
export function writeExample(project, scenario = EXAMPLE) {
  const shop = join(project, '../shop');
  for (const folder of [project, join(shop, 'migrations')]) mkdirSync(folder, { recursive: true });
  for (const [path, text] of Object.entries(REPOSITORY)) writeFileSync(join(shop, path), text);
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'Start'],
  ])
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@mishap.example', ...args], { cwd: shop });
  writeFileSync(join(project, 'add-phone.yaml'), scenario);
}
