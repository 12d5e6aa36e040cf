import type { Person } from '../core/annotation.js';
import { type Connection, now } from './connection.js';

export interface Member extends Person {
  /** Whether they have a link that works. */
  isInvited: boolean;
}

/** The team. Of a person's link only a hash is kept. */
export class People {
  constructor(private readonly db: Connection) {}

  /** Replaces any earlier link and role. */
  invite({ name, role }: Person, tokenHash: string): void {
    const sql = `INSERT INTO people VALUES (?, ?, ?, ?)
      ON CONFLICT (name) DO UPDATE SET role = excluded.role, token_hash = excluded.token_hash`;
    this.db.write(() => this.db.sql(sql).run(name, role, tokenHash, now()));
  }

  /** Their labels stay, and what they held goes to others. */
  revoke(name: string): void {
    this.db.write(() => {
      this.db.sql('UPDATE people SET token_hash = NULL WHERE name = ?').run(name);
      this.db.sql('UPDATE assignments SET leased_until = 0 WHERE person = ?').run(name);
    });
  }

  withToken(tokenHash: string): Person | undefined {
    return this.db.sql<Person>('SELECT name, role FROM people WHERE token_hash = ?').get(tokenHash);
  }

  all(): Member[] {
    return this.db
      .sql<Person & { token_hash: string | null }>('SELECT name, role, token_hash FROM people ORDER BY name')
      .all()
      .map(({ name, role, token_hash }) => ({ name, role, isInvited: token_hash !== null }));
  }
}
