import { buildSchema, graphql } from 'graphql';
import { allColumns } from '@/lib/features/transfer/export/columns';
import { exportFile } from '@/lib/features/transfer/export/exportFile';
import { dryRun } from '@/lib/features/transfer/import/dryRun';
import { headerNamesOf } from '@/lib/features/transfer/import/importFields';
import { mapByName } from '@/lib/features/transfer/import/mapping';
import { readSheet } from '@/lib/features/transfer/read/readSheet';
import { inferModel } from '@/lib/model/infer';
import { runTasks } from '@/lib/session/jobs/runTasks';

const schema = buildSchema(`
  scalar JSON scalar BigInt scalar Decimal scalar Date scalar DateTime
  enum Stage { IN_STOCK, SOLD_OUT, NA }
  type Thing {
    id: BigInt!, name: String, note: String, count: Int, serial: BigInt, price: Decimal, active: Boolean,
    stage: Stage, bornOn: Date, seenAt: DateTime, data: JSON, tags: [String!], views: Int
  }
  input ThingInput {
    id: BigInt!, name: String, note: String, count: Int, serial: BigInt, price: Decimal, active: Boolean,
    stage: Stage, bornOn: Date, seenAt: DateTime, data: JSON, tags: [String!]
  }
  input ThingPatch {
    name: String, note: String, count: Int, serial: BigInt, price: Decimal, active: Boolean,
    stage: Stage, bornOn: Date, seenAt: DateTime, data: JSON, tags: [String!], password: String
  }
  type Query { things(limit: Int, offset: Int): [Thing!]!, thing(id: BigInt!): Thing }
  type Mutation {
    createThing(input: ThingInput!): Thing
    updateThing(id: BigInt!, patch: ThingPatch!): Thing
    deleteThing(id: BigInt!): Thing
  }`);
const model = inferModel(schema);
const collection = model.collections[0];

/** An API in memory with a field of each kind. `rows` is its store. */
export function thingsApi(given: object[] = []) {
  const rows = structuredClone(given);
  const mutations = [];
  const find = (id) => rows.find((row) => row.id === id) ?? null;
  const rootValue = {
    things: ({ limit = 10, offset = 0 }) => rows.slice(offset, offset + limit),
    thing: ({ id }) => find(id),
    createThing: ({ input }) => rows[rows.push({ ...input }) - 1],
    updateThing: ({ id, patch }) => Object.assign(find(id), patch),
    deleteThing: ({ id }) => rows.splice(rows.indexOf(find(id)), 1)[0],
  };
  const execute = async ({ document: source, variables: variableValues }) =>
    JSON.parse(JSON.stringify(await graphql({ schema, source, variableValues, rootValue })));
  const site = { execute, model, collection, variant: {} };

  async function send(plan, onSending) {
    await onSending();
    mutations.push(plan.operation.variables);
    return execute(plan.operation);
  }

  return {
    rows,
    mutations,
    site,
    send,

    async exported(format, columns = allColumns(collection)) {
      const { file } = await exportFile(site, { extent: { view: { columns: [] } }, columns, format });
      return new Uint8Array(await file.arrayBuffer());
    },

    async dryRun(file, answers = {}, options = {}) {
      const sheet = await sheetOf(file);
      return dryRun(site, { sheet, mapping: mapByName(sheet.headers, collection), answers, ...options });
    },

    async run(tasks, runner = {}, outcomes = new Map()) {
      const store = async ({ index, outcome }) =>
        void (outcome ? outcomes.set(index, outcome) : outcomes.delete(index));
      const { signal } = new AbortController();
      const open = tasks.flatMap((task, index) => (outcomes.has(index) ? [] : { index, task }));
      async function* unsent() {
        yield open;
      }
      await runTasks({ ...site, readBack: execute, send, store, signal, ...runner }, unsent(), open.length);
      return outcomes;
    },
  };
}

export function sheetOf(file: string | Uint8Array, encoding?: string) {
  return readSheet(
    typeof file === 'string' ? new TextEncoder().encode(file) : file,
    headerNamesOf(collection),
    encoding,
  );
}
