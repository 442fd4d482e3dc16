import { findField } from '@/lib/model/lookup';
import type { Collection, WriteField } from '@/lib/model/types';
import type { Variant } from '@/lib/operations/address';
import { collectionAt } from '@/lib/operations/address';
import type { Reader } from '@/lib/operations/execute';
import { isRelationList } from '@/lib/operations/form';
import { holdsValue } from '@/lib/operations/holdsValue';
import { currentValues } from '@/lib/operations/inputValues';
import { missingArguments } from '@/lib/operations/listSource';
import type { Page } from '@/lib/operations/loadPage';
import { loadPage } from '@/lib/operations/loadPage';
import type { Plan } from '@/lib/operations/plan';
import type { Position } from '@/lib/operations/position';
import type { Row } from '@/lib/operations/rows';
import { referenceTo } from '@/lib/operations/rows';
import type { Filter, View } from '@/lib/operations/view';
import type { Json, Variables } from '@/lib/values/json';
import { isEmpty, own } from '@/lib/values/json';
import { traitsOf } from '@/lib/values/kinds';
import { isNumberKind } from '@/lib/values/numbers';
import type { Reference } from '@/lib/values/valueType';
import { wordsOf } from '@/lib/values/words';

const NEWEST = 20;
/** Where the list cannot put its newest rows first, this much of it is looked through. */
const UNSORTED_PAGES = { size: 500, count: 2 };
const MAX_FILTERS = 3;

/** The records that have the values of a planned create. Asked before and after it, that shows what it made. */
export async function findLookalikes({ execute, model }: Reader, plan: Plan): Promise<Reference[]> {
  if (!plan.address) return [];
  const collection = collectionAt(model, plan.address);
  const fields = (collection.create?.fields ?? []).filter(
    (field) => field.readable && Object.hasOwn(plan.values, field.name) && !isRelationList(field),
  );
  const view = viewFor(collection, fields, plan.values, plan.address.variant);
  if (fields.length === 0 || missingArguments(collection, view).length > 0) return [];

  const isAlike = (row: Row): boolean => {
    const held = currentValues(model, { fields }, row);
    return fields.every((field) =>
      holdsValue(
        own(held, field.name) ?? null,
        own(plan.values, field.name) ?? null,
        field,
        model.types,
        false,
      ),
    );
  };
  const found: Reference[] = [];
  let position: Position | null = null;
  for (let pages = view.sort?.length ? 1 : UNSORTED_PAGES.count; pages > 0; pages--) {
    const page: Page = await loadPage(execute, model, collection, view, position);
    found.push(...page.rows.filter(isAlike).flatMap((row) => referenceTo(collection, row) ?? []));
    position = page.next;
    if (!position) break;
  }
  return found;
}

function viewFor(collection: Collection, fields: WriteField[], values: Variables, variant: Variant): View {
  const filters = fields
    .filter(({ name, type }) => traitsOf(type.kind).isStoredExactly && !isEmpty(own(values, name)))
    .filter(({ name }) => findField(collection, name)?.operators.includes('equals'))
    .slice(0, MAX_FILTERS)
    .map(({ name }): Filter => ({ field: name, operator: 'equals', value: own(values, name) as Json }));
  const sortable = collection.fields.filter(({ sortable }) => sortable);
  const age =
    sortable.find(({ name, type }) => type.kind === 'timestamp' && wordsOf(name).includes('created')) ??
    sortable.find(({ name, type }) => collection.key.join() === name && isNumberKind(type.kind));
  const names = fields.map(({ name, twin }) => twin?.from ?? name);
  return {
    columns: [...names, ...(collection.labelField ? [collection.labelField] : [])],
    filters,
    arguments: variant,
    sort: age ? [{ field: age.name, direction: 'descending' }] : [],
    pageSize: age ? NEWEST : UNSORTED_PAGES.size,
  };
}
