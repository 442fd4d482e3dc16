import { describe, expect, test } from 'vitest';
import { ask } from '../support/client';
import type { Served } from '../support/served';

export function describeWrites(api: () => Served) {
  describe('writes', () => {
    test('omitted, null and empty are three values', async () => {
      const create = 'mutation($input: PersonCreateInput!) { createPerson(input: $input) { nickname } }';
      for (const input of [{}, { nickname: null }, { nickname: '' }]) {
        await api().get(create, { input: { name: 'Ed', ...input } });
      }
      expect(await api().sql("select nickname, shout from people where name = 'Ed' order by id")).toEqual(
        ['none', null, ''].map((nickname) => ({ nickname, shout: 'ED' })),
      );
    });

    test('an update writes the given fields of one row, and a variable left out is not a null', async () => {
      const mutation = `mutation($subject: String) {
        updateLetter(id: 2, patch: { recipient: null, subject: $subject }) { sender { name } } }`;
      expect(await api().get(mutation)).toEqual({ sender: { name: 'Ada' } });
      expect(await api().sql('select recipient, subject from letters order by id')).toEqual([
        { recipient: 2, subject: 'Hello' },
        { recipient: null, subject: 'Again' },
        { recipient: 1, subject: 'Reply' },
      ]);
    });

    test('an empty patch writes nothing', async () => {
      const version = () => api().sql('select xmin::text from letters where id = 1');
      const before = await version();
      expect(await api().get('mutation { updateLetter(id: 1, patch: {}) { subject } }')).toEqual({
        subject: 'Hello',
      });
      expect(await version()).toEqual(before);
    });

    test.each(['deleteSlug(slug: $slug)', 'updateSlug(slug: $slug, patch: { title: "Hit" })'])(
      '%s misses the row that a key would be changed into',
      async (call) => {
        // Half of a surrogate pair reaches PostgreSQL as the replacement character.
        await api().sql("insert into slugs values ('\ufffd', 'Kept') on conflict do nothing");
        const error = await api().failure(
          `mutation($slug: String!) { ${call} { title } }`,
          '{"slug":"\\ud800"}',
        );
        expect(error.code).toBe('NOT_FOUND');
        expect(await api().sql("delete from slugs where slug = '\ufffd' returning title")).toEqual([
          { title: 'Kept' },
        ]);
      },
    );

    test('a delete takes the whole of a composite key', async () => {
      expect((await api().failure('mutation { deleteReading(id: 1) { value } }')).message).toContain('"day"');
      expect(await api().get('mutation { deleteReading(id: 1, day: "2031-05-01") { value } }')).toEqual({
        value: 11,
      });
      expect(await api().sql('select value from readings')).toEqual([{ value: 10 }]);
    });

    test('a row can be made of defaults alone', async () => {
      expect(await api().get('mutation { createSheep { id } }')).toEqual({ id: 1 });
    });

    test.each([
      'updateLetter(id: 99, patch: { subject: "x" })',
      'updateLetter(id: 99, patch: {})',
      'deleteLetter(id: 99)',
    ])('%s says that there is no such row', async (field) => {
      expect((await api().failure(`mutation { ${field} { id } }`)).code).toBe('NOT_FOUND');
    });

    test('a key that matches two rows changes neither', async () => {
      const { message } = await api().failure(
        'mutation { updateVehicle(id: 1, patch: { colour: "green" }) { id } }',
      );
      expect(message).toBe('2 rows have this key, so nothing was written.');
      expect(await api().sql('select colour from vehicles order by colour')).toEqual([
        { colour: 'blue' },
        { colour: 'red' },
      ]);
    });

    test('a failed mutation does not hide that the one before it was committed', async () => {
      const field = 'createTeam(input: { code: "twice" }) { code }';
      const { data, errors } = await ask(api().endpoint, `mutation { a: ${field} b: ${field} }`);
      expect(data).toEqual({ a: { code: 'twice' }, b: null });
      expect(errors).toMatchObject([{ path: ['b'] }]);
    });

    test.each([
      ['updatePerson(id: 2, patch: { name: null })', 'NOT_NULL_VIOLATION', 'name', 'name must have a value.'],
      [
        'updatePerson(id: 2, patch: { email: "ada@example.com" })',
        'UNIQUE_VIOLATION',
        'email',
        'Another record already has this email.',
      ],
      [
        'updatePerson(id: 2, patch: { age: -1 })',
        'CHECK_VIOLATION',
        'age',
        'age breaks the rule "age_is_not_negative".',
      ],
      [
        'updatePerson(id: 2, patch: { bossId: 99 })',
        'FOREIGN_KEY_VIOLATION',
        'bossId',
        'bossId refers to a record that does not exist.',
      ],
      [
        'updateLetter(id: 1, patch: { recipient: 99 })',
        'FOREIGN_KEY_VIOLATION',
        'recipient',
        'does not exist',
      ],
      [
        'updatePerson(id: 2, patch: { name: "Far too long a name", age: 1 })',
        'BAD_USER_INPUT',
        'name',
        'too long',
      ],
      ['updatePerson(id: 2, patch: { name: "Bo", age: 40000 })', 'BAD_USER_INPUT', 'age', 'out of range'],
      ['updatePerson(id: 2, patch: { name: "Bo", email: "a\\u0000" })', 'BAD_USER_INPUT', 'email', '0x00'],
      [
        'createSample(input: { id: 5, words: ["a"], share: 101 })',
        'CHECK_VIOLATION',
        'share',
        'percent_check',
      ],
      ['createSample(input: { id: 5, day: "2031-02-30" })', 'BAD_USER_INPUT', 'day', 'out of range'],
      ['createSample(input: { id: 5, price: 1e9 })', 'BAD_USER_INPUT', 'price', 'overflow'],
      ['createReading(input: { id: 1, day: "2030-05-01" })', 'UNIQUE_VIOLATION', 'id', 'this id and day'],
      [
        'updateBillingPayment(id: 1, patch: { number: 9 })',
        'FOREIGN_KEY_VIOLATION',
        'number',
        'does not exist',
      ],
      [
        'createBooking(input: { during: "[4,6)" })',
        'EXCLUSION_VIOLATION',
        'during',
        'conflicts with another',
      ],
      ['deletePerson(id: 1)', 'FOREIGN_KEY_VIOLATION', undefined, 'still refer to this Person'],
      [
        'deleteTeam(code: "red")',
        'FOREIGN_KEY_VIOLATION',
        undefined,
        'Records in memberships still refer to this Team.',
      ],
      [
        'updateTeam(code: "red", patch: { code: "pink" })',
        'FOREIGN_KEY_VIOLATION',
        undefined,
        'still refer to this Team',
      ],
    ])('%s is a %s at %s', async (mutation, code, field, message) => {
      const failure = await api().failure(`mutation { ${mutation} { __typename } }`);
      expect([failure.code, failure.field, failure.message]).toEqual([
        code,
        field,
        expect.stringContaining(message),
      ]);
    });

    test('a unique index on an expression is traced to its field', async () => {
      await api().sql("update people set nickname = '@ada' where id = 1");
      const failure = await api().failure(
        'mutation { updatePerson(id: 2, patch: { nickname: "@ADA" }) { id } }',
      );
      expect(failure).toMatchObject({
        code: 'UNIQUE_VIOLATION',
        field: 'nickname',
        constraint: 'one_nickname_each',
      });
    });

    test('a query cannot write, even through a view that tries to', async () => {
      expect(await api().failure('{ visitNumbers { nodes { number } } }')).toMatchObject({
        code: 'FORBIDDEN',
        message: expect.stringContaining('read-only transaction'),
      });
    });
  });
}
