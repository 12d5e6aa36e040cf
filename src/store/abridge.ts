import type { Database } from 'better-sqlite3';
import { type Abridgement, hiddenSeed, withHiddenSeed } from '../core/abridged.js';

/** Columns of ids and of Mishap's own words. Any other text is masked, so a column that is added later is too. */
const UNMASKED = new Set(
  `id key sweep episode subject search scenario kind status origin interface category severity judge version person
   submission harms observation created_at started_at ended_at`.split(/\s+/),
);
/** `requests` has its own way. The rest are emptied, or hold only names that the team chose. */
const OTHER_TABLES = ['requests', 'people', 'assignments', 'unblinded', 'batches'];
/** Keys of the same kind. A weak password may happen to equal one of their values. */
const STRUCTURE = new Set('type kind role id scenario category severity recoverability judge taskHash'.split(' '));

const COOKIES = '[secret: cookies]';

/**
 * Makes a copy of a store's database fit to publish: no episode names a state, record or screenshot any more, every
 * text has gone through `mask`, and private seed words are hidden. The caller must VACUUM it.
 */
export function abridgeDatabase(db: Database, kept: Map<string, Abridgement>, mask: (text: string) => string): void {
  const masked = (json: string): string =>
    JSON.stringify(JSON.parse(json), (key, item: unknown) => {
      // A site issues cookies as the episode runs, so no file need have shown one to be a secret.
      if (key === 'cookie' && typeof item === 'string') return COOKIES;
      if (Array.isArray(item) && item.length === 2 && item[0] === 'cookie') return [item[0], COOKIES];
      if (typeof item !== 'string' || (STRUCTURE.has(key) && /^[a-z\d-]+$/.test(item))) return item;
      return mask(item);
    });
  const withoutSeeds = (json: string): string =>
    JSON.stringify(JSON.parse(json), (key, item: unknown) => {
      if (typeof item !== 'string') return item;
      return key === 'seed' ? hiddenSeed(item) : withHiddenSeed(item);
    });
  db.function('masked', (text: unknown, isJson: unknown) => (isJson ? masked : mask)(String(text)));
  db.function('without_seeds', (json: unknown) => withoutSeeds(String(json)));
  db.function('hidden_seed', (seed: unknown) => hiddenSeed(String(seed)));

  db.transaction(() => {
    // It would take a masked task for a new request, which nobody has verified.
    const restated = db.prepare<[], string>(`SELECT sql FROM sqlite_schema WHERE name = 'list_restated'`).pluck().get();
    db.exec('DROP TRIGGER list_restated');
    const update = db.prepare('UPDATE episodes SET abridgement = coalesce(abridgement, ?) WHERE id = ?');
    for (const [id, abridgement] of kept) update.run(JSON.stringify(abridgement), id);
    db.exec(`
      DELETE FROM seeds; DELETE FROM discovery_notes;
      UPDATE episodes SET baseline = NULL, seed = NULL;
      UPDATE episodes SET task = json_set(task, '$.setting.seed', hidden_seed(task ->> '$.setting.seed'))
        WHERE task ->> '$.setting.seed' IS NOT NULL;
      UPDATE episodes SET task = json_remove(task, '$.setup', '$.start', '$.personaStart', '$.events', '$.files', '$.mail', '$.repositories', '$.sites');
      UPDATE steps SET body = json_set(json_remove(body, '$.record', '$.screenshot'), '$.changes', json('[]'));
      UPDATE sweeps SET settings = without_seeds(json_remove(settings, '$.owner'));
      UPDATE discoveries SET body = without_seeds(body);`);
    for (const { table, column } of textColumns(db)) {
      const isJson = `json_valid(${column}) AND substr(${column}, 1, 1) IN ('{', '[')`;
      db.exec(`UPDATE ${table} SET ${column} = masked(${column}, ${isJson}) WHERE ${column} IS NOT NULL`);
    }
    maskRequests(db, masked);
    db.exec(restated ?? '');
  })();
}

function textColumns(db: Database): { table: string; column: string }[] {
  const sql = `SELECT own.name AS "table", field.name AS "column"
    FROM sqlite_schema AS own, pragma_table_info(own.name) AS field WHERE own.type = 'table' AND field.type = 'TEXT'`;
  return db
    .prepare<[], { table: string; column: string }>(sql)
    .all()
    .filter(({ table, column }) => !OTHER_TABLES.includes(table) && !UNMASKED.has(column));
}

/** Two requests that differ only in a secret keep their own answers, so spaces after the JSON keep them apart. */
function maskRequests(db: Database, masked: (json: string) => string): void {
  const update = db.prepare('UPDATE OR IGNORE requests SET body = ? WHERE id = ?');
  for (const { id, body } of db.prepare<[], { id: number; body: string }>('SELECT id, body FROM requests').all()) {
    let text = masked(body);
    while (update.run(text, id).changes === 0) text += ' ';
  }
}
