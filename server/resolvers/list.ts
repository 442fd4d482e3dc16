import type { GraphQLResolveInfo } from 'graphql';
import type { Relation, Table } from '../catalog/model';
import { countRows, countRowsOfEach } from '../sql/count';
import { type Filter, type Where, whereFor } from '../sql/filter';
import type { Row } from '../sql/projection';
import type { Selection } from '../sql/select';
import { aggregationFor, type Group, type GroupArguments, readGroups } from './aggregate';
import type { Context } from './context';
import { type Page, type Paging, type PagingArguments, pagingFor } from './paging';
import { projectionFor, subfields } from './projection';
import { readRows, readRowsOfEach } from './rows';

export interface ListArguments extends PagingArguments {
  filter?: Filter | null;
  search?: string | null;
}

/** Its rows, its count and its aggregates are each read only if the query asks for them. */
export interface List {
  page(): Promise<Page>;
  count(): Promise<number>;
  groups(args: GroupArguments, info: GraphQLResolveInfo): Promise<Group[]>;
}

export function listOf(context: Context, table: Table, args: ListArguments, info: GraphQLResolveInfo): List {
  const paging = pagingFor(table, args, context.limits.pageRows);
  const where = whereFor(table, args.filter, args.search);
  return {
    page: once(async () =>
      paging.pageFrom(await readRows(context, selectionFor(table, where, paging, info))),
    ),
    count: once(async () => Number((await context.database.read(countRows(table, where)))[0]?.[0])),
    groups: async (grouping, field) =>
      (await readGroups(context, aggregationFor(table, where, grouping, field)))[0] ?? [],
  };
}

export function relatedListOf(
  context: Context,
  relation: Relation,
  row: Row,
  args: ListArguments,
  info: GraphQLResolveInfo,
): List {
  const { target } = relation;
  const paging = pagingFor(target, args, context.limits.pageRows);

  async function readPages(rows: Row[]): Promise<Page[]> {
    const selection = selectionFor(target, whereFor(target, args.filter, args.search), paging, info);
    return (await readRowsOfEach(context, { relation, rows }, selection)).map(paging.pageFrom);
  }

  async function readCounts(rows: Row[]): Promise<number[]> {
    const counts = await context.database.read(
      countRowsOfEach({ relation, rows }, whereFor(target, args.filter, args.search)),
    );
    return counts.map((cells) => Number(cells[0]));
  }

  return {
    page: once(() => context.reads.batched(info, 'page', row, readPages)),
    count: once(() => context.reads.batched(info, 'count', row, readCounts)),
    groups: (grouping, field) =>
      context.reads.batched(field, 'groups', row, (rows) => {
        const where = whereFor(target, args.filter, args.search);
        return readGroups(context, aggregationFor(target, where, grouping, field), { relation, rows });
      }),
  };
}

function selectionFor(table: Table, where: Where, { window }: Paging, info: GraphQLResolveInfo): Selection {
  const { fieldNodes, fragments } = info;
  const edges = subfields(fieldNodes, fragments, 'edges');
  const nodes = [...subfields(fieldNodes, fragments, 'nodes'), ...subfields(edges, fragments, 'node')];
  const sorted = window.order.flatMap(({ through, column }) => (through.length === 0 ? column : []));
  return {
    table,
    where,
    projection: { ...projectionFor(table, { fieldNodes: nodes, fragments }, sorted), order: window.order },
    ...window,
  };
}

function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load();
    return loading;
  };
}
