import { findField } from '@/lib/model/lookup';
import { nounOfName } from '@/lib/model/names';
import type { Collection, Field, VariantArgument } from '@/lib/model/types';
import type { Json } from '@/lib/values/json';
import { own } from '@/lib/values/json';
import { isReference, keyTextOf } from '@/lib/values/reference';
import type { ValueType } from '@/lib/values/valueType';
import { folded } from '@/lib/values/words';
import type { Address } from './address';
import { collectionAt } from './address';
import type { Reader } from './execute';
import { unlessUnreadable } from './execute';
import type { Page } from './loadPage';
import { loadPage } from './loadPage';
import { loadRecord } from './loadRecord';
import { labelColumns } from './recordLabel';
import type { Row } from './rows';
import { plainTextOf, referenceTo } from './rows';

const MAX_LANGUAGES = 200;
/** Beyond this many, asking for a record in each would be a flood. */
const MAX_ASKED = 24;
const NAMES = new Intl.DisplayNames(['en'], { type: 'language', fallback: 'none' });

export interface Language {
  code: string;
  name: string;
  /** As the API takes it. */
  value: Json;
}

export function languageOf(value: Json): Language {
  const code = isReference(value) ? keyTextOf(value) : (plainTextOf(value) ?? '');
  const tag = code.replaceAll('_', '-');
  const isTag = /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(tag);
  return { code, value, name: (isReference(value) && value.label) || (isTag && NAMES.of(tag)) || code };
}

/** The languages that an API offers for an input of this type. Empty if it does not say. */
export async function loadLanguages(reader: Reader, type: ValueType): Promise<Language[]> {
  const values = (await loadConfigured(reader, type).catch(unlessUnreadable)) ?? [];
  const members = type.kind === 'enum' ? (own(reader.model.types.enums, type.name) ?? []) : [];
  // Payload's `all` is no language.
  const listed = members.map(({ name }) => name).filter((name) => name !== 'all');
  return (values.length > 0 ? values : listed).map(languageOf).sort((a, b) => a.name.localeCompare(b.name));
}

/** The languages that a record exists in. Undefined where its rows do not say which they are in. */
export async function loadPresentLanguages(
  reader: Reader,
  address: Address,
  { name, field }: VariantArgument,
  offered: Language[],
): Promise<Language[] | undefined> {
  if (!field || offered.length > MAX_ASKED) return undefined;
  const found = offered.map(async (language) => {
    const variant = { ...address.variant, [name]: language.value };
    return (await loadRecord(reader, { ...address, variant }, { fields: [] })).row ? [language] : [];
  });
  return (await Promise.all(found)).flat();
}

async function loadConfigured(reader: Reader, type: ValueType): Promise<Json[]> {
  const { execute, model } = reader;
  const rowsOf = async (collection: Collection, columns: string[]): Promise<Row[]> => {
    const rows: Row[] = [];
    let page: Page | undefined;
    do {
      page = await loadPage(execute, model, collection, { columns }, page?.next);
      rows.push(...page.rows);
    } while (page.next && rows.length < MAX_LANGUAGES);
    return rows;
  };

  if (type.kind === 'relation') {
    const collection = collectionAt(model, type);
    return (await rowsOf(collection, labelColumns(collection))).flatMap(
      (row) => referenceTo(collection, row) ?? [],
    );
  }
  for (const { id, fields } of model.singletons) {
    const setting = fields.find((field) => isListOfLanguages(field, type));
    if (!setting) continue;
    const { row } = await loadRecord(
      reader,
      { collection: id, key: {}, variant: {} },
      { fields: [setting.name] },
    );
    return [own(row ?? {}, setting.name) ?? []].flat();
  }
  const table = model.collections.find(
    (one) =>
      /(locale|language)$/.test(nounOfName(one.typeName)) &&
      findField(one, 'code') &&
      one.list.requiredArguments.length === 0,
  );
  return table && type.kind !== 'enum'
    ? (await rowsOf(table, ['code'])).flatMap((row) => row.code ?? [])
    : [];
}

/** A setting such as Vendure's `availableLanguages`. */
function isListOfLanguages({ name, type: list }: Field, type: ValueType): boolean {
  const nameOf = (one: ValueType): string => ('scalar' in one ? one.scalar : 'name' in one ? one.name : '');
  const isOfType = list.kind === 'list' && nameOf(list.item) === nameOf(type);
  return isOfType && /^(available|enabled|supported)?(language|locale)(code)?s$/.test(folded(name));
}
