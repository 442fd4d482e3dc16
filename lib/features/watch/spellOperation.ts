import type { Command } from '@/lib/features/workbench/commands';
import { newQuery, type Query } from '@/lib/features/workbench/query';
import { replaceSecrets } from '@/lib/features/workbench/secrets';
import { literalJson, literalText } from '@/lib/features/workbench/templates';
import { requestUrlOf } from '@/lib/transport/address';
import { mergeHeaders } from '@/lib/transport/headers';
import { type JsonObject, mapMembers, type Value, type Variables } from '@/lib/values/json';
import { spellingsOf } from '@/lib/values/secrets/inUrls';
import { credentialsIn, redact } from '@/lib/values/secrets/redact';
import { standIn } from '@/lib/values/standIn';
import type { OperationDetails, WatchedOperation } from './operation';
import { jsonIn } from './readRequest';
import { summaryOf } from './WatchLog';

const PLACEHOLDER = '<secret>';
const TOKEN = standIn('secret', 'token');
/** A shorter value is as likely to be an id or a word of the data. */
const MIN_CREDENTIAL_LENGTH = 8;

/** What a page is given of an operation: no headers, and no credential from them anywhere else. */
export function detailsOf(operation: WatchedOperation): OperationDetails {
  const { document, operationName, variables, persisted, batch, messages, omitted } = operation;
  const texts = redact({ document, variables, messages }, credentialsOf(operation), TOKEN);
  return { ...summaryOf(operation), ...texts, operationName, persisted, batch, omitted };
}

/** For the workbench. The page wrote it, so nothing in it may name one of the host's variables. */
export function queryOf({ document, variables }: OperationDetails): Query {
  return newQuery({
    document: literalText(document ?? ''),
    variables: variables === '{}' ? '' : literalJson(jsonIn(variables)),
  });
}

export function commandOf(operation: WatchedOperation, withSecrets: boolean): Command {
  const { operationName, persisted, kind } = operation;
  const typed = newQuery({ document: operation.document ?? '', variables: operation.variables });
  const { document, variables } = withSecrets ? typed : replaceSecrets(typed, () => PLACEHOLDER);
  const { accept: _accept, 'content-type': _type, ...headers } = mergeHeaders(operation.headers);
  const hide = <T>(value: T): T =>
    withSecrets ? value : redact(value, credentialsOf(operation, 1), PLACEHOLDER);
  const hideLong = (text: string): string =>
    withSecrets ? text : redact(text, credentialsOf(operation), PLACEHOLDER);
  return {
    endpoint: requestUrlOf(operation, withSecrets ? undefined : PLACEHOLDER),
    headers: hide(headers),
    document: hideLong(document),
    variables: withEmptyFiles(jsonIn(hideLong(variables))) as Variables,
    operationName,
    persisted: document === '' && persisted ? (jsonIn(persisted) as JsonObject) : undefined,
    isSubscription: kind === 'subscription',
  };
}

/** A command only names its files. */
function withEmptyFiles(value: Value): Value {
  const [, name] = (typeof value === 'string' && /^<<file: (.*)>>$/s.exec(value)) || [];
  return name === undefined ? mapMembers(value, withEmptyFiles) : new File([], name);
}

function credentialsOf(
  { headers, secretParameters }: WatchedOperation,
  minLength = MIN_CREDENTIAL_LENGTH,
): string[] {
  return credentialsIn(mergeHeaders(headers), secretParameters.flatMap(spellingsOf), minLength);
}
