import DataLoader from 'dataloader';
import { type GraphQLResolveInfo, responsePathAsArray } from 'graphql';
import { apiError } from '../shared/errors';
import type { Limits } from '../shared/limits';
import type { Row } from '../sql/projection';
import type { WriteServices } from '../writes/commitWrites';
import type { RenderedLists } from './RenderedLists';

export interface Context extends WriteServices {
  limits: Limits;
  reads: ReadTracker;
  lists: RenderedLists;
}

/** What one operation has read so far, and the reads that it is gathering into batches. */
export class ReadTracker {
  readonly #loaders = new Map<string, DataLoader<Row, unknown>>();
  readonly #maxRows: number;
  #rows = 0;

  constructor(maxRows: number) {
    this.#maxRows = maxRows;
  }

  get rowsLeft(): number {
    return Math.max(0, this.#maxRows - this.#rows);
  }

  count(rows: number): void {
    this.#rows += rows;
    if (this.#rows <= this.#maxRows) return;
    const message = `A request can read at most ${this.#maxRows} rows. Ask for smaller pages.`;
    throw apiError('LIMIT_EXCEEDED', message);
  }

  /** Each event of a subscription has the whole allowance. */
  reset(): void {
    this.#rows = 0;
  }

  /** Answers `row` together with the other rows at the same place in the query, by one call of `load`. */
  batched<T>(
    info: GraphQLResolveInfo,
    purpose: string,
    row: Row,
    load: (rows: Row[]) => Promise<T[]>,
  ): Promise<T> {
    const place = `${purpose} ${responsePathAsArray(info.path).filter((step) => typeof step === 'string')}`;
    let loader = this.#loaders.get(place);
    if (!loader) {
      loader = new DataLoader((rows) => load([...rows]), { cache: false });
      this.#loaders.set(place, loader);
    }
    return loader.load(row) as Promise<T>;
  }
}
