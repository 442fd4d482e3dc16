import type { Outline } from '@/lib/features/stored/specs/workspace';
import type { Corrections } from '@/lib/model/corrections';
import { joinTablesOf } from '@/lib/model/joinTables';
import type { Collection, Model } from '@/lib/model/types';
import { own } from '@/lib/values/json';
import { completed } from './outline';

/** True for a collection that the sidebar lists only when asked: a hidden one, or a join table that nobody has chosen to show. */
export function isOutOfSight(model: Model, collection: Collection, corrections: Corrections = {}): boolean {
  return collection.hidden || isReceding(model, collection, corrections);
}

export function isReceding(
  model: Model,
  { id, favourite, hidden }: Collection,
  corrections: Corrections = {},
): boolean {
  return joinTablesOf(model).has(id) && !favourite && !hidden && own(corrections, id)?.hidden !== false;
}

/** Every collection in the team's order. The others follow by name, and those that are out of sight come last. */
export function sidebarOutline(model: Model, outline: Outline = [], corrections: Corrections = {}): Outline {
  const hidden = new Set(
    model.collections.filter((one) => isOutOfSight(model, one, corrections)).map(({ id }) => id),
  );
  const ids = model.collections
    .toSorted((a, b) => Number(hidden.has(a.id)) - Number(hidden.has(b.id)) || a.name.localeCompare(b.name))
    .map(({ id }) => id);
  return completed(outline, ids).map((entry) =>
    'name' in entry ? { ...entry, hidden: hidden.has(entry.name) } : entry,
  );
}
