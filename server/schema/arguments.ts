import {
  GraphQLEnumType,
  type GraphQLFieldConfigArgumentMap,
  GraphQLInputObjectType,
  type GraphQLInputType,
  GraphQLInt,
  GraphQLList,
  GraphQLNonNull,
  GraphQLString,
} from 'graphql';
import { memoised } from '@/lib/values/memo';
import type { Table } from '../catalog/model';
import { isSearchable } from '../sql/filter';
import { isSortable } from '../sql/order';
import { fieldsFrom } from './fieldsFrom';
import { inputType, valueFilterType } from './valueTypes';

const SortDirection = new GraphQLEnumType({
  name: 'SortDirection',
  values: {
    ASC: { description: 'Ascending, nulls last.' },
    DESC: { description: 'Descending, nulls first.' },
  },
});

const filterType: (table: Table) => GraphQLInputObjectType = memoised(
  (table) =>
    new GraphQLInputObjectType({
      name: table.names.Filter,
      description: 'Matches the rows that pass every test given.',
      fields: () => ({
        ...fieldsFrom(table.columns, ({ type }) => ({ type: valueFilterType(type) })),
        ...fieldsFrom(table.relations, ({ many, target }) => ({
          type: many ? listFilterType(target) : filterType(target),
        })),
        and: { type: new GraphQLList(new GraphQLNonNull(filterType(table))) },
        or: { type: new GraphQLList(new GraphQLNonNull(filterType(table))) },
        not: { type: filterType(table) },
      }),
    }),
);

const listFilterType = memoised(
  (table: Table) =>
    new GraphQLInputObjectType({
      name: table.names.ListFilter,
      fields: () => ({
        some: { type: filterType(table), description: 'At least one related row matches.' },
        every: { type: filterType(table), description: 'No related row fails to match.' },
        none: { type: filterType(table), description: 'No related row matches.' },
      }),
    }),
);

const orderByType: (table: Table) => GraphQLInputObjectType = memoised(
  (table) =>
    new GraphQLInputObjectType({
      name: table.names.OrderBy,
      description: 'One field to sort by. List several of these to break ties.',
      // The fields of an input object have no order, so two in one would be ambiguous.
      isOneOf: true,
      fields: () => ({
        ...fieldsFrom(table.columns.filter(isSortable), () => ({ type: SortDirection })),
        ...fieldsFrom(
          table.relations.filter(({ many }) => !many),
          ({ target }) => ({ type: orderByType(target) }),
        ),
      }),
    }),
);

export function listArguments(table: Table): GraphQLFieldConfigArgumentMap {
  return {
    filter: { type: filterType(table) },
    ...(isSearchable(table) && {
      search: {
        type: GraphQLString,
        description: 'Words that must each be in some text field, or be the key.',
      },
    }),
    ...(table.columns.some(isSortable) && {
      orderBy: { type: new GraphQLList(new GraphQLNonNull(orderByType(table))) },
    }),
    first: { type: GraphQLInt },
    after: { type: GraphQLString },
    ...(table.key.length > 0 && { last: { type: GraphQLInt }, before: { type: GraphQLString } }),
  };
}

export function keyArguments(table: Table): Record<string, { type: GraphQLInputType }> {
  return fieldsFrom(table.key, ({ type }) => ({ type: new GraphQLNonNull(inputType(type)) }));
}
