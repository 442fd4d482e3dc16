import { count, sql } from 'drizzle-orm';
import type { Table } from '../catalog/model';
import type { Statement } from '../database/database';
import { allOf } from './expressions';
import type { Where } from './filter';
import { linksToParent, type Parents, parentTable, parentValues, relationKey } from './parents';
import { byPosition } from './projection';
import { tableAt } from './tables';

export function countRows(table: Table, where: Where): Statement {
  const ref = tableAt(table);
  return {
    cacheKey: `count ${ref.id} ${where.cacheKey}`,
    values: where.values,
    build: (orm) =>
      orm
        .select(byPosition([count().mapWith(String)]))
        .from(ref.drizzle)
        .where(where.condition),
  };
}

export function countRowsOfEach(parents: Parents, where: Where): Statement {
  const { relation } = parents;
  const ref = tableAt(relation.target);
  return {
    cacheKey: `countOfEach ${ref.id} ${relationKey(relation)} ${where.cacheKey}`,
    values: { ...parentValues(parents), ...where.values },
    build(orm) {
      const ofParent = orm
        .select({ count: count() })
        .from(ref.drizzle)
        .where(allOf([...linksToParent(relation), where.condition]));
      return orm
        .select(byPosition([sql`${ofParent}`]))
        .from(parentTable(relation))
        .orderBy(sql`parent.place`);
    },
  };
}
