import { type CellTrouble, ColumnReader } from '@/lib/features/transfer/import/columnReader';
import { inSlices } from '@/lib/features/transfer/import/inSlices';
import { learnLabels } from '@/lib/features/transfer/import/labels';
import type { Sheet, SheetRow } from '@/lib/features/transfer/read/sheet';
import type { Field } from '@/lib/model/types';
import type { Row } from '@/lib/operations/rows';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { own } from '@/lib/values/json';
import type { Block } from './clipboard';
import type { GridRow } from './GridRow';
import type { CellEdit } from './StagedEdits';

export interface Pasted {
  edits: CellEdit[];
  /** Cells that hold only what a spreadsheet makes of the stored value, which is kept. */
  damaged: number;
}

export function sheetOf(block: Block, columns: Field[]): Sheet {
  const rows = block.map((cells, index) => ({ number: index + 1, cells }));
  return { headers: columns.map(({ name }) => name), rows, isJson: false, marksEmptyText: false, notes: [] };
}

/** Reads a block as an import reads a file, each line over one of `rows` and each cell in one of `columns`. */
export async function readPasted(
  context: CollectionContext,
  block: Block,
  rows: GridRow[],
  columns: Field[],
): Promise<Pasted> {
  const sheet = sheetOf(block, columns);
  const lines = rows.map((target, index) => ({
    target,
    row: sheet.rows[index] as SheetRow,
    record: target.read,
  }));
  const setting = { sheet, isKey: false, isLiteral: false, types: context.model.types, answers: {} };
  const samples = rows.map(({ read }) => read);
  const pasted: Pasted = { edits: [], damaged: 0 };

  await inSlices([...columns.entries()], undefined, async ([index, field]) => {
    const reader = new ColumnReader({
      ...setting,
      index,
      samples,
      target: { name: field.name, type: field.type, field },
    });
    reader.learnFrom(lines.map(({ row, record }): [SheetRow, Row] => [row, record]));
    await learnLabels(context, reader, lines);
    await inSlices(lines, undefined, ({ target, row, record }) => {
      const change = reader.read(row, record);
      if (change && 'damageOf' in change) pasted.damaged++;
      if (!change || 'damageOf' in change)
        pasted.edits.push(...target.edit(field, own(record, field.name) ?? null));
      else if ('value' in change) pasted.edits.push(...target.edit(field, change.value));
      else pasted.edits.push(...target.edit(field, reader.cellOf(row) ?? null, describe(change)));
    });
  });
  return pasted;
}

function describe(trouble: CellTrouble): string {
  if ('problem' in trouble) return trouble.problem;
  return 'readings' in trouble
    ? `It could mean ${trouble.readings.map(({ meaning }) => meaning).join(' or ')}. Enter one of those.`
    : 'It names no time zone. Add one, such as Z or +01:00.';
}
