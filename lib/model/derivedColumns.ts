import { isEmpty } from '@/lib/values/json';
import type { Model, NestedList, Path, Relation } from './types';

/** The traits of a column that is no field of the record's own. */
export const DERIVED_COLUMN = {
  secret: false,
  heavy: false,
  defaultColumn: false,
  sortable: false,
  operators: [],
};

/** A relation's list, where it can be read as part of a row. */
export function nestedListOf(model: Model, relation: Relation): { path: Path; list: NestedList } | undefined {
  const [path = [], index = -1] = relation.list ?? [];
  const list = model.nestedLists[index];
  // Inside a row, arguments are spelled out, and only the schema could say how to spell these.
  return list && path.length > 0 && isEmpty(list.call.constants) ? { path, list } : undefined;
}

/** A list under a name of its own, which keeps a column apart from any other reading of that list. */
export function aliased(path: Path, suffix: string): { path: Path; head: string } {
  const alias = `${path.at(-1)}__${suffix.replace(/\W/g, '_')}`;
  return { path: path.with(-1, alias), head: `${alias}: ${path.at(-1)}` };
}
