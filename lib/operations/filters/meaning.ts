import type { FilterOperator } from '@/lib/model/operators';
import { addDays, instantIn, wallClockIn } from '@/lib/values/days';
import { invalidInput } from '@/lib/values/failure';
import type { Json } from '@/lib/values/json';
import { impossibilityOf, type Moment, readMoment, writeMoment } from '@/lib/values/moment';
import { isPeriod, PERIODS } from '@/lib/values/periods';
import { blankMoment } from '@/lib/values/pickMoment';
import type { ValueType } from '@/lib/values/valueType';
import { type Clause, clauseOf } from './clause';
import type { Condition } from './filter';

const DAY_SPANS: FilterOperator[] = ['equals', 'notEquals', 'atMost', 'greaterThan', 'between'];
/** It has no day after it. */
const LAST_DAY = '9999-12-31';

/** How one field's moments are written, and the zone in which the user means them. */
interface Clock {
  spelling: Moment;
  zone?: string;
}

/** Works out a period's days, and the instants that a day stands for in a field of timestamps. */
export function meaningOf(condition: Condition, type: ValueType | undefined): Clause {
  const { field, operator, value, zone, like } = condition;
  if (operator === 'within') {
    if (!isPeriod(value)) throw invalidInput(`${field} can be within: ${Object.keys(PERIODS).join(', ')}.`);
    const today = wallClockIn(zone ?? 'UTC', Date.now()).slice(0, 10);
    return meaningOf({ ...condition, operator: 'between', value: PERIODS[value](today) }, type);
  }
  const spelling = type && hasDays(type) ? blankMoment(type.kind, type.scalar, like) : undefined;
  if (!spelling) return clauseOf(operator, value);
  if (spelling.clock) return timestampClause(operator, value, { spelling, zone });
  // A scalar called `Date` may hold timestamps, as Directus's does. Whole days are right either way.
  const ways = DAY_SPANS.includes(operator) ? [timestampClause(operator, value, { spelling })] : [];
  return { equivalents: [...ways, clauseOf(operator, value)] };
}

export function hasDays(type: ValueType): type is ValueType & { kind: 'date' | 'timestamp'; scalar: string } {
  return type.kind === 'date' || type.kind === 'timestamp';
}

function timestampClause(operator: FilterOperator, value: Json | undefined, clock: Clock): Clause {
  const each = (one: FilterOperator, item: Json | undefined): Clause => timestampClause(one, item, clock);
  const items = [value ?? []].flat();
  if (!items.some(isDay)) {
    const placed = items.map((item) => inZone(item, clock));
    return clauseOf(operator, Array.isArray(value) ? placed : placed[0]);
  }
  const day = String(value);
  switch (operator) {
    case 'atLeast':
      return from(day, clock);
    case 'greaterThan':
      return from(addDays(day, 1), clock);
    case 'lessThan':
      return before(day, clock);
    case 'atMost':
      return before(addDays(day, 1), clock);
    case 'equals':
      return each('between', [day, day]);
    case 'notEquals':
      return { anyOf: [each('lessThan', day), each('greaterThan', day)] };
    case 'in':
      return { anyOf: items.map((item) => each('equals', item)) };
    case 'notIn':
      return { allOf: items.map((item) => each('notEquals', item)) };
    case 'between': {
      const [first = null, last = null] = items;
      const lower = isDay(first) ? startOf(first, clock) : inZone(first, clock);
      const upper = isDay(last) ? justBefore(addDays(last, 1), clock) : inZone(last, clock);
      const bounds = { allOf: [each('atLeast', first), each('atMost', last)] };
      return { equivalents: [{ operator, value: [lower, upper] }, bounds] };
    }
    default:
      return clauseOf(operator, value);
  }
}

function from(day: string, clock: Clock): Clause {
  return {
    equivalents: [
      { operator: 'atLeast', value: startOf(day, clock) },
      { operator: 'greaterThan', value: justBefore(day, clock) },
    ],
  };
}

function before(day: string, clock: Clock): Clause {
  return {
    equivalents: [
      { operator: 'lessThan', value: startOf(day, clock) },
      { operator: 'atMost', value: justBefore(day, clock) },
    ],
  };
}

function isDay(value: Json): value is string {
  const moment = typeof value === 'string' ? readMoment(value) : undefined;
  return moment !== undefined && moment.day === value && value !== LAST_DAY && !impossibilityOf(moment);
}

function startOf(day: string, clock: Clock): string {
  return written(instantOf(`${day}T00:00:00`, clock), '', clock);
}

/** To the microsecond, unless the server has a spelling of its own, which may allow no more digits than it shows. */
function justBefore(day: string, clock: Clock): string {
  const { separator, fraction } = clock.spelling;
  const nines = separator === 'T' ? '.999999' : fraction.replaceAll('0', '9');
  return written(instantOf(`${day}T00:00:00`, clock) - 1000, nines, clock);
}

/** A time that names no zone is in the condition's. */
function inZone(value: Json, clock: Clock): Json {
  const moment = typeof value === 'string' && clock.zone ? readMoment(value) : undefined;
  if (!moment?.day || !moment.clock || moment.zone) return value;
  const instant = instantOf(`${moment.day}T${moment.clock}`, clock);
  return Number.isNaN(instant) ? value : written(instant, moment.fraction, clock);
}

/** A field that holds no offset is compared by the clock alone. */
function instantOf(wallClock: string, { spelling, zone = 'UTC' }: Clock): number {
  const asUtc = Date.parse(`${wallClock}Z`);
  return spelling.zone && !Number.isNaN(asUtc) ? instantIn(zone, wallClock) : asUtc;
}

function written(instant: number, fraction: string, { spelling }: Clock): string {
  const [day = '', clock = ''] = new Date(instant).toISOString().split(/[T.]/);
  if (!spelling.clock) return day;
  return writeMoment({ day, separator: spelling.separator, clock, fraction, zone: spelling.zone && 'Z' });
}
