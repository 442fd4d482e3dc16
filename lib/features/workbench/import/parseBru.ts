import { invalidInput } from '@/lib/values/failure';
import type { JsonObject } from '@/lib/values/json';

const BLOCK = /^([a-z][\w:-]*) *([{[])[ \t]*\n([\s\S]*?)^[}\]][ \t]*$/gm;
const PAIR = /^[ \t]*(~?)(?:"([^"\n]*)"|([^:\n]+?))[ \t]*:[ \t]*(?:'''\n([\s\S]*?)\n[ \t]*'''|(.*))/gm;

/** A `.bru` file, as the item of Bruno's JSON export that it stands for, with an environment's `variables` too. */
export function parseBru(text: string): JsonObject {
  const blocks = new Map(
    Array.from(text.replace(/\r\n?/g, '\n').matchAll(BLOCK), ([, name = '', , body = '']) => [name, body]),
  );
  if (blocks.size === 0) throw invalidInput('It has none of the blocks that a Bruno file is made of.');
  const textOf = (name: string): string => (blocks.get(name) ?? '').replace(/^ {2}/gm, '').trimEnd();
  const rowsOf = (name: string): JsonObject[] =>
    Array.from((blocks.get(name) ?? '').matchAll(PAIR), ([, off, quoted, bare, lines, line]) => ({
      name: quoted ?? bare ?? '',
      value: lines?.replace(/^ {4}/gm, '') ?? line?.trim() ?? '',
      enabled: off === '',
    }));
  const settingsOf = (name: string): JsonObject =>
    Object.fromEntries(rowsOf(name).map((row) => [camelCase(String(row.name)), row.value ?? '']));

  const method = ['post', 'get', 'put', 'patch', 'delete', 'http'].find((name) => blocks.has(name));
  const { url = '', body = 'none', auth = settingsOf('auth').mode ?? 'inherit' } = settingsOf(method ?? '');
  const secrets = textOf('vars:secret')
    .split(/[,\n]/)
    .map((name) => name.trim())
    .filter((name) => /^[^~]/.test(name));
  return {
    ...settingsOf('meta'),
    variables: [...rowsOf('vars'), ...secrets.map((name) => ({ name, secret: true }))],
    request: {
      url,
      params: [...rowsOf('params:query'), ...rowsOf('query')],
      headers: rowsOf('headers'),
      auth: { mode: auth, [String(auth)]: settingsOf(`auth:${auth}`) },
      body: {
        mode: body,
        json: textOf('body:json') || textOf('body'),
        graphql: { query: textOf('body:graphql'), variables: textOf('body:graphql:vars') },
      },
      script: { req: textOf('script:pre-request'), res: textOf('script:post-response') },
      vars: { req: rowsOf('vars:pre-request'), res: rowsOf('vars:post-response') },
      assertions: rowsOf('assert'),
      tests: textOf('tests'),
      docs: textOf('docs'),
    },
  };
}

function camelCase(name: string): string {
  return name.replace(/_(\w)/g, (_mark, letter: string) => letter.toUpperCase());
}
