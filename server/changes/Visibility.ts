import { sql } from 'drizzle-orm';
import type { Table } from '../catalog/model';
import type { Database } from '../database/database';
import { qualifiedName } from '../sql/afterWrite';
import { selectKeyAt } from '../sql/location';
import { selectRow } from '../sql/select';
import type { Change } from './notices';

const MAX_REMEMBERED = 10_000;

type Key = NonNullable<Change['key']>;

/** Keeps from an instance's subscribers the changes to rows that its role cannot read. */
export class Visibility {
  readonly #database: Database;
  /** The keys of rows that were shown, by location. A row that is gone cannot be looked at any more. */
  readonly #shown = new Map<string, Key>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** `isOwn` where the writer has this instance's rights, as it has then read each row itself. */
  async filter(table: Table, changes: Change[], isOwn: boolean): Promise<Change[]> {
    const isRestricted = !isOwn && (await this.#hasRowSecurity(table));
    const seen = await Promise.all(
      changes.map((change) =>
        isRestricted ? this.#ifReadable(table, change) : this.#withKey(table, change),
      ),
    );
    const shown = seen.filter((change) => change !== undefined);
    for (const change of shown) this.#remember(change);
    return shown;
  }

  async #withKey(table: Table, change: Change): Promise<Change> {
    if (change.key || change.action === 'DELETED') return change;
    return { ...change, key: await this.#find(table, change) };
  }

  async #ifReadable(table: Table, change: Change): Promise<Change | undefined> {
    const { action, location } = change;
    if (action !== 'DELETED') {
      const key = await this.#find(table, change);
      return key && { action, location, key };
    }
    const key = this.#shown.get(location ?? '');
    // Another row may have come to be stored there.
    return key && !(await this.#find(table, { action, key })) ? { action, location, key } : undefined;
  }

  async #find(table: Table, { key, location }: Change): Promise<Key | undefined> {
    if (key && table.key.length > 0) {
      const cells = new Map(table.key.map((column) => [column, key[column.name] ?? null]));
      const projection = { columns: table.key, contents: new Set<never>(), joins: [] };
      return (await this.#database.lookUp(selectRow(table, cells, projection))).length > 0 ? key : undefined;
    }
    const [row] =
      location && table.canLocate ? await this.#database.lookUp(selectKeyAt(table, location)) : [];
    return row && Object.fromEntries(table.key.map(({ name }, index) => [name, row[index + 1] ?? null]));
  }

  async #hasRowSecurity(table: Table): Promise<boolean> {
    const [row] = await this.#database.lookUp(sql`select row_security_active(${qualifiedName(table)}::text)`);
    return row?.[0] !== 'f';
  }

  #remember({ action, location, key }: Change): void {
    if (!location || !key) return;
    this.#shown.delete(location);
    if (action !== 'DELETED') this.#shown.set(location, key);
    const [oldest] = this.#shown.keys();
    if (this.#shown.size > MAX_REMEMBERED && oldest) this.#shown.delete(oldest);
  }
}
