import { describe, expect, test } from 'vitest';
import { post } from '../support/client';
import { type Backend, servedSchema } from '../support/served';

export function describeMigrations(backend: () => Backend) {
  describe('a migration while serving', () => {
    const api = servedSchema(
      backend,
      'm',
      `create type size as enum ('small');
      create table items (id integer primary key, price numeric(10, 4), weight real, size size not null default 'small');
      insert into items values (1, 1)`,
    );
    const patch = (fields: string) => `mutation { updateMItem(id: 1, patch: { ${fields} }) { id } }`;
    const stored = async (column: string) =>
      (await api().sql(`select ${column}::text as value from m.items`))[0].value;
    const version = async () =>
      (await post(api().endpoint, '{"query":"{__typename}"}')).headers.get('graphdeck-schema');

    test('is noticed with no request to prompt it, and changes the schema’s version', async () => {
      const before = await version();
      await api().sql('alter table m.items add column note text');
      await expect.poll(version, { timeout: 20_000 }).not.toBe(before);
    });

    test('is in the very next introspection, and can be queried at once', async () => {
      await api().sql('alter table m.items add column colour text');
      expect((await api().get('{ __type(name: "MItem") { fields { name } } }')).fields).toContainEqual({
        name: 'colour',
      });
      await api().sql("alter table m.items add column shape text default 'round'");
      expect(await api().get('{ mItem(id: 1) { shape } }')).toEqual({ shape: 'round' });
    });

    test('that narrows a column lets no write be rounded, and one that widens it refuses none', async () => {
      await api().get(patch('price: 1.2345'));
      await api().sql('alter table m.items alter price type numeric(10, 2)');
      expect((await api().failure(patch('price: 1.2399'))).message).toContain('keeps 2 decimal places');
      expect(await stored('price')).toBe('1.23');

      await api().sql('alter table m.items alter price type numeric(10, 4)');
      await api().get(patch('price: 1.2399'));
      expect(await stored('price')).toBe('1.2399');
    });

    test('does not leave a statement prepared for the type that a column had', async () => {
      await api().get(patch('weight: 0.5'));
      await api().sql('alter table m.items alter weight type double precision');
      await api().get(patch('weight: 0.1'));
      expect(await stored('weight')).toBe('0.1');
    });

    test('that adds a label fails no read', async () => {
      await api().sql("alter type m.size add value 'large'");
      await api().sql("update m.items set size = 'large'");
      expect(await api().get('{ mItems { nodes { size } } }')).toEqual({ nodes: [{ size: 'LARGE' }] });
    });

    test('that adds NOT NULL … NOT VALID leaves the older nulls readable', async ({ skip }) => {
      const [{ version }] = await api().sql("select current_setting('server_version_num')::int as version");
      skip(version < 180_000, 'It came with PostgreSQL 18.');
      await api().sql(
        'create table m.tags (id integer primary key, label text); insert into m.tags values (1, null)',
      );
      await api().sql('alter table m.tags add constraint labelled not null label not valid');
      expect(await api().get('{ mTags { nodes { label } } }')).toEqual({ nodes: [{ label: null }] });
      expect((await api().failure('mutation { createMTag(input: { id: 2 }) { id } }')).message).toContain(
        'label',
      );
    });

    test('never makes a write that has committed run again', async () => {
      await api().sql('create table m.visits (id serial primary key)');
      await api().get('{ mVisits { totalCount } }');
      await api().sql('alter table m.items alter price type numeric(10, 1)');
      const both =
        'mutation { createMVisit(input: {}) { id } updateMItem(id: 1, patch: { price: 1.25 }) { id } }';
      await api().failure(both);
      expect([await api().sql('select id from m.visits'), await stored('price')]).toEqual([
        [{ id: 1 }],
        '1.2',
      ]);
    });
  });
}
