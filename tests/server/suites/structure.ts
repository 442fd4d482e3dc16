import { buildClientSchema, getIntrospectionQuery, printType, validateSchema } from 'graphql';
import { beforeAll, describe, expect, test } from 'vitest';
import { ask } from '../support/client';
import type { Served } from '../support/served';

export function describeStructure(api: () => Served) {
  describe('an awkward schema', () => {
    let schema: ReturnType<typeof buildClientSchema>;
    const fieldsOf = (type: string) => Object.keys(schema.getType(type).getFields());

    beforeAll(async () => {
      schema = buildClientSchema((await ask(api().endpoint, getIntrospectionQuery())).data);
    });

    test('becomes a valid GraphQL schema', () => {
      expect(validateSchema(schema)).toEqual([]);
    });

    test('names each relation from both of its ends', () => {
      expect(fieldsOf('Letter')).toEqual([
        'id',
        'senderId',
        'recipient',
        'subject',
        'sender',
        'recipientPerson',
      ]);
      expect(fieldsOf('Person').slice(7).sort()).toEqual([
        'billingInvoices',
        'boss',
        'lettersByRecipientPerson',
        'lettersBySender',
        'memberships',
        'passport',
        'peopleByBoss',
        'scores',
      ]);
    });

    test('turns comments into descriptions', () => {
      expect(schema.getType('Person').description).toBe('Everyone on the payroll.');
      expect(printType(schema.getType('Person'))).toContain('"""In whole years."""\n  age: Int');
    });

    test('asks only for what the database cannot supply, and takes nothing it generates', () => {
      expect(fieldsOf('PersonCreateInput')).toEqual(['name', 'nickname', 'email', 'age', 'bossId']);
      expect(printType(schema.getType('LetterCreateInput'))).toContain('id: Int\n  senderId: Int!\n');
      expect(fieldsOf('LetterPatch')).toEqual(['senderId', 'recipient', 'subject']);
    });

    test('serves names with spaces, accents, quotes and reserved words, and those that collide', async () => {
      const fields = 'line select prenom u540dU524d _2nd userName userName_2 and_2 sayHi constructor';
      const row = await api().get(`{ orderDetail_2(line: 1) { ${fields} } }`);
      expect(Object.values(row)).toEqual([1, 's', 'p', 'n', '2', 'snake', 'camel', 'a', 'quoted', 'c']);

      const update =
        'mutation($patch: OrderDetail_2Patch!) { updateOrderDetail_2(line: 1, patch: $patch) { line } }';
      await api().get(update, { patch: { sayHi: "'; drop table log; --" } });
      expect(
        await api().sql('select "say ""hi""; --" as said, constructor as kept from "Order Details"'),
      ).toEqual([{ said: "'; drop table log; --", kept: 'c' }]);
    });

    test('gives enum labels distinct, valid names', () => {
      const names = schema
        .getType('Mood')
        .getValues()
        .map(({ name }) => name);
      expect(names).toEqual(['HAPPY', 'so_SPACE_so', 'So_DASH_So', '_1ST', 'NULL']);
    });

    test('follows composite keys across schemas', async () => {
      expect(
        await api().get('{ billingPayments { nodes { billingInvoice { year person { name } } } } }'),
      ).toEqual({
        nodes: [{ billingInvoice: { year: 2031, person: { name: 'Bo' } } }, { billingInvoice: null }],
      });
    });

    test('goes through a join table', async () => {
      const query =
        '{ person(id: 1) { memberships { nodes { team { code memberships { totalCount } } } } } }';
      expect((await api().get(query)).memberships.nodes).toEqual([
        { team: { code: 'a "b", \\c', memberships: { totalCount: 1 } } },
        { team: { code: 'red', memberships: { totalCount: 2 } } },
      ]);
    });

    test('serves a partitioned table as one', async () => {
      expect(await api().get('{ readings { nodes { value } } }')).toEqual({
        nodes: [{ value: 10 }, { value: 11 }],
      });
      expect(schema.getType('Readings2030')).toBeUndefined();
    });

    test('serves views, and writes to none', async () => {
      expect(await api().get('{ adults(filter: { age: { gt: 40 } }) { nodes { name } } }')).toEqual({
        nodes: [{ name: 'Ada' }],
      });
      expect(await api().get('{ headcounts { nodes { total } } }')).toEqual({ nodes: [{ total: '4' }] });
      expect(fieldsOf('Mutation').filter((name) => /Adult|Headcount/.test(name))).toEqual([]);
    });

    test('updates and deletes only where there is a key, which a unique column can be', () => {
      expect(fieldsOf('Mutation').filter((name) => /^[a-z]+(Log|Slug|Sheep)$/.test(name))).toEqual([
        'createLog',
        'createSheep',
        'deleteSheep',
        'createSlug',
        'updateSlug',
        'deleteSlug',
      ]);
      expect(fieldsOf('Query')).toEqual(expect.arrayContaining(['sheep', 'sheepList']));
    });

    test('finds a row by a binary key', async () => {
      expect(
        await api().get('query($hash: String!) { file(hash: $hash) { __typename hash } }', {
          hash: '\\x00ff',
        }),
      ).toEqual({
        __typename: 'FileRecord',
        hash: '\\x00ff',
      });
    });

    test('says what it left out or renamed, and why', () => {
      expect(api().notes).toEqual(
        expect.arrayContaining([
          'Left out nothing: no columns.',
          'Left out readings_2030, readings_2031: partitions are served through their parent.',
          'Left out double_it: functions are not served.',
          'Order Details is served as OrderDetail_2: its name was taken.',
          'Order Details.userName is served as userName_2: its name was taken.',
          'Rows of log cannot be fetched singly, updated or deleted: it has no key.',
        ]),
      );
    });
  });
}
