import { ChevronRight, Link2, Unlink2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useWrite } from '@/components/editing/useWrite';
import { WriteProblems } from '@/components/editing/WriteProblems';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { useToasts } from '@/components/feedback/Toasts';
import { FilterInput } from '@/components/fields/FilterInput';
import { useFields } from '@/components/fields/shared/FieldsProvider';
import { useApi } from '@/components/state/Api';
import { Button, IconButton } from '@/components/ui/Button';
import { Cluster } from '@/components/ui/Page';
import { Spinner } from '@/components/ui/Spinner';
import { changeLink } from '@/lib/features/editing/changeLink';
import { isWrittenAsMeant } from '@/lib/features/editing/writer';
import { optionsUrl, routes } from '@/lib/features/navigation/routes';
import { parametersOf } from '@/lib/features/table/viewState';
import type { Collection, Relation } from '@/lib/model/types';
import type { Address } from '@/lib/operations/address';
import { variantText } from '@/lib/operations/address';
import { canLink, linkedCollectionOf } from '@/lib/operations/prepareLinks';
import { keyText, plainTextOf } from '@/lib/operations/rows';
import type { Parent } from '@/lib/operations/view';
import { grouped } from '@/lib/values/counted';
import { humanise } from '@/lib/values/humanise';
import { digitsOf, type Value } from '@/lib/values/json';
import { isReference, keyTextOf } from '@/lib/values/reference';
import type { Reference } from '@/lib/values/valueType';
import styles from './Record.module.css';
import { useRelated } from './useRelated';

/** A record with more relations than this reads each only when it is unfolded. */
const MAX_UNFOLDED = 3;

export function RelatedLists({
  collection,
  address,
}: {
  collection: Collection;
  address: Address;
}): ReactNode {
  const { relations } = collection;
  if (relations.length === 0) return null;
  return (
    <section className={styles.part}>
      <h3>Related</h3>
      {relations.map((relation) => (
        <RelatedList
          key={relation.name}
          relation={relation}
          parent={{ ...address, relation: relation.name }}
          startsOpen={relations.length <= MAX_UNFOLDED}
        />
      ))}
    </section>
  );
}

interface Props {
  relation: Relation;
  parent: Parent;
  startsOpen: boolean;
}

function RelatedList({ relation, parent, startsOpen }: Props): ReactElement {
  const { host, model } = useApi();
  const { hrefOf } = useFields();
  const toasts = useToasts();
  const writing = useWrite();
  const [isOpen, setIsOpen] = useState(startsOpen);
  const [isPicking, setIsPicking] = useState(false);
  const related = useRelated(parent, isOpen);
  const { references = [], total = null } = related.data ?? {};
  const name = humanise(relation.name);
  const can = (kind: 'link' | 'unlink'): boolean => !host.readOnly && canLink(model, relation, kind);

  async function change(kind: 'link' | 'unlink', reference: Value | undefined): Promise<void> {
    if (!isReference(reference)) return;
    setIsPicking(false);
    const result = await writing.run((writer) => changeLink(writer, parent, { kind, reference }));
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
          {related.isSuccess && references.length === 0 && total === null && (
            <p className={styles.quiet}>None</p>
          )}
          <ul>
            {references.map((reference) => (
              <li key={keyText(reference.key) + variantText(reference.variant ?? {})}>
                <a href={hrefOf(relation.collection, reference)}>{nameOf(reference)}</a>
                {reference.variant && (
                  <small>{Object.values(reference.variant).map(plainTextOf).join(', ')}</small>
                )}
                {can('unlink') && (
                  <IconButton
                    size="small"
                    icon={Unlink2}
                    label={`Unlink ${nameOf(reference)}`}
                    disabled={writing.isPending}
                    onClick={() => change('unlink', reference)}
                  />
                )}
              </li>
            ))}
          </ul>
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
            {can('link') && !related.isPending && (
              <Button
                size="small"
                icon={Link2}
                aria-expanded={isPicking}
                disabled={writing.isPending}
                onClick={() => setIsPicking(!isPicking)}
              >
                Link a record
              </Button>
            )}
          </Cluster>
        </>
      )}
    </section>
  );
}

function nameOf(reference: Reference): string {
  return reference.label || keyTextOf(reference);
}
