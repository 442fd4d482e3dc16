import { nest } from '@/lib/model/places';
import type { Field, Getter, Resource, Selection } from '@/lib/model/types';
import type { Variables } from '@/lib/values/json';
import { buildOperation } from './document';
import type { BuiltOperation } from './execute';
import { selectRow } from './rows';

export function getOperation(
  resource: Resource,
  { call, row }: Getter,
  values: Variables,
  selection: Selection = selectRow(fieldsAt(resource, row.only)),
): BuiltOperation {
  return buildOperation('query', `Get ${resource.typeName}`, [{ call, values }], nest(row.at, selection));
}

/** The fields that a row has where it was found: all that a list has, unless `only` names them. */
export function fieldsAt({ fields }: Resource, only: string[] | undefined): Field[] {
  return fields.filter(({ name, recordOnly }) => only?.includes(name) ?? !recordOnly);
}
