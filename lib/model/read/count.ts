import type { GraphQLNamedType } from 'graphql';
import { indexed } from '@/lib/values/indexed';
import { isNumberKind } from '@/lib/values/numbers';
import { wordsOf } from '@/lib/values/words';
import { firstNamed, nounOf, vocabulary } from '../names';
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
import { plainKindOf } from '../schema/scalarKind';
import type { Count, Path } from '../types';

const COUNTING_WORD = /^(count|total|aggregated?|meta|connection)$/;
const FILLER_WORD = /^(all|get|find|many|list|of)$/;
/** Directus has `countAll`, and Payload `totalDocs`. */
const TOTALS = vocabulary('countall totalcount totaldocs total count all');
const CONTAINERS = vocabulary('aggregate count');

/** Query fields such as `postsCount` and `aggregatePost`, by their namespace and what they count. */
export function countersOf(fields: RootField[]): Map<string, RootField[]> {
  const counters = fields.filter(({ field }) => wordsOf(field.name).some((word) => COUNTING_WORD.test(word)));
  return indexed(counters, ({ path, field }) => {
    const words = wordsOf(field.name).filter((word) => !COUNTING_WORD.test(word) && !FILLER_WORD.test(word));
    return [scoped(path, nounOf(words))];
  });
}

export function countOf(listQuery: ListQuery, counters: Map<string, RootField[]>): Count | undefined {
  const candidates = [...listQuery.nouns, ...(listQuery.path.length > 1 ? [''] : [])].flatMap(
    (noun) => counters.get(scoped(listQuery.path, noun)) ?? [],
  );
  for (const counter of candidates) {
    const { field } = counter;
    const totalAt = isNumber(field) ? [] : (listShapeOf(field)?.totalAt ?? totalIn(typeOf(field), 1));
    const { constants, unmet } = requirementsOf(field.args, []);
    if (totalAt && unmet.length === 0 && field !== listQuery.field)
      return { call: callOf(counter, constants), totalAt };
  }
  return undefined;
}

function totalIn(type: GraphQLNamedType, depth: number): Path | undefined {
  const fields = plainFieldsOf(type);
  const total = firstNamed(fields.filter(isNumber), TOTALS);
  if (total) return [total.name];
  const container = firstNamed(
    fields.filter((field) => !isLeaf(field)),
    CONTAINERS,
  );
  const inner = container && depth > 0 ? totalIn(typeOf(container), depth - 1) : undefined;
  return container && inner && [container.name, ...inner];
}

function isNumber(field: OutputField): boolean {
  return isSingleLeaf(field) && isNumberKind(plainKindOf(typeOf(field).name));
}

function scoped(path: Path, noun: string): string {
  return [...path.slice(0, -1), noun].join('.');
}
