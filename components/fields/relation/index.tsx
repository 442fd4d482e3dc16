import type { ReactElement } from 'react';
import { Thumbnail, thumbnailOf } from '@/components/ui/Thumbnail';
import { isReference } from '@/lib/values/reference';
import { useFields } from '../shared/FieldsProvider';
import { TextCell } from '../shared/TextShow';
import type { ShowProps, Widget } from '../shared/widget';
import styles from './Relation.module.css';
import { RelationInput } from './RelationInput';
import { useLabels } from './useLabels';

export const widget: Widget<'relation'> = {
  name: 'Relation',
  Cell: RelationCell,
  View: RelationLink,
  Input: RelationInput,
  Filter: RelationInput,
  width: 200,
  isInline: true,
};

/** A table moves the focus cell by cell, so its links are not tab stops. */
function RelationCell(props: ShowProps<'relation'>): ReactElement {
  return <RelationLink {...props} isInCell />;
}

function RelationLink({
  type,
  value,
  isInCell,
}: ShowProps<'relation'> & { isInCell?: boolean }): ReactElement {
  const { hrefOf, endpoint } = useFields();
  const nameOf = useLabels(type.collection, isReference(value) ? [value] : []);
  if (!isReference(value)) return <TextCell type={type} value={value} />;
  const { image, detail } = value;
  const name = nameOf(value);
  const tabIndex = isInCell ? -1 : undefined;
  return (
    <span
      className={styles.reference}
      data-in-cell={isInCell}
      data-detail={addsTo(name, detail) ? detail : undefined}
      title={detail}
    >
      {image && (
        <Thumbnail
          image={thumbnailOf(image, endpoint)}
          size={isInCell ? 'small' : 'large'}
          tabIndex={tabIndex}
        />
      )}
      {/* The click is the link's, not that of the row around it. */}
      <a
        href={hrefOf(type.collection, value)}
        tabIndex={tabIndex}
        onClick={(event) => event.stopPropagation()}
      >
        {name}
      </a>
    </span>
  );
}

/** False for a slug that only spells the name again. */
function addsTo(name: string, detail = name): boolean {
  const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  return lettersOf(detail) !== lettersOf(name);
}
