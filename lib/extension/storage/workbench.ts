import { KEYS } from '@/lib/features/backup/keys';
import type { Library } from '@/lib/features/workbench/library';
import type { HistoryEntry, HostVariable, QueryTab } from '@/lib/features/workbench/query';
import type { Format } from '@/lib/session/store/format';
import { z } from '@/lib/session/store/zod';
import { PROTOCOLS } from '@/lib/transport/types';
import { type Item, storedItem } from './item';
import { Table } from './table';

/** History keeps this many entries for each host. */
export const MAX_HISTORY = 200;

const query = z.object({
  document: z.string(),
  variables: z.string(),
  headers: z.array(z.object({ name: z.string(), value: z.string() })),
  protocol: z.enum(PROTOCOLS),
  path: z.string(),
  payload: z.string().nullable(),
});

const operationName = z.string().optional();

const folder = z.object({ id: z.string(), name: z.string(), notes: z.string() });

export const LIBRARY: Format<Library> = {
  schema: z.object({
    folders: z.array(folder),
    operations: z.array(folder.extend({ folderId: z.string().nullable(), query, operationName })),
  }),
};

/** A secret one is listed with a null value. */
export const VARIABLES: Format<HostVariable[]> = {
  schema: z.array(z.object({ name: z.string(), value: z.string().nullable(), secret: z.boolean() })),
};

/** The values of a host's secret variables, with the one origin that they may be sent to. */
export interface SecretVariables {
  origin: string;
  values: { name: string; value: string }[];
}

export const SECRET_VARIABLES: Format<SecretVariables | null> = {
  schema: z
    .object({ origin: z.string(), values: z.array(z.object({ name: z.string(), value: z.string() })) })
    .nullable(),
};

export const queryTabs = new Table<QueryTab>({
  name: 'queryTabs',
  schema: z.object({
    id: z.string(),
    name: z.string(),
    query,
    operationName,
    saved: z.object({ id: z.string(), query }).nullable(),
    position: z.number(),
    usedAt: z.number(),
    version: z.object({ writer: z.string(), count: z.int() }),
  }),
});

/** It holds no results, headers or credentials. */
export const queryHistory = new Table<HistoryEntry>({
  name: 'queryHistory',
  schema: z.object({
    id: z.string(),
    at: z.number(),
    document: z.string(),
    variables: z.string(),
    operationName: z.string().nullable(),
    event: z.enum(['ran', 'closed']),
  }),
});

export function libraryOf(hostId: string): Item<Library> {
  return storedItem('local', KEYS.library(hostId), LIBRARY, { folders: [], operations: [] });
}

export function variablesOf(hostId: string): Item<HostVariable[]> {
  return storedItem('local', KEYS.variables(hostId), VARIABLES, []);
}

export function secretVariablesOf(hostId: string, area: 'local' | 'session'): Item<SecretVariables | null> {
  return storedItem(area, KEYS.secretVariables(hostId), SECRET_VARIABLES, null);
}
