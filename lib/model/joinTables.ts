import { humanise } from '@/lib/values/humanise';
import { memoised } from '@/lib/values/memo';
import { translationsOf } from './languages';
import { findCollection, findField } from './lookup';
import { nounOfName } from './names';
import type { Model, Relation } from './types';

/** The ids of the collections whose rows are reached through other records: join rows and translations. */
export const joinTablesOf = memoised((model: Model): Set<string> => {
  const relations = model.collections.flatMap((collection) => [
    ...collection.relations.filter(({ joinsTo }) => joinsTo),
    translationsOf(model, collection)?.relation,
  ]);
  return new Set(relations.flatMap((relation) => relation?.collection ?? []));
});

/** What a relation is called. One that is named after its join table goes by what that joins. */
export function relationLabel(model: Model, { name, collection, joinsTo, list }: Relation): string {
  const rows = findCollection(model, collection);
  const far = rows && joinsTo ? findField(rows, joinsTo)?.type : undefined;
  const isNamedAfterRows = !list || nounOfName(name).startsWith(nounOfName(rows?.typeName ?? ''));
  return (
    (far?.kind === 'relation' && isNamedAfterRows && findCollection(model, far.collection)?.name) ||
    humanise(name)
  );
}
