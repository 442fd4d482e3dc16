import { Inbox, SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { SchemaChangeHint } from '@/components/hosts/SchemaChangeHint';
import { useApi } from '@/components/state/Api';
import type { Rows } from '@/components/table/useRows';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Placeholder } from '@/components/ui/Placeholder';
import { Spinner } from '@/components/ui/Spinner';
import { MAX_HELD_ROWS } from '@/lib/features/table/rowWindow';
import type { ViewState } from '@/lib/features/table/viewState';
import type { Collection } from '@/lib/model/types';
import { filteredFields } from '@/lib/operations/filters/filter';
import { hidesDrafts } from '@/lib/operations/listSource';
import type { Criteria, FailedField } from '@/lib/operations/view';
import { isDenial } from '@/lib/session/signIn/refusal';
import { counted } from '@/lib/values/counted';
import { failureOf } from '@/lib/values/failure';
import { humanise } from '@/lib/values/humanise';
import styles from './Data.module.css';
import type { ChangeView } from './useViewState';

/** Every way in which the table shows less than the whole truth. */
export function TableNotices({
  rows,
  failures,
  children,
}: {
  rows: Rows;
  failures: FailedField[];
  children: ReactNode;
}): ReactElement {
  const { slots, count, hasMore, activity } = rows.state;
  const withheld = slots.reduce((sum, slot) => sum + slot.withheld, 0);
  return (
    <div className={styles.notices}>
      {rows.local && count > 0 && (
        <Notice>
          <p>
            This API cannot {describeLocal(rows.local)}, so that is done here, on{' '}
            {hasMore ? 'only the' : 'all'} {counted(Math.min(count, MAX_HELD_ROWS), 'loaded row')}.{' '}
            {hasMore && count < MAX_HELD_ROWS && (
              <Button variant="link" onClick={rows.loadAll}>
                Load up to {counted(MAX_HELD_ROWS, 'row')}
              </Button>
            )}
          </p>
        </Notice>
      )}
      {failures.length > 0 && (
        <Notice tone="warning">
          {failures.map(({ field, message }) => (
            <p key={field}>
              <strong>{humanise(field)}</strong> could not be read (graphql error): {message}
            </p>
          ))}
        </Notice>
      )}
      {withheld > 0 && (
        <Notice tone="warning">The server sent null in place of {counted(withheld, 'row')}.</Notice>
      )}
      {slots.at(-1)?.stalled && (
        <Notice tone="warning">
          The server stopped giving new pages, so there may be rows that cannot be reached.
        </Notice>
      )}
      {activity === 'failed' && rows.count > 0 && <ReadFailure rows={rows} />}
      {children}
    </div>
  );
}

export function DraftsNotice({ collection, view }: Pick<NoRowsProps, 'collection' | 'view'>): ReactNode {
  const { model } = useApi();
  if (!hidesDrafts(model, collection, view)) return null;
  return (
    <Notice>
      Drafts are not shown or exported: this API lists one status at a time. Filter by status to see them.
    </Notice>
  );
}

interface NoRowsProps {
  collection: Collection;
  rows: Rows;
  view: ViewState;
  change: ChangeView;
  createButton: ReactNode;
}

/** What stands in for the rows while there are none. */
export function NoRows({ collection, rows, view, change, createButton }: NoRowsProps): ReactElement {
  const { activity, slots } = rows.state;
  if (activity === 'failed')
    return (
      <Placeholder>
        <ReadFailure rows={rows} />
      </Placeholder>
    );
  if (activity === 'stopped') return <Placeholder title="Stopped" text="Nothing had arrived yet." />;
  if (activity === 'loading' || slots.length === 0)
    return (
      <Placeholder>
        <Spinner label="Reading the rows…" />
      </Placeholder>
    );
  if (view.filters.length > 0 || view.search) {
    return (
      <Placeholder icon={SearchX} title="Nothing matches">
        <Button onClick={() => change({ filters: [], search: '' })}>Clear the search and filters</Button>
      </Placeholder>
    );
  }
  return (
    <Placeholder
      icon={Inbox}
      title={`No ${collection.name.toLowerCase()}`}
      text="There are none, or none that this sign-in may see."
    >
      {createButton}
    </Placeholder>
  );
}

function ReadFailure({ rows }: { rows: Rows }): ReactElement {
  const { host } = useApi();
  const { error } = rows.state;
  const failure = failureOf(error);
  return (
    <FailureNotice error={error} hostId={host.id} onRetry={() => rows.window.resume()}>
      {isDenial(failure) ? (
        <p>The session may have ended, or this user may not see these.</p>
      ) : (
        failure.kind === 'graphql error' && <SchemaChangeHint hostId={host.id} />
      )}
    </FailureNotice>
  );
}

function describeLocal({ filters, search, sort }: Criteria): string {
  const by = (fields: string[]): string => [...new Set(fields.map(humanise))].join(', ');
  const parts = [
    search && 'search',
    filters.length > 0 && `filter by ${by(filteredFields(filters))} in this way`,
    sort.length > 0 && `sort by ${by(sort.map(({ field }) => field))}`,
  ];
  return parts.filter(Boolean).join(' or ');
}
