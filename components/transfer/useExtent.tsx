import { type ReactElement, useState } from 'react';
import type { Scope } from '@/lib/features/transfer/readAll';
import { isNarrowed, type RowScope, widened } from '@/lib/features/transfer/rowScope';
import type { Collection } from '@/lib/model/types';
import type { Row } from '@/lib/operations/rows';
import { counted } from '@/lib/values/counted';
import type { JsonObject } from '@/lib/values/json';
import { Choices } from './Choices';

/** A table as it stood when a dialog was opened on it. */
export interface TableSnapshot {
  collection: Collection;
  view: Scope & { arguments?: JsonObject };
  selected: Row[];
  /** How the server spells each field. */
  samples: Row;
}

/** The user's choice of rows, which starts at the narrowest. `canWiden` offers those that a filter hides. */
export function useExtent(
  { collection, view, selected }: TableSnapshot,
  { canWiden }: { canWiden: boolean },
): { extent: RowScope; choice: ReactElement } {
  const name = collection.name.toLowerCase();
  const narrowed = isNarrowed(view);
  const options = [
    selected.length > 0 && {
      value: 'selected',
      label: `The ${counted(selected.length, 'selected row')}`,
      extent: { view, selected },
    },
    narrowed && {
      value: 'matching',
      label: `All ${name} that match this view, loaded or not`,
      extent: { view },
    },
    (!narrowed || canWiden) && { value: 'all', label: `All ${name}`, extent: { view: widened(view) } },
  ].filter((option) => option !== false);

  const [value, setValue] = useState(options[0]?.value);
  return {
    extent: options.find((option) => option.value === value)?.extent ?? { view },
    choice: <Choices legend="Rows" options={options} value={value} onChange={setValue} />,
  };
}
