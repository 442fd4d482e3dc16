import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { HostPageId, PageId } from '@/lib/features/navigation/pages';
import type { Host, HostList } from '@/lib/session/host/host';

export interface PageProps<CurrentHost = Host | undefined> {
  host: CurrentHost;
  hosts: HostList;
  /** The route's second step, on a page that has items. */
  item: string | undefined;
  /** To show until the page's code has arrived. */
  fallback: ReactNode;
}

/**
 * What a page's `route.tsx` exports as `route`. Every page's is loaded at the start, so it should leave the page
 * itself to `onDemand`, in a file named for it (`schema`: `SchemaPage.tsx`), which the build fetches early.
 */
export interface PageRoute<Id extends PageId = PageId> {
  id: Id;
  icon: LucideIcon;
  /** Beside its link in the sidebar. */
  Badge?: ComponentType<{ host: Id extends HostPageId ? Host : Host | undefined }>;
  /** Starts loading what it needs, before the hosts have been read. */
  preload?(hostId: string | null): Promise<unknown>;
  render(props: PageProps<Id extends HostPageId ? Host : Host | undefined>): ReactNode;
}
