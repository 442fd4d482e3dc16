import { type ReactNode, useMemo } from 'react';
import { useModel } from '@/components/state/useModel';
import { ButtonLink } from '@/components/ui/Button';
import { Cluster } from '@/components/ui/Page';
import { routes } from '@/lib/features/navigation/routes';
import { parametersOf } from '@/lib/features/table/viewState';
import { recordsInAnswer } from '@/lib/features/watch/recordsInAnswer';
import type { GraphQLResult } from '@/lib/operations/execute';
import { numberedLabelOf } from '@/lib/operations/recordLabel';
import type { Host } from '@/lib/session/host/host';
import styles from './Watch.module.css';

const MAX_SHOWN = 24;

/** A link to the admin for each record in the newest result. */
export function AnswerRecords({
  host,
  results: [newest],
}: {
  host: Host;
  results: GraphQLResult[];
}): ReactNode {
  const { data: model } = useModel(host);
  const records = useMemo(
    () => (model && newest?.data ? recordsInAnswer(model, newest.data) : []),
    [model, newest],
  );
  if (records.length === 0) return null;
  return (
    <section className={styles.records}>
      <h3>Open in the admin</h3>
      <Cluster>
        {records.slice(0, MAX_SHOWN).map(({ collection, key, label }) => {
          const route = routes.data(host.id, collection.id, parametersOf({ record: { key } }));
          return (
            <ButtonLink key={route} size="small" href={`#${route}`} title={collection.singularName}>
              <span>{label ?? numberedLabelOf(collection, key) ?? collection.singularName}</span>
            </ButtonLink>
          );
        })}
        {records.length > MAX_SHOWN && <small>and {records.length - MAX_SHOWN} more</small>}
      </Cluster>
    </section>
  );
}
