import type { Caller } from '@/lib/extension/messaging/caller';
import type { Calls } from '@/lib/extension/messaging/calls';
import type { ShownAnswer, Submission } from '@/lib/extension/messaging/workbenchCalls';
import type { Consent } from '@/lib/session/host/consent';
import { stayConnected } from '@/lib/transport/stayConnected';
import type { Problem } from '@/lib/values/check';
import { isAbort } from '@/lib/values/failure';
import { Observable } from './Observable';

/** The live log drops its oldest entries beyond either of these. */
const LOG_LIMITS = { entries: 1000, characters: 20_000_000 };
const LOG_INTERVAL_MS = 50;

export interface LogEntry {
  id: number;
  at: number;
  kind: 'event' | 'note' | 'gap';
  text: string;
}

export interface QueryRun {
  /** Tells one run from the next. */
  id: number;
  phase: 'idle' | 'running' | 'listening' | 'reconnecting' | 'over';
  type?: 'query' | 'mutation' | 'subscription';
  /** The text that was sent, which errors' places refer to. */
  document?: string;
  /** Set for a query with no headers of its own, which could have asked for another tenant's or language's records. */
  askedAsHost?: { endpoint: string; operationName: string | undefined };
  answer?: ShownAnswer;
  /** The start of an answer that is still coming. */
  beginning?: string;
  /** Oldest first. */
  log: LogEntry[];
  eventCount: number;
  error?: unknown;
  /** Why the variables were not sent. */
  problems?: Problem[];
}

/** One tab's latest run. It is never stored, so that no result can slow the page's next opening. */
export class QueryRunner extends Observable<QueryRun> {
  readonly #hostId: string;
  readonly #call: Caller<Calls>;
  #attempt: AbortController | undefined;
  #isStarting = false;
  #waiting: LogEntry[] = [];
  #entries = 0;

  constructor(hostId: string, call: Caller<Calls>) {
    super({ id: 0, phase: 'idle', log: [], eventCount: 0 });
    this.#hostId = hostId;
    this.#call = call;
  }

  /** Does all that one press of Run asks for, its checks and its question too. A press meanwhile does nothing. */
  async start(work: () => Promise<void>): Promise<void> {
    if (this.#isStarting || this.#attempt) return;
    this.#isStarting = true;
    try {
      await work();
    } catch (error) {
      this.refuse({ error });
    }
    this.#isStarting = false;
  }

  /** Says why nothing was sent. */
  refuse(reason: Pick<QueryRun, 'error' | 'problems'>): void {
    this.#reset({ phase: 'over', ...reason });
  }

  request(type: 'query' | 'mutation', submission: Submission, consent: Consent): Promise<void> {
    return this.#run(type, submission, async (signal) => {
      const onInterim = (soFar: Partial<QueryRun>): void => this.set(soFar);
      const input = { hostId: this.#hostId, consent, ...submission };
      const answer = await this.#call('query.run', input, { signal, onInterim });
      const isAsHost = type === 'query' && submission.query.headers.length === 0;
      const { operationName } = submission;
      this.set({ answer, askedAsHost: isAsHost ? { endpoint: consent.endpoint, operationName } : undefined });
    });
  }

  listen(submission: Submission): Promise<void> {
    return this.#run('subscription', submission, async (signal) => {
      let lostAt: number | undefined;
      const connect = (onConnected: () => void): Promise<void> =>
        this.#call(
          'query.subscribe',
          { hostId: this.#hostId, ...submission },
          {
            signal,
            onInterim: (heard) => {
              if ('event' in heard) return this.#log('event', heard.event);
              onConnected();
              this.set({ phase: 'listening' });
              if (lostAt === undefined) this.#log('note', `Connected over ${heard.connected}.`);
              else
                this.#log(
                  'gap',
                  `Reconnected after ${secondsSince(lostAt)} s. Any events in that gap were missed.`,
                );
              lostAt = undefined;
            },
          },
        );

      await stayConnected(connect, {
        signal,
        onLost: ({ message }) => {
          if (lostAt === undefined) this.#log('gap', `Connection lost. ${message}`);
          lostAt ??= Date.now();
          this.set({ phase: 'reconnecting' });
        },
      });
      this.#log('note', 'The server completed the subscription.');
    });
  }

  cancel(): void {
    this.#attempt?.abort();
  }

  clearLog(): void {
    this.set({ log: [] });
  }

  async #run(
    type: QueryRun['type'],
    { query }: Submission,
    work: (signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    // A second press must not send a write twice.
    if (this.#attempt) return;
    this.#attempt = new AbortController();
    this.#reset({ phase: 'running', type, document: query.document });
    try {
      await work(this.#attempt.signal);
    } catch (error) {
      // A cancelled write may have been carried out, which the user must hear.
      if (!isAbort(error) || type === 'mutation') this.set({ error });
    }
    this.#attempt = undefined;
    this.set({ phase: 'over', beginning: undefined });
  }

  #reset(run: Partial<QueryRun>): void {
    this.#waiting = [];
    const blank = { type: undefined, answer: undefined, error: undefined, problems: undefined };
    this.set({ ...blank, id: this.read().id + 1, log: [], eventCount: 0, ...run });
  }

  /** Entries are shown in batches, as a server can send more than a page can draw. */
  #log(kind: LogEntry['kind'], text: string): void {
    if (this.#waiting.push({ id: this.#entries++, at: Date.now(), kind, text }) > 1) return;
    setTimeout(() => {
      const { log, eventCount } = this.read();
      const added = this.#waiting.splice(0);
      const events = added.filter((entry) => entry.kind === 'event');
      this.set({ log: bounded([...log, ...added]), eventCount: eventCount + events.length });
    }, LOG_INTERVAL_MS);
  }
}

function bounded(log: LogEntry[]): LogEntry[] {
  const latest = log.slice(-LOG_LIMITS.entries);
  let characters = 0;
  const excess = latest.findLastIndex(({ text }) => {
    characters += text.length;
    return characters > LOG_LIMITS.characters;
  });
  return latest.slice(Math.min(excess + 1, latest.length - 1));
}

function secondsSince(time: number): string {
  return ((Date.now() - time) / 1000).toFixed(1);
}
