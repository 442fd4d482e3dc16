import {
  GraphQLBoolean,
  type GraphQLFieldConfig,
  GraphQLInt,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  type GraphQLOutputType,
  GraphQLString,
} from 'graphql';
import { memoised } from '@/lib/values/memo';
import type { Column, Relation, Table } from '../catalog/model';
import type { Context } from '../resolvers/context';
import { type List, relatedListOf } from '../resolvers/list';
import type { Page } from '../resolvers/paging';
import { relatedRow } from '../resolvers/rows';
import { cellOf, type Row } from '../sql/projection';
import { decode } from '../values/codec';
import { aggregateFields } from './aggregateFields';
import { listArguments } from './arguments';
import { fieldsFrom } from './fieldsFrom';
import { outputType } from './valueTypes';

const PageInfo = new GraphQLObjectType<Page>({
  name: 'PageInfo',
  fields: {
    hasNextPage: { type: new GraphQLNonNull(GraphQLBoolean) },
    hasPreviousPage: { type: new GraphQLNonNull(GraphQLBoolean) },
    startCursor: { type: GraphQLString, resolve: (page) => page.cursorOf(0) },
    endCursor: { type: GraphQLString, resolve: (page) => page.cursorOf(page.rows.length - 1) },
  },
});

// A schema can hold each named type only once, so whatever builds one is memoised.
export const rowType: (table: Table) => GraphQLObjectType<Row, Context> = memoised(
  (table) =>
    new GraphQLObjectType({
      name: table.typeName,
      description: table.description,
      fields: () => ({
        ...fieldsFrom(table.columns, columnField),
        ...fieldsFrom(table.relations, relationField),
      }),
    }),
);

export const connectionType = memoised((table: Table) => {
  const edgeType = new GraphQLObjectType({
    name: table.names.Edge,
    fields: {
      cursor: { type: new GraphQLNonNull(GraphQLString) },
      node: { type: new GraphQLNonNull(rowType(table)) },
    },
  });
  return new GraphQLObjectType<List, Context>({
    name: table.names.Connection,
    fields: {
      nodes: {
        type: listOf(rowType(table)),
        resolve: async (list, _args, { lists }, info) => lists.take(table, (await list.page()).rows, info),
      },
      edges: {
        type: listOf(edgeType),
        async resolve(list) {
          const { rows, cursorOf } = await list.page();
          return rows.map((node, index) => ({ node, cursor: cursorOf(index) }));
        },
      },
      totalCount: {
        type: new GraphQLNonNull(GraphQLInt),
        description: 'How many rows match, on all pages.',
        resolve: (list) => list.count(),
      },
      pageInfo: { type: new GraphQLNonNull(PageInfo), resolve: (list) => list.page() },
      ...aggregateFields(table),
    },
  });
});

function columnField(column: Column): GraphQLFieldConfig<Row, Context> {
  const { type, nullable, description } = column;
  return {
    type: nullable ? outputType(type) : new GraphQLNonNull(outputType(type)),
    description,
    resolve: (row) => decode(type, cellOf(row, column)),
  };
}

function relationField(relation: Relation): GraphQLFieldConfig<Row, Context> {
  if (!relation.many) {
    // Nullable even over a NOT NULL column, since row-level security can hide the other row.
    return {
      type: rowType(relation.target),
      resolve: (row, _args, context, info) => relatedRow(context, relation, row, info),
    };
  }
  return {
    type: new GraphQLNonNull(connectionType(relation.target)),
    args: listArguments(relation.target),
    resolve: (row, args, context, info) => relatedListOf(context, relation, row, args, info),
  };
}

function listOf(type: GraphQLObjectType): GraphQLOutputType {
  return new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(type)));
}
