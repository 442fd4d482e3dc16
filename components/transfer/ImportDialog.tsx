import type { ReactElement } from 'react';
import { headerNamesOf } from '@/lib/features/transfer/import/importFields';
import { DryRunDialog } from './DryRunDialog';
import { SheetDialog } from './SheetDialog';
import type { TableSnapshot } from './useExtent';

export function ImportDialog({
  table,
  onClose,
}: {
  table: TableSnapshot;
  onClose: () => void;
}): ReactElement {
  return (
    <SheetDialog
      title={`Import ${table.collection.name.toLowerCase()}`}
      text="A row whose key exists updates that record, and any other makes a new one. You see every change first."
      fieldNames={headerNamesOf(table.collection)}
      onClose={onClose}
    >
      {(upload, onBack) => <DryRunDialog {...{ table, upload, onBack, onClose }} />}
    </SheetDialog>
  );
}
