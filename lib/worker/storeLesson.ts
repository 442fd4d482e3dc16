import type { Lesson } from '@/lib/model/corrections';
import { withLesson } from '@/lib/model/lessons';
import { stamp } from '@/lib/storage/watch';
import { workspaceOf } from '@/lib/storage/workspace';
import { own } from '@/lib/values/json';

/** Keeps what a write has taught as a correction, which every later write allows for. */
export async function storeLesson(hostId: string, resourceId: string, lesson: Lesson): Promise<void> {
  await workspaceOf(hostId).update((workspace) => {
    const correction = withLesson(own(workspace.corrections, resourceId) ?? {}, lesson);
    return { ...workspace, corrections: { ...workspace.corrections, [resourceId]: correction } };
  });
  await stamp('schema', hostId);
}
