import { z } from 'zod';
import { readCell } from '@/lib/features/transfer/import/readCell';
import { findField, isCollection, secretFieldNames } from '@/lib/model/lookup';
import type { Field, Model, Resource } from '@/lib/model/types';
import type { Address, Variant } from '@/lib/operations/address';
import { addressOf } from '@/lib/operations/address';
import type { Row } from '@/lib/operations/rows';
import { stringifyExact } from '@/lib/values/exactJson';
import { invalidInput } from '@/lib/values/failure';
import type { Json, JsonObject, Value, Variables } from '@/lib/values/json';
import { isNumber, isObject, mapMembers, memberOf, only } from '@/lib/values/json';
import { isTextKind } from '@/lib/values/parseText';
import { isReference } from '@/lib/values/reference';
import { maskSecretsIn } from '@/lib/values/secrets/inValues';
import { MASK } from '@/lib/values/secrets/redact';
import type { InputField } from '@/lib/values/valueType';
import { collectionNamed } from '../host/openCollection';

// Between what an agent sends and reads, and the model's values.

/** The SDK has parsed it from JSON, so it is that. */
export const json = z.unknown() as z.ZodType<Json>;
export const jsonObject = z.record(z.string(), json);

export const RECORD_INPUT = {
  collection: z.string().describe('A collection’s id or name, from find_collections'),
  variant: jsonObject.optional().describe('Values for the collection’s arguments, such as {"locale": "de"}'),
};

export const KEY_INPUT = json.describe(
  'The record’s key: its value, or an object where the key has several fields',
);

export function resourceNamed(model: Model, name: string): Resource {
  return model.singletons.find(({ id }) => id === name) ?? collectionNamed(model, name);
}

export function variantFor(resource: Resource, variant: JsonObject = {}): Variant {
  const known = [...resource.variants, ...(isCollection(resource) ? resource.list.requiredArguments : [])];
  for (const name of Object.keys(variant)) named(known, name, `${resource.name} has no argument`);
  return variant;
}

export function addressFor(resource: Resource, given: Json | undefined, variant?: JsonObject): Address {
  const [only = ''] = resource.key;
  const key = isObject(given) ? given : { [only]: given ?? null };
  const address = addressOf(resource, key, variantFor(resource, variant));
  if (address) return address;
  throw invalidInput(
    only
      ? `Give the whole key of the record: ${resource.key.join(', ')}.`
      : `${resource.name} has no key to name a record by.`,
  );
}

/** All but the secret ones. */
export function visibleFields({ fields }: Resource): Field[] {
  return fields.filter(({ secret }) => !secret);
}

export function named<T extends { name: string }>(items: T[], name: string, complaint: string): T {
  const item = items.find((other) => other.name === name);
  if (item) return item;
  throw invalidInput(
    `${complaint} ${name}. There are: ${items.map((other) => other.name).join(', ') || 'none'}.`,
  );
}

/** Values with no secret in them, at any depth. */
export function masked<T extends Value>(resource: Resource, values: T): T {
  const maskKeepingKey = (value: Value, name: string): Value =>
    resource.key.includes(name) || value === null
      ? value
      : (memberOf(
          maskSecretsIn({ [name]: value }, secretFieldNames(resource), () => MASK),
          name,
        ) ?? null);
  return mapMembers(values as Variables, maskKeepingKey) as T;
}

export function shownRow(resource: Resource, row: Row): Row {
  return masked(
    resource,
    only(row, (name) => resource.key.includes(name) || !findField(resource, name)?.secret),
  );
}

/** Reads a value as an import would, but guesses at nothing. `like` shows the form in which the server sends it. */
export function valueFor(
  model: Model,
  resource: Resource,
  { name, type }: InputField,
  given: Json,
  like?: Json,
): Json {
  if (JSON.stringify(given).includes(MASK))
    throw invalidInput(`${name} holds a masked secret, which would replace the real one.`);
  if (given === null || type.kind === 'object' || (type.kind === 'relation' && isReference(given)))
    return given;
  if (type.kind === 'list')
    return [given]
      .flat()
      .map((item) => valueFor(model, resource, { name, type: type.item }, item, [like].flat()[0]));
  if (isTextKind(type.kind) && typeof given === 'object' && !isNumber(given))
    throw invalidInput(`${name} takes text.`);

  const target = { name, type, field: findField(resource, name) };
  const read = readCell(given, { target, types: model.types, isJson: true, like });
  if ('problem' in read) throw invalidInput(`${name}: ${read.problem}`);
  if ('readings' in read || read.value === null)
    throw invalidInput(
      `${name}: ${stringifyExact(given)} is unclear. Give a plain number, an ISO 8601 date, or null.`,
    );
  return read.value;
}
