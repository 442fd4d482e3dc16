import { findField } from '@/lib/model/lookup';
import type { Collection } from '@/lib/model/types';
import { addressOfReference, addressText, collectionAt, inheritedVariant } from '@/lib/operations/address';
import { unlessUnreadable } from '@/lib/operations/execute';
import { firstMatches } from '@/lib/operations/loadRelated';
import { referenceTo } from '@/lib/operations/rows';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { inParallel } from '@/lib/values/inParallel';
import { isNumberKind, numberTokenOf } from '@/lib/values/numbers';
import { hasUuidShape } from '@/lib/values/uuid';
import type { Reference } from '@/lib/values/valueType';
import { RecordFinder } from '../recordFinder';
import type { ColumnReader } from './columnReader';
import type { Match } from './judgeRow';
import type { CellValue } from './readCell';

/** So many labels that nothing has exactly are searched for, in case they differ only in letter case. */
const MAX_SEARCHES = 100;

/** Teaches a column that refers to records which of its cells are labels. A cell that is some record's key is that. */
export async function learnLabels(
  context: CollectionContext,
  reader: ColumnReader,
  matches: Pick<Match, 'row' | 'record'>[],
): Promise<void> {
  const { field, type } = reader.target;
  const relation = field?.foreignKeyOf ? findField(context.collection, field.foreignKeyOf)?.type : type;
  if (relation?.kind !== 'relation') return;
  const collection = collectionAt(context.model, relation);
  const {
    labelField,
    key: [keyField = '', ...otherParts],
  } = collection;
  if (!labelField) return;

  const changed = matches.filter(
    ({ row, record }) => typeof reader.cellOf(row) === 'string' && !isSettled(reader.read(row, record)),
  );
  const texts = [...new Set(changed.map(({ row }) => reader.cellOf(row) as string))].filter(
    (text) => !reader.labels.has(text) && !text.startsWith('{'),
  );
  const related = { ...context, collection, variant: inheritedVariant(collection, context.variant) };
  const finder = new RecordFinder(related, [labelField]);
  const labels = otherParts.length > 0 ? texts : await withoutKeys(related, finder, keyField, texts);
  const exact = await finder
    .findBy(
      labelField,
      labels.flatMap((text) => [text.trim(), text.trim().normalize()]),
    )
    .catch(unlessUnreadable);
  if (!exact) return;

  let searches = 0;
  await inParallel(labels, async (text) => {
    const rows = exact.get(text.trim()) ?? exact.get(text.trim().normalize());
    const found =
      rows?.flatMap((row) => referenceTo(collection, row) ?? []) ??
      (searches++ < MAX_SEARCHES ? await inAnyCase(related, text) : []);
    const value = cellValueOf(found, text, collection, type.kind === 'relation');
    // What could be a key is left for the check of keys, which knows those that the file itself creates.
    if (found.length > 0 || !couldBeKey(collection, text)) reader.labels.set(text, value);
  });
}

function isSettled(change: ReturnType<ColumnReader['read']>): boolean {
  return !change || 'damageOf' in change || ('value' in change && change.value === null);
}

async function withoutKeys(
  related: CollectionContext,
  finder: RecordFinder,
  field: string,
  texts: string[],
): Promise<string[]> {
  const { collection, variant } = related;
  const candidates = texts.filter((text) => couldBeKey(collection, text));
  const kind = findField(collection, field)?.type.kind ?? 'id';
  if (kind === 'uuid' || isNumberKind(kind)) return texts.filter((text) => !couldBeKey(collection, text));
  const addressOf = (text: string): ReturnType<typeof addressOfReference> =>
    addressOfReference(collection, { key: { [field]: text.trim() }, label: null }, variant);
  const found = await finder.find(candidates.map(addressOf)).catch(unlessUnreadable);
  // A number that is no id is more likely a wrong one than a name.
  return texts.filter(
    (text) => typeof found?.get(addressText(addressOf(text))) !== 'object' && !numberTokenOf(text),
  );
}

function couldBeKey(collection: Collection, text: string): boolean {
  const kind = findField(collection, collection.key.join())?.type.kind;
  if (kind === 'uuid') return hasUuidShape(text.trim());
  return kind !== undefined && (!isNumberKind(kind) || numberTokenOf(text) !== undefined);
}

async function inAnyCase(
  { execute, model, collection }: CollectionContext,
  text: string,
): Promise<Reference[]> {
  const found = await firstMatches(execute, model, collection, text.trim()).catch(unlessUnreadable);
  return found?.filter(({ label }) => label?.toLowerCase() === text.trim().toLowerCase()) ?? [];
}

function cellValueOf(
  [only, ...others]: Reference[],
  text: string,
  { name, singularName }: Collection,
  isRelation: boolean,
): CellValue {
  if (!only) return { problem: `No ${singularName.toLowerCase()} has the key or the name “${text}”.` };
  if (others.length > 0)
    return {
      problem: `${others.length + 1} ${name.toLowerCase()} are called “${text}”. Give the key of one.`,
    };
  return { value: isRelation ? { key: only.key, label: only.label } : (Object.values(only.key)[0] ?? null) };
}
