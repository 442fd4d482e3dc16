import { type ReactElement, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { ApiProvider } from '@/components/hosts/ApiProvider';
import { useApi } from '@/components/state/Api';
import { useHosts } from '@/components/state/useHosts';
import { useModel } from '@/components/state/useModel';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Labelled } from '@/components/ui/Labelled';
import { Notice } from '@/components/ui/Notice';
import { NativeSelect } from '@/components/ui/TextInput';
import { counterpartOf } from '@/lib/features/transfer/copy/pairCollections';
import { findCollection } from '@/lib/model/lookup';
import { ComparisonDialog } from './ComparisonDialog';
import { RelationChoice } from './RelationChoice';
import styles from './Transfer.module.css';
import { type TableSnapshot, useExtent } from './useExtent';

/** Chooses the rows to copy, what they bring along and where they go, and then compares the two hosts. */
export function CopyDialog({ table, onClose }: { table: TableSnapshot; onClose: () => void }): ReactElement {
  const source = useApi();
  const { collection } = table;
  const others = useHosts().data?.hosts.filter(({ id }) => id !== source.host.id) ?? [];
  const { extent, choice } = useExtent(table, { canWiden: true });
  const [hostId, setHostId] = useState<string>();
  const [intoId, setIntoId] = useState<string>();
  const [follow, setFollow] = useState<string[]>([]);
  const [isComparing, setIsComparing] = useState(false);

  // Production is never the one that is chosen beforehand.
  const host = others.find(({ id, production }) => (hostId ? id === hostId : !production));
  const { data, error } = useModel(host ?? source.host);
  const model = host && data;
  const into = model ? (findCollection(model, intoId ?? '') ?? counterpartOf(model, collection)) : undefined;

  if (isComparing && host && model && into) {
    return (
      <ApiProvider key={host.id} host={host} model={model}>
        <ComparisonDialog
          {...{ source, table, into, follow, onClose }}
          scope={extent}
          onBack={() => setIsComparing(false)}
        />
      </ApiProvider>
    );
  }
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!into} onClick={() => setIsComparing(true)}>
        Compare
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Copy ${collection.name.toLowerCase()} to another host`}
      actions={actions}
      onClose={onClose}
    >
      <div className={styles.stack}>
        <div className={styles.pair}>
          <Labelled label="To host">
            {(control) => (
              <NativeSelect
                {...control}
                value={host?.id ?? ''}
                onChange={({ target }) => setHostId(target.value)}
              >
                {!host && <option value="">Choose a host</option>}
                {others.map(({ id, name, production }) => (
                  <option key={id} value={id}>
                    {production ? `${name} (production)` : name}
                  </option>
                ))}
              </NativeSelect>
            )}
          </Labelled>
          <Labelled label="Into">
            {(control) => (
              <NativeSelect
                {...control}
                disabled={!model}
                value={into?.id ?? ''}
                onChange={({ target }) => setIntoId(target.value)}
              >
                {!into && <option value="">Choose a collection</option>}
                {model?.collections
                  .filter((other) => other === into || (!other.hidden && (other.create || other.update)))
                  .map(({ id, name }) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
              </NativeSelect>
            )}
          </Labelled>
        </div>
        {host && model === null && (
          <Notice tone="warning">No schema is known for {host.name}. Open that host first.</Notice>
        )}
        {error && <FailureNotice error={error} hostId={host?.id} />}
        {choice}
        <RelationChoice collection={collection} paths={follow} onChange={setFollow} />
        <p className={styles.quiet}>
          Records that these refer to are found there, or made. {source.host.name} is only read, and you see
          every difference first.
        </p>
      </div>
    </Dialog>
  );
}
