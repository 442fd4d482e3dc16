import { createContext, use } from 'react';
import type { RecentWindows } from '@/lib/features/table/recentWindows';
import type { Model } from '@/lib/model/types';
import type { Host } from '@/lib/session/host/host';

export interface Api {
  host: Host;
  model: Model;
  windows: RecentWindows;
}

export const ApiContext = createContext<Api | null>(null);

/** The host that the surrounding view belongs to, and its model. */
export function useApi(): Api {
  const api = use(ApiContext);
  if (!api) throw new Error('There is no ApiProvider above.');
  return api;
}
