import { expect, test } from 'vitest';
import { moveFor, rowsOf, withEdit, withMove, without } from '@/lib/features/workbench/library';
import { libraryFileOf, readLibraryFile } from '@/lib/features/workbench/libraryFile';
import { newQuery } from '@/lib/features/workbench/query';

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
  const library = readLibraryFile(JSON.parse(libraryFileOf(LIBRARY)));
  expect(layout(library)).toBe('aFbGc');
  expect(library.operations[0]).toEqual({ ...operation('a'), id: expect.stringMatching(/.{36}/) });
  expect(() => readLibraryFile({ ...JSON.parse(libraryFileOf(LIBRARY)), version: 9 })).toThrow(
    'newer version',
  );
});
