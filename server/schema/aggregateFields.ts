import {
  GraphQLEnumType,
  type GraphQLFieldConfigMap,
  GraphQLInputObjectType,
  GraphQLInt,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  type GraphQLOutputType,
  GraphQLString,
} from 'graphql';
import type { Column, Table, ValueType } from '../catalog/model';
import type { Group } from '../resolvers/aggregate';
import type { Context } from '../resolvers/context';
import type { List } from '../resolvers/list';
import { hasExtremes, hasPeriods, isNumeric, PERIODS } from '../sql/aggregate';
import { isSortable } from '../sql/order';
import { decode } from '../values/codec';
import { fieldsFrom } from './fieldsFrom';
import { outputType } from './valueTypes';

const VALUE = { VALUE: { description: 'One group for each value.' } };
const GroupByValue = new GraphQLEnumType({ name: 'GroupByValue', values: VALUE });
const GroupByPeriod = new GraphQLEnumType({
  name: 'GroupByPeriod',
  description: 'A period is named by its start. A week starts on Monday.',
  values: { ...VALUE, ...Object.fromEntries(PERIODS.map((period) => [period, {}])) },
});

/** The fields of a connection that sum up all of its pages. */
export function aggregateFields(table: Table): GraphQLFieldConfigMap<List, Context> {
  const { names, columns } = table;
  const measures = measureFields(table);
  const aggregate = new GraphQLObjectType({ name: names.Aggregate, fields: measures });
  const fields: GraphQLFieldConfigMap<List, Context> = {
    aggregate: {
      type: new GraphQLNonNull(aggregate),
      description: 'Figures for the rows that match, on all pages.',
      resolve: async (list, _args, _context, info) => (await list.groups({}, info))[0],
    },
  };
  const groupable = columns.filter(isSortable);
  if (groupable.length === 0) return fields;

  const by = new GraphQLInputObjectType({
    name: names.GroupBy,
    description: 'One field to group by.',
    isOneOf: true,
    fields: fieldsFrom(groupable, (column) => ({ type: hasPeriods(column) ? GroupByPeriod : GroupByValue })),
  });
  const key = { type: cellsType(names.GroupKey, groupable) };
  const group = new GraphQLObjectType({ name: names.Group, fields: { key, ...measures } });
  fields.groups = {
    type: new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(group))),
    description: 'The same figures for each group of those rows, in the order of their keys.',
    args: {
      by: { type: new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(by))) },
      timeZone: {
        type: GraphQLString,
        description: "Where a DateTime's day begins, such as Asia/Tokyo. The default is the database's zone.",
      },
    },
    resolve: (list, args, _context, info) => list.groups(args, info),
  };
  return fields;
}

function measureFields({ names, columns }: Table): GraphQLFieldConfigMap<Group, Context> {
  const [numeric, ordered] = [columns.filter(isNumeric), columns.filter(hasExtremes)];
  const totals = numeric.length > 0 && cellsType(names.Totals, numeric, { kind: 'decimal' });
  const extremes = ordered.length > 0 && cellsType(names.Extremes, ordered);
  return {
    count: { type: new GraphQLNonNull(GraphQLInt) },
    ...(totals && {
      sum: { type: totals, description: 'Exact. Null where there is no value.' },
      avg: { type: totals, description: 'Of the values that are not null, to at least 20 decimal places.' },
    }),
    ...(extremes && { min: { type: extremes }, max: { type: extremes } }),
  };
}

function cellsType(name: string, columns: Column[], as?: ValueType): GraphQLOutputType {
  const fields = fieldsFrom(columns, ({ field, type }) => ({
    type: outputType(as ?? type),
    resolve: (cells: Group['key']) => decode(as ?? type, cells.get(field) ?? null),
  }));
  return new GraphQLNonNull(new GraphQLObjectType({ name, fields }));
}
