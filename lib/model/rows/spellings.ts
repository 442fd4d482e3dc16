import type { GraphQLNamedType, GraphQLType } from 'graphql';
import { indexed } from '@/lib/values/indexed';
import { memoised } from '@/lib/values/memo';
import { folded } from '@/lib/values/words';
import { firstNamed, vocabulary } from '../names';
import { operandOf } from '../operators';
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
import type { FilterOperator, OperatorSpelling, Operators, Place, Slot } from '../types';

export type { Operators };

/**
 * Each operator's spellings, best first. Those that ignore case come before those that do not. Strapi has
 * `containsi`, PostGraphile `includesInsensitive` and `equalTo`, ent `containsFold` and `hasPrefix`, Hasura
 * `_ilike`, AppSync `beginsWith`, Strawberry `inList`, Payload `less_than_equal`, Prisma `hasSome`, and pg_graphql
 * `overlaps`.
 */
const NAMES: [FilterOperator, readonly string[], OperatorSpelling['wrap']?][] = [
  ['equals', vocabulary('eq equals equalto equal exact')],
  ['notEquals', vocabulary('neq ne notequals notequalto notequal noteq not')],
  ['contains', vocabulary('containsi icontains includesinsensitive containsinsensitive containsfold')],
  ['contains', vocabulary('ilike likeinsensitive'), '%_%'],
  ['contains', vocabulary('contains includes cont')],
  ['contains', vocabulary('like'), '%_%'],
  [
    'notContains',
    vocabulary('notcontainsi nicontains notincludesinsensitive notcontains ncontains notincludes'),
  ],
  ['notContains', vocabulary('nilike notilike nlike'), '%_%'],
  ['startsWith', vocabulary('istartswith startswithinsensitive startswith beginswith hasprefix')],
  ['startsWith', vocabulary('ilike'), '_%'],
  ['endsWith', vocabulary('iendswith endswithinsensitive endswith hassuffix')],
  ['endsWith', vocabulary('ilike'), '%_'],
  ['lessThan', vocabulary('lt lessthan before')],
  [
    'atMost',
    vocabulary('lte le lteq lessthanorequalto lessthanorequal lessthanequal max maximum to until end'),
  ],
  ['greaterThan', vocabulary('gt greaterthan after')],
  [
    'atLeast',
    vocabulary(
      'gte ge gteq greaterthanorequalto greaterthanorequal greaterthanequal min minimum from since start',
    ),
  ],
  ['in', vocabulary('in inlist oneof anyof')],
  ['notIn', vocabulary('nin notin noneof')],
  ['has', vocabulary('has')],
  ['hasSome', vocabulary('hassome hasany overlaps overlap containsany')],
  ['hasEvery', vocabulary('hasevery hasall containsall contains')],
];
/** Vendure and Dgraph have `between`, and Saleor `range`. */
const RANGES = vocabulary('between range');
const EMPTY_FLAGS = vocabulary('isempty');
const TEXT_OPERATORS: FilterOperator[] = ['contains', 'notContains', 'startsWith', 'endsWith'];
/** Hasura has `_is_null`, Directus `_null`, and Ash `isNil`. */
const NULL_FLAGS = vocabulary('isnull null isnil');
/** AppSync has `attributeExists`, and Directus `_nnull`. */
const PRESENCE_FLAGS = vocabulary('exists attributeexists notnull nnull isnotnull notnil');
const OPPOSITES: [FilterOperator, FilterOperator][] = [
  ['equals', 'notEquals'],
  ['contains', 'notContains'],
  ['in', 'notIn'],
  ['isNull', 'isNotNull'],
];

/** An input that may be an operator, under the name that would make it one. */
export interface Candidate {
  name: string;
  input: Input;
}

/** What each name can mean. The lower rank is the better spelling. */
const READINGS = indexed(
  NAMES.flatMap(([operator, names, wrap]) => names.map((name) => ({ name, operator, wrap }))).map(
    (reading, rank) => ({ ...reading, rank }),
  ),
  ({ name }) => [name],
);
const OPERATOR_NAMES = new Set([
  ...READINGS.keys(),
  ...[RANGES, NULL_FLAGS, PRESENCE_FLAGS, EMPTY_FLAGS].flat(),
]);

/** Takes a folded name. */
export function isOperatorName(name: string): boolean {
  return OPERATOR_NAMES.has(name);
}

/** The operators of an input that filters one field: an object of them, or the bare value. */
export function operatorsOf(input: Input): Operators {
  if (!isLeaf(input)) return isList(input) ? {} : operatorsOfObject(typeOf(input));
  const scalar = typeOf(input).name;
  return isList(input)
    ? { equals: { at: [], scalar, wrap: 'list' }, in: { at: [], scalar } }
    : { equals: { at: [], scalar } };
}

/** Where the filter at a place takes the one value that a field must have. */
export function equalitySlot(field: string, at: Place, { equals }: Operators): Slot | undefined {
  return equals && { field, at: [...at, ...equals.at, ...(equals.wrap ? [0] : [])], scalar: equals.scalar };
}

/** Recognises operators by name, whether they are an object's fields or suffixes such as `_gte`. */
export function operatorsAmong(candidates: Candidate[]): Operators {
  const leaves = candidates.filter(({ input }) => isLeaf(input));
  const operators = flagsAmong(leaves);
  const readings = leaves.flatMap((leaf) =>
    (READINGS.get(folded(leaf.name)) ?? []).map((reading) => ({ leaf, reading })),
  );
  for (const { leaf, reading } of readings.sort((a, b) => a.reading.rank - b.reading.rank)) {
    const { operator, wrap } = reading;
    if (operators[operator] || isList(leaf.input) !== (operandOf(operator) === 'many')) continue;
    operators[operator] = wrap ? { ...spellingAt(leaf), wrap } : spellingAt(leaf);
  }
  const is = firstNamed(leaves, ['is']);
  if (is && leaves.length <= 2 && isBoolean(is.input)) operators.equals ??= spellingAt(is);
  if (operators.in) operators.equals ??= { ...operators.in, wrap: 'list' };
  const range = firstNamed(candidates, RANGES);
  return range && !isList(range.input)
    ? { ...under([range.input.name], boundsOf(range.input)), ...operators }
    : operators;
}

/** The same operators, as spelled from further out. */
export function under(place: Place, operators: Operators): Operators {
  return Object.fromEntries(
    Object.entries(operators).map(([name, spelling]) => [
      name,
      { ...spelling, at: [...place, ...spelling.at] },
    ]),
  );
}

/** An object of two bounds. Where it requires them, they can only be given together. */
function boundsOf(range: { type: GraphQLType }): Operators {
  const inputs = inputsOf(range);
  const operators = operatorsAmong(inputs.filter(isLeaf).map((input) => ({ name: input.name, input })));
  if (!inputs.some(isRequired)) return operators;
  const { atLeast, atMost } = operators;
  if (!atLeast || !atMost || inputs.length > 2) return {};
  return {
    between: { at: [], scalar: atLeast.scalar, bounds: [String(atLeast.at[0]), String(atMost.at[0])] },
  };
}

const operatorsOfObject = memoised((type: GraphQLNamedType): Operators => {
  const operators = withNegations(type, ownOperatorsOf(type));
  const mode = inputsOf({ type }).find(({ name }) => name === 'mode');
  if (!mode || !enumValuesOf(mode).includes('insensitive')) return operators;
  for (const operator of TEXT_OPERATORS) {
    const spelling = operators[operator];
    if (spelling) operators[operator] = { ...spelling, caseless: { name: mode.name, value: 'insensitive' } };
  }
  return operators;
});

/** Adds the operators that are spelled as `not` around their opposite. */
function withNegations(type: GraphQLNamedType, operators: Operators): Operators {
  const not = inputsOf({ type }).find(
    (input) => folded(input.name) === 'not' && !isLeaf(input) && !isList(input),
  );
  if (!not) return operators;
  const negated = ownOperatorsOf(typeOf(not));
  for (const [operator, opposite] of OPPOSITES) {
    const spelling = negated[operator];
    if (spelling) operators[opposite] ??= { ...spelling, at: [not.name, ...spelling.at] };
  }
  return operators;
}

function ownOperatorsOf(type: GraphQLNamedType): Operators {
  const inputs = inputsOf({ type });
  if (inputs.some(isRequired)) return boundsOf({ type });
  const operators = operatorsAmong(inputs.map((input) => ({ name: input.name, input })));
  // Elsewhere a null operand means "no condition", and would match every row.
  if (/Nullable/.test(type.name) && operators.equals && !operators.equals.wrap) {
    operators.isNull ??= { ...operators.equals, constant: null };
  }
  return operators;
}

function flagsAmong(leaves: Candidate[]): Operators {
  const flags = leaves.filter(({ input }) => isBoolean(input));
  const [absent, present] = [firstNamed(flags, NULL_FLAGS), firstNamed(flags, PRESENCE_FLAGS)];
  const flagged = (yes: Candidate | undefined, no: Candidate | undefined): OperatorSpelling | undefined =>
    yes ? { ...spellingAt(yes), constant: true } : no && { ...spellingAt(no), constant: false };
  const is = firstNamed(leaves, ['is']);
  const named = (wanted: string): OperatorSpelling | undefined => {
    const constant = is && enumValuesOf(is.input).find((value) => folded(value) === wanted);
    return is && constant ? { ...spellingAt(is), constant } : undefined;
  };
  const isNull = flagged(absent, present) ?? named('null');
  const isNotNull = flagged(present, absent) ?? named('notnull');
  const empty = firstNamed(flags, EMPTY_FLAGS);
  return {
    ...(isNull && { isNull }),
    ...(isNotNull && { isNotNull }),
    ...(empty && { isEmpty: flagged(empty, undefined), isNotEmpty: flagged(undefined, empty) }),
  };
}

function spellingAt({ input }: Candidate): OperatorSpelling {
  return { at: [input.name], scalar: typeOf(input).name };
}
