import type { Model } from '@/lib/model/types';
import type { Session } from '@/lib/session/Session';
import { withBackoff } from '@/lib/transport/RateLimitBackoff';
import { Failed } from '@/lib/values/failure';
import type { Writer } from './writer';

/** The questions that a write may put to whoever makes it. */
export type User = Pick<Writer, 'confirm' | 'proceedDespite' | 'resolveConflicts' | 'showReview'>;

/** A writer on a session in the same program. The pages have one that reaches theirs by message. */
export async function writerOn(session: Session, user: User): Promise<Writer> {
  const { host } = await session.store.readHost();
  const currentModel = async (): Promise<Model> => {
    const model = await session.store.readModel(host);
    if (!model)
      throw new Failed({ kind: 'refused', message: `The schema of ${host.name} has not been read.` });
    return model;
  };
  const writer: Writer = {
    ...user,
    model: await currentModel(),
    execute: withBackoff(session.connector.executeAt(host.endpoint)),
    isProduction: host.production,
    async send(plan, { draft: _draft, ...subject }, confirmed) {
      const outcome = await session.write({ plan, subject, consent: { endpoint: host.endpoint, confirmed } });
      // The write may have taught something that the next must allow for.
      writer.model = await currentModel();
      return outcome;
    },
  };
  return writer;
}
