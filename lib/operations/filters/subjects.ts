import { findCollection } from '@/lib/model/lookup';
import { FILTER_OPERATORS, type FilterOperator, QUANTIFIERS, type Quantifier } from '@/lib/model/operators';
import type { Collection, Field, Model } from '@/lib/model/types';
import type { Json } from '@/lib/values/json';
import type { ValueType } from '@/lib/values/valueType';
import { localOperators } from './localOperators';
import { hasDays } from './meaning';
import { type FilterScope, relationIn, scopeOfList, spellingsOf } from './scope';
import { spellFilter } from './spellFilter';

/** Something that rows can be filtered by: a field, a relation, or a field that only the filter has. */
export interface FilterSubject {
  name: string;
  /** Absent for a to-many relation. */
  type?: ValueType;
  /** All that can be applied, on the server or on loaded rows. */
  operators: FilterOperator[];
  isFilterOnly: boolean;
  /** The server has no filter on it. */
  isLocal: boolean;
  /** The quantifiers that need no condition: "has any" and "has none". */
  bare: Quantifier[];
  related?: RelatedSubjects;
}

export interface RelatedSubjects {
  collection: Collection;
  /** Those that take a condition on the related records. */
  quantifiers: Quantifier[];
  /** Worked out when asked for, as relations lead on without end. */
  subjects: () => FilterSubject[];
}

/** What a collection's rows can be filtered by. Never a secret, which a filter would give away. */
export function filterSubjectsOf(model: Model, collection: Collection): FilterSubject[] {
  return subjectsIn(model, collection, scopeOfList(model, collection.list), true);
}

/** A list is filtered by what it holds. */
export function operandTypeOf(type: ValueType): ValueType {
  return { ...(type.kind === 'list' ? type.item : type), nullable: false };
}

function subjectsIn(
  model: Model,
  collection: Collection,
  scope: FilterScope,
  hasRows: boolean,
): FilterSubject[] {
  const fields = new Map(collection.fields.map((field) => [field.name, field]));
  const filterOnly = new Map(scope.flatMap(({ input }) => Object.entries(input.filterOnly ?? {})));
  const relations = collection.relations.map(({ name }) => name);
  return [...new Set([...fields.keys(), ...relations, ...filterOnly.keys()])].flatMap((name) => {
    const field = fields.get(name);
    const type = field?.type ?? filterOnly.get(name);
    const served = type ? servedOperators(model, scope, name, type) : [];
    const local = field && hasRows && !field.recordOnly ? fallbackOperators(field, served) : [];
    const operators = FILTER_OPERATORS.filter(
      (operator) => served.includes(operator) || local.includes(operator),
    );
    const bare = field
      ? []
      : QUANTIFIERS.filter((operator) => spellFilter(model, scope, {}, { field: name, operator }));
    const related = relatedSubjectsOf(model, scope, name);
    if (field?.secret || (operators.length + bare.length === 0 && !related)) return [];
    const isLocal = local.length > 0 && served.length === 0;
    return { name, type, operators, isFilterOnly: filterOnly.has(name), isLocal, bare, related };
  });
}

/** The server's own operators, and those that can be put together from them. */
function servedOperators(model: Model, scope: FilterScope, field: string, type: ValueType): FilterOperator[] {
  const own = new Set(scope.flatMap(({ input }) => Object.keys(spellingsOf(model, input, field))));
  const sample = hasDays(type) ? '2030-01-01' : 1;
  const samples: Partial<Record<FilterOperator, Json>> = {
    atLeast: sample,
    atMost: sample,
    between: [sample, sample],
    ...(hasDays(type) && { within: 'today', equals: sample }),
  };
  for (const operator of FILTER_OPERATORS) {
    const value = samples[operator];
    if (value && spellFilter(model, scope, {}, { field, operator, value })) own.add(operator);
  }
  return FILTER_OPERATORS.filter((operator) => own.has(operator));
}

/** Loaded rows stand in where the server can do no more than test for null, and for periods. */
function fallbackOperators(field: Field, served: FilterOperator[]): FilterOperator[] {
  const isUnserved = served.every((operator) => operator === 'isNull' || operator === 'isNotNull');
  return localOperators(field).filter((operator) => isUnserved || operator === 'within');
}

function relatedSubjectsOf(model: Model, scope: FilterScope, name: string): RelatedSubjects | undefined {
  for (const { input } of scope) {
    const { spellings, inner } = relationIn(model, input, name);
    const collection = inner && findCollection(model, inner.collection);
    if (!inner || !collection) continue;
    return {
      collection,
      quantifiers: QUANTIFIERS.filter((quantifier) => spellings[quantifier]),
      subjects: () => subjectsIn(model, collection, [{ at: [], input: inner }], false),
    };
  }
  return undefined;
}
