import { type ReactElement, useState } from 'react';
import { ProductionNotice } from '@/components/jobs/ProductionNotice';
import { Differences, type ListedRow, ROWS_AT_ONCE, RowsTable } from '@/components/jobs/RowsTable';
import { StartJobButton } from '@/components/jobs/StartJob';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import type { BulkPreview, BulkWrite } from '@/lib/features/transfer/bulk/bulkTasks';
import { nameOf } from '@/lib/features/transfer/import/describe';
import { variantOfView } from '@/lib/operations/listSource';
import type { JobBrief, Task } from '@/lib/session/jobs/job';
import { counted } from '@/lib/values/counted';
import { humanise } from '@/lib/values/humanise';
import type { TableSnapshot } from './useExtent';

interface Props {
  table: TableSnapshot;
  write: BulkWrite;
  preview: BulkPreview;
  onBack: () => void;
  onClose: () => void;
}

export function BulkPreviewDialog({ table, write, preview, onBack, onClose }: Props): ReactElement {
  const { collection, view } = table;
  const { tasks, unchanged, keyless } = preview;
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const isDelete = write.kind === 'delete';
  const records = counted(tasks.length, collection.singularName.toLowerCase(), collection.name.toLowerCase());
  const title = isDelete
    ? `Delete ${records}`
    : `Set ${Object.keys(write.values).map(humanise).join(', ')} on ${records}`;
  const brief: JobBrief = {
    kind: write.kind,
    title,
    collectionId: collection.id,
    listArguments: variantOfView(collection, view),
    isJson: true,
  };

  const listed = (task: Task): ListedRow => ({
    number: task.number,
    name: nameOf(task),
    details: isDelete ? (
      nameOf({ ...task, label: null })
    ) : (
      <Differences collection={collection} change={task} />
    ),
  });
  const actions = (
    <>
      <Button onClick={onBack}>Back</Button>
      <StartJobButton verb={isDelete ? 'Delete' : 'Update'} brief={brief} tasks={tasks} onStarted={onClose} />
    </>
  );
  return (
    <Dialog
      title={tasks.length > 0 ? `${title}?` : 'There is nothing to write'}
      wide
      actions={actions}
      onClose={onClose}
    >
      <ProductionNotice />
      <p>
        {tasks.length + unchanged + keyless === 0 && 'No rows match. '}
        {unchanged > 0 && `${counted(unchanged, 'record has', 'records have')} these values already. `}
        {tasks.length > 0 && 'A record that changes before its turn comes is left alone. '}
        {tasks.length > 0 &&
          isDelete &&
          'Copies are kept in Changes, but whatever the server deletes along with them is gone.'}
      </p>
      {keyless > 0 && (
        <Notice tone="warning">
          {counted(keyless, 'row has', 'rows have')} no complete key, and will not be written.
        </Notice>
      )}
      {tasks.length > 0 && (
        <RowsTable
          headings={['Record', isDelete ? 'Key' : 'Changes']}
          rows={tasks.slice(0, limit).map(listed)}
          total={tasks.length}
          onMore={() => setLimit(limit * 2)}
        />
      )}
    </Dialog>
  );
}
