import type { GraphQLResult } from '@/lib/operations/execute';
import { Failed, type Failure, messageOf, type ResultError } from '@/lib/values/failure';
import { parseExact, stringifyExact } from '../values/exactJson';
import { isObject, type Json } from '../values/json';

export interface HttpAnswer {
  url: string;
  /** 0 for a redirect in a browser, which hides its status and its target. */
  status: number;
  headers: Headers;
  text: string;
}

const SIGN_IN_HINT = 'The host may want you to sign in. Add a token, or switch browser cookies on.';
const PATH_HINT = 'Check the path: this may not be the GraphQL endpoint.';

/** The GraphQL result in an answer. Any other answer throws a `Failed` that says what it was instead. */
export function readResult(answer: HttpAnswer): GraphQLResult {
  const { status, text } = answer;
  if (status === 0 || (status >= 300 && status < 400 && status !== 304)) fail(answer, redirect(answer));

  let json: Json;
  try {
    json = parseExact(text);
  } catch (error) {
    fail(answer, status >= 300 ? serverError(answer) : parseError(answer, error));
  }

  const result = resultIn(json);
  if (status >= 300)
    fail(answer, {
      ...serverError(answer, result?.errors),
      ...(result?.errors && result.data && { data: result.data }),
    });
  return result ?? fail(answer, emptyResponse(answer));
}

function fail({ status, headers }: HttpAnswer, failure: Failure): never {
  const contentType = headers.get('content-type') ?? undefined;
  throw new Failed({ ...failure, status: status || undefined, headers: [...headers], contentType });
}

export function resultIn(json: Json): GraphQLResult | undefined {
  if (!isObject(json)) return undefined;
  const errors = errorsFrom(json.errors);
  const data = isObject(json.data) || json.data === null ? json.data : undefined;
  if (data === undefined && errors.length === 0) return undefined;
  return {
    ...(data !== undefined && { data }),
    ...(errors.length > 0 && { errors }),
    ...(isObject(json.extensions) && { extensions: json.extensions }),
  };
}

/** The `errors` member of a result, whatever shape the server gave it. */
export function errorsFrom(json: Json | undefined): ResultError[] {
  return [json ?? []].flat().map(resultErrorFrom);
}

/** Keeps all that the server said, but makes sure of the members that the rest of the program reads. */
function resultErrorFrom(error: Json): ResultError {
  if (!isObject(error)) return { message: typeof error === 'string' ? error : stringifyExact(error) };
  const { message, path, locations, extensions, ...others } = error;
  return {
    message: typeof message === 'string' ? message : stringifyExact(message ?? error),
    ...(Array.isArray(locations) && { locations: locations.filter(isLocation) }),
    ...(Array.isArray(path) && { path: path.filter(isPathStep) }),
    ...(isObject(extensions) && { extensions }),
    ...others,
  };
}

function isLocation(json: Json): json is { line: number; column: number } {
  return isObject(json) && typeof json.line === 'number' && typeof json.column === 'number';
}

function isPathStep(json: Json): json is string | number {
  return typeof json === 'string' || typeof json === 'number';
}

function redirect({ url, headers }: HttpAnswer): Failure {
  const location = headers.get('location');
  return {
    kind: 'server error',
    message: `The server answered with a redirect${location ? ` to ${location}` : ''}, which is never followed.`,
    hints: [
      'The path may need a trailing slash, or need it removed.',
      'The host may want https.',
      'It may be sending you to a sign-in page.',
    ],
    mend: { action: 'open in tab', url },
  };
}

function serverError(answer: HttpAnswer, errors?: ResultError[]): Failure {
  const { status, text } = answer;
  const wantsSignIn = status === 401 || status === 403;
  return {
    kind: 'server error',
    message: `The server answered with status ${status}.`,
    ...(errors ? { errors } : { body: text, hints: hintsFor(answer) }),
    ...(wantsSignIn && { hints: [SIGN_IN_HINT], mend: { action: 'edit sign-in' } }),
  };
}

function parseError(answer: HttpAnswer, error: unknown): Failure {
  const { text } = answer;
  const reason = /^\s*[[{]/.test(text) ? ` ${messageOf(error)}.` : '';
  return {
    kind: 'parse error',
    message: text.trim() === '' ? 'The answer has no body.' : `The answer is not JSON.${reason}`,
    hints: hintsFor(answer),
    body: text,
  };
}

function emptyResponse({ text }: HttpAnswer): Failure {
  return {
    kind: 'empty response',
    message: 'The answer has neither data nor errors, so this may not be a GraphQL endpoint.',
    body: text,
  };
}

function hintsFor({ status, headers, text }: HttpAnswer): string[] {
  const isPage = /html/.test(headers.get('content-type') ?? '') || /^\s*</.test(text);
  if (status === 404 || status === 405) return [PATH_HINT];
  return [
    ...(status >= 502 && status <= 504 ? ['A proxy answered, so the server behind it may be down.'] : []),
    ...(isPage ? [`This is a web page. ${SIGN_IN_HINT}`] : []),
    ...(status < 300 ? [PATH_HINT] : []),
  ];
}
