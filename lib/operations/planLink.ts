import type { Collection, Model } from '@/lib/model/types';
import { isSameValue } from '@/lib/values/json';
import type { Reference } from '@/lib/values/valueType';
import type { RelatedList } from './loadRelated';
import { withValue } from './places';
import { type Assurances, type Plan, type Refusal, refuse } from './plan';
import { keyText, type Row } from './rows';
import { spellWrite } from './safeguards';
import { planOf, spellReferences } from './writeValues';

export interface LinkChange {
  relation: string;
  references: Reference[];
  /** What `loadAllRelated` has just given. Needed only where the API replaces the whole list. */
  existing?: RelatedList;
}

/** Plans adding records to a to-many relation of `current`, which must have just been read. */
export function planLink(
  model: Model,
  collection: Collection,
  current: Row,
  change: LinkChange,
  assurances: Assurances = {},
): Plan | Refusal {
  return planRelationChange('link', model, collection, current, change, assurances);
}

/** Plans taking records out of a to-many relation. The records themselves stay. */
export function planUnlink(
  model: Model,
  collection: Collection,
  current: Row,
  change: LinkChange,
  assurances: Assurances = {},
): Plan | Refusal {
  return planRelationChange('unlink', model, collection, current, change, assurances);
}

function planRelationChange(
  kind: 'link' | 'unlink',
  model: Model,
  collection: Collection,
  current: Row,
  { relation, references, existing }: LinkChange,
  assurances: Assurances,
): Plan | Refusal {
  const linker = collection.relations.find(({ name }) => name === relation)?.[kind];
  const write = linker?.mutation ?? collection.update;
  if (!linker || !write) return refuse('unsupported', `The API has no safe way to ${kind} ${relation}.`);
  if (references.length === 0) return refuse('unchanged', 'No records were chosen.');

  let listed = references;
  if (linker.replaces) {
    if (!existing?.complete) {
      const message = `The API replaces all of ${relation} at once, and not all of it could be loaded.`;
      return refuse('partlyLoaded', message, [relation]);
    }
    const before = existing.references;
    listed = kind === 'link' ? [...before, ...without(references, before)] : without(before, references);
    if (listed.length === before.length) return refuse('unchanged', 'Nothing has changed.');
  }
  const items = spellReferences(listed, linker.key);
  if (!items) return refuse('noKey', `One of the records to ${kind} has no complete key.`, [relation]);

  const others = { ...write, fields: write.fields.filter(({ at }) => !isSameValue(at, linker.at)) };
  const written = spellWrite(model, collection, others, current, {}, assurances);
  if (!written.ok) return written;
  const variables = withValue(written.variables, linker.at, items);
  return planOf(kind, collection, write, { variables, values: { [relation]: references }, key: written.key });
}

function without(references: Reference[], unwanted: Reference[]): Reference[] {
  const keys = new Set(unwanted.map(({ key }) => keyText(key)));
  return references.filter(({ key }) => !keys.has(keyText(key)));
}
