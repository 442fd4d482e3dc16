import { ListFilter, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import { useApi } from '@/components/state/Api';
import { Button } from '@/components/ui/Button';
import { Popover } from '@/components/ui/Popover';
import type { Collection } from '@/lib/model/types';
import { filterSubjectsOf } from '@/lib/operations/filters/subjects';
import type { Row } from '@/lib/operations/rows';
import type { Filter } from '@/lib/operations/view';
import styles from './Data.module.css';
import { describeFilter } from './filters/describeFilter';
import { FilterEditor } from './filters/FilterEditor';

interface Props {
  collection: Collection;
  filters: Filter[];
  samples: () => Row;
  onChange: (filters: Filter[]) => void;
}

/** A chip for each filter, and the button that adds one. */
export function Filters({ collection, filters, samples, onChange }: Props): ReactElement {
  // One past the last is the filter being added.
  const [openIndex, setOpenIndex] = useState<number>();
  const { model } = useApi();
  const isInUse = filters.length > 0 || openIndex !== undefined;
  const subjects = useMemo(
    () => (isInUse ? filterSubjectsOf(model, collection) : []),
    [model, collection, isInUse],
  );
  useShortcut('filter', () => setOpenIndex(filters.length));

  function editable(index: number, trigger: ReactElement): ReactElement {
    function apply(filter: Filter): void {
      setOpenIndex(undefined);
      onChange(filters.toSpliced(index, 1, filter));
    }
    return (
      <Popover
        label="Filter"
        trigger={trigger}
        open={openIndex === index}
        onOpenChange={(isOpen) => setOpenIndex(isOpen ? index : undefined)}
      >
        {openIndex === index && (
          <FilterEditor
            collection={collection}
            subjects={subjects}
            others={filters.toSpliced(index, 1)}
            filter={filters[index]}
            samples={samples()}
            onApply={apply}
          />
        )}
      </Popover>
    );
  }

  return (
    <>
      {filters.map((filter, index) => {
        const text = describeFilter(filter, subjects);
        return (
          <Chip key={index} name={text} onRemove={() => onChange(filters.toSpliced(index, 1))}>
            {editable(
              index,
              <button type="button" title={text}>
                {text}
              </button>,
            )}
          </Chip>
        );
      })}
      {editable(filters.length, <Button icon={ListFilter}>Filter</Button>)}
    </>
  );
}

export function Chip({
  name,
  onRemove,
  children,
}: {
  name: string;
  onRemove: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <span className={styles.chip}>
      {children}
      <button type="button" aria-label={`Remove ${name}`} onClick={onRemove}>
        <X size={12} aria-hidden />
      </button>
    </span>
  );
}
