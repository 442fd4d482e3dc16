import type { Draft } from '@/lib/features/editing/draft';
import type { DraftAddress } from '@/lib/features/editing/draftAddress';
import { SCOPE_MARK, storedDraftId } from '@/lib/features/editing/draftAddress';
import { DRAFTS } from '@/lib/features/stored/specs/drafts';
import { RecordTable } from './RecordTable';

export const drafts = new RecordTable(DRAFTS);

export async function readDraft(hostId: string, address: DraftAddress): Promise<Draft | undefined> {
  return (await drafts.get(hostId, storedDraftId(address))) ?? adopt(hostId, address);
}

export async function updateDraft(
  hostId: string,
  address: DraftAddress,
  change: (draft: Draft | undefined) => Draft | undefined,
): Promise<void> {
  await drafts.update(hostId, storedDraftId(address), change);
}

/** Before a host moves, ties each of its drafts that has no scope to the endpoint that it was typed for. */
export async function scopeDrafts(hostId: string, endpoint: string): Promise<void> {
  for (const [draftId, draft] of await drafts.entries(hostId)) {
    if (!draftId.includes(SCOPE_MARK))
      await move(hostId, draft, draftId, `${draftId}${SCOPE_MARK}${endpoint}`);
  }
}

/** A draft of format 1 names no variant, so it goes to the first form of its record that opens. */
async function adopt(hostId: string, address: DraftAddress): Promise<Draft | undefined> {
  const { draftId, scope } = address;
  for (const id of scope ? [`${draftId}${SCOPE_MARK}${scope.endpoint}`, draftId] : []) {
    const draft = await drafts.get(hostId, id);
    if (draft) return move(hostId, draft, id, storedDraftId(address));
  }
  return undefined;
}

async function move(hostId: string, draft: Draft, from: string, to: string): Promise<Draft> {
  await drafts.put(hostId, to, draft);
  await drafts.remove(hostId, from);
  return draft;
}
