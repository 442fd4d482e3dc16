import { expect, test } from 'vitest';
import { defaultColumns } from '@/lib/model/lookup';
import { apiOf } from '@/tests/support/schemas/api';

const numbered = (count: number, name: string) => Array.from({ length: count }, (_, index) => name + index);
const declared = (names: string[], type: string) => names.map((name) => `${name}: ${type}`).join(' ');

function columnsOf(fields: string): string[] {
  const { collection } = apiOf(`
    scalar UUID
    type Shelf { id: ID! name: String }
    type Crate { id: ID! weight: Int }
    type Item { ${fields} }
    type Query { items: [Item] shelves: [Shelf] crates: [Crate] }`);
  return defaultColumns(collection('items'));
}

test('a relation with a label shows, however late it is declared', () => {
  const columns = columnsOf(
    `id: ID! name: String ${declared(numbered(12, 'n'), 'Int')} crate: Crate shelf: Shelf`,
  );
  expect(columns).toEqual(['name', 'id', 'shelf', ...numbered(6, 'n')]);
});

test('relations leave room for the row’s own values', () => {
  const columns = columnsOf(
    `id: ID! ${declared(numbered(9, 'n'), 'Int')} ${declared(numbered(9, 's'), 'Shelf')}`,
  );
  expect(columns).toEqual(['id', ...numbered(3, 's'), ...numbered(5, 'n')]);
});

test('a UUID shows only where no label tells the rows apart', () => {
  expect(columnsOf('id: UUID! name: String stock: Int')).toEqual(['name', 'stock']);
  expect(columnsOf('id: UUID! price: Int stock: Int')).toEqual(['id', 'price', 'stock']);
});
