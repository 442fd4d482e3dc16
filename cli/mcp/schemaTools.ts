import { printType } from 'graphql';
import { z } from 'zod';
import { indexSchema, searchSchema } from '@/lib/features/schema/search';
import { isCollection } from '@/lib/model/lookup';
import type { Model, Resource } from '@/lib/model/types';
import { filterSubjectsOf } from '@/lib/operations/filters/subjects';
import type { FormMode } from '@/lib/operations/form';
import { formFields } from '@/lib/operations/form';
import { excerpt } from '@/lib/values/excerpt';
import { own } from '@/lib/values/json';
import { memoised } from '@/lib/values/memo';
import type { InputField, ValueType } from '@/lib/values/valueType';
import { RECORD_INPUT, resourceNamed, visibleFields } from './agentValues';
import type { Toolbox } from './Toolbox';

const MAX_MATCHES = 50;

export function addSchemaTools(toolbox: Toolbox): void {
  const canWrite = !toolbox.opened.host.readOnly;

  toolbox.add('find_collections', {
    description: 'Lists the collections of records that the API has, or those whose name holds some words.',
    input: { search: z.string().optional(), offset: z.int().min(0).optional() },
    async run({ search = '', offset = 0 }, { model }) {
      const words = search.toLowerCase().split(/\s+/);
      const all = [...model.collections.filter(({ hidden }) => !hidden), ...model.singletons].filter(
        ({ id, name, typeName, description = '' }) =>
          words.every((word) => `${id} ${name} ${typeName} ${description}`.toLowerCase().includes(word)),
      );
      const collections = all
        .slice(offset, offset + MAX_MATCHES)
        .map((resource) => summaryOf(resource, canWrite));
      return { total: all.length, collections, more: moreAfter(offset, all.length) };
    },
  });

  toolbox.add('describe_collection', {
    description:
      'Gives a collection’s key, fields, filters, relations and arguments, and what can be written.',
    input: { collection: RECORD_INPUT.collection },
    async run({ collection }, { model }) {
      const resource = resourceNamed(model, collection);
      const inputsOf = (mode: FormMode): Record<string, string> | undefined =>
        canWrite && formFields(resource, mode).length > 0
          ? describeInputs(model, formFields(resource, mode))
          : undefined;
      const subjects = isCollection(resource) ? filterSubjectsOf(model, resource) : [];
      const quantifiersOf = (relation: string): string | undefined => {
        const { bare = [], related } = subjects.find(({ name }) => name === relation) ?? {};
        return (
          [...bare, ...(related?.quantifiers ?? []).map((name) => `${name}(where)`)].join(' ') || undefined
        );
      };
      return {
        ...summaryOf(resource, canWrite),
        label: resource.labelField,
        arguments: describeInputs(model, [
          ...resource.variants,
          ...(isCollection(resource) ? resource.list.requiredArguments : []),
        ]),
        fields: visibleFields(resource).map(({ name, type, description, operators, sortable }) => ({
          name,
          type: describeType(model, type),
          description: description && excerpt(description),
          serverFilters: [...operators, quantifiersOf(name) ?? []].flat().join(' ') || undefined,
          serverSorts: sortable || undefined,
        })),
        filterOnlyFields: subjects.flatMap(({ name, type, operators, isFilterOnly }) =>
          isFilterOnly && type
            ? { name, type: describeType(model, type), serverFilters: operators.join(' ') }
            : [],
        ),
        relations: isCollection(resource)
          ? resource.relations.map(({ name, collection }) => ({
              name,
              collection,
              serverFilters: quantifiersOf(name),
            }))
          : [],
        create: inputsOf('create'),
        update: inputsOf('update'),
      };
    },
  });

  const indexOf = memoised(indexSchema);
  toolbox.add('search_schema', {
    description:
      'Finds types, fields and arguments by words in their names or descriptions. A type’s exact name gives its definition.',
    input: { search: z.string().min(1), offset: z.int().min(0).optional() },
    async run({ search, offset = 0 }, { schema }) {
      const type = offset === 0 ? schema.getType(search.trim()) : undefined;
      const all = searchSchema(indexOf(schema), search);
      const matches = all
        .slice(offset, offset + MAX_MATCHES)
        .map(({ coordinate, description }) =>
          description ? `${coordinate}: ${excerpt(description)}` : coordinate,
        );
      return {
        total: all.length,
        more: moreAfter(offset, all.length),
        matches,
        definition: type && printType(type),
      };
    },
  });
}

function moreAfter(offset: number, total: number): string | undefined {
  return offset + MAX_MATCHES < total
    ? `Call again with offset ${offset + MAX_MATCHES}, or with more words.`
    : undefined;
}

function summaryOf(resource: Resource, canWrite: boolean): object {
  const { id, name, typeName, key, update } = resource;
  const writes = {
    ...(isCollection(resource) && { create: resource.create, delete: resource.delete }),
    update,
  };
  const can = Object.entries(writes).flatMap(([verb, write]) => (write ? verb : []));
  return {
    id,
    name,
    type: typeName,
    key,
    isSingleRecord: !isCollection(resource) || undefined,
    writes: canWrite ? can : undefined,
  };
}

function describeInputs(model: Model, inputs: InputField[], depth = 0): Record<string, string> {
  return Object.fromEntries(inputs.map(({ name, type }) => [name, describeType(model, type, depth)]));
}

function describeType(model: Model, type: ValueType, depth = 0): string {
  const mark = type.nullable ? '' : '!';
  if (type.kind === 'list') return `[${describeType(model, type.item, depth)}]${mark}`;
  if (type.kind === 'relation') return `key of ${type.collection}${mark}`;
  if (type.kind === 'enum') {
    const names = (own(model.types.enums, type.name) ?? []).map(({ name }) => name);
    return names.length > MAX_MATCHES ? type.name + mark : `(${names.join('|')})${mark}`;
  }
  if (type.kind !== 'object') return type.kind + mark;
  const fields = depth < 2 ? own(model.types.inputs, type.name)?.fields : undefined;
  const members = Object.entries(describeInputs(model, fields ?? [], depth + 1)).map((member) =>
    member.join(': '),
  );
  return (fields ? `{${members.join(', ')}}` : type.name) + mark;
}
