import {
  GraphQLBoolean,
  type GraphQLFieldConfigMap,
  GraphQLNonNull,
  GraphQLObjectType,
  GraphQLSchema,
} from 'graphql';
import type { Table } from '../catalog/model';
import type { Context } from '../resolvers/context';
import { listOf } from '../resolvers/list';
import { projectionFor } from '../resolvers/projection';
import { keyFrom, readRow } from '../resolvers/rows';
import { keyArguments, listArguments } from './arguments';
import { changeField } from './changeField';
import { mutationFields } from './mutationFields';
import { connectionType, rowType } from './rowTypes';

/** A schema must have a field, also in the middle of a migration that has dropped every table. */
const NO_TABLES = { isEmpty: { type: GraphQLBoolean, resolve: () => true } };

export function buildSchema(tables: Table[], write: boolean): GraphQLSchema {
  // Even a read-only instance hears of the writes made through another.
  const changes = tables
    .filter((table) => !table.isView)
    .map((table) => ({ [`${table.singular}Changed`]: changeField(table) }));
  return new GraphQLSchema({
    query: rootType('Query', tables.length > 0 ? tables.map(queryFields) : [NO_TABLES]),
    mutation: rootType('Mutation', write ? tables.map(mutationFields) : []),
    subscription: rootType('Subscription', changes),
  });
}

function queryFields(table: Table): GraphQLFieldConfigMap<unknown, Context> {
  const fields: GraphQLFieldConfigMap<unknown, Context> = {
    [table.plural]: {
      type: new GraphQLNonNull(connectionType(table)),
      description: table.description,
      args: listArguments(table),
      resolve: (_root, args, context, info) => listOf(context, table, args, info),
    },
  };
  if (table.key.length > 0) {
    fields[table.singular] = {
      type: rowType(table),
      args: keyArguments(table),
      resolve: (_root, args, context, info) =>
        readRow(context, table, keyFrom(table, args), projectionFor(table, info)),
    };
  }
  return fields;
}

function rootType<Root>(
  name: string,
  parts: GraphQLFieldConfigMap<Root, Context>[],
): GraphQLObjectType | undefined {
  const fields = Object.fromEntries(parts.flatMap((part) => Object.entries(part)));
  return Object.keys(fields).length > 0 ? new GraphQLObjectType({ name, fields }) : undefined;
}
