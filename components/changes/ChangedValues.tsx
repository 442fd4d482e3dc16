import type { ReactNode } from 'react';
import { ValuesTable } from '@/components/editing/ValuesTable';
import { useApi } from '@/components/state/Api';
import { findResource } from '@/lib/model/lookup';
import { formValues } from '@/lib/operations/form';
import type { Change } from '@/lib/session/journal/change';
import { addressOfChange } from '@/lib/session/journal/change';
import type { Variables } from '@/lib/values/json';

/** A longer list of fields starts folded. */
const MAX_UNFOLDED = 4;

export function ChangedValues({ change }: { change: Change }): ReactNode {
  const { model } = useApi();
  const { kind, after, withheld } = change;
  const resource = addressOfChange(change) ? findResource(model, change.resourceId) : undefined;
  const before = change.before ?? {};
  const sides: Record<string, Variables> =
    kind === 'update'
      ? {
          Before: { ...before, ...(resource && formValues(model, resource, 'update', before)) },
          After: after,
        }
      : kind === 'delete'
        ? { Before: before }
        : { Value: after };
  const names = Object.keys(kind === 'delete' ? before : after);

  const table = <ValuesTable {...{ resource, names, sides, withheld }} />;
  if (names.length <= MAX_UNFOLDED) return table;
  return (
    <details>
      <summary>{names.length} fields</summary>
      {table}
    </details>
  );
}
