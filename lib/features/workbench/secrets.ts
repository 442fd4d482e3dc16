import { secretsOfOperation } from '@/lib/values/secrets/inOperations';
import type { SecretValue } from '@/lib/values/secrets/inText';
import { replaceSecretParameters } from '@/lib/values/secrets/inUrls';
import { isCredential } from '@/lib/values/secrets/redact';
import { standIn } from '@/lib/values/standIn';
import type { HostVariable, Query } from './query';
import { NUMBER_PREFIX, withoutTemplates } from './templates';

/** Gives the text to stand in a secret's place. `place` matters where a number must be sent as one again. */
type Replace = (
  name: string,
  secret: string,
  place: 'number in document' | 'number in JSON' | 'other',
) => string;

/** A query with each secret that was typed into its text, headers, variables, path or payload replaced. */
export function replaceSecrets(query: Query, replace: Replace, secretFields: string[] = []): Query {
  const secrets = secretsOfOperation(query.document, secretFields);
  const plain = (name: string, value: string): string =>
    isTypedOut(value) ? replace(name, value.trim(), 'other') : value;
  return {
    ...query,
    headers: query.headers.map(({ name, value }) => ({
      name,
      value: isCredential(name, value) ? plain(name.trim(), value) : value,
    })),
    path: replaceSecretParameters(query.path, ({ name, value }) => plain(name, value)),
    variables: secrets.inVariables(query.variables, literalsBy(replace, 'number in JSON')),
    payload:
      query.payload &&
      secretsOfOperation('').inVariables(query.payload, literalsBy(replace, 'number in JSON')),
    document: secrets.inDocument(literalsBy(replace, 'number in document')),
  };
}

/** A query that can be kept anywhere. It cannot run until what was taken out has been entered again. */
export function withoutSecrets(query: Query, secretFields: string[] = []): Query {
  return replaceSecrets(query, (name) => standIn('secret', name), secretFields);
}

/** The same for a list's arguments, as JSON. */
export function withoutSecretArguments(json: string): string {
  return secretsOfOperation('').inVariables(
    json,
    literalsBy((name) => standIn('secret', name), 'number in JSON'),
  );
}

/** The secrets that were typed into a query's text and variables. */
export function secretsTypedIn(query: Query, secretFields: string[] = []): string[] {
  const found: string[] = [];
  const note = (_name: string, secret: string): string => {
    found.push(secret);
    return secret;
  };
  replaceSecrets({ ...query, headers: [] }, note, secretFields);
  return found;
}

/** Moves a query's secrets into secret variables. Gives the query that names them, and the longer list. */
export function liftSecrets(query: Query, known: HostVariable[]): [Query, HostVariable[]] {
  const variables = [...known];
  const taken = new Set(known.map(({ name }) => name));
  const namesByValue = new Map(known.filter(({ secret }) => secret).map(({ name, value }) => [value, name]));
  let count = 1;

  function add(label: string, value: string): string {
    const stem = label.replace(/\W+/g, '_').replace(/^(?![a-z])/i, 'secret');
    let name = stem;
    while (taken.has(name)) name = stem + ++count;
    taken.add(name);
    namesByValue.set(value, name);
    variables.push({ name, value, secret: true });
    return name;
  }

  const lifted = replaceSecrets(query, (label, value, place) => {
    const prefix = place === 'number in document' ? NUMBER_PREFIX : '';
    return `{{${prefix}${namesByValue.get(value) ?? add(label, value)}}}`;
  });
  return [lifted, variables];
}

function literalsBy(replace: Replace, ofNumbers: Parameters<Replace>[2]): (secret: SecretValue) => string {
  return ({ kind, name, value, literal }) => {
    if (kind === 'variable' || value.trim() === '' || !isTypedOut(literal)) return literal;
    const place = kind === 'number' ? ofNumbers : 'other';
    const text = replace(name, value, place);
    // In JSON, a template outside quotes is filled as the number that it holds.
    return place === 'number in JSON' && withoutTemplates(text) === '' ? text : JSON.stringify(text);
  };
}

/** The stand-in for an unfinished value quotes it, so it counts. */
function isTypedOut(text: string): boolean {
  return text.trim() !== '' && withoutTemplates(text) === text && !/<<(secret|file): /.test(text);
}
