import { vi } from 'vitest';
import { changeLink } from '@/lib/features/editing/changeLink';
import { copyOf, createRecord } from '@/lib/features/editing/createRecord';
import { deleteRecord } from '@/lib/features/editing/deleteRecord';
import { reorder } from '@/lib/features/editing/reorder';
import { writerOn } from '@/lib/features/editing/sessionWriter';
import { undoChange } from '@/lib/features/editing/undoChange';
import { updateRecord } from '@/lib/features/editing/updateRecord';
import { allColumns } from '@/lib/features/transfer/export/columns';
import { exportFile } from '@/lib/features/transfer/export/exportFile';
import { dryRun } from '@/lib/features/transfer/import/dryRun';
import { headerNamesOf } from '@/lib/features/transfer/import/importFields';
import { mapByName } from '@/lib/features/transfer/import/mapping';
import { readSheet } from '@/lib/features/transfer/read/readSheet';
import { readSchema } from '@/lib/model/schema/readSchema';
import { addressOf, collectionAt, resourceAt } from '@/lib/operations/address';
import { formValues } from '@/lib/operations/form';
import { variantOfView } from '@/lib/operations/listSource';
import { loadForCopy } from '@/lib/operations/loadForWrite';
import { loadPage } from '@/lib/operations/loadPage';
import { loadRecord } from '@/lib/operations/loadRecord';
import { loadAllRelated } from '@/lib/operations/loadRelated';
import { describeTally, TALLIED } from '@/lib/session/jobs/job';
import { Session } from '@/lib/session/Session';
import { introspect } from '@/lib/transport/introspect';
import { parseExact } from '@/lib/values/exactJson';
import { fetchFrom, memoryStore } from './memoryStore';
import { apiOf } from './schemas/api';
import { sendTo } from './sendTo';

/**
 * A real session on a store in memory, with what its user would do in the pages. That user says yes to everything
 * and mends nothing, unless `user` says otherwise.
 */
export async function openSession(
  schema,
  fetch,
  { user = {}, corrections = {}, host = {}, mayResend = true, onRequest = () => {} } = {},
) {
  const store = memoryStore(schema, host, corrections);
  const mutations = [];
  const recording = (url, init) => {
    onRequest();
    if (init.isWrite) mutations.push(parseExact(init.body.get?.('operations') ?? init.body).variables);
    return fetch(url, init);
  };
  const core = new Session(store, { fetch: recording, mayResend });
  const writer = await writerOn(core, {
    confirm: vi.fn(async () => true),
    proceedDespite: vi.fn(async () => true),
    resolveConflicts: vi.fn(async () => null),
    showReview: vi.fn(async () => false),
    ...user,
  });
  const { execute } = writer;
  const consent = { endpoint: store.host.endpoint, confirmed: true };

  const collection = (id) => collectionAt(writer.model, { collection: id });
  const site = (id, variant = {}) => ({ model: writer.model, execute, collection: collection(id), variant });

  const session = {
    writer,
    core,
    store,
    /** Oldest first. */
    changes: async () => (await core.journal.list()).reverse(),
    /** The variables of each mutation that was sent. */
    mutations,
    collection,
    site,

    read: async (address) => (await loadRecord(writer, address)).row,

    /** Opens a record's form, and saves what `edit` makes of its values. */
    async edit(address, edit) {
      const opened = await session.read(address);
      const values = formValues(writer.model, resourceAt(writer.model, address), 'update', opened);
      const changed = typeof edit === 'function' ? edit(structuredClone(values)) : edit;
      return updateRecord(writer, { address, opened, changes: changed });
    },

    undo: async (change?) => undoChange(writer, change ?? (await core.journal.list())[0]),

    /** A table's first rows, each with its address. */
    async rows(id, view = {}) {
      const { rows } = await loadPage(execute, writer.model, collection(id), view);
      return rows.map((row) => ({
        row,
        address: addressOf(collection(id), row, variantOfView(collection(id), view)),
      }));
    },

    related: async (address, relation) => (await loadAllRelated(writer, { ...address, relation })).references,
    link: (address, relation, reference) =>
      changeLink(writer, { ...address, relation }, { kind: 'link', reference }),
    unlink: (address, relation, reference) =>
      changeLink(writer, { ...address, relation }, { kind: 'unlink', reference }),
    remove: (address) => deleteRecord(writer, address),

    /** Opens the form for a copy, and saves it with `edit` applied. */
    async duplicate(address, edit = (values) => values) {
      const { row } = await loadForCopy(writer, address);
      const { values } = copyOf(writer.model, collection(address.collection), row, false);
      return createRecord(writer, {
        collection: collection(address.collection),
        variant: address.variant,
        values: edit(values),
      });
    },

    /** Drags a row of a table that is in order of position. */
    async move(id, from, to, variant = {}) {
      const field = collection(id).positionField;
      const listed = await session.rows(id, {
        sort: [{ field, direction: 'ascending' }],
        pageSize: 1000,
        arguments: variant,
      });
      return reorder(writer, collection(id), field, {
        rows: listed.map(({ row }) => row),
        from,
        to,
        isWhole: true,
        variant,
      });
    },

    async import(id, file, variant = {}, options = {}) {
      const { tasks, refused } = await session.dryRun(id, file, variant, options);
      return { ...(await session.run(id, tasks, { variant })), refused };
    },

    undoJob: async ({ id }, onlyAlsoChanged = false) =>
      session.resume(await core.jobs.createUndo(await core.jobs.planUndo(id, onlyAlsoChanged), true)),

    async dryRun(id, file, variant = {}, options = {}) {
      const sheet = await readSheet(
        typeof file === 'string' ? new TextEncoder().encode(file) : file,
        headerNamesOf(collection(id)),
      );
      return dryRun(site(id, variant), {
        sheet,
        mapping: mapByName(sheet.headers, collection(id)),
        answers: {},
        ...options,
      });
    },

    async run(collectionId, tasks, { variant = {}, signal = undefined } = {}) {
      const brief = { kind: 'import', title: 'Import', collectionId, listArguments: variant, isJson: false };
      return session.resume(await core.jobs.create(brief, tasks, consent), signal);
    },

    /** Runs a stored job. `stop` is the failure that it stopped by, if any. */
    async resume(id, signal?) {
      await core.jobs.run(id, { signal });
      writer.model = store.model;
      const job = await core.jobs.get(id);
      const rows = await core.jobs.rows(job, [...TALLIED]);
      const tasks = rows.map(({ task }) => task);
      const outcomes = new Map(rows.flatMap(({ index, outcome }) => (outcome ? [[index, outcome]] : [])));
      return { id, tasks, outcomes, stop: job.failure, summary: describeTally(job.tally) };
    },

    async exported(id, variant = {}) {
      const request = {
        extent: { view: { columns: [], arguments: variant } },
        columns: allColumns(collection(id)),
        format: 'json',
      };
      const { file, gaps } = await exportFile(site(id, variant), request);
      return { text: await file.text(), rows: JSON.parse(await file.text()), gaps };
    },
  };
  return session;
}

/** A session on a real server, through the real transport. */
export async function connectSession({ endpoint, headers = {} }, options = {}) {
  const send = sendTo(endpoint, { headers });
  const { schema } = readSchema(JSON.stringify(await introspect(send)));
  const host = { endpoint, headers: Object.entries(headers).map(([name, value]) => ({ name, value })) };
  return openSession(schema, fetch, { host, ...options });
}

/** A session on an API in memory. */
export function sessionOf(sdl: string, rootValue: object = {}, options = {}) {
  const { schema, execute } = apiOf(sdl, rootValue);
  return openSession(schema, fetchFrom(execute), options);
}

export function addressIn(collection: string, id: string | number, variant = {}) {
  return { collection, key: { id }, variant };
}
