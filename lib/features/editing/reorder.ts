import type { Collection } from '@/lib/model/types';
import type { Variant } from '@/lib/operations/address';
import { addressOf } from '@/lib/operations/address';
import { planUpdate } from '@/lib/operations/planWrite';
import type { Row } from '@/lib/operations/rows';
import { isAsMeant } from '@/lib/session/writes/review';
import { counted } from '@/lib/values/counted';
import type { Json } from '@/lib/values/json';
import { isNumber, isSameValue, own } from '@/lib/values/json';
import { type Update, updateRecord } from './updateRecord';
import { CANCELLED, failed, type WriteResult, type Writer } from './writer';

export interface Move {
  /** In order of position, from the first row of the view. */
  rows: Row[];
  from: number;
  to: number;
  /** `rows` is the whole view. */
  isWhole: boolean;
  /** What the rows were read under. */
  variant: Variant;
}

/**
 * Moves a row by passing the positions round among the rows that it passes, so that no other row is written.
 * Where positions are tied or missing that cannot work, and the whole view is numbered afresh.
 */
export async function reorder(
  writer: Writer,
  collection: Collection,
  field: string,
  move: Move,
): Promise<WriteResult> {
  const { rows, from, to, isWhole, variant } = move;
  const positions = rows.map((row) => own(row, field) ?? null);
  const neighbourhood = positions.slice(Math.max(0, Math.min(from, to) - 1), Math.max(from, to) + 2);
  const canSwap = neighbourhood.every(
    (position, index) => position !== null && !isSameValue(position, neighbourhood[index + 1]),
  );
  if (!canSwap && !isWhole)
    return failed('Some of these rows share a position. Load the whole view to number it afresh.');

  const numbered = (index: number): Json =>
    positions.some((one) => one !== null && !isNumber(one)) ? `${index + 1}` : index + 1;
  const updates = rows
    .toSpliced(from, 1)
    .toSpliced(to, 0, ...rows.slice(from, from + 1))
    .map((row, index) => ({ row, position: canSwap ? (positions[index] ?? null) : numbered(index) }))
    .filter(({ row, position }) => !isSameValue(own(row, field), position))
    .map(({ row, position }): Update | null => {
      const address = addressOf(collection, row, variant);
      return address && { address, opened: row, changes: { [field]: position }, isConfirmed: true };
    });
  if (!updates.every((update) => update !== null))
    return failed('Some of these rows have no complete key, so none is moved.');

  const records = counted(updates.length, 'record');
  const warning = `Some rows share a position or have none, so this view will be numbered from 1. That writes ${records}.`;
  if (!canSwap && !(await writer.proceedDespite(warning))) return CANCELLED;
  if (writer.isProduction) {
    const plans = updates.map(({ address, opened, changes }) =>
      planUpdate(writer.model, { address, row: opened }, changes),
    );
    if (
      !(await writer.confirm(
        `Move ${records}?`,
        plans.filter((plan) => plan.ok),
      ))
    )
      return CANCELLED;
  }

  let result: WriteResult = { status: 'unchanged' };
  for (const [done, update] of updates.entries()) {
    result = await updateRecord(writer, update);
    if (result.status === 'cancelled' || (result.status === 'written' && !isAsMeant(result.review)))
      return result;
    if (result.status === 'failed') {
      const progress = { message: `${done} of ${records} had been moved. Each can be undone in Changes.` };
      return done === 0 ? result : { ...result, failures: [...result.failures, progress] };
    }
  }
  return result;
}
