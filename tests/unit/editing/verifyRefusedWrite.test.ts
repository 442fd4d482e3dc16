import { expect, it } from 'vitest';
import { previewBulk } from '@/lib/features/transfer/bulk/bulkTasks';
import { planCreate } from '@/lib/operations/planWrite';
import { verifyRefusedWrite } from '@/lib/session/writes/verifyRefusedWrite';
import { accepted, apiOf } from '@/tests/support/schemas/api';
import { thingsApi } from '../transfer/things';

const REFUSAL = { errors: [{ message: 'No' }] };
const WRITES = [
  [{ kind: 'update', values: { count: 9 } }, 'the record has the new values now'],
  [{ kind: 'delete' }, 'the record is gone now'],
];

/** The outcome of a write that the server refuses, having carried it out or not. */
async function refused(write, isCarriedOut: boolean) {
  const api = thingsApi([{ id: '1', name: 'a', count: 0 }]);
  const { tasks } = await previewBulk(api.site, { view: { columns: ['name'] } }, write);
  const send = (plan, onSending) =>
    (isCarriedOut ? api.send(plan, onSending) : onSending()).then(() => REFUSAL);
  return (await api.run(tasks, { send })).get(0);
}

it.each(WRITES)('does not call %j failed when %s', async (write, sign) => {
  expect(await refused(write, true)).toMatchObject({
    status: 'unknown',
    message: expect.stringContaining(`“No”, yet ${sign}`),
  });
});

it.each(WRITES)('believes the refusal of %j when the record is as it was', async (write) => {
  expect(await refused(write, false)).toMatchObject({ status: 'failed', message: 'No' });
});

it('believes the refusal of a create whose key, being no UUID, someone else may have taken', async () => {
  const api = thingsApi();
  const { tasks } = await api.dryRun('id,name\n1,mine');
  const send = (plan, onSending) => api.send(plan, onSending).then(() => REFUSAL);
  expect((await api.run(tasks, { send })).get(0)).toMatchObject({ status: 'failed', message: 'No' });
});

it.each([
  ['its own', 'id', expect.stringContaining('yet a record with this key is there now')],
  ['another record’s', 'userId', undefined],
])('doubts the refusal of a create only if its UUID key is new (%s)', async (_whose, key, doubt) => {
  const values = { [key]: '6f1c2a9e-3b7d-4c58-9a10-2e4d6b8f0c13' };
  const api = apiOf(
    `scalar UUID type User { id: UUID! } type Profile { ${key}: UUID! user: User bio: String }
     type Query { users: [User] profiles: [Profile] profile(${key}: UUID!): Profile }
     type Mutation { createProfile(${key}: UUID!, bio: String): Profile }`,
    { profile: values },
  );
  const resource = api.collection('profiles');
  const plan = accepted(planCreate(resource, {}, values));
  expect(plan.address.key).toEqual(values);
  expect(await verifyRefusedWrite(api, { plan, before: null }, 'No', async () => [])).toEqual(doubt);
});
