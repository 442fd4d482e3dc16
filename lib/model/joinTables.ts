import { memoised } from '@/lib/values/memo';
import { translationsOf } from './languages';
import type { Model } from './types';

/** The ids of the collections whose rows are reached through other records: join rows and translations. */
export const joinTablesOf = memoised((model: Model): Set<string> => {
  const relations = model.collections.flatMap((collection) => [
    ...collection.relations.filter(({ joinsTo }) => joinsTo),
    translationsOf(model, collection)?.relation,
  ]);
  return new Set(relations.flatMap((relation) => relation?.collection ?? []));
});
