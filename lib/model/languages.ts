import { own } from '@/lib/values/json';
import type { InputField } from '@/lib/values/valueType';
import { folded } from '@/lib/values/words';
import { findCollection, findField, isCollection } from './lookup';
import type { Model, Relation, Resource, VariantArgument } from './types';

const LANGUAGE_NAME = /^(locale|lang|language|culture)s?(code|id|key|tag)?$/;
const TRANSLATIONS_NAME = /translation|locali[sz]ation|i18n|locales/;

/** A record's texts, as a list with an item for each language. */
export interface Translations {
  /** Of the input or the relation that holds the list. */
  name: string;
  /** The input of an item that says which language it is in. */
  language: InputField;
  /** Where the items are records of their own. */
  relation?: Relation;
}

export function isLanguageName(name: string): boolean {
  return LANGUAGE_NAME.test(folded(name));
}

/** The argument by which a resource's calls choose a language. */
export function languageArgumentOf({ variants }: Resource): VariantArgument | undefined {
  return variants.find(({ name }) => isLanguageName(name));
}

export function translationsOf(model: Model, resource: Resource): Translations | undefined {
  if (languageArgumentOf(resource)) return undefined;
  const isNamedSo = (...names: string[]): boolean =>
    names.some((name) => TRANSLATIONS_NAME.test(folded(name)));
  const languageIn = <T extends InputField>(fields: T[] = []): T | undefined =>
    fields.find(({ name, type }) => isLanguageName(name) && type.kind !== 'list' && type.kind !== 'object');

  for (const { name, type, twin } of resource.update?.fields ?? []) {
    if (
      type.kind !== 'list' ||
      type.item.kind !== 'object' ||
      !twin?.parts ||
      !isNamedSo(name, type.item.name)
    )
      continue;
    const language = languageIn(own(model.types.inputs, type.item.name)?.fields);
    if (language && own(twin.parts, language.name)) return { name, language };
  }
  for (const relation of isCollection(resource) ? resource.relations : []) {
    const rows = findCollection(model, relation.collection);
    if (!rows?.update || !isNamedSo(relation.name, rows.typeName)) continue;
    const inputs = rows.create?.fields.filter(({ hidden, name }) => !hidden && findField(rows, name)) ?? [];
    const language = languageIn(inputs);
    if (language && inputs.some(({ name }) => name === relation.inverse))
      return { name: relation.name, language, relation };
  }
  return undefined;
}
