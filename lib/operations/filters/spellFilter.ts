import { findCollection } from '@/lib/model/lookup';
import { merged, valueAt, withValue } from '@/lib/model/places';
import type { FilterInput, Model, OperatorSpelling, Spellings } from '@/lib/model/types';
import { isObject, own, type Value, type Variables } from '@/lib/values/json';
import type { Clause, Comparison } from './clause';
import { type Filter, isRelated, type RelatedFilter } from './filter';
import { meaningOf } from './meaning';
import { operandFor } from './operand';
import { type FilterScope, relationIn, spellingsOf, typeIn } from './scope';

/** Adds something to a filter input's value, or gives undefined if that input cannot say it. */
type Narrow = (input: FilterInput, base: Variables) => Variables | undefined;

/** The variables with a filter added to them, or undefined if the server cannot apply the whole of it. */
export function spellFilter(
  model: Model,
  scope: FilterScope,
  base: Variables,
  filter: Filter,
): Variables | undefined {
  for (const { at, input } of scope) {
    const held = valueAt(base, at);
    const narrowed = byFilter(model, filter)(input, isObject(held) ? held : {});
    if (narrowed) return withValue(base, at, narrowed);
  }
  return undefined;
}

function byFilter(model: Model, filter: Filter): Narrow {
  if ('anyOf' in filter) return byAnyOf(filter.anyOf.map((test) => byFilter(model, test)));
  return (input, base) => {
    if (!isRelated(filter)) {
      const clause = meaningOf(filter, typeIn(model, input, filter.field));
      return byClause(clause, spellingsOf(model, input, filter.field))(input, base);
    }
    const part = relatedPart(model, input, filter);
    return part && joined(input, base, part);
  };
}

function byClause(clause: Clause, spellings: Spellings): Narrow {
  const all = (clauses: Clause[]): Narrow[] => clauses.map((inner) => byClause(inner, spellings));
  if ('anyOf' in clause) return byAnyOf(all(clause.anyOf));
  return (input, base) => {
    if ('allOf' in clause)
      return all(clause.allOf).reduce<Variables | undefined>((sofar, by) => sofar && by(input, sofar), base);
    if ('equivalents' in clause)
      return all(clause.equivalents).reduce<Variables | undefined>(
        (found, by) => found ?? by(input, base),
        undefined,
      );
    const part = comparisonPart(clause, spellings[clause.operator]);
    return part && (joined(input, base, part) ?? (overlaps(base, part) ? undefined : merged(base, part)));
  };
}

function byAnyOf(branches: Narrow[]): Narrow {
  return (input, base) => {
    const { allOf, anyOf, isShallow } = input;
    if (branches.length < 2) return branches[0]?.(input, base);
    const inner = isShallow ? { ...input, allOf: undefined, anyOf: undefined } : input;
    const parts = branches.flatMap((by) => by(inner, {}) ?? []);
    if (!anyOf || parts.length < branches.length) return undefined;
    // Dgraph reads an `or` beside other conditions as an alternative to them.
    if (allOf && !isShallow) return merged(base, { [allOf]: [{ [anyOf]: parts }] });
    return own(base, anyOf) === undefined ? { ...base, [anyOf]: parts } : undefined;
  };
}

function comparisonPart(
  comparison: Comparison,
  spelling: OperatorSpelling | undefined,
): Variables | undefined {
  const operand = spelling && operandFor(comparison, spelling);
  if (!spelling || operand === undefined) return undefined;
  const { at, caseless } = spelling;
  const part = withValue({}, at, operand);
  return caseless ? withValue(part, [...at.slice(0, 1), caseless.name], caseless.value) : part;
}

function relatedPart(
  model: Model,
  input: FilterInput,
  { field, operator, where }: RelatedFilter,
): Variables | undefined {
  const { spellings, inner } = relationIn(model, input, field);
  if (!where && operator === 'every') return undefined;
  const emptiness = operator === 'none' ? 'isEmpty' : 'isNotEmpty';
  if (!where && spellings[emptiness]) return comparisonPart({ operator: emptiness }, spellings[emptiness]);

  const at = spellings[operator]?.at;
  if (!at || !inner) return undefined;
  const part = where ? byFilter(model, where)(inner, {}) : anyRecord(model, inner, at.at(-1) === operator);
  return part && withValue({}, at, part);
}

/** A filter that every record passes. Only under a quantifier is an empty one sure not to be ignored. */
function anyRecord(model: Model, input: FilterInput, isQuantified: boolean): Variables | undefined {
  const [field = ''] = findCollection(model, input.collection)?.key ?? [];
  return byFilter(model, { field, operator: 'isNotNull' })(input, {}) ?? (isQuantified ? {} : undefined);
}

/** Some servers read only the first operator that a field is given, so a second goes into a filter of its own. */
function joined({ allOf }: FilterInput, base: Variables, part: Variables): Variables | undefined {
  if (Object.keys(part).every((name) => own(base, name) === undefined)) return { ...base, ...part };
  return allOf ? merged(base, { [allOf]: [part] }) : undefined;
}

function overlaps(base: Value | undefined, part: Value): boolean {
  if (base === undefined) return false;
  if (!isObject(base) || !isObject(part)) return true;
  return Object.entries(part).some(([name, inner]) => overlaps(valueAt(base, [name]), inner));
}
