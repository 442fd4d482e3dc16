import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { GraphQLSchema } from 'graphql';
import { createContext, use, useSyncExternalStore } from 'react';
import { call } from '@/lib/extension/messaging/call';
import { watchStorage } from '@/lib/extension/storage/watch';
import { KEYS } from '@/lib/features/stored/keys';
import type { Library } from '@/lib/features/workbench/library';
import type { Host } from '@/lib/session/host/host';
import type { Observable } from './Observable';
import { WorkbenchState } from './WorkbenchState';

export interface Workbench {
  host: Host;
  state: WorkbenchState;
  /** Undefined while it is being built, and where there is none. */
  schema: GraphQLSchema | undefined;
}

export const WorkbenchProvider = createContext<Workbench | null>(null);

export function useWorkbench(): Workbench {
  const workbench = use(WorkbenchProvider);
  if (!workbench) throw new Error('There is no WorkbenchProvider above.');
  return workbench;
}

export function useStore<State>(store: Observable<State>): State {
  return useSyncExternalStore(store.subscribe, store.read);
}

export function useLibrary(): UseQueryResult<Library> {
  const hostId = useWorkbench().host.id;
  return useQuery({
    queryKey: [KEYS.library(hostId)],
    queryFn: () => call('library.read', { hostId }),
  });
}

const states = new Map<string, WorkbenchState>();

/** A host's state, which lasts as long as the page. */
export function workbenchStateOf(hostId: string): WorkbenchState {
  const state = states.get(hostId) ?? createState(hostId);
  states.set(hostId, state);
  return state;
}

function createState(hostId: string): WorkbenchState {
  const state = new WorkbenchState(hostId, call);
  const { tabs } = state;
  tabs.refresh();
  watchStorage((key) => key === KEYS.stamp('queries', hostId) && tabs.refresh());
  addEventListener('beforeunload', (event) => {
    if (!tabs.hasUnstoredEdits) return;
    // The last keystrokes take a moment to store, so only a failure is worth a question.
    if (tabs.read().error) event.preventDefault();
    tabs.storeBeforeLeaving();
  });
  return state;
}
