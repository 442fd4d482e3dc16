import fc from 'fast-check';
import { assertEnumValueName } from 'graphql';
import { describe, expect, test } from 'vitest';
import { nameLabels } from '@/server/catalog/enumNames';
import { runGraphdeck } from '@/tests/support/runCommand';
import { type Backend, servedSchema } from '../support/served';

export function describeNames(backend: () => Backend) {
  describe('names', () => {
    const api = servedSchema(
      backend,
      'n',
      `create type blood as enum ('A+', 'A-', 'a b', 'a-b');
      create table donors (id serial primary key, blood blood);
      create table charges (id integer primary key);
      create table "User" (id integer primary key, older text)`,
    );
    const fieldsOf = async (type: string) => {
      const found = await api().get(`{ __type(name: "${type}") { fields { name } inputFields { name } } }`);
      return (found.fields ?? found.inputFields).map(({ name }) => name);
    };

    test('of labels say what they mean, and an import stores the label that its file has', async () => {
      const { enumValues } = await api().get('{ __type(name: "NBlood") { enumValues { name } } }');
      expect(enumValues.map(({ name }) => name)).toEqual(['A_PLUS', 'A_MINUS', 'a_SPACE_b', 'a_DASH_b']);

      const input = 'blood\nA-\nA+\na-\na-b\na b\nA_MINUS\n';
      const args = ['import', api().endpoint, 'nDonors', '-', '--yes'];
      expect(await runGraphdeck(args, { input }).exited).toMatchObject({ status: 0 });
      const rows = await api().sql('select blood::text from n.donors');
      expect(rows.map(({ blood }) => blood).sort()).toEqual(['A+', 'A-', 'A-', 'A-', 'a b', 'a-b']);
    });

    test('of labels are valid and distinct, and none passes to another label as labels are added', () => {
      const label = fc.string({ unit: fc.constantFrom(...'aA1+-_ .é😀'), maxLength: 3 });
      fc.assert(
        fc.property(fc.uniqueArray(label, { maxLength: 30, size: 'max' }), fc.nat(30), (labels, kept) => {
          const [before, after] = [nameLabels(labels.slice(0, kept)), nameLabels(labels.toReversed())];
          expect([...after.keys()].map(assertEnumValueName)).toHaveLength(labels.length);
          for (const [name, meant] of before) expect(after.get(name) ?? meant).toBe(meant);
        }),
        { seed: 1, numRuns: 300 },
      );
    });

    test('of tables win over those of helper types', async () => {
      await api().sql('create table n.charge_filters (id integer primary key, rule text)');
      expect(await fieldsOf('Query')).toEqual(expect.arrayContaining(['nCharges', 'nChargeFilters']));
      expect(await fieldsOf('NChargeFilter')).toEqual(['id', 'rule']);
      expect(await fieldsOf('NCharge_Filter')).toEqual(['id', 'and', 'or', 'not']);
    });

    test('stay with the older table, unless a comment chooses them', async () => {
      await api().sql('create table n.users (id integer primary key, newer text)');
      expect([await fieldsOf('NUser'), await fieldsOf('NUser_2')]).toEqual([
        ['id', 'older'],
        ['id', 'newer'],
      ]);
      await api().sql("comment on table n.users is '@graphdeck-name members'");
      expect([await fieldsOf('NUser'), await fieldsOf('Member')]).toEqual([
        ['id', 'older'],
        ['id', 'newer'],
      ]);
    });
  });
}
