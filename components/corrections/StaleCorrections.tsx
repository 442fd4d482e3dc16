import type { ReactNode } from 'react';
import { useApi } from '@/components/state/Api';
import { useWorkspace } from '@/components/state/useWorkspace';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import type { Correction } from '@/lib/model/corrections';
import { findCollection } from '@/lib/model/lookup';
import type { StaleCorrection } from '@/lib/model/types';
import { only, own } from '@/lib/values/json';
import styles from './Corrections.module.css';
import { useCorrect } from './useCorrection';

/** The corrections that no longer fit the schema: one collection's, or else all. They are kept until dropped. */
export function StaleCorrections({ collectionId }: { collectionId?: string }): ReactNode {
  const { host, model } = useApi();
  const corrections = useWorkspace(host.id).data?.corrections;
  const correct = useCorrect();
  const stale = model.staleCorrections.filter(
    ({ collection }) => !collectionId || collection === collectionId,
  );
  if (stale.length === 0) return null;

  function without({ collection, part }: StaleCorrection): Correction | null {
    if (part === 'collection') return null;
    if (part !== 'kinds') return { [part]: undefined };
    const fields = findCollection(model, collection)?.fields ?? [];
    const fits = (name: string): boolean =>
      fields.some((field) => field.name === name && 'scalar' in field.type);
    return { kinds: only(own(corrections, collection)?.kinds ?? {}, fits) };
  }

  return (
    <Notice tone="warning" className={collectionId ? undefined : styles.banner}>
      {stale.map((correction) => (
        <p key={JSON.stringify(correction)}>
          A correction to <strong>{correction.collection}</strong> does not fit the schema.{' '}
          {correction.reason}{' '}
          <Button variant="link" onClick={() => correct(correction.collection, without(correction))}>
            Drop it
          </Button>
        </p>
      ))}
    </Notice>
  );
}
