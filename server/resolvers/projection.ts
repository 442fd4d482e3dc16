import { type FieldNode, type GraphQLResolveInfo, Kind, type SelectionSetNode } from 'graphql';
import type { Column, Table } from '../catalog/model';
import { apiError } from '../shared/errors';
import type { Projection } from '../sql/projection';

/** Fragments can multiply a short query into any number of joins. */
const MAX_JOINS = 200;

type Selected = Pick<GraphQLResolveInfo, 'fieldNodes' | 'fragments'>;

/** What a field's selections need from each row, with the key and any `extra` columns. */
export function projectionFor(
  root: Table,
  { fieldNodes, fragments }: Selected,
  extra: Column[] = [],
): Projection {
  let joins = 0;

  function project(table: Table, parents: readonly FieldNode[], needed: Column[]): Projection {
    if (joins++ > MAX_JOINS) {
      throw apiError('LIMIT_EXCEEDED', `A row can be read with at most ${MAX_JOINS} single related rows.`);
    }
    const selected = subfields(parents, fragments);
    const names = new Set(selected.map(({ name }) => name.value));
    const own = table.columns.filter(({ field }) => names.has(field));
    const relations = table.relations.filter(({ field }) => names.has(field));
    const linking = relations.flatMap(({ pairs }) => pairs.map((pair) => pair.own));
    const columns = new Set([...needed, ...own, ...linking]);
    const wantsContent = ({ type, field }: Column): boolean =>
      type.kind === 'file' && subfields(named(field, selected), fragments, 'url').length > 0;

    return {
      // A statement has to return something, even if only `__typename` was asked for.
      columns: columns.size > 0 ? [...columns] : table.columns.slice(0, 1),
      contents: new Set(own.filter(wantsContent)),
      joins: relations
        .filter(({ many }) => !many)
        .map((relation) => ({
          relation,
          projection: project(relation.target, named(relation.field, selected), []),
        })),
    };
  }
  return project(root, fieldNodes, [...root.key, ...extra]);
}

/** The fields selected inside these, through fragments: all of them, or those with one name. */
export function subfields(
  parents: readonly FieldNode[],
  fragments: Selected['fragments'],
  name?: string,
): FieldNode[] {
  const fields: FieldNode[] = [];
  const sets = new Set<SelectionSetNode | undefined>(parents.map((parent) => parent.selectionSet));
  // A set's iterator also visits what is added on the way, and each fragment only once.
  for (const set of sets) {
    for (const selection of set?.selections ?? []) {
      if (selection.kind === Kind.FIELD) fields.push(selection);
      else if (selection.kind === Kind.INLINE_FRAGMENT) sets.add(selection.selectionSet);
      else sets.add(fragments[selection.name.value]?.selectionSet);
    }
  }
  return name === undefined ? fields : named(name, fields);
}

function named(name: string, fields: FieldNode[]): FieldNode[] {
  return fields.filter((field) => field.name.value === name);
}
