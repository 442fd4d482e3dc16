import { Kind } from 'graphql';
import type { GraphQLResult } from '@/lib/operations/execute';
import { parsedKey } from '@/lib/values/exactJson';
import { isObject, type Json, own } from '@/lib/values/json';
import type { ChosenOperation } from './chooseOperation';
import { errorsFrom } from './readResult';

/** What a typed mutation's result reports as having failed: its errors, and those inside its payloads. */
export function failuresIn({ query }: ChosenOperation, { data, errors }: GraphQLResult): string[] {
  if (errors) return errors.map(({ message }) => message);
  const [operation] = query.definitions;
  const selections = operation?.kind === Kind.OPERATION_DEFINITION ? operation.selectionSet.selections : [];
  return selections.flatMap((field) => {
    // A scalar may be null because the mutation has nothing to say.
    if (field.kind !== Kind.FIELD || !field.selectionSet) return [];
    const name = (field.alias ?? field.name).value;
    return failuresInPayload(name, own(data ?? undefined, parsedKey(name)));
  });
}

function failuresInPayload(name: string, payload: Json | undefined): string[] {
  if (payload === null) return [`${name} gave null.`];
  if (!isObject(payload)) return [];
  const reported = errorsFrom(payload.userErrors ?? payload.errors).map(({ message }) => message);
  if (reported.length > 0) return reported;
  const isError = payload.success === false || /Error$/.test(String(payload.__typename));
  return isError
    ? [typeof payload.message === 'string' ? payload.message : `${name} reported a failure.`]
    : [];
}
