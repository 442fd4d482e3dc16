import type { Json, JsonObject } from '@/lib/values/json';
import { folded, wordsOf } from '@/lib/values/words';
import { firstNamed, vocabulary } from '../names';
import { withValue } from '../places';
import {
  enumValuesOf,
  type Input,
  inputsOf,
  isBoolean,
  isLeaf,
  isList,
  isRequired,
  typeOf,
} from '../schema/graph';
import { type Holder, holderIn } from '../schema/holders';
import { ranked } from '../schema/ranking';
import type { Place, Sorting } from '../types';
import { enumOrdersOf, valuesByFoldedName } from './enumOrders';

const SORTS = vocabulary(
  'orderby sortby sortfield sortkey sortcolumn sort sorting sorts ordering order orders',
);
const FIELDS = vocabulary(
  'field column key by property attribute fieldname sortby sortfield orderby name sort',
);
const DIRECTIONS =
  vocabulary(`direction order sortorder sortdirection orderdirection orderbydirection sortdir dir
  sort ordering`);
const REVERSALS = vocabulary('reverse desc descending sortdesc');

type Pair = [ascending: Json, descending: Json];
const TEXT_DIRECTIONS: Pair = ['ASC', 'DESC'];
type Term = Sorting['terms'][number];

export interface SortContext {
  /** The fields that could be sorted by. */
  names: string[];
  /** Those to offer where the schema takes any text for a field's name. */
  likelyNames: string[];
  /** The list has the rich filters of a generated API, whose text spellings follow a convention. */
  isGenerated: boolean;
}

/** How a list is sorted, and the places that every order fills. */
export function sortingOf(
  holders: Holder[],
  context: SortContext,
): { sorting: Sorting; places: Place[] } | undefined {
  for (const holder of holders) {
    // Beside a filter object, Directus's `sort` is no filter on a column that is called `sort` too.
    const isColumn = (input: Input): boolean =>
      context.names.includes(input.name) && isLeaf(input) && !context.isGenerated;
    const offered = holder.inputs.filter((input) => SORTS.includes(folded(input.name)) && !isColumn(input));
    for (const input of ranked(offered, ({ name }) => [SORTS.indexOf(folded(name))])) {
      const direction = isLeaf(input) ? directionBeside(input, holder) : undefined;
      const terms = isLeaf(input)
        ? leafTerms(input, holder, context)
        : objectTerms(holderIn(holder, input), context);
      if (terms.length === 0) continue;
      const places = [input.name, ...(direction ? [direction.name] : [])].map((step) => [...holder.at, step]);
      return { sorting: { terms, multiple: isList(input) && !direction }, places };
    }
  }
  return undefined;
}

/** `TITLE_ASC`, or `"-title"`, or a field's name with its direction in another input. */
function leafTerms(input: Input, holder: Holder, context: SortContext): Term[] {
  const at = [...holder.at, input.name, ...(isList(input) ? [0] : [])];
  const direction = directionBeside(input, holder);
  if (direction) {
    return [...fieldValuesOf(input, context)].map(([field, value]) =>
      termAt(field, [...holder.at, direction.name], direction.pair, withValue({}, at, value)),
    );
  }
  if (enumValuesOf(input).length > 0) {
    const terms = context.names.map((field): Term => {
      const [up, down] = enumOrdersOf(input, field);
      return {
        field,
        ...(up && { ascending: withValue({}, at, up) }),
        ...(down && { descending: withValue({}, at, down) }),
      };
    });
    return terms.filter(({ ascending, descending }) => ascending ?? descending);
  }
  const spell = typeOf(input).name === 'String' ? textSpelling(input, holder, context) : undefined;
  return spell ? context.likelyNames.map((field) => termAt(field, at, spell(field))) : [];
}

/** `{ title: ASC }`, `{ field: TITLE, direction: ASC }` or `{ asc: title }`. */
function objectTerms(holder: Holder, context: SortContext): Term[] {
  const required = holder.inputs.filter(isRequired);
  const isAllText = holder.inputs.every(
    (input) => typeOf(input).name === 'String' && context.names.includes(input.name),
  );
  const byField = holder.inputs
    .filter(({ name }) => context.names.includes(name))
    .flatMap((input) => {
      const field = input.name;
      const inner = isLeaf(input) ? input : firstNamed(inputsOf(input), DIRECTIONS);
      const pair =
        inner && !isList(inner) && (enumDirections(inner) ?? (isAllText ? TEXT_DIRECTIONS : undefined));
      if (!pair || isList(input) || required.some((other) => other !== input)) return [];
      // drizzle-graphql requires each field's `priority` among the others.
      const others = inputsOf(input).filter((other) => other !== inner && isRequired(other));
      if (others.some(({ name }) => name !== 'priority')) return [];
      const base = others.length > 0 ? withValue({}, [...holder.at, field, 'priority'], 1) : {};
      return termAt(field, [...holder.at, field, ...(inner === input ? [] : [inner.name])], pair, base);
    });
  if (byField.length > 0) return byField;

  const field = firstNamed(
    holder.inputs.filter((input) => isLeaf(input) && !enumDirections(input)),
    FIELDS,
  );
  if (field) {
    const covered = [field.name, directionBeside(field, holder)?.name];
    return required.every(({ name }) => covered.includes(name)) ? leafTerms(field, holder, context) : [];
  }
  const [up, down] = [firstNamed(holder.inputs, ['asc']), firstNamed(holder.inputs, ['desc'])];
  if (!up || !down || required.length > 0 || String(up.type) !== String(down.type)) return [];
  return [...fieldValuesOf(up, context)].map(([name, value]) => ({
    field: name,
    ascending: withValue({}, [...holder.at, up.name], value),
    descending: withValue({}, [...holder.at, down.name], value),
  }));
}

function directionBeside(input: Input, { inputs }: Holder): { name: string; pair: Pair } | undefined {
  const others = inputs.filter((other) => other !== input && isLeaf(other) && !isList(other));
  const reversal = firstNamed(others.filter(isBoolean), REVERSALS);
  if (reversal) return { name: reversal.name, pair: [false, true] };
  const direction = firstNamed(others, DIRECTIONS);
  if (!direction) return undefined;
  const isUpper =
    /\bDESC\b/.test(`${direction.description} ${direction.defaultValue}`) || direction.defaultValue === 'ASC';
  const asText: Pair = isUpper ? TEXT_DIRECTIONS : ['asc', 'desc'];
  const pair = typeOf(direction).name === 'String' ? asText : enumDirections(direction);
  return pair && { name: direction.name, pair };
}

function enumDirections(input: Input): Pair | undefined {
  const values = enumValuesOf(input);
  const find = (word: RegExp): string | undefined =>
    values.filter((value) => word.test(wordsOf(value)[0] ?? '')).sort((a, b) => a.length - b.length)[0];
  const [ascending, descending] = [find(/^asc(ending)?$/), find(/^desc(ending)?$/)];
  return ascending && descending ? [ascending, descending] : undefined;
}

/** How an input names each field: by an enum's value, or by the field's own name. */
function fieldValuesOf(input: Input, { names, likelyNames }: SortContext): Map<string, string> {
  if (typeOf(input).name === 'String') return new Map(likelyNames.map((name) => [name, name]));
  const values = valuesByFoldedName(input);
  return new Map(
    names.flatMap((name) => {
      const value = values.get(folded(name))?.name;
      return value ? [[name, value] as const] : [];
    }),
  );
}

/** A schema cannot say how a text spells an order, so without a hint or a convention none is offered. */
function textSpelling(
  input: Input,
  holder: Holder,
  context: SortContext,
): ((field: string) => Pair) | undefined {
  const hints = `${input.description ?? ''} ${JSON.stringify(input.defaultValue) ?? ''}`;
  const [, separator, word] = /\w([:_ ])(asc|desc|ASC|DESC)\b(?!ending)/.exec(hints) ?? [];
  if (separator && word && (separator !== ' ' || /["'`]/.test(hints))) {
    const [up, down] = word === word.toUpperCase() ? ['ASC', 'DESC'] : ['asc', 'desc'];
    const spell = (field: string): string => (separator === '_' ? wordsOf(field).join('_') : field);
    return (field) => [spell(field) + separator + up, spell(field) + separator + down];
  }
  if (!context.isGenerated && !/["'`\s]-["'`\w]/.test(hints)) return undefined;
  const hasPagingObject = holder.inputs.some((other) => other.name === 'pagination' && !isLeaf(other));
  return hasPagingObject ? (field) => [`${field}:asc`, `${field}:desc`] : (field) => [field, `-${field}`];
}

function termAt(field: string, at: Place, [ascending, descending]: Pair, base: JsonObject = {}): Term {
  return { field, ascending: withValue(base, at, ascending), descending: withValue(base, at, descending) };
}
