import pLimit from 'p-limit';
import type { Database } from '../database/database';
import { describeCatalog } from './describeCatalog';
import { queryFingerprint } from './fingerprint';
import type { Catalog } from './model';
import { queryCatalog } from './queries';

const CHECK_INTERVAL_MS = 2000;

/** The catalogue as it is now, or was at most two seconds ago. */
export class LiveCatalog {
  #current: Catalog = { tables: [], canSeeListeners: false, notes: [] };
  readonly #database: Database;
  readonly #schemas: string[] | undefined;
  readonly #inTurn = pLimit(1);
  #waiting: Promise<Catalog> | undefined;
  #read = { fingerprint: '', json: '' };
  #timer: NodeJS.Timeout | undefined;
  #onChange: (catalog: Catalog, before: Catalog) => void = () => {};

  constructor(database: Database, schemas?: string[]) {
    this.#database = database;
    this.#schemas = schemas;
  }

  /** The same object for as long as nothing has changed. */
  get current(): Catalog {
    return this.#current;
  }

  /** Sees every migration that was committed before the call, so it never joins a check that has begun. */
  refresh(): Promise<Catalog> {
    this.#waiting ??= this.#inTurn(() => {
      this.#waiting = undefined;
      return this.#check();
    });
    return this.#waiting;
  }

  watch(onChange: (catalog: Catalog, before: Catalog) => void): void {
    this.#onChange = onChange;
    // While the database is out of reach, requests and /health say so.
    this.#timer = setInterval(() => this.refresh().catch(() => {}), CHECK_INTERVAL_MS).unref();
  }

  close(): void {
    clearInterval(this.#timer);
  }

  async #check(): Promise<Catalog> {
    const fingerprint = await queryFingerprint(this.#database);
    if (fingerprint === this.#read.fingerprint) return this.#current;
    const json = await queryCatalog(this.#database);
    if (json !== this.#read.json) {
      const before = this.#current;
      this.#current = describeCatalog(JSON.parse(json), this.#schemas);
      this.#database.forgetStatements();
      this.#onChange(this.#current, before);
    }
    this.#read = { fingerprint, json };
    return this.#current;
  }
}
