import { Pencil, Unlink2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFields } from '@/components/fields/shared/FieldsProvider';
import showStyles from '@/components/fields/shared/Show.module.css';
import { ValueCell } from '@/components/fields/ValueCell';
import { ValueView } from '@/components/fields/ValueView';
import { ButtonLink, IconButton } from '@/components/ui/Button';
import { SmallTable } from '@/components/ui/SmallTable';
import { Thumbnail, thumbnailOf } from '@/components/ui/Thumbnail';
import { holdsNothingElse } from '@/lib/model/infer/joins';
import type { Collection, Field, Relation } from '@/lib/model/types';
import { variantText } from '@/lib/operations/address';
import { imageOf } from '@/lib/operations/recordLabel';
import { keyText } from '@/lib/operations/rows';
import { humanise } from '@/lib/values/humanise';
import { own } from '@/lib/values/json';
import { describeKey } from '@/lib/values/reference';
import type { Reference } from '@/lib/values/valueType';
import type { RelatedRow } from './useRelated';

interface Props {
  collection: Collection;
  relation: Relation;
  columns: Field[];
  rows: RelatedRow[];
  isBusy: boolean;
  onUnlink?: (reference: Reference) => void;
}

/** A record's related rows. A join row is shown as the record that it joins, with its own values beside that. */
export function RelatedTable({ collection, relation, columns, rows, isBusy, onUnlink }: Props): ReactNode {
  const { hrefOf, endpoint } = useFields();
  const [lead, ...others] = columns;
  if (rows.length === 0) return null;
  const isJoin = relation.joinsTo !== undefined;
  const canEditJoin = isJoin && !holdsNothingElse(collection);
  const leadHeading =
    lead?.type.kind === 'relation'
      ? humanise(lead.name.replace(/_?id$/i, ''))
      : humanise(lead?.name ?? 'record');

  return (
    <SmallTable
      headings={[
        leadHeading,
        ...others.map(({ name }) => humanise(name)),
        ...(canEditJoin ? [''] : []),
        ...(onUnlink ? [''] : []),
      ]}
    >
      {rows.map(({ reference, row }) => {
        const name = reference.label || describeKey(reference);
        const image = imageOf(collection, row);
        return (
          <tr key={keyText(reference.key) + variantText(reference.variant ?? {})}>
            <td>
              {isJoin && lead ? (
                <ValueView type={lead.type} value={own(row, lead.name)} />
              ) : (
                <span className={showStyles.row}>
                  {image && <Thumbnail image={thumbnailOf(image, endpoint)} />}
                  <a href={hrefOf(collection.id, reference)}>{name}</a>
                </span>
              )}
            </td>
            {others.map((field) => (
              <td key={field.name}>
                <ValueCell type={field.type} value={own(row, field.name)} />
              </td>
            ))}
            {canEditJoin && (
              <td>
                <ButtonLink
                  size="small"
                  variant="quiet"
                  icon={Pencil}
                  aria-label={`Edit the link to ${name}`}
                  href={hrefOf(collection.id, reference)}
                />
              </td>
            )}
            {onUnlink && (
              <td>
                <IconButton
                  size="small"
                  icon={Unlink2}
                  label={`Unlink ${name}`}
                  disabled={isBusy}
                  onClick={() => onUnlink(reference)}
                />
              </td>
            )}
          </tr>
        );
      })}
    </SmallTable>
  );
}
