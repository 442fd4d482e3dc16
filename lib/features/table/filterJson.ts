import { isOperator, isQuantifier, operandOf } from '@/lib/model/operators';
import { type FieldTest, type Filter, isRelated } from '@/lib/operations/filters/filter';
import { isZone } from '@/lib/values/days';
import { isObject, type Json } from '@/lib/values/json';
import { isPeriod } from '@/lib/values/periods';

/** A filter as a URL holds it: `[field, operator, value, { zone }]`, `[relation, quantifier, test]` or `{ anyOf }`. */
export function filterToJson(filter: Filter): Json {
  if ('anyOf' in filter) return { anyOf: filter.anyOf.map(filterToJson) };
  const head = [filter.field, filter.operator];
  if (isRelated(filter)) return filter.where ? [...head, filterToJson(filter.where)] : head;
  const { value, zone, like } = filter;
  if (value === undefined) return head;
  return zone || like ? [...head, value, { ...(zone && { zone }), ...(like && { like }) }] : [...head, value];
}

/** Undefined if any part of them is damaged. */
export function filtersFromJson(json: Json): Filter[] | undefined {
  return whole(json, (item): Filter | undefined => {
    if (!isObject(item)) return testFrom(item);
    const anyOf = whole(item.anyOf, testFrom);
    return anyOf?.length ? { anyOf } : undefined;
  });
}

function testFrom(json: Json): FieldTest | undefined {
  const [field, operator, value, options = {}] = Array.isArray(json) ? json : [];
  if (typeof field !== 'string' || !isObject(options)) return undefined;
  if (isQuantifier(operator)) {
    const where = value === undefined ? undefined : testFrom(value);
    return where || value === undefined ? { field, operator, where } : undefined;
  }
  if (!isOperator(operator)) return undefined;
  if (operandOf(operator) === 'period' && !isPeriod(value)) return undefined;
  if (operandOf(operator) === 'pair' && !(Array.isArray(value) && value.length === 2)) return undefined;
  const { zone, like } = options;
  if (zone !== undefined && !(typeof zone === 'string' && isZone(zone))) return undefined;
  return { field, operator, value, ...(zone && { zone }), ...(typeof like === 'string' && { like }) };
}

function whole<T>(json: Json | undefined, read: (item: Json) => T | undefined): T[] | undefined {
  if (!Array.isArray(json)) return undefined;
  const items = json.flatMap((item) => read(item) ?? []);
  return items.length === json.length ? items : undefined;
}
