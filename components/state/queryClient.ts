import { QueryClient, type QueryKey } from '@tanstack/react-query';
import { watchStorage } from '@/lib/extension/storage/watch';
import { KEYS } from '@/lib/features/stored/keys';
import { failureOf } from '@/lib/values/failure';

export const RETRY_DELAY_MS = 300;
/** A worker that is stopped announces nothing, so work that it has in hand is also asked about. */
export const UNFINISHED_POLL_MS = 2000;

/** Each query's key starts with the storage key whose change makes it stale. */
export const queryKeys = {
  hosts: (): QueryKey => [KEYS.hosts],
  model: (hostId: string, endpoint: string): QueryKey => [KEYS.stamp('schema', hostId), endpoint],
  workspace: (hostId: string): QueryKey => [KEYS.workspace(hostId)],
  changes: (hostId: string): QueryKey => [KEYS.stamp('changes', hostId)],
  data: (hostId: string, ...rest: unknown[]): QueryKey => [KEYS.stamp('data', hostId), ...rest],
  setAside: (): QueryKey => [KEYS.setAside],
};

/** Tracks a page's calls to the worker. Nothing is asked again until the worker says that it changed. */
export function createQueryClient(): QueryClient {
  const client = new QueryClient({
    defaultOptions: {
      queries: {
        retry: isWorthRetrying,
        retryDelay: RETRY_DELAY_MS,
        staleTime: Infinity,
        networkMode: 'always',
        structuralSharing: false,
      },
      mutations: { networkMode: 'always' },
    },
  });
  watchStorage((key) => askAgain(client, [key === KEYS.hostStates ? KEYS.hosts : key]));
  return client;
}

/** Invalidating restarts a query, but for its first attempt, whose answer may then be from before the change. */
export async function askAgain(client: QueryClient, queryKey: QueryKey): Promise<void> {
  const unanswered = client
    .getQueryCache()
    .findAll({ queryKey, fetchStatus: 'fetching', predicate: ({ state }) => state.data === undefined });
  await client.invalidateQueries({ queryKey });
  await client.invalidateQueries({ predicate: (query) => unanswered.includes(query) });
}

/** A call that changes no host, and met the worker just as it stopped, can safely go to the next one. */
export function isWorthRetrying(failures: number, error: unknown): boolean {
  return failures < 2 && failureOf(error).kind === 'worker stopped';
}
