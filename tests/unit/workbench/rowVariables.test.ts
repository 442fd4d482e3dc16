import { buildSchema, getOperationAST, parse } from 'graphql';
import { expect, test } from 'vitest';
import { readSheet } from '@/lib/features/transfer/read/readSheet';
import { declaredVariables } from '@/lib/features/workbench/declaredVariables';
import {
  mapToPlaces,
  placesOf,
  planRows,
  sharedBy,
  variablesFor,
} from '@/lib/features/workbench/rows/rowVariables';
import { stringifyExact } from '@/lib/values/exactJson';

const schema = buildSchema(`
  scalar Decimal scalar Date
  input Refund { amount: Decimal!, dueOn: Date, reason: String, notify: Boolean }
  type Query { a: Int } type Mutation { refund(id: ID!, input: Refund!): Int }`);
const declared = declaredVariables(
  schema,
  getOperationAST(parse('mutation ($id: ID!, $input: Refund!) { refund(id: $id, input: $input) }')),
);
const shared = { id: 'example', input: { amount: 1, reason: 'example', notify: true } };

async function plan(text, answers = {}) {
  const sheet = await readSheet(new TextEncoder().encode(text), ['id', 'amount']);
  const mapping = mapToPlaces(sheet.headers, placesOf(declared));
  const run = planRows({ declared, shared, sheet, mapping, answers });
  return {
    ...run,
    sent: run.tasks.map(({ after }) => stringifyExact(variablesFor(sharedBy(shared, mapping), after))),
  };
}

test.each([
  'id,input.amount,input.dueOn,reason\n007,1234.50,2026-03-31,late\n8,2.25,,\n',
  'Refunds\r\n\r\nID;Amount;Due on;Reason\r\n007;1.234,50;31.03.2026;late\r\n;;;\r\n8;2,25;;\r\n',
])(
  'a row fills the places that its columns name, and an empty cell never falls back to the example: %j',
  async (text) => {
    expect((await plan(text)).sent).toEqual([
      '{"input":{"notify":true,"amount":"1234.50","dueOn":"2026-03-31","reason":"late"},"id":"007"}',
      '{"input":{"notify":true,"amount":"2.25"},"id":"8"}',
    ]);
  },
);

test('refuses a row that the schema would, and asks about one that has two readings', async () => {
  const { refused, notes } = await plan('id,amount,colour\n,1,red\n2,lots,red');
  expect(refused.map(({ reasons }) => reasons[0].column)).toEqual(['$id', 'amount']);
  expect(notes).toEqual([expect.stringContaining('“colour” matches no variable')]);

  const text = 'id,amount,dueOn\n1,1,01/02/2026';
  expect(await plan(text)).toMatchObject({ sent: [], questions: [{ topic: 'dates' }] });
  expect((await plan(text, { dates: 'dmy' })).sent[0]).toContain('2026-02-01');
  await expect(plan('id,input,amount\n1,{},2')).rejects.toThrow('both fill $input');
});
