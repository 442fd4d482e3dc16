import { useEffect, useEffectEvent, useState } from 'react';
import { describeKey, identityOf } from '@/lib/values/reference';
import type { Reference } from '@/lib/values/valueType';
import { useFields } from '../shared/FieldsProvider';

/** Names references. One that came without a label goes by its key until the label is found. */
export function useLabels(collection: string, references: Reference[]): (reference: Reference) => string {
  const { labelOf, numberedLabelOf } = useFields();
  const [found, setFound] = useState<Record<string, string | null>>({});
  const idOf = (reference: Reference): string => collection + identityOf(reference);
  const unlabelled = references.filter((reference) => reference.label === null);
  const wanted = unlabelled.map(idOf).join();

  const lookUp = useEffectEvent(() => {
    for (const reference of unlabelled) {
      if (idOf(reference) in found) continue;
      const keep = (label: string | null): void =>
        setFound((labels) => ({ ...labels, [idOf(reference)]: label }));
      // The key is a true name for the record, so a failed look-up needs no message.
      labelOf?.(collection, reference).then(keep, () => keep(null));
    }
  });
  useEffect(() => {
    if (wanted) lookUp();
  }, [wanted]);

  return (reference) =>
    reference.label ||
    found[idOf(reference)] ||
    numberedLabelOf?.(collection, reference) ||
    describeKey(reference);
}
