import type { UseQueryResult } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { type ReactElement, useMemo, useState } from 'react';
import { FormBody } from '@/components/editing/Form';
import { useStoredDraft } from '@/components/editing/useDraft';
import { useDraftAddress } from '@/components/editing/useDraftAddress';
import { useWrite } from '@/components/editing/useWrite';
import { WriteProblems } from '@/components/editing/WriteProblems';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { Loaded } from '@/components/feedback/Loaded';
import { useToasts } from '@/components/feedback/Toasts';
import { useApi } from '@/components/state/Api';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Placeholder } from '@/components/ui/Placeholder';
import { deleteRecord } from '@/lib/features/editing/deleteRecord';
import { draftIdOf } from '@/lib/features/editing/edits';
import { recordFormFields } from '@/lib/features/editing/recordForm';
import type { Editable } from '@/lib/features/editing/writer';
import { isWrittenAsMeant } from '@/lib/features/editing/writer';
import { isCollection } from '@/lib/model/lookup';
import { addressOf } from '@/lib/operations/address';
import type { LoadedRecord } from '@/lib/operations/loadRecord';
import type { Row } from '@/lib/operations/rows';
import { EditForm } from './EditForm';
import { PublicationBar } from './PublicationBar';
import styles from './Record.module.css';
import { RecordActions } from './RecordActions';
import { RecordDetails } from './RecordDetails';
import { RelatedLists } from './RelatedLists';
import type { RecordSource } from './useRecord';

export interface RecordViewProps extends RecordSource {
  resource: Editable;
  record: UseQueryResult<LoadedRecord>;
  samples?: Row;
  onDeleted?: () => void;
  /** Shown where there is no such record, if not the usual words. */
  missing?: ReactNode;
}

/** One record: its form, the fields that cannot be edited, its relations and its actions. */
export function RecordView(props: RecordViewProps): ReactElement {
  const { record, resource, missing } = props;
  const { host } = useApi();
  // A record that vanishes while it is open stays on screen, with whatever was typed into it.
  const [lastSeen, setLastSeen] = useState<Row | null>(null);
  const row = record.data?.row ?? lastSeen;
  if (row !== lastSeen) setLastSeen(row);

  return (
    <Loaded query={record} label="Reading the record…" hostId={host.id}>
      {(loaded) =>
        row ? (
          <FoundRecord {...props} loaded={loaded} row={row} />
        ) : (
          (missing ?? (
            <Placeholder
              icon={SearchX}
              title="No such record"
              text={`It is not in ${resource.name}, or is hidden from you.`}
            />
          ))
        )
      }
    </Loaded>
  );
}

function FoundRecord(props: RecordViewProps & { loaded: LoadedRecord; row: Row }): ReactElement {
  const { resource, record, loaded, row, samples, onDeleted } = props;
  // A link may leave the variant to the server, and the row then says which one that is.
  const address = addressOf(resource, row, props.address.variant) ?? props.address;
  const { host, model } = useApi();
  const toasts = useToasts();
  const writing = useWrite();
  const [isDeleting, setIsDeleting] = useState(false);
  const draftAddress = useDraftAddress(draftIdOf(address), address.variant);
  const stored = useStoredDraft(draftAddress);
  const collection = isCollection(resource) ? resource : undefined;
  const editable = useMemo(() => recordFormFields(model, resource, 'update', row), [model, resource, row]);

  async function remove(): Promise<void> {
    setIsDeleting(true);
    const result = await writing.run((writer) => deleteRecord(writer, address, row), 'deleted');
    setIsDeleting(false);
    if (!isWrittenAsMeant(result)) return;
    toasts.done('Deleted');
    onDeleted?.();
  }

  // Its own write leaves the button enabled, or the focus could not come back to it from the question.
  const isSaving = writing.isPending && !isDeleting;
  const deleteButton = collection?.delete && (
    <Button variant="quiet" className={styles.delete} disabled={host.readOnly || isSaving} onClick={remove}>
      Delete
    </Button>
  );
  const rest = (
    <>
      {record.error && (
        <FailureNotice error={record.error} hostId={host.id} onRetry={record.refetch}>
          <p>The record could not be read again, so what is shown may be out of date.</p>
        </FailureNotice>
      )}
      {!loaded.row && <Notice tone="warning">This record is no longer on the server.</Notice>}
      <RecordDetails resource={resource} row={row} failedFields={loaded.failedFields} except={editable} />
      {collection && <RelatedLists collection={collection} address={address} except={editable} />}
      {collection && <RecordActions collection={collection} record={{ address, row }} />}
    </>
  );

  if (editable.length === 0) {
    return (
      <FormBody>
        <PublicationBar {...{ resource, address, row, writing }} hasEdits={false} />
        <WriteProblems writing={writing} />
        {rest}
        {collection && (
          <p className={styles.quiet}>It cannot be edited. {collection.explanations.update.why}</p>
        )}
        <div>{deleteButton}</div>
      </FormBody>
    );
  }
  return (
    <Loaded query={stored} label="Opening…">
      {(draft) => (
        <EditForm
          {...{ resource, address, row, draftAddress, samples, writing }}
          fields={editable}
          stored={draft}
          reload={() => record.refetch()}
          aside={deleteButton}
        >
          {rest}
        </EditForm>
      )}
    </Loaded>
  );
}
