import {
  type DocumentNode,
  doTypesOverlap,
  type FieldNode,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLSchema,
  getNamedType,
  getOperationAST,
  isCompositeType,
  isObjectType,
  Kind,
  type SelectionSetNode,
} from 'graphql';
import { findField } from '@/lib/model/lookup';
import type { Collection, Field, Model } from '@/lib/model/types';
import { isScalarKind } from '@/lib/values/valueType';

/** A result's list, seen as a collection's records. */
export interface ResultRecords {
  collection: Collection;
  /** From an item of the list to its record, as from an edge to its node. */
  rowAt: string[];
  /** Each has the name of the field that it truly holds, and its path in a record of the answer. */
  columns: Field[];
  /** The parts of the key that were not selected, and where in the document they can be added. */
  missing?: { names: string[]; at: number };
}

interface Selected {
  type: GraphQLObjectType;
  /** By response name. */
  fields: Map<string, FieldNode[]>;
  sets: SelectionSetNode[];
}

interface Query {
  schema: GraphQLSchema;
  document: DocumentNode;
  operationName: string | undefined;
}

/** What the list at a path of response names holds. Undefined unless each row is surely one record of one collection. */
export function recordsIn(model: Model, query: Query, path: string[]): ResultRecords | undefined {
  const root = query.schema.getQueryType();
  const operation = getOperationAST(query.document, query.operationName);
  if (!root || operation?.operation !== 'query') return undefined;

  let item: Selected | undefined = selectedOn(query, root, [operation.selectionSet]);
  const names: string[] = [];
  for (const step of path) {
    names.push(item?.fields.get(step)?.[0]?.name.value ?? '');
    item = item && into(query, item, step);
  }
  if (!item) return undefined;

  const [edge] = [...item.fields].find(([, [node]]) => node?.name.value === 'node') ?? [];
  const isRecord = collectionOf(model, item.type, names) !== undefined;
  const rowAt = isRecord || edge === undefined ? [] : [edge];
  const record = rowAt[0] === undefined ? item : into(query, item, rowAt[0]);
  const collection = record && collectionOf(model, record.type, names);
  // The arguments that chose a language or a draft can stand anywhere on the way, and in any form.
  if (!record || !collection || collection.key.length === 0 || collection.variants.length > 0)
    return undefined;
  if (!collection.key.every((name) => isPlain(findField(collection, name)))) return undefined;

  const columns = columnsOf(query, collection, record);
  const lacking = collection.key.filter((name) => !columns.some((column) => column.name === name));
  const missing =
    lacking.length > 0 ? { names: lacking, at: (record.sets[0]?.loc?.start ?? 0) + 1 } : undefined;
  return { collection, rowAt, columns, missing };
}

/** Of several collections of one type, the one whose own list was asked. */
function collectionOf(model: Model, type: GraphQLObjectType, names: string[]): Collection | undefined {
  const all = model.collections.filter(({ typeName }) => typeName === type.name);
  const [only, another] = all.filter(({ hidden }) => !hidden);
  const asked = all.find(({ list }) => list.call.path.every((name, index) => names[index] === name));
  return asked ?? (another ? undefined : only);
}

function columnsOf(query: Query, collection: Collection, record: Selected): Field[] {
  const columns = new Map<string, Field>();
  for (const [alias, nodes] of record.fields) {
    const field = findField(collection, nodes[0]?.name.value ?? '');
    if (isPlain(field) && nodes.every(isBare) && !columns.has(field.name))
      columns.set(field.name, { ...field, path: [alias] });
    else for (const column of readOnlyColumns(query, record, [alias])) columns.set(column.name, column);
  }
  return [...columns.values()];
}

/** Their names are no field's, so that nothing can be written by them. */
function* readOnlyColumns(query: Query, owner: Selected, path: string[]): Iterable<Field> {
  const alias = path.at(-1) ?? '';
  const inner = into(query, owner, alias);
  if (inner && !String(definitionOf(owner, alias)?.type).startsWith('[')) {
    for (const name of inner.fields.keys()) yield* readOnlyColumns(query, inner, [...path, name]);
    return;
  }
  const traits = { secret: false, heavy: false, defaultColumn: true, sortable: false, operators: [] };
  yield {
    name: `${path.join('_')} (read-only)`,
    path,
    type: { kind: 'text', scalar: 'String', nullable: true },
    ...traits,
  };
}

/** A value that the collection reads just as a bare selection of its name gives it. */
function isPlain(field: Field | undefined): field is Field {
  if (!field || field.path.join() !== field.name || field.selection || field.sourceArguments) return false;
  return field.type.kind === 'enum' || isScalarKind(field.type.kind);
}

/** An argument or a directive may have changed the value, as to another format or currency. */
function isBare({ arguments: given = [], directives = [] }: FieldNode): boolean {
  return given.length === 0 && directives.every(({ name }) => ['include', 'skip'].includes(name.value));
}

function definitionOf({ type, fields }: Selected, alias: string): GraphQLField<unknown, unknown> | undefined {
  return type.getFields()[fields.get(alias)?.[0]?.name.value ?? ''];
}

function into(query: Query, owner: Selected, alias: string): Selected | undefined {
  const type = getNamedType(definitionOf(owner, alias)?.type);
  const sets = (owner.fields.get(alias) ?? []).flatMap(({ selectionSet }) => selectionSet ?? []);
  return isObjectType(type) ? selectedOn(query, type, sets) : undefined;
}

function selectedOn(
  { schema, document }: Query,
  type: GraphQLObjectType,
  sets: SelectionSetNode[],
): Selected {
  const fields = new Map<string, FieldNode[]>();
  const spread = new Set<SelectionSetNode>();
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);

  function collect(set: SelectionSetNode): void {
    if (spread.has(set)) return;
    spread.add(set);
    for (const node of set.selections) {
      if (node.kind === Kind.FIELD) {
        const alias = (node.alias ?? node.name).value;
        fields.set(alias, [...(fields.get(alias) ?? []), node]);
        continue;
      }
      const fragment =
        node.kind === Kind.INLINE_FRAGMENT
          ? node
          : fragments.find(({ name }) => name.value === node.name.value);
      const condition = schema.getType(fragment?.typeCondition?.name.value ?? type.name);
      if (fragment && isCompositeType(condition) && doTypesOverlap(schema, condition, type))
        collect(fragment.selectionSet);
    }
  }

  for (const set of sets) collect(set);
  return { type, fields, sets };
}
