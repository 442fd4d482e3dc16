import { WORKSPACE, type Workspace } from '@/lib/features/stored/specs/workspace';
import { bindHostItem, type Item } from './item';

export function workspaceOf(hostId: string): Item<Workspace> {
  return bindHostItem(WORKSPACE, hostId);
}
