import { translationsOf } from '@/lib/model/languages';
import type { Address } from '@/lib/operations/address';
import { collectionAt, inheritedVariant, resourceAt } from '@/lib/operations/address';
import type { Reader } from '@/lib/operations/execute';
import { unlessUnreadable } from '@/lib/operations/execute';
import { languageOf } from '@/lib/operations/languages';
import type { LoadedRecord } from '@/lib/operations/loadRecord';
import { loadRecord } from '@/lib/operations/loadRecord';
import type { Plan, Refusal } from '@/lib/operations/plan';
import { refuse } from '@/lib/operations/plan';
import { planCreate } from '@/lib/operations/planWrite';
import type { Row } from '@/lib/operations/rows';
import { languageCodeIn, loadTranslationRows } from '@/lib/operations/translationRows';
import { itemsOf } from '@/lib/values/formValues';
import type { Json, Value, Variables } from '@/lib/values/json';
import { mapMembers, only, own } from '@/lib/values/json';
import { createRecord } from './createRecord';
import { differingFields } from './edits';
import { followUp } from './mendWrite';
import type { Update } from './updateRecord';
import { previewUpdate, updateRecord } from './updateRecord';
import type { WriteResult, Writer } from './writer';
import { describeFailure, failed, isSaved, isWrittenAsMeant } from './writer';

/** A record as its form opens it: with its translations among its values, also where those are records of their own. */
export async function loadForForm(reader: Reader, address: Address, known?: Row): Promise<LoadedRecord> {
  const loaded = await loadRecord(reader, address, { known });
  const translations = translationsOf(reader.model, resourceAt(reader.model, address));
  if (!loaded.row || !translations?.relation) return loaded;
  const rows = await loadTranslationRows(reader, address, translations).catch(unlessUnreadable);
  return rows
    ? { ...loaded, row: { ...loaded.row, [translations.name]: rows.map(({ values }) => values) } }
    : loaded;
}

/** Saves a form: the record, and then each of those translations that has changed. It stops at one that fails. */
export async function saveRecord(writer: Writer, update: Update): Promise<WriteResult> {
  let last: WriteResult = { status: 'unchanged' };
  for (const { prefix, write } of await stepsOf(writer, update)) {
    const result = await write();
    if (result.status === 'failed' && prefix)
      return failed(`${prefix}: ${result.failures.map(describeFailure).join(' ')}`);
    if (!isSaved(result)) return result;
    if (result.status === 'unchanged') continue;
    if (prefix && !isWrittenAsMeant(result)) {
      await followUp(writer, result);
      return failed(`${prefix}: the server does not hold what was sent.`);
    }
    if (last.status !== 'written' || isWrittenAsMeant(last)) last = result;
  }
  return last;
}

/** What saving would send first. Nothing is written. */
export async function previewSave(writer: Writer, update: Update): Promise<Plan | Refusal> {
  const [first] = await stepsOf(writer, update);
  return first ? first.preview() : refuse('unchanged', 'Nothing has changed.');
}

interface SaveStep {
  /** The language, for a translation. */
  prefix?: string;
  write(): Promise<WriteResult>;
  preview(): Promise<Plan | Refusal>;
}

async function stepsOf(writer: Writer, update: Update): Promise<SaveStep[]> {
  const { model } = writer;
  const updating = (one: Update): SaveStep => ({
    write: () => updateRecord(writer, one),
    preview: () => previewUpdate(writer, one),
  });
  const translations = translationsOf(model, resourceAt(model, update.address));
  if (!translations?.relation || !Object.hasOwn(update.changes, translations.name)) return [updating(update)];

  const { name, language, relation } = translations;
  const collection = collectionAt(model, relation);
  const stored = await loadTranslationRows(writer, update.address, translations);
  const steps = itemsOf(update.changes[name]).flatMap((item): SaveStep | [] => {
    const isSameLanguage = (other: Value): boolean =>
      languageCodeIn(other, translations) === languageCodeIn(item, translations);
    const opened = itemsOf(own(update.opened, name)).find(isSameLanguage) as Row | undefined;
    const values = item as Variables;
    const changed = differingFields(values, opened ?? {}).filter((field) => field !== language.name);
    const changes = only(values, (field) => changed.includes(field));
    if (Object.keys(changes).length === 0) return [];

    const prefix = languageOf(values[language.name] as Json).name;
    const existing = stored.find((row) => isSameLanguage(row.values));
    // One that someone else has added meanwhile was seen as empty.
    const seen = opened ?? (mapMembers(changes, () => null) as Row);
    if (existing) return { prefix, ...updating({ address: existing.address, opened: seen, changes }) };
    const variant = inheritedVariant(collection, update.address.variant);
    const all = { ...values, [relation.inverse ?? '']: { key: update.address.key, label: null } };
    return {
      prefix,
      write: () => createRecord(writer, { collection, variant, values: all }),
      preview: async () => planCreate(collection, variant, all),
    };
  });
  const changes = only(update.changes, (field) => field !== name);
  return Object.keys(changes).length === 0 ? steps : [updating({ ...update, changes }), ...steps];
}
