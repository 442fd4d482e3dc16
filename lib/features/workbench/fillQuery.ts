import { type Header, headerProblem, mergeHeaders } from '@/lib/transport/headers';
import { usualPayload } from '@/lib/transport/usualPayload';
import { invalidInput } from '@/lib/values/failure';
import { isNumberToken, isObject, type JsonObject, type Variables } from '@/lib/values/json';
import { parseJson, plainJson } from '@/lib/values/jsonText';
import { secretsOfOperation } from '@/lib/values/secrets/inOperations';
import { splitSecretParameters, withSecretParameters } from '@/lib/values/secrets/inUrls';
import { holdsStandIn } from '@/lib/values/standIn';
import { isUnparsed } from '@/lib/values/unparsed';
import type { Query } from './query';
import { type HeldValues, leavesOf, withHeld } from './standIns';
import {
  fillJson,
  fillText,
  HEADER_PREFIX,
  type Lookup,
  lookupIn,
  NUMBER_PREFIX,
  withoutTemplates,
} from './templates';

/** The text to send: as typed, but for the secrets that saving took out of it. */
export function fillDocument(document: string, lookup: Lookup): string {
  if (document.includes('<<unfinished: '))
    throw invalidInput(
      'The operation has a place marked as unfinished. Write its value there, or use a variable.',
    );
  if (holdsStandIn(document)) throw invalidInput('A secret in the operation was not kept. Enter it again.');
  return secretsOfOperation(document).inDocument(({ value, literal }) => {
    if (withoutTemplates(literal) === literal) return literal;
    const asNumber = `{{${NUMBER_PREFIX}`;
    if (!value.startsWith(asNumber)) return JSON.stringify(fillText(value, lookup));
    const digits = fillText(value.replace(asNumber, '{{'), lookup);
    // Anything else is quoted, so that no value can change the text around it.
    return isNumberToken(digits) ? digits : JSON.stringify(digits);
  });
}

/** The variables to send. Throws, naming the cause, if they cannot be. */
export function fillVariables(text: string, lookup: Lookup, held: HeldValues): Variables {
  const variables = withHeld(fillObject('The variables', text, lookup), held) as Variables;
  for (const [place, leaf] of leavesOf(variables)) {
    if (isUnparsed(leaf)) throw invalidInput(`$${place}: ${leaf.$problem}`);
  }
  return variables;
}

/** By lower-case name. Rows left blank are passed over. */
export function fillHeaders(headers: Header[], lookup: Lookup): Record<string, string> {
  const filled = headers
    .map(({ name, value }) => ({ name: name.trim(), value: fillText(value, lookup).trim() }))
    .filter(({ name, value }) => name !== '' || value !== '');
  for (const header of filled) {
    const problem = holdsStandIn(header.value)
      ? 'Its secret was not kept. Enter it again.'
      : headerProblem(header);
    if (problem) throw invalidInput(`The header ${header.name} cannot be sent. ${problem}`);
  }
  return mergeHeaders(filled);
}

/** A socket's connection payload, given all of the request's headers. */
export function fillPayload({ payload }: Query, headers: Record<string, string>, lookup: Lookup): JsonObject {
  if (payload === null) return usualPayload(headers);
  if (holdsStandIn(payload))
    throw invalidInput('A secret in the connection payload was not kept. Enter it again.');
  return fillObject('The connection payload', payload, (name) => {
    if (!name.startsWith(HEADER_PREFIX)) return lookup(name);
    const header = name.slice(HEADER_PREFIX.length).toLowerCase();
    if (Object.hasOwn(headers, header)) return headers[header] ?? '';
    throw invalidInput(`The connection payload asks for the header ${header}, which is not set.`);
  });
}

/** Where a subscription goes. It is never another origin, as the host's credentials go with it. */
export function subscriptionUrl({ path }: Query, requestUrl: string, lookup: Lookup = lookupIn([])): string {
  if (holdsStandIn(path))
    throw invalidInput('A secret in the subscription’s path was not kept. Enter it again.');
  const [endpoint, secrets] = splitSecretParameters(requestUrl);
  const given = fillText(path, lookup)
    .trim()
    .replace(/#.*/s, '')
    .replace(/^ws(s?):/i, 'http$1:');
  const url = URL.canParse(given, endpoint) ? new URL(given, endpoint) : undefined;
  if (url?.origin === new URL(endpoint).origin) return withSecretParameters(url.href, secrets);
  throw invalidInput(
    'A subscription goes to a path on this host. Add any other server as a host of its own.',
  );
}

function fillObject(subject: string, typed: string, lookup: Lookup): JsonObject {
  const text = plainJson(typed);
  if (text.trim() === '') return {};
  // Judged first with no values in it, as the parser's message quotes the text.
  const { problem } = parseJson(fillJson(text, () => '0'));
  if (problem) throw invalidInput(`${subject} cannot be read. ${problem}`);
  const { value } = parseJson(fillJson(text, lookup));
  if (!isObject(value)) throw invalidInput(`${subject} must be a JSON object, such as {"id": 1}.`);
  return value as JsonObject;
}
