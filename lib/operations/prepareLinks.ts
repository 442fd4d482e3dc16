import { findField, findRelation } from '@/lib/model/lookup';
import type { Collection, Model, Relation, WriteField } from '@/lib/model/types';
import type { Json, Variables } from '@/lib/values/json';
import { isSameValue, own } from '@/lib/values/json';
import { isReference } from '@/lib/values/reference';
import type { Reference } from '@/lib/values/valueType';
import type { Address } from './address';
import { addressOfReference, collectionAt, inheritedVariant } from './address';
import { checkReference, refuseTakeover } from './checkReferences';
import type { Reader } from './execute';
import { unlessUnreadable } from './execute';
import { fieldsOfWrite, isSameFieldValue } from './form';
import { relationOf, splitView } from './listSource';
import { loadForWrite } from './loadForWrite';
import type { Page } from './loadPage';
import { loadPage } from './loadPage';
import type { Assurances, Plan, Refusal } from './plan';
import { refuse } from './plan';
import type { LinkChange } from './planLink';
import { planLink, referencesIn, without } from './planLink';
import { checkAim, prepareCreate, prepareDelete, prepareUpdate } from './prepareWrite';
import type { Row } from './rows';
import { referenceTo } from './rows';
import type { Parent, View } from './view';

/** A write that is ready to send, and its record as it was just read. A create has none. */
export interface PreparedWrite {
  ok: true;
  plan: Plan;
  before: Row | null;
}

type Kind = LinkChange['kind'];

/** How a relation is changed: by its join rows, at the other record's to-one field, or in a list at either end. */
type Way = 'join' | 'inverse' | 'own' | 'opposite';

export const GONE = refuse(
  'noKey',
  'The record no longer exists, or is no longer visible, so nothing was sent.',
);
const UNCHANGED = refuse('unchanged', 'Nothing has changed.');

/** True if `prepareLink` can change a relation this way. */
export function canLink(model: Model, relation: Relation, kind: Kind): boolean {
  return wayOf(model, relation, kind) !== undefined;
}

/** The collection whose records can be linked. Across join rows that is the far side. */
export function linkedCollectionOf(model: Model, relation: Relation): string {
  const far = relation.joinsTo && findField(collectionAt(model, relation), relation.joinsTo)?.type;
  return far && far.kind === 'relation' ? far.collection : relation.collection;
}

/**
 * Reads what it takes, and plans to link one record or to unlink it. Across join rows, a record of the far side is
 * linked, and a join row is unlinked.
 */
export async function prepareLink(
  reader: Reader,
  parent: Parent,
  change: { kind: Kind; reference: Reference; earlier?: Reference[] },
  assurances: Assurances = {},
): Promise<PreparedWrite | Refusal> {
  const { kind, reference, earlier } = change;
  const { relation } = relationOf(reader.model, parent);
  const other = addressOfReference(collectionAt(reader.model, relation), reference, parent.variant);
  const toParent = { key: parent.key, label: null };

  switch (wayOf(reader.model, relation, kind)) {
    case 'join':
      return kind === 'link'
        ? prepareJoin(reader, parent, relation, reference)
        : prepareUnjoin(reader, parent, relation, other);
    case 'inverse':
      return prepareInverse(reader, other, relation.inverse ?? '', kind, toParent, assurances);
    case 'own':
      return prepareList(
        reader,
        parent,
        { kind, relation: relation.name, references: [reference], earlier },
        assurances,
      );
    case 'opposite':
      return prepareList(
        reader,
        other,
        { kind, relation: relation.opposite ?? '', references: [toParent] },
        assurances,
      );
    default:
      return refuse('unsupported', `The API has no safe way to ${kind} ${relation.name}.`);
  }
}

function wayOf(model: Model, relation: Relation, kind: Kind): Way | undefined {
  const other = collectionAt(model, relation);
  if (relation.joinsTo)
    return (kind === 'link' ? canJoin(other, relation) : other.delete) ? 'join' : undefined;

  // A record that must have a parent can be given another, or be deleted, and unlinking does neither.
  const needsParent = other.fields.some(
    ({ name, foreignKeyOf = name, type }) => foreignKeyOf === relation.inverse && !type.nullable,
  );
  if (kind === 'unlink' && needsParent) return undefined;
  const inverse = other.update?.fields.find(({ name, hidden }) => name === relation.inverse && !hidden);
  const hasInverse = inverse !== undefined && (kind === 'link' || inverse.clear !== undefined);
  // One record's own field touches less than a list that is sent whole.
  if (relation[kind] && !(relation[kind].replaces && hasInverse)) return 'own';
  if (hasInverse) return 'inverse';
  return relation.opposite && findRelation(other, relation.opposite)?.[kind] ? 'opposite' : undefined;
}

function canJoin(rows: Collection, { inverse = '', joinsTo = '' }: Relation): boolean {
  const ends = [inverse, joinsTo].map((name) =>
    fieldsOfWrite(rows, 'create').find((field) => field.name === name && field.referenceKey),
  );
  const isFilled = ({ at, name, type }: WriteField): boolean =>
    ends.some((end) => isSameValue(end?.at, at)) ||
    name === rows.positionField ||
    (type.kind === 'uuid' && rows.key.join() === name);
  return (
    ends.every(Boolean) &&
    (rows.create?.fields.filter(({ alwaysSent }) => alwaysSent).every(isFilled) ?? false)
  );
}

async function prepareList(
  reader: Reader,
  address: Address,
  change: LinkChange,
  assurances: Assurances,
): Promise<PreparedWrite | Refusal> {
  const collection = collectionAt(reader.model, address);
  const relation = findRelation(collection, change.relation);
  const linker = relation?.[change.kind];
  const write = linker?.mutation ?? collection.update;
  const current = await loadForWrite(reader, address, {}, [change.relation]);
  if (!current || !relation || !write) return GONE;

  const linked = referencesIn(current.row, change.relation);
  const added = without(change.references, linked ?? []);
  if (linked && (change.kind === 'link' ? added.length === 0 : added.length === change.references.length))
    return UNCHANGED;
  for (const reference of change.kind === 'link' ? added : []) {
    const found = await checkReference(reader, current.address, relation, reference, assurances);
    if (!found.ok) return found;
  }
  const aimed = await checkAim(reader, write, 'update', current);
  return prepared(
    aimed.ok ? planLink(reader.model, current, change, { ...assurances, ...aimed }) : aimed,
    current.row,
  );
}

async function prepareInverse(
  reader: Reader,
  address: Address,
  inverse: string,
  kind: Kind,
  parent: Reference,
  assurances: Assurances,
): Promise<PreparedWrite | Refusal> {
  const collection = collectionAt(reader.model, address);
  const current = await loadForWrite(reader, address);
  if (!current) return GONE;
  const owner = own(current.row, inverse);
  // A record that has moved to another parent meanwhile is not this one's to unlink.
  if (isSameFieldValue(owner, parent) === (kind === 'link')) return UNCHANGED;
  const taken = referenceTo(collection, current.row);
  const refusal =
    kind === 'link' && taken && isReference(owner) && refuseTakeover(taken, owner, inverse, assurances);
  if (refusal) return refusal;
  return prepared(
    await prepareUpdate(reader, current, { [inverse]: kind === 'link' ? parent : null }, assurances),
    current.row,
  );
}

async function prepareJoin(
  reader: Reader,
  parent: Parent,
  relation: Relation,
  far: Reference,
): Promise<PreparedWrite | Refusal> {
  const { execute, model } = reader;
  const rows = collectionAt(model, relation);
  const { inverse = '', joinsTo = '' } = relation;
  const { positionField } = rows;
  const view = { parent, columns: [joinsTo, ...(positionField ? [positionField] : [])] };
  const positions: Json[] = [];
  let page: Page | undefined;
  do {
    page = await loadPage(execute, model, rows, view, page?.next);
    if (page.rows.some((row) => isSameFieldValue(own(row, joinsTo), far))) return UNCHANGED;
    positions.push(...page.rows.map((row) => own(row, positionField ?? '') ?? null));
  } while (page.next);

  const values: Variables = { [inverse]: { key: parent.key, label: null }, [joinsTo]: far };
  const takesPosition = positionField && rows.create?.fields.some(({ name }) => name === positionField);
  if (takesPosition && positions.every((position) => typeof position === 'number'))
    values[positionField] =
      positions.reduce(
        (last, position) => Math.max(last, position),
        await lastPositionOf(reader, rows, joinsTo, far),
      ) + 1;
  return prepared(await prepareCreate(reader, rows, inheritedVariant(rows, parent.variant), values), null);
}

/** A join row's position may order either end's list, so a new one comes last in both. */
async function lastPositionOf(
  { execute, model }: Reader,
  rows: Collection,
  end: string,
  record: Reference,
): Promise<number> {
  const { positionField: field = '' } = rows;
  const view: View = {
    columns: [field],
    filters: [{ field: end, operator: 'equals', value: record }],
    sort: [{ field, direction: 'descending' }],
  };
  const { local } = splitView(model, rows, view);
  if (local.filters.length + local.sort.length > 0) return 0;
  const page = await loadPage(execute, model, rows, view).catch(unlessUnreadable);
  return page?.rows.map((row) => own(row, field)).find((position) => typeof position === 'number') ?? 0;
}

async function prepareUnjoin(
  reader: Reader,
  parent: Parent,
  { inverse = '' }: Relation,
  address: Address,
): Promise<PreparedWrite | Refusal> {
  const current = await loadForWrite(reader, address);
  if (!current || !isSameFieldValue(own(current.row, inverse), { key: parent.key, label: null }))
    return UNCHANGED;
  return prepared(await prepareDelete(reader, current), current.row);
}

export function prepared(plan: Plan | Refusal, before: Row | null): PreparedWrite | Refusal {
  return plan.ok ? { ok: true, plan, before } : plan;
}
