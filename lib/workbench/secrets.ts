import { replaceSecretStrings } from '../secrets/inText';
import { replaceSecretParameters } from '../secrets/inUrls';
import { isCredential } from '../transport/redact';
import { holdsStandIn, standIn } from '../values/standIn';
import type { HostVariable, Query } from './query';
import { withoutTemplates } from './templates';

type Replace = (name: string, secret: string) => string;

/** A query with each secret that was typed into its text, headers, variables, path or payload replaced. */
export function replaceSecrets(query: Query, replace: Replace): Query {
  return {
    ...query,
    headers: query.headers.map(({ name, value }) => ({
      name,
      value: isCredential(name, value) && isTypedOut(value) ? replace(name.trim(), value.trim()) : value,
    })),
    path: replaceSecretParameters(query.path, ({ name, value }) =>
      isTypedOut(value) ? replace(name, value) : value,
    ),
    variables: replaceInText(query.variables, replace),
    payload: query.payload && replaceInText(query.payload, replace),
    document: replaceInText(query.document, replace),
  };
}

/** A query that can be kept anywhere. It cannot run until what was taken out has been entered again. */
export function withoutSecrets(query: Query): Query {
  return replaceSecrets(query, (name) => standIn('secret', name));
}

/** The same for an operation's text alone. */
export function withoutSecretArguments(document: string): string {
  return replaceInText(document, (name) => standIn('secret', name));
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

  const lifted = replaceSecrets(
    query,
    (label, value) => `{{${namesByValue.get(value) ?? add(label, value)}}}`,
  );
  return [lifted, variables];
}

function replaceInText(text: string, replace: Replace): string {
  return replaceSecretStrings(text, ({ name, value, literal }) =>
    value.trim() !== '' && isTypedOut(literal) ? JSON.stringify(replace(name, value)) : literal,
  );
}

function isTypedOut(text: string): boolean {
  return text.trim() !== '' && withoutTemplates(text) === text && !holdsStandIn(text);
}
