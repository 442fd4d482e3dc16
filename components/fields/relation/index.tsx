import type { ReactElement } from 'react';
import { isReference } from '@/lib/values/reference';
import { useFields } from '../shared/FieldsProvider';
import styles from '../shared/Show.module.css';
import { TextCell } from '../shared/TextShow';
import type { ShowProps, Widget } from '../shared/widget';
import { RelationInput } from './RelationInput';
import { useLabels } from './useLabels';

export const widget: Widget<'relation'> = {
  name: 'Relation',
  Cell: RelationCell,
  View: RelationLink,
  Input: RelationInput,
  Filter: RelationInput,
  width: 160,
  isInline: true,
};

/** A table moves the focus cell by cell, so its links are not tab stops. */
function RelationCell(props: ShowProps<'relation'>): ReactElement {
  return (
    <span className={styles.line}>
      <RelationLink {...props} tabIndex={-1} />
    </span>
  );
}

function RelationLink({
  type,
  value,
  tabIndex,
}: ShowProps<'relation'> & { tabIndex?: number }): ReactElement {
  const { hrefOf } = useFields();
  const nameOf = useLabels(type.collection, isReference(value) ? [value] : []);
  if (!isReference(value)) return <TextCell type={type} value={value} />;
  return (
    // The click is the link's, not that of the row around it.
    <a href={hrefOf(type.collection, value)} tabIndex={tabIndex} onClick={(event) => event.stopPropagation()}>
      {nameOf(value)}
    </a>
  );
}
