import { memoised } from '@/lib/values/memo';
import { folded } from '@/lib/values/words';
import { firstNamed, vocabulary } from '../names';
import { QUANTIFIERS, type Quantifier } from '../operators';
import type { KeyedRows } from '../rows/keyedRows';
import type { RowLayout } from '../rows/rowLayout';
import { operatorsOf } from '../rows/spellings';
import { type Input, inputsOf, isBoolean, isList, isRequired, typeOf } from '../schema/graph';
import type { OperatorSpelling, Place, Spellings } from '../types';
import { SUBJECT_WRAPPERS } from './filters';

/** Hot Chocolate and Neo4j say `all`. */
const QUANTIFIER_NAMES: Record<Quantifier, readonly string[]> = {
  some: vocabulary('some'),
  none: vocabulary('none'),
  every: vocabulary('every all'),
};

interface RelationFilter {
  field: string;
  target: KeyedRows;
  spellings: Spellings;
  /** An input that takes a filter on the related records. */
  object?: Input;
}

/** Finds an input by its folded name. */
type Find = (name: string) => Input | undefined;

/** The filters that look into related records, and the inputs that they use up. */
export function relationFiltersOf(
  inputs: readonly Input[],
  layout: RowLayout,
): { relations: RelationFilter[]; used: Set<Input> } {
  const byName = new Map(inputs.map((input) => [folded(input.name), input]));
  const toOne = layout.columns.flatMap(({ name, target }) => (target ? { name, target, isMany: false } : []));
  const toMany = layout.toMany.map(({ name, target }) => ({ name, target, isMany: true }));
  const find: Find = (name) => byName.get(name);
  const used = new Set<Input>();
  const relations = [...toOne, ...toMany].flatMap(({ name: field, target, isMany }) => {
    const name = folded(field);
    const { spellings, object } = quantifiersOf(name, find, target, isMany);
    const all = { ...spellings, ...emptinessOf(name, find, isMany ? target : undefined) };
    if (!isMany) delete all.none;
    for (const { at } of Object.values(all)) {
      const input = find(folded(String(at[0])));
      if (input) used.add(input);
    }
    return Object.keys(all).length > 0 ? { field, target, spellings: all, object } : [];
  });
  return { relations, used };
}

function quantifiersOf(
  name: string,
  find: Find,
  target: KeyedRows,
  isMany: boolean,
): Pick<RelationFilter, 'spellings' | 'object'> {
  const isFilter = (input: Input | undefined): input is Input =>
    input !== undefined && isFilterOn(target, input);
  const own = find(name);
  const inner = own && !isList(own) ? inputsOf(own) : [];
  const spellings: Spellings = {};
  let object: Input | undefined;
  for (const quantifier of QUANTIFIERS) {
    const names = isMany ? QUANTIFIER_NAMES[quantifier] : quantifier === 'some' ? SUBJECT_WRAPPERS : [];
    // `tags: { some }`, or else `tags_some`.
    const nested = firstNamed(inner, names);
    const input = [nested, ...names.map((word) => find(name + word))].find(isFilter);
    if (!input || isList(input) || (object && typeOf(object) !== typeOf(input))) continue;
    spellings[quantifier] = filterAt(own && input === nested ? [own.name, input.name] : [input.name]);
    object = input;
  }
  if (object) return { spellings, object };

  // With no quantifier, one matching record is enough. ent has `hasTagsWith`, which takes a list.
  const listed = find(`has${name}with`);
  object = [listed, own && !isList(own) ? own : undefined].find(isFilter);
  if (!object) return { spellings };
  const at = isList(object) ? [object.name, 0] : [object.name];
  // Only ent's `not` and Hasura's `_not` deny that there is such a record. After a join, one that differs is enough.
  const not = find('not');
  const denies = not && !isList(not) && (object === listed || not.name === '_not');
  return { spellings: { some: filterAt(at), ...(denies && { none: filterAt([not.name, ...at]) }) }, object };
}

/** Whether an input is a filter on these rows, rather than operators on their key. */
function isFilterOn({ shape }: KeyedRows, input: Input): boolean {
  const inputs = inputsOf(input);
  return inputs.some(({ name }) => shape.named(name)) && !hasRequired(inputs);
}

const hasRequired = memoised((inputs: Input[]) => inputs.some(isRequired));

/** The ways to ask whether there is any related record at all. */
function emptinessOf(name: string, find: Find, manyOf: KeyedRows | undefined): Spellings {
  const own = find(name);
  const inside = (holder: Input | undefined, wanted: string): Input | undefined =>
    holder && !isList(holder) ? inputsOf(holder).find((input) => input.name === wanted) : undefined;
  const flagged = (at: Place, isEmpty: boolean): Spellings => ({
    isEmpty: { at, scalar: 'Boolean', constant: isEmpty },
    isNotEmpty: { at, scalar: 'Boolean', constant: !isEmpty },
  });

  // ent has `hasTags`, PostGraphile `tagsExist`, and Hot Chocolate `tags: { any }`.
  const flag = find(`has${name}`) ?? find(`${name}exist`) ?? find(`${name}exists`);
  if (flag && isBoolean(flag)) return flagged([flag.name], false);
  if (!manyOf) return {};
  const any = inside(own, 'any');
  if (own && any && isBoolean(any)) return flagged([own.name, any.name], false);

  // Directus counts them in `tags_func`.
  const functions = find(`${name}func`);
  const count = inside(functions, 'count');
  const { equals, greaterThan }: Spellings = count ? operatorsOf(count) : {};
  if (functions && equals && greaterThan) {
    const zero = (spelling: OperatorSpelling): OperatorSpelling => ({
      ...spelling,
      at: [functions.name, 'count', ...spelling.at],
      constant: 0,
    });
    return { isEmpty: zero(equals), isNotEmpty: zero(greaterThan) };
  }

  // Strapi joins them, so a record with none has one whose key is `null`.
  const key = inside(own, manyOf.keyMembers[0]?.name ?? '');
  return own && key && inside(key, 'null') ? flagged([own.name, key.name, 'null'], true) : {};
}

function filterAt(at: Place): OperatorSpelling {
  return { at, scalar: '' };
}
