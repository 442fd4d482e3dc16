import type { GraphQLNamedType } from 'graphql';
import { traitsOf } from '@/lib/values/kinds';
import { isNumberKind } from '@/lib/values/numbers';
import { firstNamed } from '../names';
import type { Column } from '../rows/rowLayout';
import {
  callOf,
  isLeaf,
  isSingleLeaf,
  type OutputField,
  plainFieldsOf,
  type RootField,
  typeOf,
} from '../schema/graph';
import type { ListQuery } from '../schema/listQueries';
import { requirementsOf } from '../schema/requirements';
import { type RowShape, rowShapeOf } from '../schema/rowShape';
import { plainKindOf } from '../schema/scalarKind';
import type { Path, Sums } from '../types';
import { countersFor, totalIn } from './count';

const CONTAINERS = ['aggregate', 'aggregates', 'aggregation'];

/** Where the API adds a list's columns up: in the list's own answer, or in a query such as `posts_aggregate`. */
export function sumsOf(
  listQuery: ListQuery,
  columns: Column[],
  counters: Map<string, RootField[]>,
): Sums | undefined {
  const numbers = columns.filter(({ type, path }) => isNumberKind(type.kind) && path.length === 1);
  if (numbers.length === 0) return undefined;
  const row = rowShapeOf(listQuery.shape.rowType);
  // A bare array's type is the row, whose own `sum` is no aggregate.
  const own = listQuery.shape.itemsAt.length > 0 && sumsIn(typeOf(listQuery.field), numbers, row);
  if (own) return own;

  for (const counter of countersFor(listQuery, counters)) {
    const sums = counter.field !== listQuery.field && sumsIn(typeOf(counter.field), numbers, row);
    if (!sums) continue;
    const { constants, unmet } = requirementsOf(counter.field.args, []);
    if (unmet.length === 0) return { ...sums, call: callOf(counter, constants) };
  }
  return undefined;
}

function sumsIn(type: GraphQLNamedType, columns: Column[], row: RowShape): Sums | undefined {
  const container = objectNamed(type, CONTAINERS);
  const [at, holder] = container ? [[container.name], typeOf(container)] : [[], type];
  const countAt = totalIn(holder, row, 0);
  const fields = columns.flatMap((column) => {
    const path = exactSumIn(holder, column);
    return path ? [[column.name, [...at, ...path]]] : [];
  });
  return countAt && fields.length > 0
    ? { countAt: [...at, ...countAt], fields: Object.fromEntries(fields) }
    : undefined;
}

/** Most have `sum { price }`, and Dgraph `priceSum`. Fractions that were added as floats have lost digits. */
function exactSumIn(holder: GraphQLNamedType, { path: [name], type }: Column): Path | undefined {
  const group = objectNamed(holder, ['sum']);
  const sum = plainFieldsOf(group ? typeOf(group) : holder).find(
    (field) => field.name === (group ? name : `${name}Sum`) && isSingleLeaf(field),
  );
  const kind = sum && plainKindOf(typeOf(sum).name);
  const isWhole = isNumberKind(type.kind) && traitsOf(type.kind).isWhole;
  if (!sum || !kind || !isNumberKind(kind) || (kind !== 'decimal' && !isWhole)) return undefined;
  return group ? [group.name, sum.name] : [sum.name];
}

function objectNamed(type: GraphQLNamedType, names: string[]): OutputField | undefined {
  return firstNamed(
    plainFieldsOf(type).filter((field) => !isLeaf(field)),
    names,
  );
}
