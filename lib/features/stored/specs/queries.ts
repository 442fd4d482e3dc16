import { querySchema } from '@/lib/features/workbench/libraryFormat';
import { type HistoryEntry, isSame, nameOf, newQuery, type QueryTab } from '@/lib/features/workbench/query';
import { withoutSecrets } from '@/lib/features/workbench/secrets';
import { z } from '@/lib/session/store/zod';
import { counted } from '@/lib/values/counted';
import { scrubbedQuery } from '../scrub';
import type { BackedUpTableSpec } from '../spec';

export const QUERY_TABS: BackedUpTableSpec<QueryTab> = {
  name: 'queryTabs',
  schema: z.object({
    id: z.string(),
    name: z.string(),
    query: querySchema,
    operationName: z.string().optional(),
    saved: z.object({ id: z.string(), query: querySchema }).nullable(),
    position: z.number(),
    usedAt: z.number(),
    version: z.object({ writer: z.string(), count: z.int() }),
  }),
  usage: 'work',
  isShared: false,
  describeAdded: (count) => `Adds ${counted(count, 'query tab')}`,
  merge(present, [id, incoming], { keepSecrets }) {
    const query = withoutSecrets(incoming.query);
    if ([...present.values()].some((tab) => isSame(withoutSecrets(tab.query), query))) return undefined;
    const tab = present.has(id) ? asCopy(incoming) : incoming;
    return [tab.id, keepSecrets === 'always' ? tab : { ...tab, query }];
  },
  scrub: (tab, hider) => ({
    ...tab,
    name: hider.inText(tab.name),
    query: scrubbedQuery(tab.query, hider),
    saved: tab.saved && { ...tab.saved, query: scrubbedQuery(tab.saved.query, hider) },
  }),
};

/** It holds no results, headers or credentials. */
export const QUERY_HISTORY: BackedUpTableSpec<HistoryEntry> = {
  name: 'queryHistory',
  schema: z.object({
    id: z.string(),
    at: z.number(),
    document: z.string(),
    variables: z.string(),
    operationName: z.string().nullable(),
    event: z.enum(['ran', 'closed']),
  }),
  usage: 'history',
  isShared: false,
  describeAdded: (count) => `Adds ${counted(count, 'entry', 'entries')} to its history`,
  scrub(entry, hider) {
    // An entry may be older than the credential in it, or than the rule that finds it.
    const { document, variables } = scrubbedQuery(newQuery(entry), hider);
    return { ...entry, document, variables };
  },
};

/** A tab that was edited after the backup comes back beside its later self. */
function asCopy(tab: QueryTab): QueryTab {
  return { ...tab, id: crypto.randomUUID(), name: `${nameOf(tab)} (restored)` };
}
