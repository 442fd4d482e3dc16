import type { BulkWrite } from '@/lib/model/types';
import { combine, separate } from '@/lib/operations/batch/aliases';
import { MAX_KEYS_AT_ONCE } from '@/lib/operations/batch/batchedReader';
import { batchLoader } from '@/lib/operations/batch/batchLoader';
import type { Batching } from '@/lib/operations/batch/planBatch';
import { batchingOf, planBulk, separateBulk } from '@/lib/operations/batch/planBatch';
import type { GraphQLResult } from '@/lib/operations/execute';
import type { Plan } from '@/lib/operations/plan';
import { isRateLimited, throwIfWriteThrottled } from '@/lib/transport/rateLimit';
import type { Failure } from '@/lib/values/failure';
import { Failed, failureOf, graphqlFailure } from '@/lib/values/failure';
import { indexed } from '@/lib/values/indexed';
import { isOutcomeUnknown } from '../writes/isOutcomeUnknown';
import type { TaskRunner } from './TaskRunner';

/** The most rows in a wave. Those that go singly must not wait long after they were read. */
export const WAVE_LIMITS: Record<Batching['by'], number> = { bulk: MAX_KEYS_AT_ONCE, alias: 200, none: 16 };
/** A bulk mutation that has failed so often and never worked may be forbidden to this user. */
const MAX_BULK_TRIES = 2;

/** The request that carried a write has failed, and says nothing of that write itself. */
export class BatchFailed extends Failed {
  /** `not run`: the server wrote none of its rows. `ended`: it is done with them. `lost`: it may still be at work. */
  readonly state: 'not run' | 'ended' | 'lost';

  constructor(failure: Failure, state: BatchFailed['state']) {
    super({ ...failure, outcome: 'unknown' });
    this.state = state;
  }
}

interface Sending {
  plan: Plan;
  batching: Batching;
  onSending(): Promise<void>;
  /** Hears that all the requests of its batch have ended. */
  onAnswered?(): void;
}

type Answers = (GraphQLResult | Error)[];

/** Sends the writes that are asked for together in one request, and gives each its own part of the answer. */
export class BatchSender {
  readonly #runner: Pick<TaskRunner, 'model' | 'send'>;
  /** How often each has failed. One that has worked is never given up. */
  readonly #bulkFailures = new Map<BulkWrite, number>();

  constructor(runner: Pick<TaskRunner, 'model' | 'send'>) {
    this.#runner = runner;
  }

  batchingOf(plan: Plan): Batching {
    return batchingOf(this.#runner.model, plan, this.#isUsable);
  }

  readonly send = batchLoader(async (sendings: readonly Sending[]) => {
    const answers = new Map<Sending, Answers[number]>();
    // An update may free a unique value that a new record is to have.
    const inOrder = sendings.toSorted(
      (a, b) => Number(a.plan.kind === 'create') - Number(b.plan.kind === 'create'),
    );
    for (const [bulk, group] of indexed(inOrder, ({ batching }) => [
      'bulk' in batching ? batching.bulk : undefined,
    ])) {
      const got = await this.#sendTogether(group, bulk).catch((error: Error) => group.map(() => error));
      for (const [index, sending] of group.entries()) answers.set(sending, got[index] as Answers[number]);
    }
    for (const { onAnswered } of sendings) onAnswered?.();
    return sendings.map((sending) => answers.get(sending) as Answers[number]);
  });

  readonly #isUsable = (bulk: BulkWrite): boolean => (this.#bulkFailures.get(bulk) ?? 0) < MAX_BULK_TRIES;

  async #sendTogether(group: Sending[], bulk: BulkWrite | undefined): Promise<Answers> {
    const [{ plan: first, onSending: onlySending }] = group as [Sending];
    if (group.length === 1) return [await this.#runner.send(first, onlySending)];

    const plans = group.map(({ plan }) => plan);
    const operations = plans.map(({ operation }) => operation);
    const batch = bulk
      ? planBulk(bulk, plans)
      : { ...first, operation: combine(operations), reading: NO_READING };
    const onSending = async (): Promise<void> =>
      void (await Promise.all(group.map((one) => one.onSending())));
    const answer = await this.#runner.send(batch, onSending).catch(answerIn);

    const parts = bulk ? separateBulk(bulk, batch, plans, answer) : separate(operations, answer);
    if (bulk)
      this.#bulkFailures.set(
        bulk,
        parts ? Number.NEGATIVE_INFINITY : (this.#bulkFailures.get(bulk) ?? 0) + 1,
      );
    const { data, errors = [] } = answer;
    const isRefusedWhole = data === undefined && errors.every(({ path }) => !path);
    const isRolledBack =
      bulk?.isAtomic === true &&
      errors.length > 0 &&
      errors.every(({ path = [] }) => path.length <= batch.reading.path.length);
    const failed = new BatchFailed(
      graphqlFailure(errors),
      isRefusedWhole || isRolledBack ? 'not run' : 'ended',
    );
    return plans.map((plan, index) => (parts?.[index] ? unlessThrottled(parts[index], plan) : failed));
  }
}

const NO_READING: Plan['reading'] = {
  path: [],
  result: { selection: [], errorsAt: [], failureTypes: [] },
  rowFields: [],
  keyFields: [],
  inputs: [],
};

/** What a failed request still says of its rows. Throws for one that would have failed whatever was in it. */
function answerIn(error: unknown): GraphQLResult {
  const failure = failureOf(error);
  const { data, errors, status = 0, message } = failure;
  if (data || errors?.some(({ path }) => path)) return { data: data ?? null, errors };
  if (isOutcomeUnknown(failure)) throw new BatchFailed(failure, status === 500 && errors ? 'ended' : 'lost');
  // A firewall may forbid a request for its many aliases, and a single row will show if it is the user.
  if (status < 400 || status === 401 || isRateLimited(error)) throw error;
  return { errors: errors ?? [{ message }] };
}

function unlessThrottled(result: GraphQLResult, { reading }: Plan): GraphQLResult | Error {
  try {
    throwIfWriteThrottled({ result }, reading.path);
    return result;
  } catch (error) {
    return error as Error;
  }
}
