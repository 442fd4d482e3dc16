import { z } from 'zod';
import { changeLink } from '@/lib/features/editing/changeLink';
import { createRecord } from '@/lib/features/editing/createRecord';
import { deleteRecord } from '@/lib/features/editing/deleteRecord';
import { updateRecord } from '@/lib/features/editing/updateRecord';
import type { WriteResult, Writer } from '@/lib/features/editing/writer';
import { findField } from '@/lib/model/lookup';
import type { Collection, Model, Resource } from '@/lib/model/types';
import { collectionAt } from '@/lib/operations/address';
import { unlessUnreadable } from '@/lib/operations/execute';
import type { FormMode } from '@/lib/operations/form';
import { formFields, formValues } from '@/lib/operations/form';
import { loadPage } from '@/lib/operations/loadPage';
import { loadRecord } from '@/lib/operations/loadRecord';
import { changedValues, planCreate } from '@/lib/operations/planWrite';
import { linkedCollectionOf } from '@/lib/operations/prepareLinks';
import { labelOf } from '@/lib/operations/recordLabel';
import type { Row } from '@/lib/operations/rows';
import { checkValue } from '@/lib/values/check';
import { invalidInput } from '@/lib/values/failure';
import { humanise } from '@/lib/values/humanise';
import type { JsonObject, Value, Variables } from '@/lib/values/json';
import { isSameValue, own } from '@/lib/values/json';
import { keyTextOf } from '@/lib/values/reference';
import { collectionNamed } from '../host/openCollection';
import {
  addressFor,
  json,
  jsonObject,
  KEY_INPUT,
  masked,
  named,
  RECORD_INPUT,
  resourceNamed,
  shownRow,
  valueFor,
  variantFor,
} from './agentValues';
import type { OpenApi } from './Toolbox';

export const CHANGE_INPUT = {
  ...RECORD_INPUT,
  action: z.enum(['create', 'update', 'delete', 'link', 'unlink']),
  key: KEY_INPUT.optional(),
  values: jsonObject
    .optional()
    .describe('For create and update: only the fields to set. A relation is the other record’s key'),
  relation: z.string().optional().describe('For link and unlink: the to-many relation'),
  other: json
    .optional()
    .describe('For link and unlink: the other record’s key, as get_record lists it for unlink'),
};

type ChangeInput = z.infer<z.ZodObject<typeof CHANGE_INPUT>>;

/** What an agent means to change. */
export interface ChangeIntent {
  title: string;
  differences: { field: string; before?: Value; after?: Value }[];
  write(writer: Writer): Promise<WriteResult>;
  /** For a write whose mutation would be the same, whatever has become of its record. */
  isStale?(): Promise<boolean>;
}

export async function intentOf(api: OpenApi, input: ChangeInput): Promise<ChangeIntent> {
  const { model } = api;
  const resource = resourceNamed(model, input.collection);
  if (input.action === 'create') return creation(api, collectionNamed(model, input.collection), input);

  const address = addressFor(resource, input.key, input.variant);
  const read = async (): Promise<Row | null> => (await loadRecord(api, address)).row;
  const row = await read();
  if (!row) throw invalidInput(`${resource.name} has no record with this key.`);
  const label = labelOf(resource, row);
  const title = `${humanise(input.action)} ${resource.name} ${keyTextOf({ key: address.key, label })}${label ? ` “${label}”` : ''}`;

  if (input.action === 'update') {
    const changes = valuesOf(model, resource, 'update', input.values, row);
    const differences = differencesOf(
      resource,
      formValues(model, resource, 'update', row),
      changedValues(model, { address, row }, changes),
    );
    return { title, differences, write: (writer) => updateRecord(writer, { address, opened: row, changes }) };
  }
  if (input.action === 'delete') {
    return {
      title,
      differences: Object.entries(shownRow(resource, row)).map(([field, before]) => ({ field, before })),
      write: (writer) => deleteRecord(writer, address),
      isStale: async () => !isSameValue(await read(), row),
    };
  }

  const kind = input.action;
  const relation = named(
    collectionNamed(model, input.collection).relations,
    input.relation ?? '',
    `${resource.name} has no relation`,
  );
  const others = collectionAt(model, {
    collection: kind === 'link' ? linkedCollectionOf(model, relation) : relation.collection,
  });
  const reference = { key: addressFor(others, input.other).key, label: null };
  return {
    title,
    differences: [{ field: relation.name, [kind === 'link' ? 'after' : 'before']: reference.key }],
    write: (writer) => changeLink(writer, { ...address, relation: relation.name }, { kind, reference }),
  };
}

async function creation(api: OpenApi, collection: Collection, input: ChangeInput): Promise<ChangeIntent> {
  if (input.key !== undefined)
    throw invalidInput('A new record’s key, where it takes one, goes among its values.');
  const variant = variantFor(collection, input.variant);
  const columns = Object.keys(input.values ?? {}).filter((name) => findField(collection, name));
  // A record that exists shows the form in which the server takes each value.
  const page = await loadPage(api.execute, api.model, collection, {
    columns,
    pageSize: 1,
    arguments: variant,
  }).catch(unlessUnreadable);
  const given = valuesOf(api.model, collection, 'create', input.values, page?.rows[0] ?? {});
  // Planned here, so that a key which is made for it stays the same.
  const plan = planCreate(collection, variant, given);
  const values = plan.ok ? plan.values : given;
  return {
    title: `Create in ${collection.name}`,
    differences: differencesOf(collection, {}, values),
    write: (writer) => createRecord(writer, { collection, variant, values }),
  };
}

function valuesOf(
  model: Model,
  resource: Resource,
  mode: FormMode,
  given: JsonObject = {},
  like: Row,
): Variables {
  const fields = formFields(resource, mode);
  const values: Variables = {};
  for (const [name, value] of Object.entries(given)) {
    // A foreign key is written as the relation that it stands for.
    const relation = fields.some((field) => field.name === name)
      ? undefined
      : findField(resource, name)?.foreignKeyOf;
    const field = named(fields, relation ?? name, `The ${mode} of ${resource.name} takes no field`);
    values[field.name] = valueFor(model, resource, field, value, own(like, field.name));
    const [problem] = checkValue(values[field.name], field.type, model.types);
    if (problem) throw invalidInput(`${[name, ...problem.path].join('.')}: ${problem.message}`);
  }
  return values;
}

function differencesOf(resource: Resource, before: Row, after: Variables): ChangeIntent['differences'] {
  const shownBefore = shownRow(resource, before);
  return Object.entries(masked(resource, after)).map(([field, value]) => ({
    field,
    before: own(shownBefore, field),
    after: value,
  }));
}
