import {
  GraphQLEnumType,
  type GraphQLFieldConfig,
  GraphQLNonNull,
  GraphQLObjectType,
  isLeafType,
} from 'graphql';
import type { Table, ValueType } from '../catalog/model';
import type { Change } from '../changes/notices';
import type { Cell } from '../database/database';
import type { Context } from '../resolvers/context';
import { projectionFor } from '../resolvers/projection';
import { readRow } from '../resolvers/rows';
import { decode } from '../values/codec';
import { JsonScalar } from '../values/json';
import { rowType } from './rowTypes';
import { outputType } from './valueTypes';

const ChangeAction = new GraphQLEnumType({
  name: 'ChangeAction',
  values: { CREATED: {}, UPDATED: {}, DELETED: {} },
});

export function changeField(table: Table): GraphQLFieldConfig<Change | Error, Context> {
  function keyObject(cells: Change['key']): object | null {
    if (!cells || table.key.length === 0) return null;
    return Object.fromEntries(
      table.key.map(({ name, field, type }) => [field, valueIn(type, cells[name] ?? null)]),
    );
  }

  const eventType = new GraphQLObjectType<Change, Context>({
    name: table.names.ChangeEvent,
    fields: {
      action: { type: new GraphQLNonNull(ChangeAction) },
      key: {
        type: JsonScalar,
        description:
          "The row's key by field name. Null if it has none, or if the row is gone and its key had thousands of bytes.",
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
          if (action === 'DELETED' || !key || table.key.length === 0) return null;
          const cells = new Map(table.key.map((column) => [column, key[column.name] ?? null]));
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

/** As the row's own field would give it, so that an enum has its name. */
function valueIn(type: ValueType, cell: Cell): unknown {
  const output = outputType(type);
  return cell !== null && isLeafType(output) ? output.serialize(decode(type, cell)) : decode(type, cell);
}
