import { stringifyExact, wireKey } from '@/lib/values/exactJson';
import { type JsonObject, mapMembers, type Value, type Variables } from '@/lib/values/json';
import { leavesOf } from './standIns';

/** A request, ready to be spelled for another tool. */
export interface Command {
  endpoint: string;
  headers: Record<string, string>;
  document: string;
  variables: Variables;
  operationName: string | undefined;
  /** What names the operation in place of its text. */
  persisted?: JsonObject;
  isSubscription: boolean;
}

export const SPELLINGS = { curl: asCurl, fetch: asFetch, 'graphdeck run': asGraphdeckRun };
export type RequestText = keyof typeof SPELLINGS;

function asCurl(command: Command): string {
  const files = filesIn(command);
  const headers = Object.entries(headersFor(command)).map(([name, value]) =>
    // curl takes `Name:` as an order to leave the header out.
    option('-H', value === '' ? `${name};` : `${name}: ${value}`),
  );
  const body =
    files.length === 0
      ? [option('--data-raw', bodyOf(command))]
      : [
          option('--form-string', `operations=${bodyOf(command)}`),
          option('--form-string', `map=${mapOf(files)}`),
          ...files.map(({ name }, index) => option('-F', `${index}=@"${name.replace(/["\\]/g, '\\$&')}"`)),
        ];
  const flags = `--globoff${command.isSubscription ? ' --no-buffer' : ''}`;
  return lines([`curl ${flags} ${quoted(command.endpoint)}`, ...headers, ...body]);
}

function asFetch(command: Command): string {
  const files = filesIn(command);
  const literal = JSON.stringify;
  const form = [
    'const form = new FormData();',
    `form.append("operations", ${literal(bodyOf(command))});`,
    `form.append("map", ${literal(mapOf(files))});`,
    ...files.map((_file, index) => `form.append("${index}", files[${index}]);`),
  ];
  return [
    ...(files.length > 0 ? form : []),
    `await fetch(${literal(command.endpoint)}, {`,
    '  method: "POST",',
    `  headers: ${literal(headersFor(command), null, 2).replaceAll('\n', '\n  ')},`,
    // A string, as an object literal would round its numbers.
    `  body: ${files.length > 0 ? 'form' : literal(bodyOf(command))},`,
    '});',
  ].join('\n');
}

function asGraphdeckRun(command: Command): string {
  const { endpoint, headers, document, variables, operationName } = command;
  return lines([
    `printf %s ${quoted(document)} | graphdeck run ${quoted(endpoint)} -`,
    ...Object.entries(headers).map(([name, value]) => option('--header', `${name}: ${value}`)),
    ...(operationName ? [option('--operation', operationName)] : []),
    ...(Object.keys(variables).length > 0
      ? [option('--variables', stringifyExact(withoutFiles(variables)))]
      : []),
    ...filesIn(command).map(({ place, name }) => option('--file', `${place}=${name}`)),
  ]);
}

function headersFor(command: Command): Record<string, string> {
  const hasFiles = filesIn(command).length > 0;
  return {
    ...(hasFiles ? { 'apollo-require-preflight': 'true' } : { 'content-type': 'application/json' }),
    ...(command.isSubscription && { accept: 'text/event-stream' }),
    ...command.headers,
  };
}

function bodyOf({ operationName, variables, document, persisted }: Command): string {
  return stringifyExact({
    operationName,
    variables: withoutFiles(variables),
    ...(persisted ?? { query: document }),
  });
}

function filesIn({ variables }: Command): { place: string; name: string }[] {
  return [...leavesOf(variables)].flatMap(([place, leaf]) =>
    leaf instanceof File ? [{ place, name: leaf.name }] : [],
  );
}

function mapOf(files: { place: string }[]): string {
  const paths = files.map(({ place }) => [`variables.${place.split('.').map(wireKey).join('.')}`]);
  return JSON.stringify({ ...paths });
}

function withoutFiles(value: Value): Value {
  return value instanceof Blob ? null : mapMembers(value, withoutFiles);
}

function option(name: string, value: string): string {
  return `${name} ${quoted(value)}`;
}

function lines(parts: string[]): string {
  return parts.join(' \\\n  ');
}

/** A POSIX shell reads nothing between single quotes. */
function quoted(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
