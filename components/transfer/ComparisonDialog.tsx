import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { JobDialog } from '@/components/jobs/JobDialog';
import { ProductionNotice } from '@/components/jobs/ProductionNotice';
import { ProgressBar } from '@/components/jobs/ProgressBar';
import { StartJobButton } from '@/components/jobs/StartJob';
import { type Api, useApi } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { call } from '@/lib/extension/messaging/call';
import type { Comparison } from '@/lib/features/transfer/copy/compareHosts';
import { compareHosts } from '@/lib/features/transfer/copy/compareHosts';
import type { CollectionPair } from '@/lib/features/transfer/copy/pairCollections';
import { variantThere } from '@/lib/features/transfer/copy/pairCollections';
import type { CollectionChoices } from '@/lib/features/transfer/copy/request';
import type { RowScope } from '@/lib/features/transfer/rowScope';
import type { Collection } from '@/lib/model/types';
import { variantOfView } from '@/lib/operations/listSource';
import { withBackoff } from '@/lib/transport/RateLimitBackoff';
import { own } from '@/lib/values/json';
import { ComparedCollection } from './ComparedCollection';
import { useCancellableRead } from './useCancellableRead';
import type { TableSnapshot } from './useExtent';

interface Props {
  source: Api;
  table: TableSnapshot;
  scope: RowScope;
  into: Collection;
  follow: string[];
  onBack: () => void;
  onClose: () => void;
}

/** How the surrounding host differs from the source, with the choices that bear on that, and the job that mends it. */
export function ComparisonDialog({
  source,
  table,
  scope,
  into,
  follow,
  onBack,
  onClose,
}: Props): ReactElement {
  const { host } = useApi();
  const variant = variantOfView(table.collection, table.view);
  const reading = useCancellableRead<Comparison>({
    collection: into,
    view: { arguments: variantThere(into, variant) },
  });
  const [choices, setChoices] = useState<Record<string, CollectionChoices>>({});
  // They stay while the hosts are compared again, and when a choice is refused, so that it can be changed.
  const [pairs, setPairs] = useState<CollectionPair[]>([]);
  const [jobId, setJobId] = useState<string>();

  async function compare(next: typeof choices): Promise<void> {
    setChoices(next);
    const found = await reading.start((target, onProgress, signal) => {
      const execute = withBackoff(executeOn(source.host.id, { fresh: true, signal }), signal);
      return compareHosts({
        from: {
          model: source.model,
          execute,
          collection: table.collection,
          variant,
          endpoint: source.host.endpoint,
        },
        to: { ...target, endpoint: host.endpoint },
        scope,
        follow,
        choicesFor: ({ id }) => own(next, id) ?? {},
        linksIn: (segment) => call('jobs.copyLinks', { hostId: host.id, segment }, { signal }),
        onProgress,
      });
    });
    if (found) setPairs(found.collections.map(({ pair }) => pair));
  }
  const compareAtFirst = useEffectEvent(() => void compare(choices));
  useEffect(() => compareAtFirst(), []);

  if (jobId) return <JobDialog jobId={jobId} onClose={onClose} />;
  const { result } = reading;
  const title = `Copy ${table.collection.name} from ${source.host.name}`;
  const actions = (
    <>
      <Button onClick={onBack}>Back</Button>
      {result && (
        <StartJobButton
          verb="Write"
          brief={{ ...result.brief, title }}
          tasks={result.tasks}
          onShow={setJobId}
        />
      )}
    </>
  );
  return (
    <Dialog title={`${title} to ${host.name}`} wide actions={actions} onClose={onClose}>
      <ProductionNotice />
      {host.readOnly && <Notice tone="info">{host.name} is read-only, so it can only be compared.</Notice>}
      {reading.isPending && <ProgressBar label="Comparing the hosts…" progress={reading.progress} />}
      {reading.error !== undefined && (
        <FailureNotice error={reading.error} onRetry={() => compare(choices)} />
      )}
      {result && result.notes.length > 0 && (
        <Notice tone="warning">
          {result.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
      {pairs.map((pair) => {
        const { id } = pair.from.collection;
        return (
          <ComparedCollection
            key={id}
            pair={pair}
            records={result?.collections.find((other) => other.pair.from.collection.id === id)?.records}
            choices={own(choices, id) ?? {}}
            onChange={(chosen) => compare({ ...choices, [id]: chosen })}
          />
        );
      })}
    </Dialog>
  );
}
