import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveFor, rowsOf, withEdit, withMove, without } from '@/lib/features/workbench/library';
import { libraryFileOf, readLibraryFile } from '@/lib/features/workbench/libraryFile';
import { newQuery } from '@/lib/features/workbench/query';

const ENDPOINT = 'https://a.test/graphql';
const folder = (id) => ({ id, name: id, notes: '' });
const operation = (id, folderId = null) => ({
  ...folder(id),
  folderId,
  query: newQuery({ document: `{ ${id} }` }),
});
const LIBRARY = {
  folders: [folder('F'), folder('G')],
  operations: [operation('a'), operation('b', 'F'), operation('c', 'G')],
};
const layout = (library) =>
  rowsOf(library)
    .map(({ name }) => name)
    .join('');

test('edits of different members merge, and a clash is kept as a copy', () => {
  const base = operation('a');
  const [stored] = withEdit([base], { item: { ...base, notes: 'theirs' }, base });
  expect(withEdit(stored, { item: { ...base, name: 'mine' }, base })[0]).toEqual([
    { ...base, name: 'mine', notes: 'theirs' },
  ]);
  expect(withEdit(stored, { item: { ...base, notes: 'mine' }, base })[0]).toMatchObject([
    { id: 'a', notes: 'theirs' },
    { name: 'a (copy)', notes: 'mine' },
  ]);
  expect(withEdit([], { item: base, base })[0]).toEqual([base]);
});

test.each([
  [0, 1, 'FabGc'],
  [0, 2, 'FbaGc'],
  [0, 4, 'FbGca'],
  [4, 0, 'caFbG'],
  [3, 1, 'aGcFb'],
  [1, 3, 'aGcFb'],
])('dragging row %i to %i gives %s', (from, to, expected) => {
  expect(layout(withMove(LIBRARY, moveFor(rowsOf(LIBRARY), from, to)))).toBe(expected);
});

test('deleting a folder keeps its operations', () => expect(layout(without(LIBRARY, 'F'))).toBe('abGc'));

test('an export reads back under new ids, unless it is from a newer version', () => {
  const { library } = readLibraryFile(libraryFileOf(LIBRARY), ENDPOINT);
  expect(layout(library)).toBe('aFbGc');
  expect(library.operations[0]).toEqual({ ...operation('a'), id: expect.stringMatching(/.{36}/) });
  expect(() =>
    readLibraryFile(libraryFileOf(LIBRARY).replace('"version": 1', '"version": 9'), ENDPOINT),
  ).toThrow('newer version');
});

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

test('reads Altair’s nested collections, and says what it left out', () => {
  const { library, notes } = readLibraryFile(JSON.stringify(ALTAIR), ENDPOINT);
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
    ['Scripts', 'authorisation', 'another address', 'switched off', 'Environment values'].map((loss) =>
      expect.stringMatching(`${loss}.*: Feed\\.$`),
    ),
  );
});

test('any member of an Altair file can be anything, and what is read can be stored', () => {
  const keys = [
    'title',
    'queries',
    'collections',
    'headers',
    'query',
    'variables',
    'key',
    'value',
    'subscriptionUrl',
    'windowName',
    'type',
  ];
  const property = fc.property(fc.constantFrom(...keys), fc.jsonValue(), (damaged, value) => {
    const text = JSON.stringify(ALTAIR, (key, member) =>
      key === damaged && member !== value ? value : member,
    );
    const read = () => libraryFileOf(readLibraryFile(text, ENDPOINT).library);
    if (damaged === 'type') expect(read).toThrow('neither an export');
    else expect(read()).toContain('graphdeck operations');
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
  expect(() => readLibraryFile('{"collections":['.repeat(10_000), ENDPOINT)).toThrow('nested more than');
});
