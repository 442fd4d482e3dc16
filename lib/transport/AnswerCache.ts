import { InMemoryCache, type StoreObject } from '@apollo/client';
import { canonicalStringify } from '@apollo/client/utilities';
import { fingerprint } from '@/lib/operations/repeats';
import type { JsonObject } from '@/lib/values/json';
import type { ChosenOperation } from './chooseOperation';
import type { Answer } from './types';

/** Normalising takes about 0.6 s a megabyte, and far more memory than the text. */
export const MAX_CACHED_BYTES = 250_000;
const MAX_ANSWERS = 300;

/**
 * One host's answers, held in Apollo's normalised cache. An answer is served again only while it reads back
 * just as the server gave it, so rows that share a key can never be shown merged, and an answer drops out
 * once a later one shows that any of its records has changed.
 */
export class AnswerCache {
  readonly apollo: InMemoryCache;
  readonly #entries = new Map<string, { mark: string; answer: Omit<Answer, 'result'> }>();
  #generation = 0;

  constructor(keyFields: Record<string, string[]>) {
    const keys = new Map(Object.entries(keyFields));
    this.apollo = new InMemoryCache({
      dataIdFromObject: (object) => identify(keys, object),
      resultCaching: false,
    });
  }

  read(operation: ChosenOperation): Answer | undefined {
    const entry = this.#entries.get(signatureOf(operation));
    const data = entry && this.apollo.readQuery<JsonObject>(operation);
    if (!entry || !data || markOf(data) !== entry.mark) return undefined;
    return { ...entry.answer, result: { data }, fromCache: true };
  }

  /** Keeps the answer to `request`, unless the cache is cleared while it is on its way. */
  async fill(operation: ChosenOperation, request: () => Promise<Answer>): Promise<Answer> {
    const generation = this.#generation;
    const { result, ...answer } = await request();
    const { data, errors } = result;
    this.#entries.delete(signatureOf(operation));
    if (generation === this.#generation && data && !errors && answer.bytes <= MAX_CACHED_BYTES) {
      if (this.#entries.size >= MAX_ANSWERS) this.clear();
      this.#write(operation, data, answer);
    }
    return { result, ...answer };
  }

  clear(): void {
    this.#generation++;
    this.#entries.clear();
    this.apollo.restore({});
  }

  #write(operation: ChosenOperation, data: JsonObject, answer: Omit<Answer, 'result'>): void {
    try {
      this.apollo.writeQuery({ query: operation.query, variables: operation.variables, data });
      this.#entries.set(signatureOf(operation), { mark: markOf(data), answer });
    } catch {
      // An answer that does not fit its query is still shown. It is only not kept.
      this.clear();
    }
  }
}

function identify(keys: Map<string, string[]>, object: StoreObject): string | undefined {
  const values = keys.get(object.__typename ?? '')?.map((field) => object[field] ?? null);
  return values?.length && !values.includes(null)
    ? `${object.__typename}:${JSON.stringify(values)}`
    : undefined;
}

function signatureOf({ document, operationName, variables }: ChosenOperation): string {
  return JSON.stringify([document, operationName, variables]);
}

/** The same for equal data, whatever the order of its keys. */
function markOf(data: JsonObject): string {
  return fingerprint(canonicalStringify(data));
}
