import type { GraphQLNamedType } from 'graphql';
import { indexed } from '@/lib/values/indexed';
import { isNumberKind } from '@/lib/values/numbers';
import { folded, wordsOf } from '@/lib/values/words';
import { firstNamed, nounOf, unglued, vocabulary } from '../names';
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
import { listShapeOf } from '../schema/listShape';
import { requirementsOf } from '../schema/requirements';
import type { RowShape } from '../schema/rowShape';
import { isNullable, rowShapeOf } from '../schema/rowShape';
import { plainKindOf } from '../schema/scalarKind';
import type { Count, Path } from '../types';

const COUNTING_WORD = /^(count|total|aggregated?|meta|connection)$/;
const FILLER_WORD = /^(all|get|find|many|list|of)$/;
/** Payload has `totalDocs`. */
const TOTALS = vocabulary('countall totalcount totaldocs total count all');
const CONTAINERS = vocabulary('aggregate count');

/** Query fields such as `postsCount` and `aggregatePost`, by their namespace and what they count. */
export function countersOf(fields: RootField[]): Map<string, RootField[]> {
  return indexed(fields, ({ path, field }) => {
    const readings = [wordsOf(field.name), unglued(wordsOf(field.name))];
    const words = readings.find((reading) => reading.some((word) => COUNTING_WORD.test(word)));
    const counted = words?.filter((word) => !COUNTING_WORD.test(word) && !FILLER_WORD.test(word));
    return counted ? [scoped(path, nounOf(counted))] : [];
  });
}

export function countersFor(listQuery: ListQuery, counters: Map<string, RootField[]>): RootField[] {
  return [...listQuery.nouns, ...(listQuery.path.length > 1 ? [''] : [])].flatMap(
    (noun) => counters.get(scoped(listQuery.path, noun)) ?? [],
  );
}

export function countOf(listQuery: ListQuery, counters: Map<string, RootField[]>): Count | undefined {
  const row = rowShapeOf(listQuery.shape.rowType);
  for (const counter of countersFor(listQuery, counters)) {
    const { field } = counter;
    const totalAt = isNumber(field) ? [] : (listShapeOf(field)?.totalAt ?? totalIn(typeOf(field), row, 1));
    const { constants, unmet } = requirementsOf(field.args, []);
    if (totalAt && unmet.length === 0 && field !== listQuery.field)
      return { call: callOf(counter, constants), totalAt };
  }
  return undefined;
}

export function totalIn(type: GraphQLNamedType, row: RowShape, depth: number): Path | undefined {
  const fields = plainFieldsOf(type);
  const objects = fields.filter((field) => !isLeaf(field));
  // This goes first, as Directus's `countAll` gives a null for each row.
  const counts = firstNamed(objects, ['count']);
  const column = counts && fullColumnIn(typeOf(counts), row);
  if (counts && column) return [counts.name, column.name];

  const total = firstNamed(fields.filter(isNumber), TOTALS);
  if (total) return [total.name];
  const container = firstNamed(objects, CONTAINERS);
  const inner = container && depth > 0 ? totalIn(typeOf(container), row, depth - 1) : undefined;
  return container && inner && [container.name, ...inner];
}

/** Among the counts of each column's values, one that leaves no row out. Prisma has `_all`, and Neo4j `nodes`. */
function fullColumnIn(counts: GraphQLNamedType, row: RowShape): OutputField | undefined {
  const numbers = plainFieldsOf(counts).filter(isNumber);
  const filled = [row.id ?? [], row.members.filter((member) => !isNullable(member))].flat();
  return firstNamed(numbers, ['all', 'nodes', ...filled.map(({ name }) => folded(name))]);
}

function isNumber(field: OutputField): boolean {
  return isSingleLeaf(field) && isNumberKind(plainKindOf(typeOf(field).name));
}

function scoped(path: Path, noun: string): string {
  return [...path.slice(0, -1), noun].join('.');
}
