import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { fillDocument, fillHeaders, fillVariables } from '@/lib/features/workbench/fillQuery';
import { importFrom, readFiles, usualChoices } from '@/lib/features/workbench/import/readFiles';
import { rowsOf } from '@/lib/features/workbench/library';
import { libraryFileOf } from '@/lib/features/workbench/libraryFile';
import { lookupIn } from '@/lib/features/workbench/templates';
import { stringifyExact } from '@/lib/values/exactJson';
import { exportsFor } from '../../support/collections';

const ENDPOINT = 'https://a.test/graphql';
const HOST = { endpoint: ENDPOINT, signIn: { type: 'none' }, variables: [] };

const asFiles = (texts) =>
  Object.entries(texts).map(([path, text]) =>
    Object.assign(new File([text], path.replace(/.*\//, '')), {
      webkitRelativePath: path.includes('/') ? path : '',
    }),
  );
async function imported(files, host = {}, choices = {}) {
  const source = await readFiles(Array.isArray(files) ? files : asFiles(files));
  const destination = { ...HOST, ...host };
  return importFrom(source, destination, { ...usualChoices(source, destination), ...choices });
}

describe.each(Object.entries(exportsFor('https://a.test')))('from %s', (client, files) => {
  const mapped = (change) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));

  test.each([
    ['as it is', files],
    ['saved on Windows', mapped((text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['zipped', [new File([zipSync(mapped(strToU8))], 'all.zip')]],
  ])('%s, the request is what the client would have sent', async (_how, given) => {
    const { library, variables, notes } = await imported(given);
    expect(rowsOf(library).map(({ name }) => name)).toEqual(['Shop', 'Shop / Orders', 'One order']);
    const [{ query, notes: description }] = library.operations;
    const lookup = lookupIn(variables);
    expect([query.document, description]).toEqual([
      'query Order($id: ID!) {\n  order(id: $id) { id }\n}',
      'By its id',
    ]);
    expect(stringifyExact(fillVariables(query.variables, lookup, {}))).toBe(
      '{"id":9007199254740993,"shop":"north"}',
    );
    expect(fillHeaders(query.headers, lookup)).toEqual({
      'x-team': 'red',
      authorization: 'Bearer token-of-the-team',
    });
    expect(variables.filter(({ secret }) => secret).map(({ name }) => name)).toEqual(['token']);
    expect(notes.sort()).toEqual([
      'Requests that are not GraphQL were left out: Health.',
      'Scripts were left out: One order.',
    ]);
  });

  test('another server’s credentials are taken only when asked for', async () => {
    const [host, first] = [{ endpoint: 'https://b.test/graphql' }, { environment: 0 }];
    const careful = await imported(files, host, first);
    expect([careful.otherOrigins, JSON.stringify(careful).includes('token-of')]).toEqual([
      ['https://a.test'],
      false,
    ]);
    expect(careful.library.operations[0].query.headers).toEqual([{ name: 'X-Team', value: 'red' }]);
    expect(JSON.stringify(await imported(files, host, { ...first, takesCredentials: true }))).toContain(
      'token-of',
    );
  });

  test.skipIf(!/Postman|4|export/.test(client))(
    'any member can be anything, and what is read can be stored',
    async () => {
      const keys = new Set(Object.values(files).flatMap((text) => text.match(/(?<=^ *")\w+(?=":)/gm)));
      const property = fc.asyncProperty(fc.constantFrom(...keys), fc.jsonValue(), async (damaged, value) => {
        const damage = (text) =>
          JSON.stringify(JSON.parse(text), (key, member) =>
            key === damaged && member !== value ? value : member,
          );
        const outcome = await imported(mapped(damage)).then(
          ({ library, notes }) => libraryFileOf(library) + notes,
          ({ message }) => message,
        );
        expect(outcome).toMatch(/graphdeck operations|not an export/);
        expect(outcome).not.toMatch(/is not a function|of undefined|of null|not iterable/);
      });
      await fc.assert(property, { seed: 5, numRuns: 200 });
    },
  );
});

const postman = (request, more = {}) => ({
  'c.json': JSON.stringify({
    info: { name: 'C' },
    item: [{ name: 'R', request: { url: ENDPOINT, ...request } }],
    ...more,
  }),
});
const graphql = (query, variables = '') => ({ body: { mode: 'graphql', graphql: { query, variables } } });
const queryOf = async (...values) => (await imported(...values)).library.operations[0].query;

test.each([
  [
    { type: 'basic', basic: { username: 'ada', password: '{{p}}' } },
    { authorization: `Basic ${btoa('ada:horse')}` },
  ],
  [
    {
      type: 'apikey',
      apikey: [
        { key: 'key', value: 'X-Door' },
        { key: 'value', value: '{{p}}' },
      ],
    },
    { 'x-door': 'horse' },
  ],
  [{ type: 'noauth' }, {}],
  [{ type: 'awsv4' }, {}],
])('carries the authorisation %j', async (auth, headers) => {
  const collection = {
    auth: { type: 'bearer', bearer: { token: 'outer' } },
    variable: [{ key: 'p', value: 'horse' }],
  };
  const { library, variables } = await imported(postman({ ...graphql('{ a }'), auth }, collection));
  expect(fillHeaders(library.operations[0].query.headers, lookupIn(variables))).toEqual(headers);
});

test('offers OAuth settings to a host with no sign-in, and leaves a scripted token to one that has', async () => {
  const oauth2 = {
    grant_type: 'client_credentials',
    accessTokenUrl: 'https://id.test/token',
    clientId: 'deck',
    clientSecret: 's',
  };
  const { signIn } = await imported(postman({ ...graphql('{ a }'), auth: { type: 'oauth2', oauth2 } }));
  expect(signIn).toMatchObject({
    grant: 'client credentials',
    tokenUrl: 'https://id.test/token',
    clientSecret: 's',
  });

  const scripted = postman({ ...graphql('{ a }'), auth: { type: 'bearer', bearer: { token: '{{jwt}}' } } });
  expect((await queryOf(scripted, { signIn: { type: 'basic' } })).headers).toEqual([]);
  expect((await imported(scripted)).notes).toEqual([expect.stringMatching(/no value.*: jwt\.$/)]);
});

test('never sends a template as if it were a value', async () => {
  const variable = [
    { key: 'the id', value: '7' },
    { key: 'loop', value: '{{loop}}' },
  ];
  const known = await queryOf(postman(graphql('{ a(id: "{{the id}}") }', '{"b": {{the id}}}'), { variable }));
  expect([known.document, known.variables]).toEqual(['{ a(id: "7") }', '{"b": {{the_id}}}']);
  const unknown = await queryOf(postman(graphql('{ a(id: "{{id}}") }', '{"b": "{{$guid}}"}'), { variable }));
  expect(() => fillDocument(unknown.document, lookupIn([]))).toThrow('unfinished');
  expect(() => fillVariables(unknown.variables, lookupIn([]), {})).toThrow('unfinished');
});

test('reads an operation in a raw body or in an address, and keeps the host’s own variables', async () => {
  const raw = '{"query": "{ a }", "variables": {"n": {{n}}, "m": 1.50}}';
  expect((await queryOf(postman({ body: { mode: 'raw', raw } }))).variables).toBe(
    '{\n  "n": {{n}},\n  "m": 1.50\n}',
  );
  expect((await queryOf(postman({ url: `${ENDPOINT}?query={a}` }))).document).toBe('{a}');

  const host = { variables: [{ name: 'n', value: 'mine', secret: false }] };
  const { variables, notes } = await imported(
    postman(graphql('{ a }'), { variable: [{ key: 'n', value: 'theirs' }] }),
    host,
  );
  expect([variables, notes]).toEqual([[], [expect.stringMatching(/keeps its own values: n\./)]]);
});

test.each([
  [{ 'a.json': '{"a": ' }, 'a.json cannot be read. It is not JSON'],
  [{ 'a.yaml': 'a: [' }, 'It is not YAML'],
  [{ 'a.json': '{}' }, 'not an export from'],
  [{ 'a.bru': 'hello' }, 'none of the blocks'],
  [{ 'a.zip': 'hello' }, 'cannot be unpacked'],
  [{ 'folder/a.txt': '' }, 'no .json'],
])('names the cause for %j', (files, message) => expect(imported(files)).rejects.toThrow(message));

const ALTAIR = {
  version: 1,
  type: 'collection',
  title: 'Shop',
  description: 'Our *queries*',
  headers: [{ key: 'X-Team', value: 'red', enabled: true }],
  queries: [
    {
      windowName: 'List',
      apiUrl: ENDPOINT,
      query: '{\r\n a }',
      variables: '{"n": 1.50}',
      headers: [{ key: '', value: '' }],
    },
  ],
  collections: [
    {
      title: 'Live',
      queries: [
        {
          windowName: 'Feed',
          apiUrl: '{{url}}',
          query: 'subscription { b }',
          variables: '{}',
          headers: [
            { key: 'x-team', value: '{{team}}' },
            { key: 'X-Off', value: '1', enabled: false },
          ],
          subscriptionUrl: 'wss://a.test/live',
          subscriptionConnectionParams: '{"room": 1}',
          postRequestScript: 'log(1)',
          authorizationType: 'bearer',
        },
      ],
    },
  ],
};

test('reads Altair’s nested collections, and says what it left out', async () => {
  const { library, notes } = await imported({ 'shop.agc': JSON.stringify(ALTAIR) });
  expect(rowsOf(library)).toMatchObject([
    { name: 'Shop', notes: 'Our *queries*' },
    {
      name: 'List',
      query: { document: '{\n a }', variables: '{"n": 1.50}', headers: [{ name: 'X-Team', value: 'red' }] },
    },
    { name: 'Shop / Live' },
    {
      name: 'Feed',
      query: { variables: '', path: '/live', payload: '{"room": 1}', headers: [{ value: '{{team}}' }] },
    },
  ]);
  expect(notes).toEqual(
    ['Scripts.*Feed', 'switched off.*Feed', 'authorisation.*Feed', 'no value.*team'].map((loss) =>
      expect.stringMatching(loss),
    ),
  );
});
