import type { DraftAddress } from '@/lib/features/editing/draftAddress';
import { storedDraftId } from '@/lib/features/editing/draftAddress';
import { NO_EDITS, patchedDraft } from '@/lib/features/editing/edits';
import type { CheckedOutcome } from '@/lib/session/writes/sendChecked';
import { Failed } from '@/lib/values/failure';
import type { Calls } from '../messaging/calls';
import { drafts, readDraft, updateDraft } from '../storage/drafts';
import type { Services } from '../worker/services';
import type { Handlers } from './types';

type Request = Calls['write']['input'];

/** Planned writes of one record, and the drafts that they come from. */
export function writeHandlers({ sessionOf }: Services): Handlers<'write' | `drafts.${string}`> {
  /** By host and draft. A form that opens meanwhile waits for it, and cannot send the same draft again. */
  const underWay = new Map<string, Promise<CheckedOutcome>>();

  function write(
    { hostId, subject: { draft, ...subject }, ...request }: Request,
    signal: AbortSignal,
  ): Promise<CheckedOutcome> {
    const startedAt = Date.now();
    return sessionOf(hostId).write({
      ...request,
      signal,
      subject: { ...subject, draftId: draft && storedDraftId(draft) },
      onAccepted: draft && (() => dropDraft(hostId, draft, startedAt)),
    });
  }

  return {
    write(request, { cancelled }) {
      const { hostId, subject } = request;
      if (!subject.draft) return write(request, cancelled);
      const id = `${hostId}/${storedDraftId(subject.draft)}`;
      if (underWay.has(id))
        throw new Failed({
          kind: 'refused',
          message: 'This is being saved already, so it was not sent again.',
        });
      const writing = write(request, cancelled).finally(() => underWay.delete(id));
      underWay.set(id, writing);
      return writing;
    },

    'drafts.ids': async ({ hostId }) => (await drafts.entries(hostId)).map(([id]) => id),
    'drafts.read': async ({ hostId, ...draft }) => (await readDraft(hostId, draft)) ?? null,
    'drafts.patch': ({ hostId, touched, edit, ...draft }) =>
      updateDraft(hostId, draft, (stored) => patchedDraft(stored ?? NO_EDITS, { touched, edit })),

    async 'drafts.awaitWrite'({ hostId, ...draft }, { emit }) {
      const draftId = storedDraftId(draft);
      const writing = underWay.get(`${hostId}/${draftId}`);
      if (writing) {
        emit('under way');
        return writing;
      }
      const stored = await readDraft(hostId, draft);
      const last =
        stored && (await sessionOf(hostId).journal.list()).find((change) => change.draftId === draftId);
      return last && last.outcome === 'unknown' && last.at >= stored.at - CLOCK_SLACK_MS ? 'unknown' : null;
    },
  };
}

/** A form stores its draft once more as it sends it, and the two can arrive in either order. */
const CLOCK_SLACK_MS = 5000;

function dropDraft(hostId: string, draft: DraftAddress, unlessEditedAfter: number): Promise<void> {
  return updateDraft(hostId, draft, (stored) =>
    stored && stored.at > unlessEditedAfter ? stored : undefined,
  );
}
