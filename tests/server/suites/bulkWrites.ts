import { beforeEach, describe, expect, test } from 'vitest';
import { type Backend, servedSchema } from '../support/served';

export function describeBulkWrites(backend: () => Backend) {
  describe('many rows in one mutation', () => {
    const api = servedSchema(
      backend,
      'b',
      `create table parts (id serial primary key, name varchar(5) not null unique, note text default 'none',
        price numeric(5, 2) check (price >= 0), parent_id integer references parts,
        twin_id integer references parts deferrable initially deferred, made timestamptz default clock_timestamp());
      create function guard() returns trigger language plpgsql as $$ begin
        if new.name = 'raise' then raise 'Not that name'; end if;
        return case when new.name is distinct from 'skip' then new end; end $$;
      create trigger guard before insert or update on parts for each row execute function guard()`,
    );
    const stored = () => api().sql('select id, name, note from b.parts order by id');
    const BEFORE = [
      { id: 1, name: 'a', note: 'first' },
      { id: 2, name: 'b', note: 'second' },
    ];
    beforeEach(() =>
      api().sql(
        "truncate b.parts restart identity; insert into b.parts (name, note) values ('a', 'first'), ('b', 'second')",
      ),
    );

    test('are created in their order, each with its own defaults', async () => {
      const rows = '[{ name: "c" }, { name: "d" }, { name: "e", note: null }, { name: "f", parentId: 3 }]';
      expect(
        await api().get(`mutation { createManyBParts(rows: ${rows}) { id note parent { name } } }`),
      ).toEqual([
        { id: 3, note: 'none', parent: null },
        { id: 4, note: 'none', parent: null },
        { id: 5, note: null, parent: null },
        { id: 6, note: 'none', parent: { name: 'c' } },
      ]);
    });

    test('are updated by their keys, and only in the fields given', async () => {
      const rows = '[{ id: 2, patch: { name: "y" } }, { id: 1, patch: { name: "x" } }]';
      expect(await api().get(`mutation { updateManyBParts(rows: ${rows}) { id } }`)).toEqual([
        { id: 2 },
        { id: 1 },
      ]);
      expect(await stored()).toEqual([
        { ...BEFORE[0], name: 'x' },
        { ...BEFORE[1], name: 'y' },
      ]);
    });

    test('are upserted, and one that exists needs no required field', async () => {
      const rows = '[{ id: 9, name: "new" }, { id: 1, note: "mended", parentId: 9 }, { id: 2 }]';
      expect(await api().get(`mutation { upsertManyBParts(rows: ${rows}) { id } }`)).toEqual([
        { id: 9 },
        { id: 1 },
        { id: 2 },
      ]);
      expect(await stored()).toEqual([
        { ...BEFORE[0], note: 'mended' },
        BEFORE[1],
        { id: 9, name: 'new', note: 'none' },
      ]);
    });

    test('may be none', async () => {
      expect(await api().get('mutation { createManyBParts(rows: []) { id } }')).toEqual([]);
    });

    test.each([
      ['createMany', '{ name: "c" }, { name: "c" }, { name: "d" }', 'UNIQUE_VIOLATION', 'name'],
      ['createMany', '{ name: "c" }, { name: "too long" }', 'BAD_USER_INPUT', 'name'],
      ['createMany', '{ name: "c", price: 1 }, { name: "d", price: 1.005 }', 'BAD_USER_INPUT', 'price'],
      ['createMany', '{ name: "c", price: 1 }, { name: "d", price: 1000 }', 'BAD_USER_INPUT', 'price'],
      ['createMany', '{ name: "c", price: 1 }, { name: "d", price: -1 }', 'CHECK_VIOLATION', 'price'],
      [
        'createMany',
        '{ name: "c", twinId: 1 }, { name: "d", twinId: 99 }',
        'FOREIGN_KEY_VIOLATION',
        'twinId',
      ],
      [
        'createMany',
        '{ id: 5, name: "c", parentId: 7 }, { id: 6, name: "d", parentId: 99 }, { id: 7, name: "e", parentId: 1 }',
        'FOREIGN_KEY_VIOLATION',
        'parentId',
      ],
      ['createMany', '{ name: "c" }, { name: "raise" }', 'DATABASE_ERROR', undefined],
      ['createMany', '{ name: "c" }, { name: "skip" }, { name: "d" }', 'DATABASE_ERROR', undefined],
      [
        'updateMany',
        '{ id: 1, patch: { note: "x" } }, { id: 99, patch: { note: "x" } }',
        'NOT_FOUND',
        undefined,
      ],
      [
        'updateMany',
        '{ id: 1, patch: { note: "x" } }, { id: 1, patch: { note: "y" } }',
        'BAD_USER_INPUT',
        undefined,
      ],
      [
        'updateMany',
        '{ id: 1, patch: { name: "x" } }, { id: 2, patch: { name: null } }',
        'NOT_NULL_VIOLATION',
        'name',
      ],
      ['upsertMany', '{ id: 1, note: "x" }, { id: 9, note: "x" }', 'NOT_NULL_VIOLATION', 'name'],
    ])('%s of %s names its second row, and writes none', async (verb, rows, code, field) => {
      const failure = await api().failure(`mutation { ${verb}BParts(rows: [${rows}]) { id } }`);
      expect([failure.code, failure.field, failure.index]).toEqual([code, field, 1]);
      expect(failure.message).toMatch(/^Row 2: /);
      expect(await stored()).toEqual(BEFORE);
    });

    test('are refused past the limit', async () => {
      const rows = Array.from({ length: 10_001 }, (_, index) => ({ name: `${index}` }));
      const create = 'mutation($rows: [BPartCreateInput!]!) { createManyBParts(rows: $rows) { id } }';
      expect((await api().failure(create, { rows })).code).toBe('LIMIT_EXCEEDED');
      expect(await api().get(create, { rows: rows.slice(1) })).toHaveLength(10_000);
    });
  });
}
