import { expect } from 'vitest';
import { isWrittenAsMeant } from '@/lib/features/editing/writer';
import { fieldsOfWrite, formValues } from '@/lib/operations/form';
import { canLink, linkedCollectionOf } from '@/lib/operations/prepareLinks';
import { referenceTo } from '@/lib/operations/rows';
import { only } from '@/lib/values/json';
import { changedLeaves, type Difference, parsed } from './store';

/** Text that says what kind of thing a value is, or must be in a form of its own, is not for a random edit. */
const NOT_PROSE = /^(id|__typename|code|.*Code|.*At|.*Ids?|slug|email.*|status|sku)$/;

/** What an action did, and the check of what that has done to the server's store. */
export interface Taken {
  isDone: boolean;
  /** It told the user of a difference, which excuses one. */
  saidSo?: boolean;
  check(differences: Difference[]): void;
  undo?(): Promise<boolean>;
}

/**
 * The actions that the product offers on a record. Each is given `pick`, which chooses among things at random, and
 * gives nothing if the record has no use for it.
 */
export const ACTIONS: Record<string, (context) => Promise<Taken | undefined>> = {
  /** Changes one piece of text, at any depth. */
  async edit({ session, address, id, pick, mark }) {
    const place = pick(textsIn(await formOf(session, address)));
    if (!place) return undefined;
    const result = await session.edit(address, (values) => ({
      [place[0]]: withText(values, place, mark)[place[0]],
    }));
    return { ...ending(session, result), check: (differences) => expectOnlyMark(differences, id, mark) };
  },

  /** Exports the whole collection, changes one piece of text in the file, and imports it all. */
  async import({ session, address, id, pick, mark }) {
    const { collection, variant } = address;
    const { rows, gaps } = await session.exported(collection, variant);
    expect(gaps).toEqual([]);
    const index = rows.findIndex((row) =>
      Object.entries(address.key).every(([name, value]) => row[name] === value),
    );
    const form = await formOf(session, address);
    const place = pick(textsIn(rows[index]).filter(([name]) => name in form));
    if (!place) return undefined;

    const job = await session.import(
      collection,
      JSON.stringify(withText(rows, [index, ...place], mark)),
      variant,
    );
    expect(job.tasks.length + job.refused.length, `${id} ${place}`).toBe(1);
    return {
      isDone: job.summary === '1 updated' || job.summary.includes('differences'),
      saidSo: job.summary.includes('differences'),
      check: (differences) => expectOnlyMark(differences, id, mark),
      undo: async () => (await session.undoJob(job)).summary === '1 updated',
    };
  },

  async link({ session, address, pick }) {
    const { model } = session.writer;
    const relation = pick(
      session.collection(address.collection).relations.filter((one) => canLink(model, one, 'link')),
    );
    if (!relation) return undefined;
    const others = session.collection(linkedCollectionOf(model, relation));
    const other = pick(await session.rows(others.id));
    if (!other) return undefined;
    const result = await session.link(address, relation.name, referenceTo(others, other.row));
    return { ...ending(session, result), check: (differences) => expectOneLink(differences, 1) };
  },

  async unlink({ session, address, pick }) {
    const { model } = session.writer;
    const relation = pick(
      session.collection(address.collection).relations.filter((one) => canLink(model, one, 'unlink')),
    );
    const other = relation && pick(await session.related(address, relation.name));
    if (!other) return undefined;
    const result = await session.unlink(address, relation.name, other);
    const taken = { ...ending(session, result), check: (differences) => expectOneLink(differences, -1) };
    // A join row that is gone comes back through a form, and not by Undo.
    return relation.joinsTo ? { ...taken, undo: undefined } : taken;
  },

  /** Moves an item of an embedded list, or else the record's row. */
  async reorder({ session, address, id, pick }) {
    const form = await formOf(session, address);
    const name = pick(
      Object.keys(form).filter(
        (field) => field !== 'translations' && form[field]?.length > 1 && Array.isArray(form[field]),
      ),
    );
    const rotated = (list) => [...list.slice(1), list[0]];
    if (name) {
      const result = await session.edit(address, (values) => ({ [name]: rotated(values[name]) }));
      return {
        ...ending(session, result),
        check(differences) {
          expect(differences.map(({ record }) => record)).toEqual([id]);
          expect(parsed(differences[0].after)).toEqual(rotated(parsed(differences[0].before)));
        },
      };
    }
    const { positionField } = session.collection(address.collection);
    if (!positionField) return undefined;
    const result = await session.move(address.collection, 0, pick([1, 2]));
    return {
      ...ending(session, result),
      undo: undefined,
      check(differences) {
        expect(new Set(differences.map(({ field }) => field))).toEqual(new Set([positionField]));
        expect(differences.map(({ after }) => after).sort()).toEqual(
          differences.map(({ before }) => before).sort(),
        );
      },
    };
  },

  async duplicate({ session, address, id, before, mark, backend }) {
    if (!session.collection(address.collection).create) return undefined;
    const unique = (values) =>
      Object.keys(values).filter((name) => /^(slug|sku|couponCode|code)$/.test(name));
    const result = await session.duplicate(address, (values) => ({
      ...values,
      ...Object.fromEntries(unique(values).map((name) => [name, mark])),
    }));
    return {
      ...ending(session, result),
      ...(backend.keepsDeleted?.(address) && { undo: undefined }),
      check(differences) {
        const copies = differences.filter(({ record }) => tableOf(record) === tableOf(id));
        expect(copies).toHaveLength(1);
        // A copy shares the original's many-to-many links, which some stores keep with the other side.
        const onlyGainsIt = ({ before, after }) =>
          Array.isArray(before) && `${after}` === `${[...before, copies[0].record.split('/')[1]]}`;
        expect(differences.filter((one) => one.before !== undefined && !onlyGainsIt(one))).toEqual([]);
        const differing = Object.keys(before[id]).filter(
          (name) => changedLeaves(before[id][name], copies[0].after[name]).length > 0,
        );
        expect(differing.filter((name) => !backend.notCopied.test(name))).toEqual([]);
      },
    };
  },

  async delete({ session, address, id, backend }) {
    if (!session.collection(address.collection).delete) return undefined;
    const result = await session.remove(address);
    const key = id.split('/')[1];
    const isOwn = ({ record }) => record === id || record.startsWith(`${id}/`);
    const onlyLosesIt = ({ before, after }) =>
      Array.isArray(before) && Array.isArray(after)
        ? `${after.filter((item) => item !== null)}` === `${before.filter((item) => item !== key)}`
        : before === key && after === null;
    return {
      ...ending(session, result),
      undo: undefined,
      check(differences) {
        expect(differences.some(isOwn)).toBe(true);
        const isDependent = ({ record }) => backend.dependents?.[tableOf(id)]?.test(tableOf(record));
        expect(differences.filter((one) => !isOwn(one) && !onlyLosesIt(one) && !isDependent(one))).toEqual(
          [],
        );
      },
    };
  },
};

export function ending(session, result): Omit<Taken, 'check'> {
  const isDone = result.status === 'written';
  const undo = async () => isWrittenAsMeant(await session.undo());
  return { isDone, saidSo: isDone && !isWrittenAsMeant(result), undo };
}

async function formOf(session, address) {
  const collection = session.collection(address.collection);
  const values = formValues(session.writer.model, collection, 'update', await session.read(address));
  const isText = ({ type }) =>
    !/^(relation|enum|date|time|timestamp|decimal|bigInt|id|uuid)$/.test(type.kind);
  return only(values, (name) =>
    fieldsOfWrite(collection, 'update').some((field) => field.name === name && isText(field)),
  );
}

/** The places of the pieces of prose in a value. */
function textsIn(value, place = []) {
  const name = place.findLast((step) => typeof step === 'string');
  const isSetting = place.some((step) => /^(args|arguments)$/.test(step));
  if (typeof value === 'string')
    return (
      isSetting
        ? name === 'value' && /^\d+$/.test(value)
        : !NOT_PROSE.test(name) && !/^([A-Z_]+|[\d.]+)$/.test(value)
    )
      ? [place]
      : [];
  if (!value || typeof value !== 'object' || '$num' in value) return [];
  return (Array.isArray(value) ? [...value.entries()] : Object.entries(value)).flatMap(([key, inner]) =>
    textsIn(inner, [...place, key]),
  );
}

function withText(value, [step, ...rest], text) {
  return Object.assign(structuredClone(value), {
    [step]: rest.length > 0 ? withText(value[step], rest, text) : text,
  });
}

export function expectOnlyMark(differences: Difference[], id: string, mark: string): void {
  const changes = differences.map(({ record, before, after }) => ({
    record,
    leaves: changedLeaves(before, after),
  }));
  expect(changes.filter(({ leaves }) => leaves.length > 0)).toEqual([{ record: id, leaves: [mark] }]);
}

/** One list has gained or lost one item and kept its order, or one foreign key has been set or cleared. */
function expectOneLink(differences: Difference[], growth: 1 | -1): void {
  expect(differences).toHaveLength(1);
  const [{ field, before, after }] = differences;
  expect(field).toBeDefined();
  if (!Array.isArray(before)) return void expect(after === null).toBe(growth === -1);
  const [shorter, longer] = growth === 1 ? [before, after] : [after, before];
  expect(longer).toHaveLength(shorter.length + 1);
  expect(longer.filter((item) => shorter.includes(item))).toEqual(shorter);
}

function tableOf(record: string): string {
  return record.split('/')[0];
}
