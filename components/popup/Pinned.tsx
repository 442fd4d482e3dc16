import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useFields } from '@/components/fields/shared/FieldsProvider';
import { WithModel } from '@/components/hosts/WithModel';
import { useRecent } from '@/components/palette/recent';
import { PinBoard } from '@/components/pins/PinBoard';
import { useApi } from '@/components/state/Api';
import { queryKeys } from '@/components/state/queryClient';
import { useSnapshot } from '@/components/state/Snapshot';
import { ListLink } from '@/components/ui/ListLink';
import { call } from '@/lib/extension/messaging/call';
import { optionsUrl, routes } from '@/lib/features/navigation/routes';
import { KEYS } from '@/lib/features/stored/keys';
import { findCollection } from '@/lib/model/lookup';
import { type Key, keyText } from '@/lib/operations/rows';
import type { Host } from '@/lib/session/host/host';
import { describeKey } from '@/lib/values/reference';
import styles from './Popup.module.css';

const RECENT_RECORDS = 5;

/** The pins, and the host's recent records and saved queries. */
export default function Pinned({ host }: { host: Host }): ReactElement {
  const { id: hostId } = host;
  const pins = useSnapshot()?.pins;
  const records = useRecent(hostId).data?.flatMap(({ id, record }) =>
    record ? { route: id, ...record } : [],
  );
  const library = useQuery({
    queryKey: [KEYS.stamp('queries', hostId), 'popup'],
    queryFn: () => call('library.read', { hostId }),
  });
  return (
    <div className={styles.pinned}>
      <PinBoard />
      {pins?.length === 0 && <Links title="Pins" empty="Pin a table’s view, or a saved query." count={0} />}
      <Links title="Recent records" empty="Records that you open are listed here." count={records?.length}>
        <WithModel host={host}>
          {records?.slice(0, RECENT_RECORDS).map(({ route, collectionId, key }) => (
            <RecordLink key={route} route={route} collectionId={collectionId} recordKey={key} />
          ))}
        </WithModel>
      </Links>
      <Links
        title="Saved queries"
        empty="Queries that you save are listed here."
        count={library.data?.operations.length}
      >
        {library.data?.operations.map(({ id, name }) => (
          <ListLink key={id} href={optionsUrl(routes.query(hostId, id))}>
            <span>{name}</span>
          </ListLink>
        ))}
      </Links>
    </div>
  );
}

interface LinksProps {
  title: string;
  empty: string;
  /** Undefined while it is not known. */
  count: number | undefined;
  children?: ReactNode;
}

function Links({ title, empty, count, children }: LinksProps): ReactElement {
  return (
    <section className={styles.links}>
      <h2>{title}</h2>
      {count ? children : count === 0 && <p>{empty}</p>}
    </section>
  );
}

function RecordLink({
  route,
  collectionId,
  recordKey: key,
}: {
  route: string;
  collectionId: string;
  recordKey: Key;
}): ReactElement {
  const { host, model } = useApi();
  const { labelOf, numberedLabelOf } = useFields();
  const reference = { key, label: null };
  const { data: label } = useQuery({
    queryKey: queryKeys.data(host.id, 'recent', collectionId, keyText(key)),
    queryFn: async () => (await labelOf?.(collectionId, reference)) ?? null,
  });
  return (
    <ListLink href={optionsUrl(route)}>
      <span>{label ?? numberedLabelOf?.(collectionId, reference) ?? describeKey(reference)}</span>
      <small>{findCollection(model, collectionId)?.singularName}</small>
    </ListLink>
  );
}
