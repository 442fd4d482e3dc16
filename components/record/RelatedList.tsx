import { ChevronRight, Link2, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { useWrite } from '@/components/editing/useWrite';
import { WriteProblems } from '@/components/editing/WriteProblems';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { PromptHost, useAsk } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { FilterInput } from '@/components/fields/FilterInput';
import { useApi } from '@/components/state/Api';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Cluster } from '@/components/ui/Page';
import { Spinner } from '@/components/ui/Spinner';
import { changeLink } from '@/lib/features/editing/changeLink';
import { isWrittenAsMeant } from '@/lib/features/editing/writer';
import { optionsUrl, routes } from '@/lib/features/navigation/routes';
import { parametersOf } from '@/lib/features/table/viewState';
import { holdsNothingElse } from '@/lib/model/infer/joins';
import { relationLabel } from '@/lib/model/joinTables';
import type { Relation } from '@/lib/model/types';
import { collectionAt, inheritedVariant } from '@/lib/operations/address';
import { childFields } from '@/lib/operations/children';
import { canLink, linkedCollectionOf } from '@/lib/operations/prepareLinks';
import type { Parent } from '@/lib/operations/view';
import { grouped } from '@/lib/values/counted';
import type { Value } from '@/lib/values/json';
import { digitsOf } from '@/lib/values/json';
import { isReference } from '@/lib/values/reference';
import { CreateRecord } from './CreateRecord';
import styles from './Record.module.css';
import { RelatedTable } from './RelatedTable';
import { relatedColumns, useRelated } from './useRelated';

interface Props {
  relation: Relation;
  parent: Parent;
  startsOpen: boolean;
}

export function RelatedList({ relation, parent, startsOpen }: Props): ReactElement {
  const { host, model } = useApi();
  const ask = useAsk();
  const toasts = useToasts();
  const writing = useWrite();
  const [isOpen, setIsOpen] = useState(startsOpen);
  const [isPicking, setIsPicking] = useState(false);
  const collection = collectionAt(model, relation);
  const columns = relatedColumns(collection, relation);
  const related = useRelated(parent, columns, isOpen);
  const { rows = [], total = null } = related.data ?? {};
  const name = relationLabel(model, relation);
  const can = (kind: 'link' | 'unlink'): boolean => !host.readOnly && canLink(model, relation, kind);

  const canCreate = !host.readOnly && childFields(model, relation) !== undefined;
  // A join row with values of its own needs a form.
  const linksByForm = canCreate && relation.joinsTo !== undefined && !holdsNothingElse(collection);

  function create(title: string): void {
    ask<void>((close) => (
      <Dialog title={title} flush onClose={close}>
        {/* The form asks questions of its own, which must not wait behind this dialog. */}
        <PromptHost>
          <CreateRecord
            {...{ collection, parent }}
            variant={inheritedVariant(collection, parent.variant)}
            onCreated={() => close()}
          />
        </PromptHost>
      </Dialog>
    ));
  }

  async function change(kind: 'link' | 'unlink', reference: Value | undefined): Promise<void> {
    if (!isReference(reference)) return;
    setIsPicking(false);
    const result = await writing.run(
      (writer) => changeLink(writer, parent, { kind, reference }),
      `${kind}ed`,
    );
    if (isWrittenAsMeant(result)) toasts.done(kind === 'link' ? 'Linked' : 'Unlinked');
    if (result?.status === 'unchanged')
      toasts.done(kind === 'link' ? 'It is linked already' : 'It is unlinked already');
  }

  return (
    <section className={styles.related} aria-label={name}>
      <header>
        <button type="button" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
          <ChevronRight size={14} aria-hidden />
          {name} {total !== null && <small>{grouped(digitsOf(total))}</small>}
        </button>
        <a href={optionsUrl(routes.data(host.id, relation.collection, parametersOf({ parent })))}>
          Open as a table
        </a>
      </header>
      {isOpen && (
        <>
          {related.isPending && <Spinner label="Reading…" />}
          {related.error && (
            <FailureNotice error={related.error} hostId={host.id} onRetry={related.refetch} />
          )}
          {related.isSuccess && rows.length === 0 && total === null && <p className={styles.quiet}>None</p>}
          <RelatedTable
            {...{ collection, relation, columns, rows }}
            isBusy={writing.isPending}
            onUnlink={can('unlink') ? (reference) => change('unlink', reference) : undefined}
          />
          <WriteProblems writing={writing} />
          {isPicking && (
            <FilterInput
              autoFocus
              label={`Link to ${name}`}
              type={{ kind: 'relation', collection: linkedCollectionOf(model, relation), nullable: false }}
              value={undefined}
              onChange={(picked) => change('link', picked)}
            />
          )}
          <Cluster>
            {related.hasNextPage && (
              <Button size="small" disabled={related.isFetching} onClick={() => related.fetchNextPage()}>
                Show more
              </Button>
            )}
            {(can('link') || linksByForm) && !related.isPending && (
              <Button
                size="small"
                icon={Link2}
                aria-expanded={linksByForm ? undefined : isPicking}
                disabled={writing.isPending}
                onClick={() => (linksByForm ? create(`Link to ${name}`) : setIsPicking(!isPicking))}
              >
                Link a record
              </Button>
            )}
            {canCreate && !relation.joinsTo && !related.isPending && (
              <Button
                size="small"
                icon={Plus}
                onClick={() => create(`New ${collection.singularName.toLowerCase()}`)}
              >
                New {collection.singularName.toLowerCase()}
              </Button>
            )}
          </Cluster>
        </>
      )}
    </section>
  );
}
