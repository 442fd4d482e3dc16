import { packFiles } from '@/lib/features/backup/packFiles';
import type { Workspace } from '@/lib/features/stored/specs/workspace';
import { noteRecent, recents } from '../storage/recent';
import { discardSetAside, listSetAside } from '../storage/setAside';
import { stamp } from '../storage/watch';
import { workspaceOf } from '../storage/workspace';
import type { Services } from '../worker/services';
import type { Handlers } from './types';

type Names = `${'workspace' | 'changes' | 'recent' | 'setAside'}.${string}`;

export function storedDataHandlers({ sessionOf }: Services): Handlers<Names> {
  async function change(
    hostId: string,
    changed: (workspace: Workspace) => Partial<Workspace>,
  ): Promise<void> {
    await workspaceOf(hostId).update((workspace) => ({ ...workspace, ...changed(workspace) }));
  }

  return {
    'workspace.read': ({ hostId }) => workspaceOf(hostId).read(),

    async 'workspace.correct'({ hostId, collectionId, correction }) {
      await change(hostId, ({ corrections: { [collectionId]: _replaced, ...others } }) => ({
        corrections: Object.keys(correction).length > 0 ? { ...others, [collectionId]: correction } : others,
      }));
      sessionOf(hostId).connector.drop();
      await stamp('schema', hostId);
    },

    'workspace.arrange': ({ hostId, resourceId, layout }) =>
      change(hostId, ({ layouts }) => ({
        layouts: { ...layouts, [resourceId]: { ...layouts[resourceId], ...layout } },
      })),

    'workspace.saveView': ({ hostId, view }) =>
      change(hostId, ({ views }) => ({ views: [...views.filter(({ id }) => id !== view.id), view] })),

    'workspace.removeView': ({ hostId, viewId }) =>
      change(hostId, ({ views }) => ({ views: views.filter(({ id }) => id !== viewId) })),

    'changes.list': ({ hostId }) => sessionOf(hostId).journal.list(),
    'changes.clear': ({ hostId }) => sessionOf(hostId).journal.clear(),

    'recent.list': async ({ hostId }) => (await recents.get(hostId)) ?? [],
    'recent.note': ({ hostId, recent }) => noteRecent(hostId, recent),

    'setAside.list': async () => (await listSetAside()).map(({ stored: _stored, ...about }) => about),
    'setAside.discard': ({ ids }) => discardSetAside(ids),

    async 'setAside.file'() {
      const packed = (await listSetAside()).map(async ({ stored, ...about }) => {
        const { value, files } = await packFiles(stored);
        return { ...about, stored: value, files };
      });
      return new Blob([JSON.stringify(await Promise.all(packed), null, 2)], { type: 'application/json' });
    },
  };
}
