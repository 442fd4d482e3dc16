import { compareSchemas } from '@/lib/features/schema/compareSchemas';
import type { Host } from '@/lib/session/host/host';
import { earlierSchemas, schemas } from '../storage/schemas';

/**
 * Notes how `text` differs from the schema that it is about to replace. Changes that have not been reviewed
 * are added to, so that reading a schema twice hides nothing.
 */
export async function keepEarlierSchema({ id, endpoint }: Host, text: string): Promise<void> {
  const [stored, earlier] = await Promise.all([schemas.get(id), earlierSchemas.get(id)]);
  if (stored?.endpoint !== endpoint) return earlierSchemas.remove(id);
  const storedText = await stored.text.text();
  if (storedText === text) return;

  const latest = compareSchemas(storedText, text);
  if (latest.length === 0) return;

  const found = { endpoint, foundAt: Date.now(), isReviewed: false };
  if (!earlier || earlier.isReviewed) {
    return earlierSchemas.put(id, '', {
      ...found,
      since: stored.loadedAt,
      text: stored.text,
      changes: latest,
    });
  }
  const changes = compareSchemas(await earlier.text.text(), text);
  return changes.length > 0
    ? earlierSchemas.put(id, '', { ...earlier, ...found, changes })
    : earlierSchemas.remove(id);
}
