import type { Relation, Table } from '../catalog/model';
import { apiError } from '../shared/errors';
import { DEFAULT_PAGE_SIZE } from '../shared/limits';
import { nameOf, reversed, type SortTerm, totalOrder } from '../sql/order';
import type { Row } from '../sql/projection';
import type { Selection } from '../sql/select';
import { cursorAt, positionOf } from './cursor';

const MAX_SORT_STEPS = 5;

/** It has exactly one field. */
type OrderBy = { [field: string]: 'ASC' | 'DESC' | OrderBy };

export interface PagingArguments {
  orderBy?: OrderBy[] | null;
  first?: number | null;
  after?: string | null;
  last?: number | null;
  before?: string | null;
}

export interface Page {
  rows: Row[];
  hasNextPage: boolean;
  hasPreviousPage: boolean;
  cursorOf(index: number): string | null;
}

/** Which rows to read for a page, and how to make the page from them. */
export interface Paging {
  window: Pick<Selection, 'order' | 'after' | 'offset' | 'limit'>;
  pageFrom(found: Row[]): Page;
}

export function pagingFor(table: Table, args: PagingArguments, maxRows: number): Paging {
  const backward = (args.last ?? args.before ?? null) !== null;
  if (backward && (args.first ?? args.after ?? null) !== null) {
    throw apiError(
      'BAD_USER_INPUT',
      'Page forward with first and after, or back with last and before, not both.',
    );
  }
  const size = args.first ?? args.last ?? Math.min(DEFAULT_PAGE_SIZE, maxRows);
  if (size < 0) throw apiError('BAD_USER_INPUT', `A page cannot have ${size} rows.`);
  if (size > maxRows)
    throw apiError('LIMIT_EXCEEDED', `A page can have at most ${maxRows} rows, not ${size}.`);

  const keyed = table.key.length > 0;
  const order = totalOrder(
    table,
    (args.orderBy ?? []).flatMap((term) => termsOf(table, term)),
  );
  const cursor = args.after ?? args.before ?? null;
  const position = cursor === null ? undefined : positionOf(cursor, order, keyed);
  const offset = typeof position === 'number' ? position : 0;

  return {
    window: {
      order: backward ? reversed(order) : order,
      after: Array.isArray(position) ? position : undefined,
      offset,
      // The extra row tells whether there is another page.
      limit: size + 1,
    },
    pageFrom(found) {
      const rows = backward ? found.slice(0, size).reverse() : found.slice(0, size);
      const [hasMore, hasCursor] = [found.length > size, cursor !== null];
      return {
        rows,
        hasNextPage: backward ? hasCursor : hasMore,
        hasPreviousPage: backward ? hasMore : hasCursor,
        cursorOf(index) {
          const row = rows[index];
          if (!row) return null;
          return cursorAt(
            order,
            keyed ? order.map((term) => row.cells[nameOf(term)] ?? null) : offset + index + 1,
          );
        },
      };
    },
  };
}

function termsOf(table: Table, term: OrderBy, through: Relation[] = []): SortTerm[] {
  if (through.length > MAX_SORT_STEPS)
    throw apiError('LIMIT_EXCEEDED', `An order can go through at most ${MAX_SORT_STEPS} relations.`);
  return Object.entries(term).flatMap(([name, value]) => {
    const isNamed = ({ field }: { field: string }): boolean => field === name;
    return typeof value === 'string'
      ? table.columns.filter(isNamed).map((column) => ({ through, column, descending: value === 'DESC' }))
      : table.relations.filter(isNamed).flatMap((one) => termsOf(one.target, value, [...through, one]));
  });
}
