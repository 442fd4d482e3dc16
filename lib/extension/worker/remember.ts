import { v7 as timeOrderedUuid } from 'uuid';
import { type HistoryEntry, isSame, type Query } from '@/lib/features/workbench/query';
import type { Host } from '@/lib/session/host/host';
import { standIn } from '@/lib/values/standIn';
import { stamp } from '../storage/watch';
import { MAX_HISTORY, queryHistory } from '../storage/workbench';
import { maskedQuery } from './maskedQuery';

/** With the bound on the number of entries, this bounds the history's size. */
const MAX_TEXT_LENGTH = 100_000;
/** Not JSON, so that the entry cannot be run as though it had had no variables. */
const TOO_LONG = '(too long to keep)';

/** Adds a query to the host's history, without its headers or any secret. A like entry gives way to it. */
export async function remember(
  host: Host,
  query: Query,
  { event, operationName }: Pick<HistoryEntry, 'event' | 'operationName'>,
): Promise<void> {
  if (query.document.trim() === '' || query.document.length > MAX_TEXT_LENGTH) return;
  const { document, variables } = await maskedQuery(host, query, (name) => standIn('secret', name));
  const text = { document, variables: variables.length > MAX_TEXT_LENGTH ? TOO_LONG : variables };

  const like = (await queryHistory.list(host.id)).find(
    (entry) =>
      isSame({ document: entry.document, variables: entry.variables }, text) &&
      (event === 'closed' || entry.operationName === operationName),
  );
  if (like && event === 'closed') return;
  const id = timeOrderedUuid();
  await queryHistory.put(host.id, id, { ...text, id, at: Date.now(), event, operationName });
  if (like) await queryHistory.remove(host.id, like.id);
  await queryHistory.keepLast(host.id, MAX_HISTORY);
  await stamp('queries', host.id);
}
