import type { Collection, Model } from '@/lib/model/types';
import type { Row } from '@/lib/operations/rows';
import { labelsOf } from '@/lib/values/enumLabels';
import { own } from '@/lib/values/json';

/** Rows with each enum value spelled as the table shows it. */
export function withEnumLabels(rows: Row[], { fields }: Collection, { types }: Model): Row[] {
  const labels = new Map(
    fields.map(({ name, type }) => [
      name,
      type.kind === 'enum' ? labelsOf(own(types.enums, type.name) ?? []) : undefined,
    ]),
  );
  return rows.map((row) =>
    Object.fromEntries(
      Object.entries(row).map(([name, value]) => [name, labels.get(name)?.get(String(value)) ?? value]),
    ),
  );
}
