import { addressOf } from '@/lib/operations/address';
import { batchedReader } from '@/lib/operations/batch/batchedReader';
import type { Row } from '@/lib/operations/rows';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { Failed } from '@/lib/values/failure';
import { inGroups } from '@/lib/values/inParallel';
import { readAll } from '../readAll';

/** Every row of a relation of each parent, in the parents' order. */
export function relatedRows(
  owner: CollectionContext,
  parents: Row[],
  relation: string,
  { collection }: Pick<CollectionContext, 'collection'>,
  columns: string[],
): Promise<Row[][]> {
  const source = { ...batchedReader(owner), collection };
  return inGroups(parents, async (row) => {
    const address = addressOf(owner.collection, row, owner.variant);
    // The order of a list that a record holds is part of its value.
    const view = address && { columns, parent: { ...address, relation }, keepsOrder: true };
    return view ? wholly(collection.name, (onGap) => readAll(source, view, { onGap })) : [];
  });
}

/** All the rows that a read gives. Throws if it has any gap, as a copy of a part would pass for the whole. */
export async function wholly(
  name: string,
  read: (onGap: (gap: string) => void) => AsyncIterable<Row[]>,
): Promise<Row[]> {
  const [rows, gaps]: [Row[], string[]] = [[], []];
  for await (const page of read((gap) => gaps.push(gap))) for (const row of page) rows.push(row);
  if (gaps.length === 0) return rows;
  throw new Failed({
    kind: 'graphql error',
    message: `${name} could not all be read, so nothing is copied.`,
    hints: gaps,
  });
}
