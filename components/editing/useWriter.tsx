import { type Ask, confirmWith, useAsk } from '@/components/feedback/Prompts';
import { useApi } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import { call } from '@/lib/extension/messaging/call';
import type { Writer } from '@/lib/features/editing/writer';
import { withOutcome } from '@/lib/session/journal/withOutcome';
import { Failed } from '@/lib/values/failure';
import { ConfirmWrite } from './ConfirmWrite';
import { ConflictDialog } from './ConflictDialog';
import { ReviewDialog } from './ReviewDialog';

/** Makes writers for the surrounding host, which put their questions to the user. `signal` cancels one's work. */
export function useWriter(): (signal?: AbortSignal) => Writer {
  const { host, model } = useApi();
  const prompt = useAsk();
  const ask: Ask = (dialog) =>
    new Promise((resolve, reject) => {
      const message = 'It had a question for you that could no longer be shown, so it was not sent.';
      prompt(dialog, () => reject(new Failed({ kind: 'refused', message }))).then(resolve);
    });
  return (signal) => ({
    model,
    isProduction: host.production,
    execute: executeOn(host.id, { fresh: true, signal }),

    async send(plan, subject, confirmed) {
      signal?.throwIfAborted();
      const consent = { endpoint: host.endpoint, confirmed };
      try {
        return await call('write', { hostId: host.id, plan, subject, consent }, { signal });
      } catch (error) {
        throw withOutcome(error);
      }
    },

    confirm: (title, plans) =>
      ask((answer) => <ConfirmWrite title={title} plans={plans} host={host} answer={answer} />),
    async resolveConflicts(resource, conflicts) {
      const mine = await ask<string[] | null>((answer) => (
        <ConflictDialog {...{ resource, conflicts, answer }} />
      ));
      // The tables are now known to be behind, and no write may follow to refresh them.
      if (!mine?.length) await call('cache.clear', { hostId: host.id });
      return mine;
    },
    showReview: (review) => prompt((answer) => <ReviewDialog review={review} answer={answer} />),
    proceedDespite: (warning) =>
      confirmWith(ask, { title: 'Before you continue', verb: 'Continue', body: <p>{warning}</p> }),
  });
}
