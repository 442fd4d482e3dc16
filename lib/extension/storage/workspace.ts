import { KEYS } from '@/lib/features/backup/keys';
import { WORKSPACE, type Workspace } from '@/lib/features/backup/workspaceFormat';
import { type Item, storedItem } from './item';

export type { Layout, SavedView, Workspace } from '@/lib/features/backup/workspaceFormat';

export function workspaceOf(hostId: string): Item<Workspace> {
  return storedItem('local', KEYS.workspace(hostId), WORKSPACE, { corrections: {}, layouts: {}, views: [] });
}
