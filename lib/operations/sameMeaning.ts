import { parseExact } from '@/lib/values/exactJson';
import { isInFamily, KINDS } from '@/lib/values/kinds';
import { isJsonInString } from '@/lib/values/wireForm';
import { isSameFieldValue } from '../operations/form';
import { plainTextOf } from '../operations/rows';
import { compare } from '../values/arithmetic';
import { isNumber, isObject, type Json } from '../values/json';
import { isMomentKind, type Moment, offsetMinutesOf, readMoment, writeMoment } from '../values/moment';
import { digitsIn, isNumberKind } from '../values/numbers';
import type { ValueType } from '../values/valueType';

/** Whether two values differ in spelling at most, as 19.5 and 19.50 do. Files and servers both respell. */
export function hasSameMeaning(a: Json | undefined, b: Json | undefined, type?: ValueType): boolean {
  if (isSameFieldValue(a, b)) return true;
  if (a === undefined || b === undefined || a === null || b === null) return false;

  const isNumeric = type && isNumberKind(type.kind) ? digitsIn(a) && digitsIn(b) : isNumber(a) && isNumber(b);
  if (isNumeric) return compare(a, b) === 0;
  if (Array.isArray(a) && Array.isArray(b)) {
    const item = type?.kind === 'list' ? type.item : undefined;
    return a.length === b.length && a.every((one, index) => hasSameMeaning(one, b[index], item));
  }
  if (isObject(a) && isObject(b)) {
    const names = Object.keys(a);
    return (
      names.length === Object.keys(b).length &&
      names.every((name) => Object.hasOwn(b, name) && hasSameMeaning(a[name], b[name]))
    );
  }
  if (type?.kind === 'id') return plainTextOf(a) === plainTextOf(b);
  if (typeof a !== 'string' || typeof b !== 'string' || !type) return false;
  if (type.kind === 'json')
    return isJsonInString(type, a) && isJsonInString(type, b) && hasSameMeaning(parsedOr(a), parsedOr(b));
  if (isInFamily(type.kind, 'formatted'))
    return KINDS[type.kind].ignoresCase && a.toLowerCase() === b.toLowerCase();
  return isMomentKind(type.kind) && isSameMoment(readMoment(a), readMoment(b), type);
}

function parsedOr(text: string): Json {
  try {
    return parseExact(text);
  } catch {
    return text;
  }
}

/** A spreadsheet drops the zone, so a moment without one is compared by its wall clock. */
function isSameMoment(a: Moment | undefined, b: Moment | undefined, type: ValueType): boolean {
  if (!a || !b) return false;
  const digitsOf = ({ fraction }: Moment): string => fraction.replace(/\.?0*$/, '');
  const isSameZone = !a.zone || !b.zone || offsetMinutesOf(a.zone) === offsetMinutesOf(b.zone);
  if (a.day === b.day && a.clock === b.clock && isSameZone) return digitsOf(a) === digitsOf(b);
  const written = (moment: Moment): string =>
    writeMoment(a.zone && b.zone ? moment : { ...moment, zone: '' });
  return compare(written(a), written(b), type) === 0;
}
