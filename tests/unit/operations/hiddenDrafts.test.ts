import { expect, test } from 'vitest';
import { hidesDrafts } from '@/lib/operations/listSource';
import { listOperation } from '@/lib/operations/loadPage';
import { apiOf } from '@/tests/support/schemas/api';
import { sessionOf } from '@/tests/support/session';

const STATUSES = 'enum Status { AUTO_DRAFT DRAFT PENDING PUBLISH TRASH }';

test('a list that gives only published posts unless asked is asked for the others too', async () => {
  const stored = ['publish', 'draft', 'pending', 'trash'].map((status, id) => ({ id, status }));
  const session = await sessionOf(
    `${STATUSES} type Post { id: ID! status: String } input Where { stati: [Status] status: Status }
     type Query { posts(where: Where): [Post] }`,
    {
      posts: ({ where }) =>
        stored.filter(({ status }) => (where?.stati ?? ['PUBLISH']).includes(status.toUpperCase())),
    },
  );
  expect((await session.exported('posts')).rows.map(({ status }) => status)).toEqual([
    'publish',
    'draft',
    'pending',
  ]);
  const trash = await session.rows('posts', {
    filters: [{ field: 'stati', operator: 'in', value: ['TRASH'] }],
  });
  expect(trash.map(({ row }) => row.status)).toEqual(['trash']);
});

function postsTaking(args: string) {
  return apiOf(`${STATUSES} type Post { id: ID! status: Status } type Query { posts(${args}): [Post] }`);
}

const onlyDrafts = { filters: [{ field: 'status', operator: 'equals', value: 'DRAFT' }] };

test.each([
  ['status: [Status] = [PUBLISH]', { status: ['DRAFT', 'PENDING', 'PUBLISH'] }, { status: ['DRAFT'] }],
  ['includeDrafts: Boolean', { includeDrafts: true }, { includeDrafts: true }],
  ['status: [Status]', {}, { status: ['DRAFT'] }],
])('%s', (args, plain, filtered) => {
  const { model, collection } = postsTaking(args);
  expect(listOperation(model, collection(), {}).variables).toEqual(plain);
  expect(listOperation(model, collection(), onlyDrafts).variables).toEqual(filtered);
  expect(hidesDrafts(model, collection(), {})).toBe(false);
});

test('a list that gives one status at a time says so, until one is chosen', () => {
  const { model, collection } = postsTaking('status: Status = PUBLISH');
  expect(hidesDrafts(model, collection(), {})).toBe(true);
  expect(hidesDrafts(model, collection(), onlyDrafts)).toBe(false);
});
