import { Decimal } from 'decimal.js';
import { findField } from '@/lib/model/lookup';
import type { Resource } from '@/lib/model/types';
import { isNumber, isNumberToken, type Json, own } from '@/lib/values/json';
import { KINDS } from '@/lib/values/kinds';
import { epochSecondsOf, isMomentKind, readMoment } from '@/lib/values/moment';
import { isNumberKind } from '@/lib/values/numbers';
import { isReference } from '@/lib/values/reference';
import type { Kind } from '@/lib/values/valueType';
import type { Clause, Comparison } from './filters/clause';
import { isRelated, testsOf } from './filters/filter';
import { meaningOf } from './filters/meaning';
import { shownOf } from './recordLabel';
import { keyText, plainTextOf, type Row } from './rows';
import type { Criteria, Filter, Sort } from './view';

const collator = new Intl.Collator('en', { numeric: true });

/** The loaded rows that meet the criteria, in their order. Numbers are compared exactly, and nulls come last. */
export function refineRows(resource: Resource, rows: Row[], criteria: Partial<Criteria>): Row[] {
  const { filters = [], search = '', sort = [] } = criteria;
  const searched = resource.fields.filter((field) => !field.secret);
  const kindOf = (name: string): Kind | undefined => findField(resource, name)?.type.kind;
  const byTerm = (a: Row, b: Row, term: Sort): number => compareRows(a, b, term, kindOf(term.field));
  // The label too, as a person's whole name is in no one field.
  const textsOf = (row: Row): (Json | undefined)[] => [
    ...searched.map(({ name }) => own(row, name)),
    resource.firstNameField && shownOf(resource, row).label,
  ];
  const tests = filters.map((filter) => rowTestOf(resource, filter));
  return rows
    .filter((row) => tests.every((test) => test(row)))
    .filter((row) => search === '' || textsOf(row).some((text) => includes(text, search)))
    .sort((a, b) => sort.reduce((order, term) => order || byTerm(a, b, term), 0));
}

function rowTestOf(resource: Resource, filter: Filter): (row: Row) => boolean {
  const tests = testsOf(filter).map((test) => {
    if (isRelated(test)) throw new Error(`Only the server can filter by the records of ${test.field}.`);
    const type = findField(resource, test.field)?.type;
    const clause = meaningOf(test, type);
    const kind = type?.kind === 'list' ? type.item.kind : type?.kind;
    return (row: Row) => holds(clause, own(row, test.field), kind);
  });
  return (row) => tests.some((test) => test(row));
}

function holds(clause: Clause, value: Json | undefined, kind?: Kind): boolean {
  const isTrue = (inner: Clause): boolean => holds(inner, value, kind);
  if ('allOf' in clause) return clause.allOf.every(isTrue);
  if ('anyOf' in clause) return clause.anyOf.some(isTrue);
  return 'equivalents' in clause ? clause.equivalents.slice(0, 1).some(isTrue) : passes(value, clause, kind);
}

/** As in SQL, a null passes only the test for null. A value that could not be read passes none. */
function passes(
  value: Json | undefined,
  { operator, value: operand = null }: Comparison,
  kind?: Kind,
): boolean {
  if (value === undefined) return false;
  if (value === null || operator === 'isNull') return value === null && operator === 'isNull';
  const isAmong = (): boolean => [operand].flat().some((item) => isEqual(value, item, kind));
  const isOrdered = (holds: (order: number) => boolean): boolean =>
    operand !== null && holds(compare(value, operand, kind));
  const isHeld = (item: Json): boolean => [value].flat().some((held) => isEqual(held, item, kind));
  switch (operator) {
    case 'has':
    case 'hasSome':
      return [operand].flat().some(isHeld);
    case 'hasEvery':
      return [operand].flat().every(isHeld);
    case 'isEmpty':
    case 'isNotEmpty':
      return ([value].flat().length === 0) === (operator === 'isEmpty');
    case 'within':
    case 'between': {
      const [lower, upper] = [operand].flat();
      return (
        passes(value, { operator: 'atLeast', value: lower }, kind) &&
        passes(value, { operator: 'atMost', value: upper }, kind)
      );
    }
    case 'isNotNull':
      return true;
    case 'equals':
    case 'in':
      return isAmong();
    case 'notEquals':
    case 'notIn':
      return !isAmong();
    case 'contains':
      return includes(value, operand);
    case 'notContains':
      return !includes(value, operand);
    case 'startsWith':
      return folded(value).startsWith(folded(operand));
    case 'endsWith':
      return folded(value).endsWith(folded(operand));
    case 'lessThan':
      return isOrdered((order) => order < 0);
    case 'atMost':
      return isOrdered((order) => order <= 0);
    case 'greaterThan':
      return isOrdered((order) => order > 0);
    case 'atLeast':
      return isOrdered((order) => order >= 0);
  }
}

function compareRows(a: Row, b: Row, { field, direction }: Sort, kind?: Kind): number {
  const [left, right] = [own(a, field) ?? null, own(b, field) ?? null];
  if (left === null || right === null) return Number(left === null) - Number(right === null);
  return compare(left, right, kind) * (direction === 'ascending' ? 1 : -1);
}

function isEqual(a: Json, b: Json, kind?: Kind): boolean {
  if (isReference(a) && isReference(b)) return keyText(a.key) === keyText(b.key);
  return compareMagnitudes(a, b, kind) === 0 || plainTextOf(a) === plainTextOf(b);
}

function compare(a: Json, b: Json, kind?: Kind): number {
  const order = compareMagnitudes(a, b, kind);
  if (order !== undefined) return order;
  const [left, right] = [shown(a), shown(b)];
  // Fractions of a second must be compared digit by digit, not as whole numbers.
  if (kind && isMomentKind(kind) && KINDS[kind].hasClock) return Number(left > right) - Number(left < right);
  return collator.compare(left, right);
}

function compareMagnitudes(a: Json, b: Json, kind?: Kind): number | undefined {
  const [left, right] = [magnitudeOf(a, kind), magnitudeOf(b, kind)];
  return left && right && left.comparedTo(right);
}

function magnitudeOf(value: Json, kind?: Kind): Decimal | undefined {
  const text = shown(value);
  const isNumeric = isNumber(value) || (kind !== undefined && isNumberKind(kind));
  if (isNumeric && isNumberToken(text)) return new Decimal(text);
  const moment = kind === 'timestamp' || kind === 'date' ? readMoment(text) : undefined;
  const seconds = moment?.day ? epochSecondsOf(moment) : Number.NaN;
  return moment && !Number.isNaN(seconds) ? new Decimal(`0${moment.fraction}`).plus(seconds) : undefined;
}

function includes(value: Json | undefined, part: Json): boolean {
  return folded(value).includes(folded(part));
}

function folded(value: Json | undefined): string {
  return shown(value).toLowerCase();
}

function shown(value: Json | undefined): string {
  if (Array.isArray(value)) return value.map(shown).join(', ');
  if (isReference(value)) return value.label ?? Object.values(value.key).map(shown).join(', ');
  return plainTextOf(value) ?? '';
}
