import type { Translations } from '@/lib/model/languages';
import type { Json, Value } from '@/lib/values/json';
import { memberOf, only } from '@/lib/values/json';
import type { Address } from './address';
import { addressOf, collectionAt, inheritedVariant } from './address';
import { childFields } from './children';
import type { Reader } from './execute';
import { ReadFailure } from './execute';
import { formValues } from './form';
import { languageOf } from './languages';
import { relationOf } from './listSource';
import type { Page } from './loadPage';
import { loadPage } from './loadPage';
import type { Row } from './rows';

/** A record's translations that are records of their own, each with the values that its form takes. */
export async function loadTranslationRows(
  reader: Reader,
  address: Address,
  { name, language }: Translations,
): Promise<{ address: Address; values: Row }[]> {
  const { model } = reader;
  const parent = { ...address, relation: name };
  const { relation } = relationOf(model, parent);
  const rows = collectionAt(model, relation);
  const columns = (childFields(model, relation) ?? []).map((field) => field.name);
  const found: { address: Address; values: Row }[] = [];
  let page: Page | undefined;
  do {
    page = await loadPage(reader.execute, model, rows, { parent, columns, keepsOrder: true }, page?.next);
    const [failure] = page.failedColumns;
    if (failure) throw new ReadFailure(`${failure.field}: ${failure.message}`);
    for (const row of page.rows) {
      const own = addressOf(rows, row, inheritedVariant(rows, address.variant));
      const values = only(formValues(model, rows, 'create', row), (field) => columns.includes(field));
      if (own && values[language.name]) found.push({ address: own, values });
    }
  } while (page.next);
  return found;
}

/** The code of the language that an item of a list of translations is in. */
export function languageCodeIn(item: Value | undefined, { language }: Translations): string {
  return languageOf((memberOf(item, language.name) ?? null) as Json).code;
}
