import type { GraphQLResult } from '@/lib/operations/execute';
import { MergedParts } from '@/lib/transport/mergeParts';
import { errorsFrom, resultIn } from '@/lib/transport/readResult';
import { stringifyExact } from '@/lib/values/exactJson';
import type { ResultError } from '@/lib/values/failure';
import { isObject, type Json, objectsIn } from '@/lib/values/json';
import type { OperationDetails } from './operation';
import { jsonIn } from './readRequest';

/** An operation's share of one message, without what its protocol wraps it in. Undefined for a heartbeat. */
export function shareOf(
  json: Json,
  { batch, transport }: Pick<OperationDetails, 'batch' | 'transport'>,
): Json | undefined {
  if (batch && Array.isArray(json)) return json[batch.index] ?? null;
  if (!isObject(json)) return json;
  if (transport === 'WebSocket') return json.type === 'error' ? { errors: json.payload ?? [] } : json.payload;
  if (isObject(json.payload) && !('data' in json)) return json.payload;
  return Object.keys(json).length > 0 ? json : undefined;
}

export function errorsIn(message: Json): ResultError[] {
  const parts = isObject(message)
    ? [message, ...objectsIn(message.incremental), ...objectsIn(message.completed)]
    : [];
  return parts.flatMap(({ errors }) => errorsFrom(errors));
}

/** What there is to show of an answer: each event, newest first, or the one result that its parts make. */
export function answerOf({ messages, kind, omitted }: OperationDetails): {
  texts: string[];
  results: GraphQLResult[];
} {
  const parsed = messages.map(jsonIn);
  const merged = kind !== 'subscription' && messages.length > 1 && omitted === 0 && mergedFrom(parsed);
  if (merged) return { texts: [stringifyExact(merged, 2)], results: [merged] };
  return {
    texts: parsed
      .map((json, index) => (json === null ? (messages[index] ?? '') : stringifyExact(json, 2)))
      .reverse(),
    results: parsed.flatMap((json) => resultIn(json) ?? []).reverse(),
  };
}

function mergedFrom(messages: Json[]): GraphQLResult | undefined {
  const parts = new MergedParts();
  try {
    for (const part of objectsIn(messages)) parts.add(part);
    return parts.result;
  } catch {
    // They are shown one by one instead.
    return undefined;
  }
}
