import { type ReactNode, useMemo, useState } from 'react';
import { isInlineKind } from '@/components/fields/InlineInput';
import { useApi } from '@/components/state/Api';
import { samplesOf } from '@/lib/features/table/samples';
import type { Collection, Field } from '@/lib/model/types';
import type { Variant } from '@/lib/operations/address';
import { addressOf } from '@/lib/operations/address';
import { formFields } from '@/lib/operations/form';
import type { Row } from '@/lib/operations/rows';
import { own } from '@/lib/values/json';
import { kindFor, withKind } from '@/lib/values/kindFor';
import type { EditedCell } from './CellEditor';
import { CellEditor } from './CellEditor';
import type { Rows } from './useRows';

export interface CellEditing {
  editor: ReactNode;
  /** The row being edited, which the table keeps showing in its place whatever is read meanwhile. */
  row: Row | undefined;
  /** False if the cell cannot be edited in place. */
  start(row: Row, column: Field): boolean;
}

export function useCellEditing(
  collection: Collection,
  rows: Rows,
  variant: Variant,
  onClosed: () => void,
): CellEditing {
  const { host } = useApi();
  const fields = useMemo(() => formFields(collection, 'update'), [collection]);
  const [target, setTarget] = useState<EditedCell>();

  function start(row: Row, column: Field): boolean {
    const field = fields.find(({ name, readable }) => name === column.name && readable);
    const value = own(row, column.name);
    const address = addressOf(collection, row, variant);
    if (!field || host.readOnly || value === undefined || !address) return false;
    if (!isInlineKind(withKind(field.type, kindFor(field.type, value)))) return false;
    setTarget({ address, row, field, untyped: { current: undefined } });
    return true;
  }

  function close(): void {
    setTarget(undefined);
    onClosed();
  }

  const editor = target && (
    <CellEditor {...target} like={own(samplesOf(rows.held()), target.field.name)} onClose={close} />
  );
  return { editor, row: target?.row, start };
}
