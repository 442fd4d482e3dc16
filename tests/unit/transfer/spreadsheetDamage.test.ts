import { describe, expect, test } from 'vitest';
import { sessionOf } from '@/tests/support/session';
import { thingsApi } from './things';

const fileWith = (field, cell) => `id\t${field}\tcount\n1\t${cell}\t2`;

describe('what a spreadsheet makes of a stored value', () => {
  test.each([
    ['name', '01307', '1307'],
    ['name', '1.10', '1.1'],
    ['name', '1.10', '1,1'],
    ['name', '+4930123', '4930123'],
    ['name', '1,000', '1000'],
    ['name', '12e3', '1.20E+04'],
    ['name', '4006381333931', '4.00638E+12'],
    ['name', 'true', 'TRUE'],
    ['name', '10%', '10.00%'],
    ['name', '10%', '0.1'],
    ['name', '1/2', '01/02/26'],
    ['name', '2031-03-04', '03/04/2031'],
    ['name', 'MARCH1', '1-Mar'],
    ['name', '14:30', '02:30:00 PM'],
    ['serial', '9007199254740993', '9007199254740990'],
    ['serial', '9007199254740993', '9.00719925474099E+015'],
    ['price', '123456789012.50', '1.23457E+11'],
    ['price', '0.12345678901234', '0.123456789'],
    ['bornOn', '1931-03-24', '3/24/31'],
    ['seenAt', '2031-03-24T10:20:37.123Z', '3/24/2031 10:20'],
  ])(
    'leaves the %s %s as it is for %s, with a note, and writes the real edit',
    async (field, stored, cell) => {
      const run = await thingsApi([{ id: '1', [field]: stored, count: 1 }]).dryRun(fileWith(field, cell));
      expect(run.tasks.map(({ after }) => after)).toEqual([{ count: 2 }]);
      expect(run.notes).toEqual([expect.stringContaining(`${cell} for ${stored} in row 2`)]);
    },
  );

  test.each([
    ['name', '1307', '01307'],
    ['name', '1.1', '1.10'],
    ['name', '01307', '1308'],
    ['name', 'TRUE', 'true'],
    ['price', '19.996', '20'],
    ['price', '0.12345', '0.12'],
    ['seenAt', '2031-03-24T10:20:37Z', '2031-03-24T10:20:00Z'],
  ])('is not the %s %s changed to %s', async (field, stored, cell) => {
    const run = await thingsApi([{ id: '1', [field]: stored, count: 2 }]).dryRun(fileWith(field, cell));
    expect(run.tasks.map(({ after }) => after)).toEqual([{ [field]: cell }]);
  });

  test('is written if the user insists, or the file is JSON', async () => {
    const api = thingsApi([{ id: '1', name: '01307' }]);
    const runs = [
      await api.dryRun('id,name\n1,1307', {}, { isLiteral: true }),
      await api.dryRun('[{"id":"1","name":"1307"}]'),
    ];
    expect(runs.map(({ tasks }) => tasks[0].after)).toEqual([{ name: '1307' }, { name: '1307' }]);
  });
});

describe('a key that a spreadsheet may have changed', () => {
  const SDL = `
    type Town { id: ID!, name: String }
    input TownInput { id: ID!, name: String }
    input TownPatch { name: String }
    type Query { towns: [Town!]!, town(id: ID!): Town }
    type Mutation { createTown(input: TownInput!): Town, updateTown(id: ID!, patch: TownPatch!): Town }`;

  async function dryRun(ids, file, options = {}) {
    const towns = ids.map((id) => ({ id, name: 'Old' }));
    const session = await sessionOf(SDL, { towns, town: ({ id }) => towns.find((town) => town.id === id) });
    const { tasks, unchanged, refused } = await session.dryRun('towns', `id,name\n${file}`, {}, options);
    return [
      ...tasks.map(({ kind, key }) => `${kind} ${key.id}`),
      ...Array(unchanged).fill('unchanged'),
      ...refused.map(({ reasons }) => reasons[0].message),
    ];
  }
  const REFUSAL = expect.stringContaining('what a spreadsheet made of 01581');

  test.each([
    [['01581'], '1581,Old', ['unchanged']],
    [['01581'], '1581,New', [REFUSAL]],
    [['01581', '1581'], '1581,New', [REFUSAL]],
    [['01581', '1581'], '01581,Old\n1581,New', ['update 1581', 'unchanged']],
    [['01581'], '1582,New', ['create 1582']],
    [['2031-03-04'], '3/4/2031,Old', ['unchanged']],
  ])('among %j, in %j', async (ids, file, verdicts) => {
    expect(await dryRun(ids, file)).toEqual(verdicts);
  });

  test('makes a record if the user insists', async () => {
    expect(await dryRun(['01581'], '1581,New', { isLiteral: true })).toEqual(['create 1581']);
  });
});
