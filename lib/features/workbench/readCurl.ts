import { splitUserInfo } from '@/lib/transport/address';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { endpointOf } from '@/lib/transport/endpoint';
import { type Header, headerProblem } from '@/lib/transport/headers';
import { invalidInput } from '@/lib/values/failure';
import { isObject, type Json, type JsonObject } from '@/lib/values/json';
import { parseJson } from '@/lib/values/jsonText';
import { splitSecretParameters, type UrlParameter } from '@/lib/values/secrets/inUrls';
import { type CurlRequest, curlRequestIn } from './curlOptions';
import { operationsIn, tryParse } from './operationAt';
import { newQuery, type Query } from './query';
import { shellWords } from './shellWords';
import { literalJson } from './templates';

/** What a browser adds to every request, and will add again. */
const BROWSERS_OWN =
  /^(accept(-.+)?|content-(type|length)|sec-.+|user-agent|referer|priority|pragma|cache-control|connection|host|te|dnt|authority|alt-used|if-none-match)$/i;
const OPERATION_PARAMETERS = ['query', 'variables', 'operationName', 'extensions'];

export interface PastedRequest {
  endpoint: string;
  secretParameters: UrlParameter[];
  headers: Header[];
  /** More than one if the request was a batch. They carry no headers. */
  queries: { name: string; query: Query }[];
  /** What could not be carried over. */
  notes: string[];
}

export function isCurl(text: string): boolean {
  return /^\s*(\$ |> )?curl(\.exe)?\s/i.test(text);
}

/** The GraphQL request in a curl command. Throws, naming the cause, if there is none. */
export function readCurl(command: string): PastedRequest {
  if (!isCurl(command)) throw invalidInput('This is not a curl command: it does not start with “curl”.');
  const request = curlRequestIn(shellWords(command).slice(1));
  const [address, signIn] = splitUserInfo(request.url);
  const [endpoint, secretParameters] = splitSecretParameters(endpointOf(address));
  const url = new URL(endpoint);
  // To curl, no path means the root.
  if (/^(\w+:\/\/)?[^/?]+\/?(\?|$)/.test(address)) url.pathname = '/';

  const operations = [payloadOf(request, url.searchParams)].flat();
  if (operations.length === 0) throw invalidInput('The request’s body is an empty list.');
  const nameInAddress = url.searchParams.get('operationName') ?? '';
  for (const name of OPERATION_PARAMETERS) if (url.searchParams.has(name)) url.searchParams.delete(name);

  const hasSignIn = request.headers.some(({ name }) => /^authorization$/i.test(name));
  const headers = [...request.headers, ...(hasSignIn ? [] : signIn)].filter(
    ({ name }) => !BROWSERS_OWN.test(name),
  );
  const notes = [
    ...request.notes,
    ...headers.flatMap((header) =>
      headerProblem(header) ? `The header ${header.name} was left out. ${headerProblem(header)}` : [],
    ),
    ...(operations.some((one) => isObject(one) && one.extensions)
      ? ['The request’s extensions were left out.']
      : []),
  ];
  return {
    endpoint: url.href,
    secretParameters,
    headers: headers.filter((header) => !headerProblem(header)),
    queries: operations.map((operation) => queryFrom(operation, nameInAddress)),
    notes,
  };
}

function payloadOf({ body, headers }: CurlRequest, parameters: URLSearchParams): Json {
  if (body === undefined) return Object.fromEntries(parameters);
  const type = headers.find(({ name }) => /^content-type$/i.test(name))?.value ?? '';
  if (/^application\/graphql\s*(;|$)/i.test(type)) return { query: body };
  if (/^multipart\//i.test(type)) {
    const part = body.slice(body.indexOf('name="operations"'));
    const [, operations] = /^name="operations"\r?\n(?:.+\r?\n)*\r?\n([\s\S]*?)\r?\n--/.exec(part) ?? [];
    if (operations) return jsonIn(operations, 'The request’s operations');
  }
  const isForm = /^(query|variables|operationName)=/.test(body);
  return isForm ? Object.fromEntries(new URLSearchParams(body)) : jsonIn(body, 'The request’s body');
}

function queryFrom(operation: Json, nameInAddress: string): PastedRequest['queries'][number] {
  const { query, variables, operationName, extensions }: JsonObject = isObject(operation) ? operation : {};
  if (typeof query !== 'string') {
    throw invalidInput(
      JSON.stringify(extensions ?? '').includes('persistedQuery')
        ? 'This is a persisted query: the request holds only a hash, and not the operation’s text.'
        : 'This is not a GraphQL request: neither its body nor its address has a “query”.',
    );
  }
  const values =
    typeof variables === 'string' && variables !== '' ? jsonIn(variables, 'The variables') : variables;
  if (values && !isObject(values)) throw invalidInput('The request’s variables are not a JSON object.');
  const hasValues = values && Object.keys(values).length > 0;
  const name = (typeof operationName === 'string' && operationName) || nameInAddress;
  // With a name that fits none of several operations, Run would fall to the first.
  if (name && operationsIn(tryParse(query)).length > 1)
    chooseOperation({ document: query, operationName: name });
  return {
    name,
    query: newQuery({ document: query, variables: hasValues ? literalJson(values) : '' }),
  };
}

function jsonIn(text: string, subject: string): Json {
  const { value, problem } = parseJson(text);
  if (problem !== undefined) throw invalidInput(`${subject} cannot be read. ${problem}`);
  return value as Json;
}
