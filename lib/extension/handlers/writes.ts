import { v7 as timeOrderedUuid } from 'uuid';
import type { DraftAddress } from '@/lib/features/editing/draftAddress';
import { storedDraftId } from '@/lib/features/editing/draftAddress';
import { NO_EDITS, patchedDraft } from '@/lib/features/editing/edits';
import type { Host } from '@/lib/session/host/host';
import type { Verdict } from '@/lib/session/journal/reviewedChange';
import { namedBy, verdictOfReview } from '@/lib/session/journal/reviewedChange';
import { verdictOn } from '@/lib/session/mutate';
import type { CheckedOutcome, WriteChannel } from '@/lib/session/writes/sendChecked';
import { sendChecked } from '@/lib/session/writes/sendChecked';
import { resultsOf } from '@/lib/transport/resultsOf';
import { Failed, failureOf, isAbort } from '@/lib/values/failure';
import type { Calls } from '../messaging/calls';
import { readDraft, updateDraft } from '../storage/drafts';
import { sendPlan } from '../worker/sendPlan';
import type { Services } from '../worker/services';
import { storedModelOf } from '../worker/storedModel';
import { storeLesson } from '../worker/storeLesson';
import type { Handlers } from './types';

type Request = Calls['write']['input'];

/** Planned writes of one record, and the drafts that they come from. */
export function writeHandlers({
  hosts,
  connections,
  journal,
}: Services): Handlers<'write' | `drafts.${string}`> {
  /** By host and draft. A form that opens meanwhile waits for it, and cannot send the same draft again. */
  const underWay = new Map<string, Promise<CheckedOutcome>>();

  async function write(
    { hostId, plan, subject, consent }: Request,
    signal: AbortSignal,
  ): Promise<CheckedOutcome> {
    const { draft, ...about } = subject;
    const draftId = draft && storedDraftId(draft);
    const startedAt = Date.now();
    const changeId = timeOrderedUuid();
    const model = await hosts
      .read(hostId)
      .then(({ host }) => storedModelOf(host))
      .catch(notSent);
    if (!model)
      throw new Failed({
        kind: 'refused',
        message: 'The host’s address has changed since this was opened. Nothing was sent.',
      });

    let finish: ((verdict: Verdict) => Promise<void>) | undefined;
    async function onSending(host: Host): Promise<void> {
      finish ??= await journal.begin(
        host,
        { ...about, ...namedBy(plan.address), kind: plan.kind, after: plan.values, draftId },
        changeId,
      );
    }
    const channel: WriteChannel = {
      model,
      mayResend: true,
      execute: resultsOf((read) => connections.queryAt(hostId, consent.endpoint, read, signal)),
      send: (planned) => sendPlan(connections, planned, { hostId, consent, onSending, signal }),
      async onAccepted(review) {
        await finish?.(verdictOfReview(review));
        // The write is done, and its caller must hear so even if this fails.
        if (draft) await dropDraft(hostId, draft, startedAt).catch(console.error);
      },
    };

    const outcome = await sendChecked(channel, { plan, before: subject.before }).catch(
      async (error: unknown) => {
        if (!finish) return notSent(error);
        await finish(verdictOn(error));
        throw error;
      },
    );
    if (!outcome.ok) {
      await finish?.({
        outcome: 'failed',
        message: outcome.failures.map(({ message }) => message).join(' '),
      });
      return outcome;
    }
    await finish?.(verdictOfReview(outcome.review));
    const { lesson } = outcome.review;
    if (lesson) await storeLesson(hostId, subject.resourceId, lesson).catch(console.error);
    return { ...outcome, changeId };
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
      const last = stored && (await journal.list(hostId)).find((change) => change.draftId === draftId);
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

function notSent(error: unknown): never {
  throw isAbort(error) ? error : new Failed({ ...failureOf(error), outcome: 'not sent' });
}
