import { memoised } from '@/lib/values/memo';
import { listOf } from '../read/list';
import type { TypeContext } from '../rows/keyedRows';
import type { RowLayout, ToMany } from '../rows/rowLayout';
import type { Collection, List, NestedList, NestedListUse, StoredList } from '../types';

/** The lists inside records. A large API has thousands of such fields, but few ways to list each type. */
class NestedLists {
  readonly #lists: { list: List; collection: string }[] = [];
  readonly #indexes = new Map<string, number | undefined>();

  /** Undefined for a list that needs arguments. */
  use({ member, shape }: ToMany, rows: RowLayout): NestedListUse | undefined {
    const { type, args } = member.field;
    const taken = args.map(
      ({ name, type, defaultValue }) => `${name} ${type} ${JSON.stringify(defaultValue)}`,
    );
    const signature = [rows.id, type, shape.itemsAt, shape.rowAt, ...taken].join();
    if (!this.#indexes.has(signature)) {
      const list = listOf(member, shape, rows, rows.typeContext.types);
      const isUsable = list.requiredArguments.length === 0;
      this.#indexes.set(
        signature,
        isUsable ? this.#lists.push({ list, collection: rows.id }) - 1 : undefined,
      );
    }
    const index = this.#indexes.get(signature);
    return index === undefined ? undefined : [member.path, index];
  }

  stored(collections: Collection[]): NestedList[] {
    const sortings = new Map(collections.map(({ id, list }) => [id, JSON.stringify(list.sorting)]));
    return this.#lists.map(({ list, collection }) => {
      const { path: _path, ...call } = list.call;
      const isShared = list.sorting && JSON.stringify(list.sorting) === sortings.get(collection);
      return { ...storedList(list), call, sorting: isShared ? 'as its collection' : list.sorting };
    });
  }
}

export const nestedListsOf = memoised((_schema: TypeContext) => new NestedLists());

/** The model has a list's filters in its table of them. */
export function storedList({ filters: _filters, ...list }: StoredList & Partial<List>): StoredList {
  return list;
}
