import type { Table } from '../catalog/model';
import type { Transaction } from '../database/database';
import { apiError } from '../shared/errors';
import { followValues } from '../sql/sequences';
import type { Batch } from './batches';

/** A value that is written in place of a sequence's must not be handed out later, to the application's own insert. */
export async function followSequences({ run }: Transaction, table: Table, batch: Batch): Promise<void> {
  for (const column of batch[0].cells.keys()) {
    if (!column.sequenceId || !['int', 'bigInt', 'decimal'].includes(column.type.kind)) continue;
    const values = batch.flatMap(({ cells }) => /^-?\d+/.exec(cells.get(column) ?? '')?.map(BigInt) ?? []);
    values.sort((a, b) => Number(a - b));
    const [least, greatest] = [values[0], values.at(-1)];
    if (least === undefined || greatest === undefined) continue;
    const [[stuck] = []] = await run(followValues(table, column, least, greatest));
    if (!stuck) continue;
    const message =
      `The sequence ${stuck[0]} would hand out this ${column.field} again, and this role may not move it. ` +
      `Leave ${column.field} out, or grant USAGE and UPDATE on the sequence.`;
    throw apiError('FORBIDDEN', message, { field: column.field });
  }
}
