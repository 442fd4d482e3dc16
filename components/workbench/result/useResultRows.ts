import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { useApi } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import type { Rows } from '@/components/table/useRows';
import { watchStorage } from '@/lib/extension/storage/watch';
import { KEYS } from '@/lib/features/stored/keys';
import { heldRows, type LoadPage, RowWindow } from '@/lib/features/table/rowWindow';
import { RecordFinder } from '@/lib/features/transfer/recordFinder';
import type { ResultRecords } from '@/lib/features/workbench/result/recordsIn';
import { findField } from '@/lib/model/lookup';
import { readPath } from '@/lib/model/places';
import { addressOf, addressText } from '@/lib/operations/address';
import { SMALLEST_QUERY } from '@/lib/operations/execute';
import { refineRows } from '@/lib/operations/localRows';
import { plainTextOf, type Row } from '@/lib/operations/rows';
import type { Sort } from '@/lib/operations/view';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { parseExact } from '@/lib/values/exactJson';
import { type Json, only } from '@/lib/values/json';

/** A result's records as a table's rows. After a write to the host, their plain fields are read again by key. */
export function useResultRows(records: ResultRecords, readList: () => Promise<string>, sort: Sort[]): Rows {
  const { host, model } = useApi();
  const window = useMemo(() => {
    let asAnswered: Row[] | undefined;
    const load: LoadPage = async (_position, signal) => {
      const execute = executeOn(host.id, { fresh: true, signal });
      const context = { model, collection: records.collection, variant: {}, execute };
      const rows = asAnswered
        ? await readAgain(context, records, asAnswered)
        : rowsOf(records, await readList());
      if (!signal.aborted) asAnswered ??= rows;
      const page = {
        total: rows.length,
        next: null,
        failedColumns: [],
        withheld: 0,
        absent: false,
        stalled: false,
      };
      return {
        ...page,
        rows,
        operation: { ...SMALLEST_QUERY, variables: {} },
        receivedAt: Date.now(),
        fromCache: false,
      };
    };
    return new RowWindow(load);
  }, [host.id, model, records, readList]);
  useEffect(
    () => watchStorage((key) => key === KEYS.stamp('data', host.id) && window.invalidate()),
    [host.id, window],
  );

  const state = useSyncExternalStore(window.subscribe, window.getState);
  const rows = useMemo(
    () => refineRows({ ...records.collection, fields: records.columns }, heldRows(state), { sort }),
    [records, state, sort],
  );
  return {
    window,
    state,
    key: JSON.stringify(sort),
    count: rows.length,
    at: (index) => rows[index],
    read: async (first, last) => rows.slice(first, last + 1),
    held: () => rows,
    // They come as one page.
    show: () => undefined,
    loadAll: () => undefined,
    local: undefined,
  };
}

function rowsOf({ collection, rowAt, columns }: ResultRecords, list: string): Row[] {
  return (parseExact(list) as Json[]).map((item) => {
    const cells = columns.flatMap(({ name, path }) => {
      const value = readPath(item, [...rowAt, ...path]);
      return value === undefined ? [] : [[name, findField(collection, name) ? value : plainTextOf(value)]];
    });
    return Object.fromEntries(cells);
  });
}

async function readAgain(
  context: CollectionContext,
  { collection, columns }: ResultRecords,
  rows: Row[],
): Promise<Row[]> {
  const names = columns.map(({ name }) => name).filter((name) => findField(collection, name));
  const addresses = rows.map((row) => addressOf(collection, row, {}));
  const found = await new RecordFinder(context, names).find(addresses.filter((address) => address !== null));
  return rows.map((row, index) => {
    const address = addresses[index];
    const now = address && found.get(addressText(address));
    return now && typeof now === 'object' ? { ...row, ...only(now, (name) => names.includes(name)) } : row;
  });
}
