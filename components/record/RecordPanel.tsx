import { ChevronDown, ChevronUp, Copy, CopyPlus, Ellipsis, ListOrdered, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useState } from 'react';
import { FormBody } from '@/components/editing/Form';
import { VariantBadge } from '@/components/editing/VariantBadge';
import { useToasts } from '@/components/feedback/Toasts';
import { useFields } from '@/components/fields/shared/FieldsProvider';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import { useApi } from '@/components/state/Api';
import { IconButton } from '@/components/ui/Button';
import { Menu, MenuItem, MenuSeparator } from '@/components/ui/Menu';
import { Notice } from '@/components/ui/Notice';
import { onDemand } from '@/components/ui/onDemand';
import { Thumbnail, thumbnailOf } from '@/components/ui/Thumbnail';
import { languageArgumentOf } from '@/lib/model/languages';
import type { Collection } from '@/lib/model/types';
import type { Address, Variant } from '@/lib/operations/address';
import { addressOf } from '@/lib/operations/address';
import { detailOf, imageOf, labelOf } from '@/lib/operations/recordLabel';
import type { Row } from '@/lib/operations/rows';
import { stringifyExact } from '@/lib/values/exactJson';
import styles from './Record.module.css';
import { RecordDetails } from './RecordDetails';
import { RecordInLanguages } from './RecordInLanguages';
import type { RecordSource } from './useRecord';
import { useRecord } from './useRecord';

const ArrangeFields = onDemand(() => import('@/components/curation/ArrangeFields'));

export interface Stepping {
  onPrevious?: () => void;
  onNext?: () => void;
  onClose: () => void;
}

/** The side panel's frame. */
export function Panel(
  props: Stepping & {
    title: string;
    detail?: string | null;
    image?: string | null;
    badge?: ReactNode;
    menu?: ReactNode;
    children: ReactNode;
  },
): ReactElement {
  const { title, detail, image, badge, menu, onPrevious, onNext, onClose, children } = props;
  const { endpoint } = useFields();
  useShortcut('close', onClose);
  return (
    <aside className={styles.panel} aria-label="Record" tabIndex={-1}>
      <header className={styles.header}>
        {image && <Thumbnail image={thumbnailOf(image, endpoint)} size="medium" />}
        <div>
          <h2>{title}</h2>
          {detail && <p>{detail}</p>}
        </div>
        {badge}
        {(onPrevious || onNext) && (
          <>
            <IconButton
              icon={ChevronUp}
              label="Previous record"
              disabled={!onPrevious}
              onClick={onPrevious}
            />
            <IconButton icon={ChevronDown} label="Next record" disabled={!onNext} onClick={onNext} />
          </>
        )}
        {menu}
        <IconButton icon={X} label="Close the record" onClick={onClose} />
      </header>
      {children}
    </aside>
  );
}

interface Props extends RecordSource, Stepping {
  resource: Collection;
  samples?: Row;
  onDuplicate: (address: Address) => void;
  onVariant: (variant: Variant) => void;
}

export function RecordPanel({ onPrevious, onNext, onClose, onDuplicate, ...source }: Props): ReactElement {
  const { resource, listed } = source;
  const { host } = useApi();
  const toasts = useToasts();
  const record = useRecord(source);
  const [isArranging, setIsArranging] = useState(false);
  const row = record.data?.row;
  const address = (row && addressOf(resource, row, source.address.variant)) ?? source.address;

  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(stringifyExact(row, 2)).then(() => toasts.done('Copied'), toasts.fail);
  const menu = (
    <Menu align="end" trigger={<IconButton icon={Ellipsis} label="More for this record" disabled={!row} />}>
      {resource.create && (
        <MenuItem icon={CopyPlus} disabled={host.readOnly} onSelect={() => onDuplicate(address)}>
          Duplicate
        </MenuItem>
      )}
      <MenuItem icon={Copy} onSelect={copy}>
        Copy as JSON
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={ListOrdered} onSelect={() => setIsArranging(true)}>
        Arrange the fields…
      </MenuItem>
    </Menu>
  );
  return (
    <Panel
      title={labelOf(resource, row ?? listed ?? {}) || resource.singularName}
      detail={detailOf(resource, row ?? listed ?? {})}
      image={imageOf(resource, row ?? listed ?? {})}
      badge={!languageArgumentOf(resource) && <VariantBadge resource={resource} variant={address.variant} />}
      {...{ menu, onPrevious, onNext, onClose }}
    >
      <RecordInLanguages {...source} record={record} onDeleted={onClose} />
      {isArranging && <ArrangeFields resource={resource} onClose={() => setIsArranging(false)} />}
    </Panel>
  );
}

/** A row that has no key cannot be read again or written, so it is shown as the table has it. */
export function KeylessPanel({
  collection,
  row,
  ...stepping
}: Stepping & { collection: Collection; row: Row }): ReactElement {
  const why =
    collection.key.length > 0
      ? `Its key (${collection.key.join(', ')}) is not complete.`
      : collection.explanations.key.why;
  return (
    <Panel title={labelOf(collection, row) || collection.singularName} {...stepping}>
      <FormBody>
        <Notice tone="warning">This record cannot be edited or deleted. {why}</Notice>
        <RecordDetails resource={collection} row={row} />
      </FormBody>
    </Panel>
  );
}
