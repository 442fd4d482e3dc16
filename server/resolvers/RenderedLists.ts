import {
  type ExecutionResult,
  type FieldNode,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  getNamedType,
  getNullableType,
  isLeafType,
  isNonNullType,
  isObjectType,
  Kind,
  responsePathAsArray,
} from 'graphql';
import type { Table } from '../catalog/model';
import { cellOf, type Row } from '../sql/projection';
import { decode } from '../values/codec';

type Render = (row: Row) => unknown;

/**
 * Most of a list's time goes to the executor, field by field. So rows with a plain selection are rendered here, and
 * put into the result afterwards. Anything unusual, an error included, is left to the executor.
 */
export class RenderedLists {
  readonly #lists: { path: (string | number)[]; items: unknown[] }[] = [];

  /** What the list's resolver is to return. */
  take(table: Table, rows: Row[], { fieldNodes, returnType, path, operation }: GraphQLResolveInfo): Row[] {
    const [field, ...repeats] = fieldNodes;
    const type = getNamedType(returnType);
    if (!field || repeats.length > 0 || !isObjectType(type) || operation.operation === 'subscription')
      return rows;
    const render = rendererFor(table, type, field);
    if (!render) return rows;
    try {
      this.#lists.push({ path: responsePathAsArray(path), items: rows.map(render) });
      return [];
    } catch {
      return rows;
    }
  }

  fillIn({ data }: ExecutionResult): void {
    for (const { path, items } of this.#lists) {
      const list = path.reduce<unknown>((parent, step) => parent && Reflect.get(parent, step), data);
      if (Array.isArray(list)) for (const item of items) list.push(item);
    }
  }
}

function rendererFor(table: Table, type: GraphQLObjectType, { selectionSet }: FieldNode): Render | undefined {
  const fields: [string, Render][] = [];
  for (const field of selectionSet?.selections ?? []) {
    if (field.kind !== Kind.FIELD || field.directives?.length) return undefined;
    const [name, render] = [(field.alias ?? field.name).value, fieldRenderer(table, type, field)];
    if (!render || name === '__proto__' || fields.some(([earlier]) => earlier === name)) return undefined;
    fields.push([name, render]);
  }
  return (row) => {
    const rendered: Record<string, unknown> = {};
    for (const [name, render] of fields) rendered[name] = render(row);
    return rendered;
  };
}

function fieldRenderer(table: Table, parent: GraphQLObjectType, field: FieldNode): Render | undefined {
  const name = field.name.value;
  if (name === '__typename') return () => parent.name;
  const declared = parent.getFields()[name]?.type;
  const [type, isRequired] = [getNullableType(declared), isNonNullType(declared)];

  const column = table.columns.find((one) => one.field === name);
  if (column && isLeafType(type)) {
    return (row) => {
      const value = decode(column.type, cellOf(row, column));
      if (value === null && isRequired) throw new Error('The executor reports this.');
      return value === null ? null : type.serialize(value);
    };
  }

  const relation = table.relations.find((one) => one.field === name && !one.many);
  const render = relation && isObjectType(type) ? rendererFor(relation.target, type, field) : undefined;
  if (!render) return undefined;
  return ({ joined }) => {
    const related = joined[name];
    if (!Object.hasOwn(joined, name)) throw new Error('The executor reads this.');
    return related ? render(related) : null;
  };
}
