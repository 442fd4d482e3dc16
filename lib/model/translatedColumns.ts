import { own } from '@/lib/values/json';
import { isTextKind } from '@/lib/values/parseText';
import type { ValueType } from '@/lib/values/valueType';
import { aliased, DERIVED_COLUMN, nestedListOf } from './derivedColumns';
import { type Translations, translationsOf } from './languages';
import { findCollection, findField } from './lookup';
import { nest } from './places';
import type { Field, Model, PagedList, Path, Resource } from './types';

/** How many of a translation's texts a table gains when a language is chosen. */
const SHOWN_TEXTS = 2;

/** Where a row holds its translations, and where each of those has its language and its texts. */
interface TranslationList {
  path: Path;
  paged: PagedList | undefined;
  languageAt: Path;
  texts: { name: string; type: ValueType; path: Path }[];
}

/** The columns that show a table in one language, such as `name (de)`. */
export function translatedColumnNames(model: Model, resource: Resource, code: string): string[] {
  const texts = translationListOf(model, resource)?.texts ?? [];
  return texts.slice(0, SHOWN_TEXTS).map(({ name }) => `${name} (${code})`);
}

export function findTranslatedColumn(model: Model, resource: Resource, name: string): Field | undefined {
  const [, textName, code] = /^(\w+) \(([\w-]+)\)$/.exec(name) ?? [];
  const list = code === undefined ? undefined : translationListOf(model, resource);
  const text = list?.texts.find((one) => one.name === textName);
  if (!list || !text || code === undefined) return undefined;
  const { languageAt, paged } = list;
  const { path, head } = aliased(list.path, `${textName}_${code}`);
  return {
    ...DERIVED_COLUMN,
    name,
    path,
    type: { ...text.type, nullable: true },
    selection: [...nest(languageAt), ...nest(text.path)],
    paged,
    derived: { head, translation: { languageAt, code, valueAt: text.path } },
  };
}

function translationListOf(model: Model, resource: Resource): TranslationList | undefined {
  const translations = translationsOf(model, resource);
  if (!translations) return undefined;
  return translations.relation
    ? relatedList(model, translations)
    : embeddedList(model, resource, translations);
}

function embeddedList(
  model: Model,
  resource: Resource,
  { name, language }: Translations,
): TranslationList | undefined {
  const input = resource.update?.fields.find((field) => field.name === name);
  const field = findField(resource, input?.twin?.from ?? name);
  const item = input?.type.kind === 'list' ? input.type.item : undefined;
  if (!field || field.recordOnly || item?.kind !== 'object') return undefined;
  const parts = (own(model.types.inputs, item.name)?.fields ?? []).flatMap(({ name, type }) => {
    const twin = own(input?.twin?.parts, name);
    return twin && name !== input?.twin?.id ? { name, type, path: [twin.from, ...(twin.pick ?? [])] } : [];
  });
  const languageAt = parts.find((part) => part.name === language.name)?.path;
  const texts = parts.filter((part) => part.name !== language.name && isText(part));
  return languageAt && { path: field.path, paged: field.paged, languageAt, texts };
}

function relatedList(model: Model, { language, relation }: Translations): TranslationList | undefined {
  const nested = relation && nestedListOf(model, relation);
  const rows = relation && findCollection(model, relation.collection);
  const field = rows && findField(rows, language.name);
  if (!nested || !rows || !field) return undefined;
  const { itemsAt, rowAt, paging } = nested.list;
  return {
    path: nested.path,
    paged: { itemsAt, rowAt, paging },
    languageAt: [...field.path, ...(field.reference?.key[0]?.path ?? [])],
    texts: rows.fields.filter(
      (one) => one !== field && isText(one) && !one.foreignKeyOf && !rows.key.includes(one.name),
    ),
  };
}

function isText({ type }: { type: ValueType }): boolean {
  return isTextKind(type.kind) && type.kind !== 'secret';
}
