import { describe, expect, it, vi } from 'vitest';
import { copyOfChange } from '@/lib/features/editing/createRecord';
import { deleteRecord } from '@/lib/features/editing/deleteRecord';
import { reorder } from '@/lib/features/editing/reorder';
import { undoChange } from '@/lib/features/editing/undoChange';
import { updateRecord } from '@/lib/features/editing/updateRecord';
import { subjectOf } from '@/lib/features/editing/writer';
import { addressOf } from '@/lib/operations/address';
import { startNotesApi } from '../../support/notesApi';
import { at } from '../../support/schemas/api';
import { forThisTest } from '../../support/servers';
import { openSession } from '../../support/session';

/** A writer on the notes API whose user says yes to everything, unless `user` says otherwise. */
async function setUp(notes?: object[], { isProduction: production = false, ...user } = {}) {
  const api = await forThisTest(startNotesApi(notes));
  const { writer, changes } = await openSession(api.schema, fetch, {
    user,
    host: { endpoint: api.endpoint, production },
  });
  const [collection] = writer.model.collections;
  const opened = { ...api.notes[0] };
  const { address } = at(collection, opened);
  const update = (changes) => updateRecord(writer, { address, opened, changes });
  return {
    api,
    writer,
    changes,
    address,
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

it('has no address for a row whose key is null, and sends nothing at all for one that is made up', async () => {
  const { api, writer, collection, address, opened, update } = await setUp([{ id: null, title: 'Keyless' }]);
  expect(addressOf(collection, opened, {})).toBeNull();
  await expect(update({ title: 'Mine' })).rejects.toThrow('no complete key');
  await expect(deleteRecord(writer, address)).rejects.toThrow('no complete key');
  expect(api.requests).toEqual([]);
});

it('deletes only after asking, and journals the record as it last was', async () => {
  const { api, writer, address, changes } = await setUp();
  writer.confirm.mockResolvedValueOnce(false);
  await deleteRecord(writer, address);
  expect(api.notes).toHaveLength(3);

  api.notes[0].body = 'Latest';
  await deleteRecord(writer, address);
  expect(api.notes.map(({ id }) => id)).toEqual([2, 3]);
  expect(await changes()).toMatchObject([{ kind: 'delete', before: { body: 'Latest' } }]);
  expect(subjectOf(writer.model.collections[0], null).secrets).toContain('password');
});

describe('taking a change back', () => {
  const changeOf = (opened, others = {}) => ({
    id: 'c',
    kind: 'update',
    resourceId: 'notes',
    key: { id: 1 },
    before: { ...opened, title: 'Earlier' },
    after: { title: 'First' },
    withheld: [],
    ...others,
  });

  it('restores only what the update wrote', async () => {
    const { writer, opened, sent } = await setUp();
    await undoChange(writer, changeOf(opened));
    expect(sent()).toEqual([{ id: 1, patch: { title: 'Earlier' } }]);
  });

  it('refuses when the record has changed since, or the earlier value was withheld', async () => {
    const { api, writer, opened, sent } = await setUp(undefined, {
      proceedDespite: async () => false,
    });
    expect((await undoChange(writer, changeOf(opened, { withheld: ['title'] }))).failures[0].message).toMatch(
      /Title was not kept/,
    );
    api.notes[0].body = 'Theirs';
    expect((await undoChange(writer, changeOf(opened))).status).toBe('cancelled');
    api.notes[0].title = 'Theirs';
    expect((await undoChange(writer, changeOf(opened))).failures[0].message).toMatch(
      /changed since, in Title/,
    );
    expect(sent()).toEqual([]);
  });

  it('says that a key was not kept, and not that its record is gone', async () => {
    const { writer, opened, sent } = await setUp();
    const change = changeOf(opened, { key: { id: 'note-••••' }, withheld: ['id'] });
    expect((await undoChange(writer, change)).failures[0].message).toMatch(/ID was not kept/);
    expect(sent()).toEqual([]);
  });

  it('copies a deleted record, saying what will not come back, and never takes a mask for a value', async () => {
    const { writer, opened } = await setUp();
    const change = changeOf(opened, {
      kind: 'delete',
      before: { ...opened, password: '••••', views: 9 },
      withheld: ['password'],
    });
    expect(copyOfChange(writer.model, change)).toEqual({
      values: { title: 'First', body: null, position: null, data: null },
      leftOut: ['id', 'views', 'password'],
    });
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
      variant: {},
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
