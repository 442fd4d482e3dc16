import type { ApolloLink } from '@apollo/client';
import type { GraphQLResult } from '@/lib/operations/execute';
import { failureOf, type ResultError } from '@/lib/values/failure';

const NOT_FOUND = /^persisted_?query_?not_?found$/i;
const NOT_SUPPORTED = /^persisted_?query_?not_?supported$/i;

/**
 * Sends an operation by Apollo's protocol of automatic persisted queries: its hash alone, and its text too if the
 * host asks for that. Only a query may be sent twice, so any other operation goes as plain text.
 */
export async function sendPersisted<T>(operation: ApolloLink.Operation, send: () => Promise<T>): Promise<T> {
  if (operation.operationType !== 'query') return send();
  const sha256Hash = await hashOf(operation.getContext().document);
  operation.extensions.persistedQuery = { version: 1, sha256Hash };
  operation.setContext({ http: { includeQuery: false } });

  const byHash = send();
  const errors = await byHash.then(
    (answer) => (answer as { result?: GraphQLResult }).result?.errors,
    (error) => failureOf(error).errors,
  );
  const says = (reason: RegExp): boolean => errors?.some((error) => names(error, reason)) ?? false;
  if (says(NOT_SUPPORTED)) delete operation.extensions.persistedQuery;
  else if (!says(NOT_FOUND)) return byHash;
  operation.setContext({ http: { includeQuery: true } });
  return send();
}

function names({ message, extensions }: ResultError, reason: RegExp): boolean {
  return reason.test(message) || reason.test(String(extensions?.code));
}

async function hashOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
