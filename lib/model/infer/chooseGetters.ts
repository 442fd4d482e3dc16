import { getterFrom, listGetterFrom, nodeGetterFrom } from '../read/getters';
import type { RowLayout } from '../rows/rowLayout';
import { ranked } from '../schema/ranking';
import type { Explanation, Getter, List } from '../types';
import type { Complain, KeyedList } from './keyedList';
import type { SchemaIndex } from './schemaIndex';

/** The ways to read one record, best first: the user's choice, a getter by key, `node`, the filtered list. */
export function chooseGetters(
  { getterFields, correction, shape }: KeyedList,
  layout: RowLayout,
  list: List,
  schemaIndex: SchemaIndex,
  complain: Complain,
): { getters: Getter[]; explanation: Explanation } {
  const isByKey = ({ key }: Getter): boolean =>
    key.every(({ field }) => layout.keyMembers.some(({ name }) => name === field));
  const own = getterFields.flatMap((root) => getterFrom(root, layout) ?? []);
  const nodes = schemaIndex.getters.nodes.flatMap((root) => nodeGetterFrom(root, layout) ?? []);
  const filtered = [listGetterFrom(list, layout) ?? []].flat();
  const [bestOwn] = ranked(own, (getter) => [!isByKey(getter)]);
  const inferred =
    bestOwn && isByKey(bestOwn) ? [bestOwn] : [...nodes.filter(isByKey), ...own.slice(0, 1), ...filtered];
  // A relation is read through its parent, which takes a getter that gives the row's own type.
  const getters = inferred.every(({ row }) => row.only) ? [...new Set([...inferred, ...filtered])] : inferred;
  const candidates = [
    ...new Set([...getterFields, ...(schemaIndex.getters.byType.get(shape.type) ?? [])].map(({ id }) => id)),
  ];

  if (correction.get === null)
    return {
      getters: filtered,
      explanation: { why: 'You switched it off, so a record is found through the list.', candidates },
    };
  if (correction.get !== undefined) {
    const root = schemaIndex.queries.find(({ id }) => id === correction.get);
    const chosen =
      [...nodes, ...filtered].find(({ call }) => call.path.join('.') === correction.get) ??
      (root && getterFrom(root, layout));
    if (chosen)
      return {
        getters: [chosen, ...filtered],
        explanation: { why: `You chose ${correction.get}.`, candidates },
      };
    complain(
      'get',
      `${correction.get} ${root ? 'does not give one of these records by its fields' : 'is not in the schema'}.`,
    );
  }
  const [first] = getters;
  const why = first
    ? `${first.call.path.join('.')} gives a record by its ${first.key.map(({ field }) => field).join(' and ')}.`
    : 'No query gives one record, so it is looked for in the list.';
  return { getters, explanation: { why, candidates } };
}
