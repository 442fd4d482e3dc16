import { readPath } from '@/lib/model/places';
import type { GraphQLResult } from '@/lib/operations/execute';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { type Client, send } from '@/lib/transport/client';
import { type Failure, failureOf, graphqlFailure } from '@/lib/values/failure';
import type { Json } from '@/lib/values/json';
import { isPassing } from './refusal';
import type { Proof } from './token';

/** Why a host does not answer a query, or undefined if it does. Throws if the host was not reached. */
export async function objectionTo(
  proof: Proof,
  client: Client,
  signal?: AbortSignal,
): Promise<Failure | undefined> {
  let result: GraphQLResult;
  try {
    ({ result } = await send(client, chooseOperation(proof), signal));
  } catch (error) {
    const failure = failureOf(error);
    if (signal?.aborted || isPassing(failure) || failure.status === 429) throw error;
    return failure;
  }
  if (result.errors) return graphqlFailure(result.errors);
  const value = readPath(result.data as Json, proof.field.split('.')) ?? null;
  return value === null ? { kind: 'refused', message: `${proof.field} gave null.` } : undefined;
}
