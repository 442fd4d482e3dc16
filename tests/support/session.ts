import { vi } from 'vitest';
import { changeLink } from '@/lib/features/editing/changeLink';
import { copyOf, createRecord } from '@/lib/features/editing/createRecord';
import { deleteRecord } from '@/lib/features/editing/deleteRecord';
import { reorder } from '@/lib/features/editing/reorder';
import { undoChange } from '@/lib/features/editing/undoChange';
import { updateRecord } from '@/lib/features/editing/updateRecord';
import { undoTasks } from '@/lib/features/transfer/bulk/bulkTasks';
import { allColumns } from '@/lib/features/transfer/export/columns';
import { exportFile } from '@/lib/features/transfer/export/exportFile';
import { dryRun } from '@/lib/features/transfer/import/dryRun';
import { mapByName } from '@/lib/features/transfer/import/mapping';
import { headerNamesOf } from '@/lib/features/transfer/import/targets';
import { readSheet } from '@/lib/features/transfer/read/readSheet';
import { inferModel } from '@/lib/model/infer';
import { withLesson } from '@/lib/model/lessons';
import { readSchema } from '@/lib/model/schema/readSchema';
import { addressOf, collectionAt, resourceAt } from '@/lib/operations/address';
import { formValues } from '@/lib/operations/form';
import { variantOfView } from '@/lib/operations/listSource';
import { loadForCopy } from '@/lib/operations/loadForWrite';
import { loadPage } from '@/lib/operations/loadPage';
import { loadRecord } from '@/lib/operations/loadRecord';
import { loadAllRelated } from '@/lib/operations/loadRelated';
import { describeTally, tallyOf } from '@/lib/session/jobs/job';
import { runTasks } from '@/lib/session/jobs/runTasks';
import { isOutcomeUnknown } from '@/lib/session/journal/change';
import { namedBy, verdictOfReview } from '@/lib/session/journal/reviewedChange';
import { scrubbed } from '@/lib/session/journal/scrub';
import { sendChecked } from '@/lib/session/writes/sendChecked';
import { introspect } from '@/lib/transport/introspect';
import { resultsOf } from '@/lib/transport/resultsOf';
import { Failed, failureOf } from '@/lib/values/failure';
import { apiOf } from './schemas/api';
import { sendTo } from './sendTo';

/**
 * A host as the worker holds it, without the browser: checked writes, a journal, lessons and jobs. Its user says yes
 * to everything and mends nothing, unless `user` says otherwise.
 */
export function sessionOn(schema, execute, { user = {}, corrections = {}, mayResend = true } = {}) {
  const changes = [];
  const mutations = [];

  async function send(plan) {
    mutations.push(plan.operation.variables);
    return execute(plan.operation);
  }

  async function learn(id, lesson) {
    session.corrections = { ...session.corrections, [id]: withLesson(session.corrections[id] ?? {}, lesson) };
    writer.model = inferModel(schema, session.corrections);
  }

  const writer = {
    model: inferModel(schema, corrections),
    execute,
    isProduction: false,
    async send(plan, { secrets, draft: _draft, ...subject }) {
      const entry = {
        ...subject,
        ...namedBy(plan.address),
        id: `${changes.length}`,
        kind: plan.kind,
        after: plan.values,
      };
      const journal = (verdict) => changes.push(scrubbed({ ...entry, ...verdict }, secrets, []));
      const channel = { model: writer.model, execute, send, mayResend };
      const outcome = await sendChecked(channel, { plan, before: subject.before }).catch((error) => {
        journal({ outcome: isOutcomeUnknown(failureOf(error)) ? 'unknown' : 'failed' });
        throw error;
      });
      journal(outcome.ok ? verdictOfReview(outcome.review) : { outcome: 'failed' });
      if (outcome.review?.lesson) await learn(subject.resourceId, outcome.review.lesson);
      return outcome;
    },
    confirm: vi.fn(async () => true),
    proceedDespite: vi.fn(async () => true),
    resolveConflicts: vi.fn(async () => null),
    showReview: vi.fn(async () => false),
    ...user,
  };

  const collection = (id) => collectionAt(writer.model, { collection: id });
  const site = (id, variant = {}) => ({ model: writer.model, execute, collection: collection(id), variant });

  const session = {
    writer,
    changes,
    /** The variables of each mutation that was sent. */
    mutations,
    corrections,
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

    undo: (change = changes.at(-1)) => undoChange(writer, change),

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

    async import(id, file, variant = {}) {
      const { tasks, refused } = await session.dryRun(id, file, variant);
      return { ...(await session.run(id, tasks, { variant })), refused };
    },

    undoJob: (id, { tasks, outcomes }, variant = {}) =>
      session.run(id, undoTasks(tasks, outcomes), { variant }),

    async dryRun(id, file, variant = {}) {
      const sheet = await readSheet(new TextEncoder().encode(file), headerNamesOf(collection(id)));
      return dryRun(site(id, variant), {
        sheet,
        mapping: mapByName(sheet.headers, collection(id)),
        answers: {},
      });
    },

    /** Runs a job. `stop` is the error that it stopped by, if any. */
    async run(id, tasks, { outcomes = new Map(), variant = {}, ...runner } = {}) {
      const stop = await runTasks(
        {
          ...site(id, variant),
          mayResend,
          readBack: execute,
          signal: new AbortController().signal,
          send: (plan, onSending) => onSending().then(() => send(plan)),
          store: async (index, outcome) =>
            void (outcome ? outcomes.set(index, outcome) : outcomes.delete(index)),
          learn: (lesson) => learn(id, lesson),
          ...runner,
        },
        tasks,
        (index) => outcomes.has(index),
      ).catch((error) => (error instanceof Failed ? error : Promise.reject(error)));
      return { tasks, outcomes, stop, summary: describeTally(tallyOf(tasks, outcomes)) };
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
  return sessionOn(schema, resultsOf(send), options);
}

/** A session on an API in memory. */
export function sessionOf(sdl: string, rootValue: object = {}, options = {}) {
  const { schema, execute } = apiOf(sdl, rootValue);
  return sessionOn(schema, execute, options);
}

export function addressIn(collection: string, id: string | number, variant = {}) {
  return { collection, key: { id }, variant };
}
