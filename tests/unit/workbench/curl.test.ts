import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SPELLINGS } from '@/lib/features/workbench/commands';
import { readCurl } from '@/lib/features/workbench/readCurl';
import { shellWords } from '@/lib/features/workbench/shellWords';
import { parseExact, stringifyExact } from '@/lib/values/exactJson';
import { startMockHost } from '@/tests/support/mockHost';
import { forThisTest } from '@/tests/support/servers';

const FORMS = {
  'Chrome, for bash': String.raw`curl 'https://a.test/graphql' \
  -H 'accept: */*' \
  -b 'id=1' \
  -H 'sec-ch-ua: "Chromium";v="156"' \
  --data-raw $'{"query":"query Q {\\n a }","variables":{"n":9007199254740993,"s":"it\'s \u0141\u0021"}}'`,
  'Chrome, for cmd': String.raw`curl ^"https://a.test/graphql^" ^
  -H ^"accept: */*^" ^
  -b ^"id=1^" ^
  --data-raw ^"^{^\^"query^\^":^\^"query Q ^{^\^\n a ^}^\^",^\^"variables^\^":^{^\^"n^\^":9007199254740993,^\^"s^\^":^\^"it's Ł^!^\^"^}^}^"`,
  Firefox: String.raw`curl 'https://a.test/graphql' --compressed -X POST -H 'User-Agent: Mozilla/5.0' -H 'Cookie: id=1' -H 'TE: trailers' --data-raw $'{"query":"query Q {\\n a }","variables":{"n":9007199254740993,"s":"it\'s \xc5\x81\041"}}'`,
  'a GET': `curl -H 'Cookie: id=1' 'https://a.test/graphql?${new URLSearchParams({ query: 'query Q {\n a }', variables: '{"n":9007199254740993,"s":"it\'s Ł!"}' })}'`,
  'a manual, with Windows line ends': `$ curl -sSX POST \\\r\n --url https://a.test/graphql -H"Cookie: id=1" -d "{\\"query\\": \\"query Q {\\n a }\\", \\"variables\\": {\\"n\\": 9007199254740993, \\"s\\": \\"it's Ł!\\"}}" | jq .`,
};

test.each(Object.entries(FORMS))('reads the command of %s', (_form, command) => {
  const { endpoint, headers, queries, notes } = readCurl(command);
  expect([endpoint, headers, notes]).toEqual([
    'https://a.test/graphql',
    [{ name: 'Cookie', value: 'id=1' }],
    [],
  ]);
  expect(queries).toMatchObject([
    {
      query: { document: 'query Q {\n a }', variables: '{\n  "n": 9007199254740993,\n  "s": "it\'s Ł!"\n}' },
    },
  ]);
});

test('reads a batch, a root endpoint and a basic sign-in', () => {
  const pasted = readCurl(
    `curl localhost:4000 -u ann:pw -d '[{"query":"{a}"},{"query":"{b}","operationName":"B"}]'`,
  );
  expect(pasted).toMatchObject({
    endpoint: 'http://localhost:4000/',
    headers: [{ value: `Basic ${btoa('ann:pw')}` }],
  });
  expect(pasted.queries.map(({ name }) => name)).toEqual(['', 'B']);
});

test.each([
  ['wget a.test', 'does not start with'],
  [`curl a.test -d '{"query`, 'never closed'],
  ['curl a.test -d @body.json', 'in the file body.json'],
  ['curl -v', 'names no address'],
  ['curl a.test -H', 'ends before the value of -H'],
  ['curl a.test', 'not a GraphQL request'],
  [`curl a.test -d '{"extensions":{"persistedQuery":{}}}'`, 'persisted query'],
  [`curl a.test -d '${'['.repeat(10_000)}'`, 'nested more than'],
])('refuses command %#, naming the cause', (command, cause) =>
  expect(() => readCurl(command)).toThrow(cause),
);

test('any damage to a command gives a request or a clear error', () => {
  const damage = fc.tuple(
    fc.nat(300),
    fc.nat(20),
    fc.oneof(fc.string(), fc.constantFrom('\\', "$'", '^', '"', '\\x', '\ud800', ' -u ')),
  );
  const property = fc.property(
    fc.constantFrom(...Object.values(FORMS)),
    fc.array(damage, { maxLength: 3 }),
    (form, damages) => {
      const command = damages.reduce(
        (text, [at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length),
        form,
      );
      let outcome: unknown;
      try {
        outcome = typeof readCurl(command).queries[0].query.document;
      } catch (error) {
        outcome = error.failure?.kind ?? error;
      }
      expect(['string', 'invalid input']).toContain(outcome);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 600 });
});

const AWKWARD = 'it\'s "$(echo no)" `echo no` \\ ! ; \n Ł';
const COMMAND = {
  endpoint: 'http://127.0.0.1:1/graphql?a=[1]&b',
  headers: { 'x-note': "it's $HOME" },
  document: `query Q { hello } # ${AWKWARD}`,
  variables: { n: { $num: '9007199254740993' }, s: AWKWARD },
  operationName: 'Q',
  isSubscription: false,
};

test('a real shell reads a copied command as it was meant, and so does our own parser', () => {
  const stubs = `curl() { printf '%s\\0' "$@"; }; graphdeck() { curl "$(cat)" "$@"; };`;
  const wordsOf = (command) =>
    String(execFileSync('sh', ['-c', stubs + command]))
      .split('\0')
      .slice(0, -1);

  const curl = SPELLINGS.curl(COMMAND);
  expect(wordsOf(curl)).toEqual(shellWords(curl).slice(1));
  const {
    endpoint,
    headers,
    queries: [{ query }],
  } = readCurl(curl);
  expect([endpoint, headers, query.document, parseExact(query.variables)]).toEqual([
    COMMAND.endpoint,
    [{ name: 'x-note', value: "it's $HOME" }],
    COMMAND.document,
    COMMAND.variables,
  ]);

  expect(wordsOf(SPELLINGS['graphdeck run'](COMMAND))).toEqual([
    ...[COMMAND.document, 'run', COMMAND.endpoint, '-', '--header', "x-note: it's $HOME"],
    ...['--operation', 'Q', '--variables', stringifyExact(COMMAND.variables)],
  ]);
});

test('a copied fetch sends the request, files and all', async () => {
  const api = await forThisTest(startMockHost());
  const files = [new File(['inside'], 'a.txt')];
  for (const variables of [COMMAND.variables, { ...COMMAND.variables, pages: files }]) {
    const code = SPELLINGS.fetch({ ...COMMAND, variables, endpoint: api.endpoint });
    await new Function('files', `return (async () => { ${code} })()`)(files);
    expect(api.requests.at(-1)).toMatchObject({ variables: COMMAND.variables, headers: COMMAND.headers });
  }
  expect(await api.requests[1].variables.pages[0].text()).toBe('inside');
});
