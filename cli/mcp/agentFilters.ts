import { z } from 'zod';
import { FILTER_OPERATORS, isQuantifier, operandOf, QUANTIFIERS } from '@/lib/model/operators';
import type { Collection, Model } from '@/lib/model/types';
import type { FieldTest, Filter } from '@/lib/operations/filters/filter';
import { type FilterSubject, filterSubjectsOf, operandTypeOf } from '@/lib/operations/filters/subjects';
import { isZone } from '@/lib/values/days';
import { invalidInput } from '@/lib/values/failure';
import type { Json } from '@/lib/values/json';
import { PERIODS } from '@/lib/values/periods';
import { json, named, valueFor } from './agentValues';

const CONDITION = z.strictObject({
  field: z.string(),
  operator: z.enum([...FILTER_OPERATORS, ...QUANTIFIERS]),
  value: json.optional(),
  zone: z.string().optional(),
});
const TEST = CONDITION.extend({ where: CONDITION.optional() });

export const FILTERS_INPUT = z
  .array(z.union([TEST, z.strictObject({ anyOf: z.array(TEST).min(1) })]))
  .describe(
    [
      'All must hold. “in”, “notIn”, “hasSome” and “hasEvery” take a list, and “between” a list of two.',
      `“within” takes one of ${Object.keys(PERIODS).join(', ')}.`,
      'A date stands for its whole day in “zone”, such as Europe/Paris, or else in UTC.',
      '“some”, “none” and “every” test a relation’s records by “where”, or by whether there are any',
    ].join(' '),
  );

export function filtersFor(
  model: Model,
  collection: Collection,
  given: z.infer<typeof FILTERS_INPUT>,
): Filter[] {
  const subjects = filterSubjectsOf(model, collection);
  const read = (test: z.infer<typeof TEST>): FieldTest => testFor(model, collection, subjects, test);
  return given.map((filter) => ('anyOf' in filter ? { anyOf: filter.anyOf.map(read) } : read(filter)));
}

function testFor(
  model: Model,
  collection: Collection,
  subjects: FilterSubject[],
  { field, operator, value, zone, where }: z.infer<typeof TEST>,
): FieldTest {
  const { type, related } = named(
    subjects,
    field,
    `${collection.name} has no field that can be filtered named`,
  );
  if (isQuantifier(operator)) {
    if (value !== undefined) throw invalidInput(`${operator} on ${field} takes “where”, and no value.`);
    if (!where) return { field, operator };
    if (!related) throw invalidInput(`The API cannot filter by the fields of ${field}.`);
    return { field, operator, where: testFor(model, related.collection, related.subjects(), where) };
  }
  if (!type || where) throw invalidInput(`The records of ${field} are tested with some, none or every.`);
  const operand = operandOf(operator);
  if (operand === 'none') return { field, operator };
  if (value === undefined || value === null) throw invalidInput(`${operator} on ${field} needs a value.`);
  if (zone !== undefined && !isZone(zone)) throw invalidInput(`There is no time zone ${zone}.`);
  if (operand === 'period') return { field, operator, value, zone };

  const read = (one: Json): Json =>
    valueFor(model, collection, { name: field, type: operandTypeOf(type) }, one);
  if (operand === 'one') return { field, operator, value: read(value), zone };
  const values = [value].flat().map(read);
  if (operand === 'pair' && values.length !== 2)
    throw invalidInput(`${operator} on ${field} needs two values.`);
  return { field, operator, value: values, zone };
}
