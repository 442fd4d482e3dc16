import type { ReactElement } from 'react';
import { NativeSelect } from '@/components/ui/TextInput';
import type { Collection } from '@/lib/model/types';
import { humanise } from '@/lib/values/humanise';
import { only, own } from '@/lib/values/json';
import { SCALAR_KINDS, type ScalarKind } from '@/lib/values/valueType';
import styles from './Corrections.module.css';

interface Props {
  collection: Collection;
  kinds: Record<string, ScalarKind>;
  onChange: (kinds: Record<string, ScalarKind> | undefined) => void;
}

export function FieldKinds({ collection, kinds, onChange }: Props): ReactElement {
  function choose(field: string, kind: string): void {
    const next = kind ? { ...kinds, [field]: kind as ScalarKind } : only(kinds, (name) => name !== field);
    onChange(Object.keys(next).length > 0 ? next : undefined);
  }

  return (
    <ul className={styles.kinds}>
      {collection.fields.map(({ name, type }) => (
        <li key={name}>
          <code>{name}</code>
          {'scalar' in type ? (
            <NativeSelect
              aria-label={`Kind of ${name}`}
              value={own(kinds, name) ?? ''}
              onChange={(event) => choose(name, event.target.value)}
            >
              <option value="">
                {own(kinds, name) ? 'As inferred' : `${humanise(type.kind)} (inferred)`}
              </option>
              {SCALAR_KINDS.map((kind) => (
                <option key={kind} value={kind}>
                  {humanise(kind)}
                </option>
              ))}
            </NativeSelect>
          ) : (
            <span>{humanise(type.kind)}</span>
          )}
        </li>
      ))}
    </ul>
  );
}
