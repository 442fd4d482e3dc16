import type { Model } from '@/lib/model/types';
import type { Plan } from '@/lib/operations/plan';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import type { Answer, Operation } from '@/lib/transport/types';
import { Failed, failureOf, isAbort } from '@/lib/values/failure';
import type { Timed } from './connection/Connector';
import { Connector } from './connection/Connector';
import type { Mutation } from './connection/mutate';
import { mutate } from './connection/mutate';
import type { Network } from './connection/Network';
import { sendPlan } from './connection/sendPlan';
import type { Consent } from './host/consent';
import type { Host } from './host/host';
import { JobManager } from './jobs/JobManager';
import type { PlannedSubject } from './journal/change';
import type { JournalEntry, OpenEntry } from './journal/Journal';
import { Journal } from './journal/Journal';
import { namedBy, outcomeOfError, outcomeOfFailures, outcomeOfReview } from './journal/reviewedChange';
import type { Store } from './store/Store';
import type { CheckedOutcome } from './writes/sendChecked';
import { sendWithChildren } from './writes/sendWithChildren';
import type { WriteChannel } from './writes/WriteChannel';

export interface WriteRequest {
  plan: Plan;
  subject: PlannedSubject;
  consent: Consent;
  signal?: AbortSignal;
  /** Hears that the server has accepted the write, before that is checked. */
  onAccepted?(): Promise<void>;
}

/** A mutation as someone typed it, whose meaning is not known. */
export interface TypedMutation<T extends Timed> extends Omit<Mutation<T>, 'onSending'> {
  entry: JournalEntry;
  /** The failures that an answer reports. */
  failuresIn(answer: T): string[];
}

/** A host, open. Whatever makes a write safe is here, so a front end only has to ask its user. */
export class Session {
  readonly store: Store;
  readonly connector: Connector;
  readonly journal: Journal;
  readonly jobs: JobManager;
  readonly #mayResend: boolean;

  constructor(store: Store, network: Network) {
    this.store = store;
    this.connector = new Connector(store, network);
    this.journal = new Journal(store);
    this.jobs = new JobManager(store, this.connector, network.mayResend);
    this.#mayResend = network.mayResend;
  }

  /** Sends a query. Unless it is to be `fresh`, the cache may answer. */
  async read(
    given: Operation,
    { fresh = true, signal }: { fresh?: boolean; signal?: AbortSignal } = {},
  ): Promise<Answer> {
    const operation = chooseOperation(given);
    const connection = await this.connector.connect();
    const request = (): Promise<Answer> => this.connector.query(connection, operation, signal);
    return fresh
      ? request()
      : (connection.cache.read(operation) ?? connection.cache.fill(operation, request));
  }

  /** Sends a planned write, checks it against the server, and journals what that showed. */
  async write({ plan, subject, consent, signal, onAccepted }: WriteRequest): Promise<CheckedOutcome> {
    let entry: OpenEntry | undefined;
    const onSending = async (host: Host): Promise<void> => {
      const about = { ...subject, ...namedBy(plan.address), kind: plan.kind, after: plan.values };
      entry ??= await this.journal.begin(host, about);
    };

    try {
      const channel: WriteChannel = {
        model: await this.#model(),
        mayResend: this.#mayResend,
        execute: this.connector.executeAt(consent.endpoint, signal),
        send: (planned) => sendPlan(this.connector, planned, { consent, onSending, signal }),
        async onAccepted(review) {
          await entry?.finish(outcomeOfReview(review));
          // The write is done, and its caller must hear so even if this fails.
          await onAccepted?.().catch(console.error);
        },
      };
      const outcome = await sendWithChildren(channel, { plan, before: subject.before });
      if (!outcome.ok) {
        await entry?.finish(outcomeOfFailures(outcome.failures.map(({ message }) => message)));
        return outcome;
      }
      await entry?.finish(outcomeOfReview(outcome.review));
      const { lesson } = outcome.review;
      if (lesson) await this.store.learn(subject.resourceId, lesson).catch(console.error);
      return { ...outcome, changeId: entry?.id };
    } catch (error) {
      await entry?.finish(outcomeOfError(error));
      throw entry || isAbort(error) ? error : new Failed({ ...failureOf(error), outcome: 'not sent' });
    }
  }

  /** Sends a typed mutation through the guards, and journals how it ended. */
  async mutate<T extends Timed>({ entry: about, failuresIn, ...mutation }: TypedMutation<T>): Promise<T> {
    let entry: OpenEntry | undefined;
    const onSending = async (host: Host): Promise<void> => {
      entry = await this.journal.begin(host, about);
    };
    try {
      const answer = await mutate(this.connector, { ...mutation, onSending });
      await entry?.finish(outcomeOfFailures(failuresIn(answer)));
      return answer;
    } catch (error) {
      await entry?.finish(outcomeOfError(error));
      throw error;
    }
  }

  async #model(): Promise<Model> {
    const model = await this.store.readModel((await this.store.readHost()).host);
    if (model) return model;
    const message = 'The host’s address has changed since this was opened. Nothing was sent.';
    throw new Failed({ kind: 'refused', message });
  }
}
