import { holdsWords } from '@/lib/features/workbench/holdsWords';
import { isDenial } from '@/lib/session/signIn/refusal';
import { stringifyExact } from '@/lib/values/exactJson';
import {
  isSameApi,
  type ListedOperation,
  type OperationSummary,
  type WatchedApi,
  type WatchedOperation,
} from './operation';
import { errorsIn, shareOf } from './readMessage';
import { jsonIn, operationsIn } from './readRequest';
import { MAX_TEXT_LENGTH, type Report } from './report';

export const LOG_LIMITS = {
  operations: 500,
  /** The browser gives an extension 10 MB of memory to store in, which secrets need too. */
  bytes: 4_000_000,
  /** For each operation. */
  messages: 100,
};

/** Where a report came from, as the browser says. */
export interface Sender {
  tabId: number;
  origin: string;
}

type Of<Type extends Report['type']> = Extract<Report, { type: Type }>;

/** The latest operations of the watched tabs. The oldest make room for new ones. */
export class WatchLog {
  /** Oldest first. */
  readonly #operations = new Map<string, WatchedOperation>();
  readonly #sizes = new Map<string, number>();
  readonly #onChange: (id: string) => void;
  #bytes = 0;

  constructor(kept: WatchedOperation[], onChange: (id: string) => void) {
    this.#onChange = onChange;
    for (const operation of kept.toSorted((a, b) => a.startedAt - b.startedAt)) this.#hold(operation);
  }

  get(id: string): WatchedOperation | undefined {
    return this.#operations.get(id);
  }

  /** Newest first. */
  to(api: WatchedApi): WatchedOperation[] {
    return [...this.#operations.values()].filter((operation) => isSameApi(operation, api)).reverse();
  }

  /** Those that hold every word of `search`, newest first. */
  list(search: string): ListedOperation[] {
    const all = [...this.#operations.values()].reverse();
    const repeats = new Map<string, { times: number }>();
    const counted = all.map((operation) => {
      const { endpoint, document, persisted, operationName, variables } = operation;
      const key = [endpoint, persisted ?? document, operationName, variables].join('\n');
      const tally = repeats.get(key) ?? { times: 0 };
      repeats.set(key, tally);
      tally.times++;
      return { operation, tally };
    });
    return counted
      .filter(({ operation }) => !search.trim() || holdsWords(textsOf(operation), search))
      .map(({ operation, tally }) => ({ ...summaryOf(operation), ...tally }));
  }

  /** Gives the operations that the report is about. */
  add(sender: Sender, report: Report): WatchedOperation[] {
    const known = [...this.#operations.values()].filter(
      ({ tabId, origin, requestId }) =>
        requestId === report.id && tabId === sender.tabId && origin === sender.origin,
    );
    // A request that has been shown never changes, so the user acts on what they saw.
    if (report.type === 'request') return known.length > 0 ? [] : this.#begin(sender, report);

    const unfinished = known.filter(isUnfinished);
    const changed =
      report.type === 'message'
        ? withMessage(unfinished, report)
        : unfinished.map((one) => ended(one, report.isCut));
    for (const operation of changed) this.#put(operation);
    return changed;
  }

  /** No more will be heard of what a tab's page had begun. */
  endAllOf(tabId: number): void {
    for (const operation of [...this.#operations.values()])
      if (operation.tabId === tabId && isUnfinished(operation)) this.#put(ended(operation, true));
  }

  clear(): void {
    for (const id of [...this.#operations.keys()]) this.#remove(id);
  }

  #begin(sender: Sender, report: Of<'request'>): WatchedOperation[] {
    const { id: requestId, transport, method, withCookies } = report;
    return operationsIn(report).map((asked) => {
      const operation = this.#withKnownText({
        ...{ id: crypto.randomUUID(), startedAt: Date.now(), requestId, transport, method, withCookies },
        ...{ state: 'waiting', durationMs: null, status: null, bytes: 0, isAccepted: false },
        ...{ errorCount: 0, messages: [], omitted: 0 },
        ...asked,
        ...sender,
      });
      this.#put(operation);
      return operation;
    });
  }

  /** A persisted query's text is sent once, when the host first asks for it. */
  #withKnownText(operation: WatchedOperation): WatchedOperation {
    const { document, persisted } = operation;
    const known =
      document === null && this.to(operation).find((one) => one.persisted === persisted && one.document);
    return known ? { ...operation, document: known.document, kind: known.kind, name: known.name } : operation;
  }

  #put(operation: WatchedOperation): void {
    this.#hold(operation);
    this.#onChange(operation.id);
    for (const oldest of this.#operations.keys()) {
      if (this.#operations.size <= LOG_LIMITS.operations && this.#bytes <= LOG_LIMITS.bytes) break;
      this.#remove(oldest);
    }
  }

  #hold(operation: WatchedOperation): void {
    const size = new TextEncoder().encode(JSON.stringify(operation)).length;
    this.#bytes += size - (this.#sizes.get(operation.id) ?? 0);
    this.#sizes.set(operation.id, size);
    this.#operations.set(operation.id, operation);
  }

  #remove(id: string): void {
    this.#bytes -= this.#sizes.get(id) ?? 0;
    this.#sizes.delete(id);
    this.#operations.delete(id);
    this.#onChange(id);
  }
}

export function summaryOf(operation: OperationSummary): OperationSummary {
  const { id, origin, endpoint, transport, method, name, kind } = operation;
  const { startedAt, durationMs, status, bytes, state, errorCount } = operation;
  return {
    id,
    origin,
    endpoint,
    transport,
    method,
    name,
    kind,
    startedAt,
    durationMs,
    status,
    bytes,
    state,
    errorCount,
  };
}

function withMessage(operations: WatchedOperation[], report: Of<'message'>): WatchedOperation[] {
  const { text, status, elapsedMs } = report;
  const json = text === null ? null : jsonIn(text);
  return operations.flatMap((operation) => {
    const share = shareOf(json, operation);
    if (share === undefined) return [];
    const added = share === null ? text : stringifyExact(share);
    const all = added === null ? operation.messages : [...operation.messages, added];
    const messages = latestOf(all);
    const errors = errorsIn(share);
    return {
      ...operation,
      state: 'open',
      status,
      durationMs: operation.durationMs ?? elapsedMs,
      bytes:
        operation.bytes + (operation.batch && added ? new TextEncoder().encode(added).length : report.bytes),
      errorCount: operation.errorCount + errors.length,
      isAccepted: (status ?? 200) < 300 && !isDenial({ errors }),
      messages,
      omitted: operation.omitted + operation.messages.length + 1 - messages.length,
    };
  });
}

function latestOf(messages: string[]): string[] {
  let length = 0;
  const tooOld = messages.findLastIndex((message) => {
    length += message.length;
    return length > MAX_TEXT_LENGTH;
  });
  return messages.slice(tooOld + 1).slice(-LOG_LIMITS.messages);
}

function ended(operation: WatchedOperation, isCut: boolean): WatchedOperation {
  return { ...operation, state: isCut ? 'cut off' : 'done' };
}

function isUnfinished({ state }: WatchedOperation): boolean {
  return state === 'waiting' || state === 'open';
}

function textsOf({ name, kind, document, variables, messages }: WatchedOperation): string[] {
  return [name, kind ?? '', document ?? '', variables, ...messages];
}
