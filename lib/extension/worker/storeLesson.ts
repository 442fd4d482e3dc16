import type { Lesson } from '@/lib/model/corrections';
import { withLesson } from '@/lib/model/lessons';
import { own } from '@/lib/values/json';
import { stamp } from '../storage/watch';
import { workspaceOf } from '../storage/workspace';

/** Keeps what a write has taught as a correction, which every later write allows for. */
export async function storeLesson(hostId: string, resourceId: string, lesson: Lesson): Promise<void> {
  await workspaceOf(hostId).update((workspace) => {
    const correction = withLesson(own(workspace.corrections, resourceId) ?? {}, lesson);
    return { ...workspace, corrections: { ...workspace.corrections, [resourceId]: correction } };
  });
  await stamp('schema', hostId);
}
