import {
  type GraphQLArgumentConfig,
  type GraphQLFieldConfig,
  type GraphQLFieldConfigArgumentMap,
  type GraphQLFieldConfigMap,
  GraphQLInputObjectType,
  GraphQLNonNull,
} from 'graphql';
import type { Column, Table } from '../catalog/model';
import type { Context } from '../resolvers/context';
import { create, type Mutate, remove, update } from '../resolvers/mutations';
import { keyArguments } from './arguments';
import { fieldsFrom } from './fieldsFrom';
import { rowType } from './rowTypes';
import { inputType } from './valueTypes';

export function mutationFields(table: Table): GraphQLFieldConfigMap<unknown, Context> {
  const { typeName } = table;
  const insertable = table.columns.filter((column) => column.insertable);
  const updatable = table.columns.filter((column) => column.updatable);
  const keyed = table.key.length > 0;
  const fields: GraphQLFieldConfigMap<unknown, Context> = {};

  // The result is nullable so that one mutation's failure cannot hide that an earlier one was committed.
  const mutation = (
    mutate: Mutate,
    args: GraphQLFieldConfigArgumentMap,
  ): GraphQLFieldConfig<unknown, Context> => ({
    type: rowType(table),
    args,
    resolve: (_root, values, context, info) => mutate(context, table, values, info),
  });

  if (table.insertable) {
    const description = 'A field that is left out takes its default.';
    const isRequired = ({ nullable, hasDefault }: Column): boolean => !nullable && !hasDefault;
    fields[`create${typeName}`] = mutation(
      create,
      insertable.length > 0
        ? { input: inputOf(`${typeName}CreateInput`, description, insertable, isRequired) }
        : {},
    );
  }
  if (keyed && updatable.length > 0) {
    const patch = inputOf(
      `${typeName}Patch`,
      'A field that is left out keeps its value.',
      updatable,
      () => false,
    );
    fields[`update${typeName}`] = mutation(update, { ...keyArguments(table), patch });
  }
  if (keyed && table.deletable) fields[`delete${typeName}`] = mutation(remove, keyArguments(table));
  return fields;
}

function inputOf(
  name: string,
  description: string,
  columns: Column[],
  isRequired: (column: Column) => boolean,
): GraphQLArgumentConfig {
  const fields = fieldsFrom(columns, (column) => ({
    type: isRequired(column) ? new GraphQLNonNull(inputType(column.type)) : inputType(column.type),
    description: column.description,
  }));
  return { type: new GraphQLNonNull(new GraphQLInputObjectType({ name, description, fields })) };
}
