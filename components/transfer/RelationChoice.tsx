import type { ReactElement, ReactNode } from 'react';
import { useApi } from '@/components/state/Api';
import { Checkbox } from '@/components/ui/Checkbox';
import { relationLabel } from '@/lib/model/joinTables';
import type { Collection } from '@/lib/model/types';
import { collectionAt } from '@/lib/operations/address';
import styles from './Transfer.module.css';

interface Props {
  collection: Collection;
  /** The ticked relations, each by its dotted path. */
  paths: string[];
  onChange: (paths: string[]) => void;
}

/** The to-many relations to bring along. Ticking one shows those of its records. */
export function RelationChoice({ collection, paths, onChange }: Props): ReactNode {
  const { model } = useApi();

  function branchOf(owner: Collection, prefix: string, above: string[]): ReactElement {
    return (
      <ul>
        {owner.relations.map((relation) => {
          const path = prefix + relation.name;
          const isOn = paths.includes(path);
          const others = paths.filter((other) => other !== path && !other.startsWith(`${path}.`));
          return (
            <li key={path}>
              <Checkbox
                label={relationLabel(model, relation)}
                checked={isOn}
                onChange={() => onChange(isOn ? others : [...paths, path])}
              />
              {isOn &&
                !above.includes(relation.collection) &&
                branchOf(collectionAt(model, relation), `${path}.`, [...above, relation.collection])}
            </li>
          );
        })}
      </ul>
    );
  }

  if (collection.relations.length === 0) return null;
  return (
    <fieldset className={styles.relations}>
      <legend>Along with their</legend>
      {branchOf(collection, '', [collection.id])}
    </fieldset>
  );
}
