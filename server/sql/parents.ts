import { type SQL, sql } from 'drizzle-orm';
import type { Relation } from '../catalog/model';
import type { Values } from '../database/database';
import { arrayOf } from '../values/literals';
import { compare, operatorsOf, placeholderFor, valuesFor } from './expressions';
import { cellOf, type Row } from './projection';
import { tableAt } from './tables';

/** Rows for each of which the same question is asked. */
export interface Parents {
  relation: Relation;
  rows: Row[];
}

/** The table `parent`, with the linking values of each row and its `place` among them, from 1. */
export function parentTable({ pairs }: Relation): SQL {
  const arrays = pairs.map((_pair, index) => sql`${placeholderFor('parents', index)}::text[]`);
  const names = sql.raw(pairs.map((_pair, index) => `k${index}`).join());
  return sql`unnest(${sql.join(arrays, sql`, `)}) with ordinality parent(${names}, place)`;
}

export function parentValues({ relation, rows }: Parents): Values {
  return valuesFor(
    'parents',
    relation.pairs.map(({ own }) => arrayOf(rows.map((row) => cellOf(row, own)))),
  );
}

export function linksToParent(relation: Relation): SQL[] {
  const ref = tableAt(relation.target);
  return relation.pairs.map((pair, index) =>
    compare(
      operatorsOf(pair),
      ref.comparable(pair.target),
      '=',
      sql.raw(`parent.k${index}::${pair.own.comparedAs}`),
    ),
  );
}

export function relationKey({ pairs }: Relation): string {
  return pairs.map(({ own, target }) => `${target.field}=${own.comparedAs}`).join();
}
