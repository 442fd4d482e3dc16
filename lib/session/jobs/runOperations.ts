import { chooseOperation } from '@/lib/transport/chooseOperation';
import { sendWith } from '@/lib/transport/client';
import { readAnswer } from '@/lib/transport/exchange';
import { RateLimitBackoff } from '@/lib/transport/RateLimitBackoff';
import { isRateLimited, throwIfThrottled } from '@/lib/transport/rateLimit';
import { failuresIn } from '@/lib/transport/reportedFailures';
import type { Answer } from '@/lib/transport/types';
import { Failed, failureOf, graphqlFailure, isAbort, wholeMessageOf } from '@/lib/values/failure';
import type { Connection, Connector } from '../connection/Connector';
import { mutate } from '../connection/mutate';
import type { Consent } from '../host/consent';
import { isRefusal } from '../signIn/refusal';
import type { JobOperation, JobRow, TaskOutcome } from './job';
import { isAboutRecord, outcomeOfFailure } from './sendTask';
import type { TaskRunner } from './TaskRunner';

export interface OperationRunner extends Pick<TaskRunner, 'store' | 'signal' | 'onWait'> {
  connector: Connector;
  operation: JobOperation;
  consent: Consent;
  /** Aborts when an answer is no longer waited for. */
  abandoned: AbortSignal;
}

const SENDING: TaskOutcome = { status: 'unknown', key: null, before: {}, after: {} };

/**
 * Sends an operation once for each row, in order and one at a time, as nothing is known of what it does. A row's own
 * trouble fails that row. Trouble that the next would meet too is thrown.
 */
export async function runOperations(runner: OperationRunner, rows: AsyncIterable<JobRow[]>): Promise<void> {
  const backoff = new RateLimitBackoff(runner.signal, runner.onWait);
  async function runPatiently(row: JobRow): Promise<void> {
    for (;;) {
      await backoff.turn();
      try {
        await runRow(runner, row);
        return backoff.noteSuccess();
      } catch (error) {
        backoff.noteRefusal(error);
      }
    }
  }

  try {
    for await (const segment of rows) for (const row of segment) await runPatiently(row);
  } catch (error) {
    if (!isAbort(error)) throw error;
  }
}

async function runRow(runner: OperationRunner, row: JobRow): Promise<void> {
  const {
    connector,
    consent,
    operation: { document, operationName, headers },
  } = runner;
  const { after: variables, withheld = [] } = row.task;
  const store = (outcome: TaskOutcome | undefined): Promise<void> => runner.store({ ...row, outcome });
  if (withheld.length > 0) {
    const message = `The value of $${withheld.join(', $')} was not stored, as it is secret or very long, so nothing was sent.`;
    return store({ ...SENDING, status: 'failed', message });
  }

  const operation = chooseOperation({ document, operationName: operationName ?? undefined, variables });
  async function send({ client, host }: Connection): Promise<Answer> {
    if (host.endpoint !== consent.endpoint)
      throw new Failed({ kind: 'refused', message: 'The host’s address has changed since this began.' });
    return sendWith(client, operation, { read: readAnswer, headers, signal: runner.abandoned });
  }

  const isWrite = operation.type === 'mutation';
  let isSent = false;
  try {
    const onSending = async (): Promise<void> => {
      await store(SENDING);
      isSent = true;
    };
    const answer = await (isWrite
      ? mutate(connector, { consent, onSending, send })
      : connector.request(await connector.connect(), 'query', send));
    const { data, errors = [] } = answer.result;
    if (Object.values(data ?? {}).every((value) => value === null)) {
      throwIfThrottled(answer);
      if (isRefusal({ errors }))
        throw new Failed({ ...graphqlFailure(errors), status: 401, mend: { action: 'edit sign-in' } });
    }
    // To a query, null is an answer.
    const failures = isWrite ? failuresIn(operation, answer.result) : errors.map(({ message }) => message);
    const status = failures.length > 0 ? 'failed' : 'done';
    await store({ ...SENDING, status, message: failures.join(' ') || undefined, after: data ?? {} });
  } catch (error) {
    const isRowsOwn = isAboutRecord(failureOf(error)) && !isRateLimited(error);
    if (isSent) await store(outcomeOfFailure(SENDING, error));
    else if (isRowsOwn)
      await store({ ...SENDING, status: 'failed', message: wholeMessageOf(failureOf(error)) });
    if (!isRowsOwn) throw error;
  }
}
