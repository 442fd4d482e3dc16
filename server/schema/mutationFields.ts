import {
  type GraphQLFieldConfig,
  type GraphQLFieldConfigArgumentMap,
  type GraphQLFieldConfigMap,
  GraphQLInputObjectType,
  type GraphQLInputType,
  GraphQLList,
  GraphQLNonNull,
} from 'graphql';
import type { Column, Table } from '../catalog/model';
import type { Context } from '../resolvers/context';
import { type RowInput, writeMany, writeOne } from '../resolvers/mutations';
import type { Arguments } from '../resolvers/rows';
import { keyArguments } from './arguments';
import { fieldsFrom } from './fieldsFrom';
import { rowType } from './rowTypes';
import { inputType } from './valueTypes';

type Field = GraphQLFieldConfig<unknown, Context>;

export function mutationFields(table: Table): GraphQLFieldConfigMap<unknown, Context> {
  const { typeName, names, key } = table;
  const insertable = table.columns.filter((column) => column.insertable);
  const updatable = table.columns.filter((column) => column.updatable);
  const fields: GraphQLFieldConfigMap<unknown, Context> = {};

  if (table.insertable) {
    const description = 'A field that is left out takes its default.';
    const input =
      insertable.length > 0 &&
      inputOf(names.CreateInput, description, insertable, ({ isRequired }) => isRequired);
    fields[`create${typeName}`] = one(table, input ? { input: { type: input } } : {}, (args) =>
      created(args.input as Arguments),
    );
    if (input) fields[names.createMany] = many(table, input, created);
  }
  if (key.length > 0 && updatable.length > 0) {
    const patch = inputOf(names.Patch, 'A field that is left out keeps its value.', updatable, () => false);
    const args = { ...keyArguments(table), patch: { type: patch } };
    const input = new GraphQLInputObjectType({ name: names.UpdateInput, fields: args });
    fields[`update${typeName}`] = one(table, args, updated);
    fields[names.updateMany] = many(table, new GraphQLNonNull(input), updated);
  }
  if (key.length > 0 && key.every((column) => column.insertable)) {
    const description = 'A field that is left out keeps its value, or in a new row takes its default.';
    const input = inputOf(names.UpsertInput, description, insertable, (column) => key.includes(column));
    fields[names.upsertMany] = many(table, input, (values) => ({ action: 'UPSERTED', key: values, values }));
  }
  if (key.length > 0 && table.deletable)
    fields[`delete${typeName}`] = one(table, keyArguments(table), (args) => ({
      action: 'DELETED',
      key: args,
    }));
  return fields;
}

function created(values: Arguments | undefined): RowInput {
  return { action: 'CREATED', values };
}

function updated(args: Arguments): RowInput {
  return { action: 'UPDATED', key: args, values: args.patch as Arguments };
}

// A result is nullable so that one mutation's failure cannot hide that an earlier one was committed.
function one(table: Table, args: GraphQLFieldConfigArgumentMap, rowOf: (args: Arguments) => RowInput): Field {
  return {
    type: rowType(table),
    args,
    resolve: (_root, values, context, info) => writeOne(context, table, rowOf(values), info),
  };
}

function many(table: Table, input: GraphQLInputType, rowOf: (input: Arguments) => RowInput): Field {
  return {
    type: new GraphQLList(new GraphQLNonNull(rowType(table))),
    description:
      'Writes all of the rows or none, and returns them in their order. An error gives the `index` of its row.',
    args: { rows: { type: new GraphQLNonNull(new GraphQLList(input)) } },
    resolve: async (_root, { rows }, context, info) =>
      context.lists.take(table, await writeMany(context, table, rows.map(rowOf), info), info),
  };
}

function inputOf(
  name: string,
  description: string,
  columns: Column[],
  isRequired: (column: Column) => boolean,
): GraphQLInputType {
  const fields = fieldsFrom(columns, (column) => ({
    type: isRequired(column) ? new GraphQLNonNull(inputType(column.type)) : inputType(column.type),
    description: column.description,
  }));
  return new GraphQLNonNull(new GraphQLInputObjectType({ name, description, fields }));
}
