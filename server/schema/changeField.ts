import { GraphQLEnumType, type GraphQLFieldConfig, GraphQLNonNull, GraphQLObjectType } from 'graphql';
import type { Table } from '../catalog/model';
import type { Change } from '../changes/changeFeed';
import type { Context } from '../resolvers/context';
import { projectionFor } from '../resolvers/projection';
import { readRow } from '../resolvers/rows';
import { decode } from '../values/codec';
import { JsonScalar } from '../values/json';
import { rowType } from './rowTypes';

const ChangeAction = new GraphQLEnumType({
  name: 'ChangeAction',
  values: { CREATED: {}, UPDATED: {}, DELETED: {} },
});

export function changeField(table: Table): GraphQLFieldConfig<Change | Error, Context> {
  function keyObject(cells: Change['key']): object | null {
    if (!cells?.length) return null;
    return Object.fromEntries(
      table.key.map(({ field, type }, index) => [field, decode(type, cells[index] ?? null)]),
    );
  }

  const eventType = new GraphQLObjectType<Change, Context>({
    name: `${table.typeName}ChangeEvent`,
    fields: {
      action: { type: new GraphQLNonNull(ChangeAction) },
      key: {
        type: JsonScalar,
        description: "The row's key by field name. Null if it has none, or one of thousands of bytes.",
        resolve: ({ key }) => keyObject(key),
      },
      previousKey: {
        type: JsonScalar,
        description: 'The key that the row had, if the update changed it.',
        resolve: ({ previousKey }) => keyObject(previousKey),
      },
      node: {
        type: rowType(table),
        description: 'The row as it is now. Null if it is gone, or `key` is null.',
        resolve({ action, key }, _args, context, info) {
          if (action === 'DELETED' || !key?.length) return null;
          const cells = new Map(table.key.map((column, index) => [column, key[index] ?? null]));
          return readRow(context, table, cells, projectionFor(table, info));
        },
      },
    },
  });

  return {
    type: new GraphQLNonNull(eventType),
    description: 'Each write made through this API, on any of its instances.',
    subscribe: (_root, _args, { changes }) => changes.subscribe(table),
    resolve(change, _args, { reads }) {
      if (change instanceof Error) throw change;
      reads.reset();
      return change;
    },
  };
}
