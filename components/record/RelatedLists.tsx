import type { ReactNode } from 'react';
import { useLayout } from '@/components/state/useLayout';
import { hiddenNames, sectionsOf } from '@/lib/features/curation/outline';
import { languageArgumentOf } from '@/lib/model/languages';
import type { Collection, Relation } from '@/lib/model/types';
import type { FormField } from '@/lib/model/writeTypes';
import type { Address } from '@/lib/operations/address';
import styles from './Record.module.css';
import { RelatedList } from './RelatedList';

/** A record with more relations than this reads each only when it is unfolded. */
const MAX_UNFOLDED = 3;

interface Props {
  collection: Collection;
  address: Address;
  /** The fields that a form already shows. */
  except: FormField[];
}

export function RelatedLists({ collection, address, except }: Props): ReactNode {
  const [{ outline }] = useLayout(collection.id);
  // The switcher shows a record's other languages.
  const isOwnLanguages = ({ name, collection: id }: Relation): boolean =>
    id === collection.id && languageArgumentOf(collection) !== undefined && /^locali[sz]ations/.test(name);
  const shown = collection.relations.filter(
    (relation) =>
      !except.some(({ name }) => name === relation.name) &&
      !isOwnLanguages(relation) &&
      !hiddenNames(outline).includes(relation.name),
  );
  const relations = sectionsOf(shown, ({ name }) => name, outline).flatMap(({ items }) => items);
  if (relations.length === 0) return null;
  return (
    <section className={styles.part}>
      <h3>Related</h3>
      {relations.map((relation) => (
        <RelatedList
          key={relation.name}
          relation={relation}
          parent={{ ...address, relation: relation.name }}
          startsOpen={relations.length <= MAX_UNFOLDED}
        />
      ))}
    </section>
  );
}
