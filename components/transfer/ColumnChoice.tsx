import type { ReactElement } from 'react';
import { Button } from '@/components/ui/Button';
import { Checkbox } from '@/components/ui/Checkbox';
import { allColumns, exportableFields, leftOutOf } from '@/lib/features/transfer/export/columns';
import { isRelatedColumn } from '@/lib/model/relatedColumns';
import type { Collection } from '@/lib/model/types';
import { humanise } from '@/lib/values/humanise';
import styles from './Transfer.module.css';

interface Props {
  collection: Collection;
  /** The table's columns, among which are any of related records. */
  shown: string[];
  names: string[];
  onChange: (names: string[]) => void;
}

export function ColumnChoice({ collection, shown, names, onChange }: Props): ReactElement {
  const lacksKey = collection.key.some((name) => !names.includes(name));
  const { secret, unlisted } = leftOutOf(collection);
  const lackingSecrets = secret.filter((name) => !names.includes(name)).map(humanise);
  const offered = new Set([
    ...exportableFields(collection).map(({ name }) => name),
    ...shown.filter((name) => isRelatedColumn(collection, name)),
  ]);
  return (
    <fieldset className={styles.columns}>
      <legend>
        Columns
        <Button variant="link" onClick={() => onChange(allColumns(collection).map(({ name }) => name))}>
          Every value
        </Button>
        <Button variant="link" onClick={() => onChange(collection.key)}>
          Only the key
        </Button>
      </legend>
      <div>
        {[...offered].map((name) => (
          <Checkbox
            key={name}
            label={humanise(name)}
            checked={names.includes(name)}
            onChange={(isOn) => onChange(isOn ? [...names, name] : names.filter((other) => other !== name))}
          />
        ))}
      </div>
      {lacksKey && <p>Without the key, importing this file would make new records.</p>}
      {lackingSecrets.length > 0 && <p>Left out as secret, unless ticked: {lackingSecrets.join(', ')}.</p>}
      {unlisted.length > 0 && <p>The list has no column for: {unlisted.map(humanise).join(', ')}.</p>}
    </fieldset>
  );
}
