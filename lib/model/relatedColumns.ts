import { humanise } from '@/lib/values/humanise';
import { aliased, DERIVED_COLUMN, nestedListOf } from './derivedColumns';
import { findCollection, findField, findRelation, isCollection } from './lookup';
import { nest } from './places';
import { findTranslatedColumn } from './translatedColumns';
import type { Field, Model, NestedList, Relation, Resource } from './types';

/** How many to-one relations a column may go through. */
const MAX_STEPS = 2;
const COUNT = 'count';

/** A field of the resource's own or a related record's (`customer.email`), `orders.count`, or `name (de)`. */
export function findColumn(model: Model, resource: Resource, name: string): Field | undefined {
  function among(fields: Field[]): Field | undefined {
    const step = fields.find((field) => field.reference && name.startsWith(`${field.name}.`));
    return step ? among(columnsThrough(model, step)) : fields.find((field) => field.name === name);
  }
  return (
    findField(resource, name) ??
    findTranslatedColumn(model, resource, name) ??
    among([...resource.fields, ...countColumnsOf(model, resource)])
  );
}

/** The resource with those of the named columns that it lacks among its fields. */
export function withColumns<R extends Resource>(model: Model, resource: R, names: string[]): R {
  const added = [...new Set(names)]
    .filter((name) => !findField(resource, name))
    .flatMap((name) => findColumn(model, resource, name) ?? []);
  return added.length > 0 ? { ...resource, fields: [...resource.fields, ...added] } : resource;
}

/** True for a name such as `customer.email`, which is about other records than the resource's own. */
export function isRelatedColumn(resource: Resource, name: string): boolean {
  const [, first] = /^(\w+)(?:\.\w+)+$/.exec(name) ?? [];
  if (first === undefined) return false;
  return findField(resource, first)?.type.kind === 'relation' || findRelation(resource, first) !== undefined;
}

/** The columns of the record that a to-one relation refers to. Empty for any other field. */
export function columnsThrough(model: Model, relation: Field): Field[] {
  const steps = relation.name.split('.').length;
  const target = relation.type.kind === 'relation' && findCollection(model, relation.type.collection);
  if (!target || !relation.reference || relation.recordOnly || steps > MAX_STEPS) return [];

  const values = target.fields.filter(
    ({ secret, recordOnly, members, reference }) =>
      !secret && !recordOnly && !members && !(reference && steps === MAX_STEPS),
  );
  return [...values, ...(steps < MAX_STEPS ? countColumnsOf(model, target) : [])].map(
    ({ foreignKeyOf, ...field }) => ({
      ...field,
      ...DERIVED_COLUMN,
      name: `${relation.name}.${field.name}`,
      path: [...relation.path, ...field.path],
      type: { ...field.type, nullable: true },
      ...(foreignKeyOf && { foreignKeyOf: `${relation.name}.${foreignKeyOf}` }),
    }),
  );
}

/** A column for each to-many relation whose size can be known exactly. */
export function countColumnsOf(model: Model, resource: Resource): Field[] {
  return (isCollection(resource) ? resource.relations : []).flatMap((relation): Field | [] => {
    const source = relation.countAt ? { path: relation.countAt } : countedList(model, relation);
    if (!source) return [];
    return {
      ...DERIVED_COLUMN,
      ...source,
      name: `${relation.name}.${COUNT}`,
      type: { kind: 'int', scalar: 'Int', nullable: true },
      description: `How many ${humanise(relation.name).toLowerCase()} it has.`,
    };
  });
}

/** Asks the list for its total, or else reads it to its end. */
function countedList(
  model: Model,
  relation: Relation,
): Pick<Field, 'path' | 'derived' | 'paged' | 'selection'> | undefined {
  const nested = nestedListOf(model, relation);
  if (!nested) return undefined;
  const { list, path: listAt } = nested;
  const { itemsAt, rowAt, totalAt, paging } = list;
  const { path, head } = aliased(listAt, COUNT);
  if (totalAt) return { path, derived: { head: head + argumentsForTotal(list), totalAt } };

  // Keys show when a server gives one page again.
  const target = findCollection(model, relation.collection);
  const key = target?.fields.filter((field) => target.key.includes(field.name)) ?? [];
  if (key.length === 0 || key.some(({ members, reference }) => members || reference)) return undefined;
  const selection = key.flatMap((field) => nest(field.path));
  return { path, derived: { head }, selection, paged: { itemsAt, rowAt, paging } };
}

function argumentsForTotal({ call, paging }: NestedList): string {
  // A connection must be told a size, and Payload counts only when asked to.
  const given = [
    paging.sizeAt?.join() === 'first' && 'first: 1',
    call.arguments.count === 'Boolean' && 'count: true',
  ].filter(Boolean);
  return given.length > 0 ? `(${given.join(', ')})` : '';
}
