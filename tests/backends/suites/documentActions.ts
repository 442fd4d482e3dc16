import { expect } from 'vitest';
import { addVariant, copyOfVariant } from '@/lib/features/editing/addVariant';
import { createRecord } from '@/lib/features/editing/createRecord';
import { publishRecord } from '@/lib/features/editing/publishRecord';
import { recordFormValues } from '@/lib/features/editing/recordForm';
import { loadForForm, saveRecord } from '@/lib/features/editing/saveRecord';
import { isWrittenAsMeant } from '@/lib/features/editing/writer';
import { translationsOf } from '@/lib/model/languages';
import { childrenInputs } from '@/lib/operations/children';
import { formValues } from '@/lib/operations/form';
import { loadState } from '@/lib/operations/publicationState';
import { referenceTo } from '@/lib/operations/rows';
import type { Taken } from './randomActions';
import { ending } from './randomActions';
import { changedLeaves, parsed } from './store';

/** The actions on records that are more than a row, in the manner of `ACTIONS`. Not every server has each. */
export const DOCUMENT_ACTIONS: Record<string, (context) => Promise<Taken | undefined>> = {
  async publish({ session, address, id, backend, before }) {
    const seen = { address, row: await session.read(address) };
    if (!['draft', 'changed'].includes(await loadState(session.writer, seen))) return undefined;
    const result = await publishRecord(session.writer, seen, 'publish');
    const live = (await backend.store())[`${id}/live`];
    return {
      ...ending(session, result),
      saidSo: false,
      ...(live && { undo: undefined }),
      check(differences) {
        expect(isWrittenAsMeant(result)).toBe(true);
        if (!live)
          return void expect(differences).toMatchObject([
            { record: id, field: 'status', after: 'published' },
          ]);
        expect(live).toEqual(before[id]);
        expect(differences.filter(({ record }) => record !== `${id}/live`)).toEqual([]);
      },
    };
  },

  /** Adds a language that an argument chooses, as a copy of one that is there. */
  async addLanguage({ session, address, id, before }) {
    const { writer } = session;
    const other = { ...address, variant: { locale: address.variant.locale === 'en' ? 'de' : 'en' } };
    if (!address.variant.locale || (await session.read(other))) return undefined;
    const values = await copyOfVariant(writer, session.collection(address.collection), address);
    const result = await addVariant(writer, other, values);
    const record = id.replace(/\w+$/, other.variant.locale);
    return {
      ...ending(session, result),
      saidSo: false,
      undo: undefined,
      check: (differences) =>
        expect(differences).toEqual([{ record, after: { ...before[id], locale: other.variant.locale } }]),
    };
  },

  /** Changes one text in one of a list of translations. */
  async translate({ session, address, pick, mark }) {
    const { writer } = session;
    const translations = translationsOf(writer.model, session.collection(address.collection));
    if (!translations) return undefined;
    const { row } = await loadForForm(writer, address);
    const items = recordFormValues(writer.model, session.collection(address.collection), row)[
      translations.name
    ];
    const item = pick(items);
    if (!item) return undefined;
    const edited = items.with(items.indexOf(item), {
      ...item,
      [pick(['name', 'headline'].filter((name) => name in item))]: mark,
    });
    const result = await saveRecord(writer, {
      address,
      opened: row,
      changes: { [translations.name]: edited },
    });
    return {
      ...ending(session, result),
      saidSo: false,
      check: (differences) =>
        expect(differences.flatMap(({ before, after }) => changedLeaves(before, after))).toEqual([mark]),
    };
  },

  /** Removes one card of an embedded list. */
  async removeItem({ session, address, id, pick }) {
    const values = formValues(
      session.writer.model,
      session.collection(address.collection),
      'update',
      await session.read(address),
    );
    const name = pick(
      Object.keys(values).filter(
        (field) => field !== 'translations' && Array.isArray(values[field]) && values[field].length > 1,
      ),
    );
    if (!name) return undefined;
    const index = pick([...values[name].keys()]);
    const result = await session.edit(address, { [name]: values[name].toSpliced(index, 1) });
    return {
      ...ending(session, result),
      saidSo: false,
      check(differences) {
        expect(differences.map(({ record }) => record)).toEqual([id]);
        expect(parsed(differences[0].after)).toEqual(parsed(differences[0].before).toSpliced(index, 1));
      },
    };
  },

  /** Creates a record with a link or a new row in each relation that takes one. */
  async createWithChildren({ session, address, pick, mark }) {
    const { writer } = session;
    const collection = session.collection(address.collection);
    const referenceIn = async ({ collection: id }) =>
      referenceTo(session.collection(id), pick(await session.rows(id)).row);
    async function itemOf(type) {
      if (type.kind === 'relation') return referenceIn(type);
      const fields = type.shape.fields.filter((field) => /^(relation|text|longText)$/.test(field.type.kind));
      const values = fields.map(async (field) => [
        field.name,
        field.type.kind === 'relation' ? await referenceIn(field.type) : mark,
      ]);
      return Object.fromEntries(await Promise.all(values));
    }
    const inputs = childrenInputs(writer.model, collection);
    if (inputs.length === 0) return undefined;
    const children = await Promise.all(
      inputs.map(async ({ name, type }) => [name, [await itemOf(type.item)]]),
    );
    const values = { [collection.labelField]: mark, ...Object.fromEntries(children) };
    const entries = (await session.changes()).length;
    const result = await createRecord(writer, { collection, variant: address.variant, values });
    expect(await session.changes()).toHaveLength(entries + 1);
    return {
      ...ending(session, result),
      saidSo: false,
      check(differences) {
        const [made, changed] = [true, false].map((isNew) =>
          differences.filter(({ before }) => (before === undefined) === isNew),
        );
        expect(made).toHaveLength(1 + inputs.filter(({ type }) => type.item.kind === 'object').length);
        // The store keeps a link with one of its two ends.
        for (const { before, after } of changed)
          expect(after).toEqual([...before, result.review.address.key.id]);
      },
    };
  },
};
