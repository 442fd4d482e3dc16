import { wordsOf } from '@/lib/values/words';
import type { Input } from '../schema/graph';
import { isRequired, typeOf } from '../schema/graph';
import { listShapeOf } from '../schema/listShape';
import { locate } from '../schema/locateRow';
import { endsInId, typeNounsOf } from '../schema/rowShape';
import type { KeyedList } from './keyedList';
import type { SchemaIndex } from './schemaIndex';

/**
 * True for a list such as a customer's stores, which belongs to another record and holds records that are not that
 * one's own. Deleting a row there would be taken for removing it from the list.
 */
export function listsLinkedRecords(
  { listQuery, shape }: KeyedList,
  { listQueries, queries }: SchemaIndex,
): boolean {
  const parentIds = listQuery.field.args.filter(
    (argument) => isRequired(argument) && endsInId(argument.name),
  );
  if (!listQuery.isInsideRecord && parentIds.length === 0) return false;

  const hasOpenList = listQueries.some(
    (other) =>
      other.shape.rowType === shape.type &&
      !other.isInsideRecord &&
      !other.field.args.some((argument) => isRequired(argument) && endsInId(argument.name)),
  );
  if (!listQuery.isInsideRecord) {
    const pointsBack = ({ name }: Input): boolean =>
      Boolean(shape.named(name) ?? shape.named(wordsOf(name).slice(0, -1).join('')));
    return hasOpenList && !parentIds.every(pointsBack);
  }

  const holder = queries.find(({ id }) => id === listQuery.path.slice(0, -1).join('.'));
  const isShared = shape.members.some(
    ({ field }) => holder && listShapeOf(field)?.rowType === typeOf(holder.field),
  );
  // The viewer's issues are those that it wrote, however many others take part in them.
  const isAuthored = ['author', 'creator'].some((name) => {
    const author = shape.named(name);
    return author && holder && locate(typeOf(author.field), typeOf(holder.field));
  });
  const isNamedPlainly = typeNounsOf(shape.type).some((name) =>
    listQuery.nouns.some((noun) => name.endsWith(noun)),
  );
  return hasOpenList || (isShared && !isAuthored) || !isNamedPlainly;
}
