import { memoisedByText } from '@/lib/values/memo';
import { folded } from '@/lib/values/words';
import { isOperatorName } from '../rows/spellings';

/**
 * Each way to read an input's name as a field's and an ending, both folded, with operators first and then the
 * longest field. Words will not do, as capitals run together in `ownerIDNEQ`.
 */
export const cutsOf = memoisedByText((name): [stem: string, ending: string][] => {
  const places = [...name.matchAll(/(?<=[^_])(?:_|[A-Z])/g)].map(({ index }) => index).reverse();
  const cuts = places.map((at): [string, string] => [folded(name.slice(0, at)), folded(name.slice(at))]);
  return cuts.sort(([, a], [, b]) => Number(isOperatorName(b)) - Number(isOperatorName(a)));
});
