import type { ReactElement } from 'react';
import { useState } from 'react';
import { RecordInLanguages } from '@/components/record/RecordInLanguages';
import { useRecord } from '@/components/record/useRecord';
import { PageHeader } from '@/components/ui/Page';
import type { Singleton } from '@/lib/model/types';
import type { Variant } from '@/lib/operations/address';
import { variantText } from '@/lib/operations/address';
import styles from './Data.module.css';

export function SingletonView({ singleton }: { singleton: Singleton }): ReactElement {
  const [variant, setVariant] = useState<Variant>({});
  return (
    <>
      <PageHeader title={singleton.name} />
      <div className={styles.singleton}>
        <SingletonRecord key={variantText(variant)} {...{ singleton, variant }} onVariant={setVariant} />
      </div>
    </>
  );
}

function SingletonRecord(props: {
  singleton: Singleton;
  variant: Variant;
  onVariant: (variant: Variant) => void;
}): ReactElement {
  const { singleton, variant, onVariant } = props;
  const source = { address: { collection: singleton.id, key: {}, variant } };
  return (
    <RecordInLanguages {...source} resource={singleton} record={useRecord(source)} onVariant={onVariant} />
  );
}
