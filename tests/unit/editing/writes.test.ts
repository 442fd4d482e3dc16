import { describe, expect, it, vi } from 'vitest';
import { deleteRecord } from '@/lib/editing/deleteRecord';
import { reorder } from '@/lib/editing/reorder';
import { createAgain, undoUpdate } from '@/lib/editing/takeBack';
import { updateRecord } from '@/lib/editing/updateRecord';
import { inferModel } from '@/lib/model/infer';
import { readOutcome } from '@/lib/operations/readOutcome';
import { resultsOf } from '@/lib/transport/resultsOf';
import { startNotesApi } from '../../support/notesApi';
import { sendTo } from '../../support/sendTo';
import { forThisTest } from '../../support/servers';

/** A writer on the notes API whose user says yes to everything, unless `user` says otherwise. */
async function setUp(notes?: object[], user = {}) {
  const api = await forThisTest(startNotesApi(notes));
  const model = inferModel(api.schema);
  const execute = resultsOf(sendTo(api.endpoint));
  const writer = {
    model,
    execute,
    isProduction: false,
    send: vi.fn(async (plan) => readOutcome(plan, await execute(plan.operation))),
    confirm: vi.fn(async () => true),
    proceedDespite: vi.fn(async () => true),
    resolveConflicts: vi.fn(async () => null),
    ...user,
  };
  const [collection] = model.collections;
  const opened = { ...api.notes[0] };
  const update = (changes) => updateRecord(writer, { resource: collection, opened, changes });
  return {
    api,
    writer,
    collection,
    opened,
    update,
    sent: () => api.mutations().map(({ variables }) => variables),
  };
}

describe('an update', () => {
  it('sends only the key and its own field when someone else has changed another', async () => {
    const { api, update, sent, writer } = await setUp();
    api.notes[0].body = 'Theirs';
    expect((await update({ title: 'Mine' })).status).toBe('written');
    expect(sent()).toEqual([{ id: 1, patch: { title: 'Mine' } }]);
    expect(writer.resolveConflicts).not.toHaveBeenCalled();
  });

  it.each([
    [null, []],
    [[], [{ body: 'B' }]],
    [['title'], [{ title: 'Mine', body: 'B' }]],
  ])(
    'shows both values of a field that changed meanwhile, and follows the choice %j',
    async (choice, patches) => {
      const { api, update, sent, writer } = await setUp(undefined, {
        resolveConflicts: vi.fn(async () => choice),
      });
      api.notes[0].title = 'Theirs';
      await update({ title: 'Mine', body: 'B' });
      expect(writer.resolveConflicts.mock.calls[0][1]).toEqual([
        { field: 'title', opened: 'First', theirs: 'Theirs', mine: 'Mine' },
      ]);
      expect(sent().map(({ patch }) => patch)).toEqual(patches);
    },
  );

  it('looks again after a production confirmation, as the user may have been slow', async () => {
    const { api, update, sent, writer } = await setUp(undefined, { isProduction: true });
    writer.confirm.mockImplementation(async () => Object.assign(api.notes[0], { title: 'Theirs' }));
    expect((await update({ title: 'Mine' })).status).toBe('cancelled');
    expect([writer.resolveConflicts.mock.calls.length, sent()]).toEqual([1, []]);
  });

  it('is not sent to production unconfirmed, nor for a record that is gone', async () => {
    const { api, update, sent } = await setUp(undefined, { isProduction: true, confirm: async () => false });
    expect((await update({ title: 'Mine' })).status).toBe('cancelled');
    api.notes.shift();
    expect((await update({ title: 'Mine' })).failures[0].message).toMatch(/no longer exists/);
    expect(sent()).toEqual([]);
  });

  it('fails at its field when a successful answer reports an error', async () => {
    const { update } = await setUp();
    expect(await update({ title: 'taken' })).toMatchObject({
      status: 'failed',
      failures: [{ field: 'title', message: 'That title is in use' }],
    });
  });
});

it('sends nothing at all to edit or delete a row whose key is null', async () => {
  const { api, writer, collection, opened, update } = await setUp([{ id: null, title: 'Keyless' }]);
  expect([
    (await update({ title: 'Mine' })).status,
    (await deleteRecord(writer, collection, opened)).status,
  ]).toEqual(['failed', 'failed']);
  expect(api.requests).toEqual([]);
});

it('deletes only after asking, and journals the record as it last was', async () => {
  const { api, writer, collection, opened } = await setUp();
  writer.confirm.mockResolvedValueOnce(false);
  await deleteRecord(writer, collection, opened);
  expect(api.notes).toHaveLength(3);

  api.notes[0].body = 'Latest';
  await deleteRecord(writer, collection, opened);
  expect(api.notes.map(({ id }) => id)).toEqual([2, 3]);
  expect(writer.send.mock.calls[0][1]).toMatchObject({
    before: { body: 'Latest' },
    secrets: expect.arrayContaining(['password']),
  });
});

describe('taking a change back', () => {
  const changeOf = (opened, others = {}) => ({
    id: 'c',
    key: { id: 1 },
    before: { ...opened, title: 'Earlier' },
    after: { title: 'First' },
    withheld: [],
    ...others,
  });

  it('restores only what the update wrote', async () => {
    const { writer, collection, opened, sent } = await setUp();
    await undoUpdate(writer, collection, changeOf(opened));
    expect(sent()).toEqual([{ id: 1, patch: { title: 'Earlier' } }]);
  });

  it('refuses when the record has changed since, or the earlier value was withheld', async () => {
    const { api, writer, collection, opened, sent } = await setUp(undefined, {
      proceedDespite: async () => false,
    });
    expect(
      (await undoUpdate(writer, collection, changeOf(opened, { withheld: ['title'] }))).failures[0].message,
    ).toMatch(/Title was not kept/);
    api.notes[0].body = 'Theirs';
    expect((await undoUpdate(writer, collection, changeOf(opened))).status).toBe('cancelled');
    api.notes[0].title = 'Theirs';
    expect((await undoUpdate(writer, collection, changeOf(opened))).failures[0].message).toMatch(
      /changed since, in Title/,
    );
    expect(sent()).toEqual([]);
  });

  it('says that a key was not kept, and not that its record is gone', async () => {
    const { writer, collection, opened, sent } = await setUp();
    const change = changeOf(opened, { key: { id: 'note-••••' }, withheld: ['id'] });
    expect((await undoUpdate(writer, collection, change)).failures[0].message).toMatch(/ID was not kept/);
    expect(sent()).toEqual([]);
  });

  it('creates a deleted record again, saying what will not come back, and never writes a mask', async () => {
    const { writer, collection, opened, sent } = await setUp();
    await createAgain(
      writer,
      collection,
      changeOf(opened, { before: { ...opened, password: '••••', views: 9 }, withheld: ['password'] }),
    );
    expect(writer.proceedDespite.mock.calls[0][0]).toMatch(/not come back as they were: ID, Password, Views/);
    expect(sent()).toEqual([{ input: { title: 'First', body: null, position: null, data: null } }]);
  });
});

describe('reordering', () => {
  async function moved(positions, from, to, isWhole = true) {
    const { api, writer, collection, sent } = await setUp(
      positions.map((position) => ({ title: 'A', position })),
    );
    const { status } = await reorder(writer, collection, 'position', {
      rows: structuredClone(api.notes),
      from,
      to,
      isWhole,
    });
    return { status, writes: sent().length, positions: api.notes.map(({ position }) => position) };
  }

  it('writes only the rows that were passed, and keeps the gaps', async () => {
    expect(await moved([10, 20, 30, 40], 2, 0)).toEqual({
      status: 'written',
      writes: 3,
      positions: [20, 30, 10, 40],
    });
  });

  it('numbers tied rows afresh, but only when it has them all', async () => {
    expect(await moved([0, 0, 0], 0, 1)).toEqual({ status: 'written', writes: 3, positions: [2, 1, 3] });
    expect(await moved([0, 0, 0], 0, 1, false)).toEqual({
      status: 'failed',
      writes: 0,
      positions: [0, 0, 0],
    });
  });
});
