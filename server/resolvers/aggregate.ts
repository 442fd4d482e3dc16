import type { GraphQLResolveInfo } from 'graphql';
import type { Table } from '../catalog/model';
import type { Cell } from '../database/database';
import { apiError } from '../shared/errors';
import { type Aggregation, aggregateRows, type Grouping, type Measure } from '../sql/aggregate';
import type { Where } from '../sql/filter';
import type { Parents } from '../sql/parents';
import type { Context } from './context';
import { subfields } from './projection';

const MEASURES = ['sum', 'avg', 'min', 'max'] as const;

export interface GroupArguments {
  /** Each has exactly one field. */
  by?: Record<string, Grouping['period'] | 'VALUE'>[];
  timeZone?: string | null;
}

/** Its cells are by field name. */
export type Group = { count: number } & Record<'key' | Measure['name'], Map<string, Cell>>;

/** Only the measures that the query selects are worked out. */
export function aggregationFor(
  table: Table,
  where: Where,
  args: GroupArguments,
  info: GraphQLResolveInfo,
): Aggregation {
  const { fieldNodes, fragments } = info;
  const selectedIn = (name: string): Table['columns'] => {
    const names = subfields(subfields(fieldNodes, fragments, name), fragments).map((node) => node.name.value);
    return table.columns.filter(({ field }) => names.includes(field));
  };
  const by = (args.by ?? []).flatMap((term) =>
    table.columns
      .filter(({ field }) => Object.hasOwn(term, field))
      .map((column): Grouping => {
        const period = term[column.field];
        return period === 'VALUE' ? { column } : { column, period };
      }),
  );

  const grouped = by.map(({ column }) => column);
  const repeated = grouped.find((column, index) => grouped.indexOf(column) !== index);
  if (repeated) throw apiError('BAD_USER_INPUT', `${repeated.field} can be grouped by only once.`);
  const stray = selectedIn('key').find((column) => !grouped.includes(column));
  if (stray) throw apiError('BAD_USER_INPUT', `${stray.field} is not part of a group's key. Add it to "by".`);

  const measures = MEASURES.flatMap((name) => selectedIn(name).map((column) => ({ name, column })));
  return { table, where, by, timeZone: args.timeZone, measures };
}

/** The groups of each parent, or of the whole table, in one statement. There is never only a part of them. */
export async function readGroups(
  { database, reads }: Context,
  aggregation: Aggregation,
  parents?: Parents,
): Promise<Group[][]> {
  const found = await database.read(aggregateRows(aggregation, reads.rowsLeft + 1, parents));
  reads.count(found.length);

  const groups = Array.from({ length: parents?.rows.length ?? 1 }, (): Group[] => []);
  for (const cells of found) {
    let next = 1;
    const take = (): Cell => cells[next++] ?? null;
    const key = new Map(aggregation.by.map(({ column }) => [column.field, take()]));
    const group: Group = {
      key,
      count: Number(take()),
      sum: new Map(),
      avg: new Map(),
      min: new Map(),
      max: new Map(),
    };
    for (const { name, column } of aggregation.measures)
      group[name].set(column.field, name === 'avg' ? withoutTrailingZeros(take()) : take());
    groups[Number(cells[0])]?.push(group);
  }
  return groups;
}

function withoutTrailingZeros(digits: Cell): Cell {
  return digits?.includes('.') ? digits.replace(/\.?0+$/, '') : digits;
}
