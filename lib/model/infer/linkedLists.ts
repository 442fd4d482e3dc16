import { wordsOf } from '@/lib/values/words';
import type { Input } from '../schema/graph';
import { isRequired, typeOf } from '../schema/graph';
import { listShapeOf } from '../schema/listShape';
import { endsInId, typeNounsOf } from '../schema/rowShape';
import type { Identified } from './identify';
import type { Survey } from './survey';

/**
 * True for a list such as a customer's stores, which belongs to another record and holds records that are not that
 * one's own. Deleting a row there would be taken for removing it from the list.
 */
export function listsLinkedRecords({ site, shape }: Identified, { sites, queries }: Survey): boolean {
  const parentIds = site.field.args.filter((argument) => isRequired(argument) && endsInId(argument.name));
  if (!site.isInsideRecord && parentIds.length === 0) return false;

  const hasOpenList = sites.some(
    (other) =>
      other.shape.rowType === shape.type &&
      !other.isInsideRecord &&
      !other.field.args.some((argument) => isRequired(argument) && endsInId(argument.name)),
  );
  if (!site.isInsideRecord) {
    const pointsBack = ({ name }: Input): boolean =>
      Boolean(shape.named(name) ?? shape.named(wordsOf(name).slice(0, -1).join('')));
    return hasOpenList && !parentIds.every(pointsBack);
  }

  const holder = queries.find(({ id }) => id === site.path.slice(0, -1).join('.'));
  const isShared = shape.members.some(
    ({ field }) => holder && listShapeOf(field)?.rowType === typeOf(holder.field),
  );
  const isNamedPlainly = typeNounsOf(shape.type).some((name) =>
    site.nouns.some((noun) => name.endsWith(noun)),
  );
  return hasOpenList || isShared || !isNamedPlainly;
}
