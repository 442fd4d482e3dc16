import Decimal from 'decimal.js';
import { readMoment } from '@/lib/values/moment';
import { numberTokenOf } from '@/lib/values/numbers';
import { SPREADSHEET_DIGITS, significantDigitsOf } from '../formats';
import { type DateOrder, momentReadings, monthNamed } from './dateSpellings';
import { numberReadings } from './numberSpellings';

/** A number as a spreadsheet writes one: with no needless sign or zero, or else with an exponent. */
const WRITTEN_NUMBER = /^-?(?:(?:0|[1-9]\d*)(?:[.,]\d*[1-9])?|\d(?:[.,]\d+)?E[+-]\d{2,3})$/;
/** Excel saves a fraction as its column shows it, which is at least this many digits. */
const SHOWN_DIGITS = 9;
const SHORT_YEAR = /^(\d{1,2}[-/. ](?:\d{1,2}|[a-z]{3})[-/. ])(\d\d)(?!\d)/i;
const DAY_OF_MONTH = /^(?:\d{1,2}-[a-z]{3}|[a-z]{3}-\d\d)$/i;
/** No number or date is longer, and the patterns need not be tried on what is. */
const MAX_LENGTH = 100;

/** True if a cell is what a spreadsheet makes of a stored text when it only opens and saves it. */
export function isDamaged(cell: string, stored: string, order?: DateOrder): boolean {
  if (cell === stored || stored.length > MAX_LENGTH || cell.length > MAX_LENGTH) return false;
  if (cell === 'TRUE' || cell === 'FALSE') return stored.toUpperCase() === cell;
  return (
    isDamagedNumber(cell, stored) ||
    isDamagedAmount(cell, stored) ||
    isDamagedDayOfYear(cell, stored) ||
    isDamagedDate(cell, stored, order)
  );
}

/** Equal for a text and all that a spreadsheet makes of it. Undefined for one that it leaves alone. */
export function damageClassOf(text: string): string | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  if (/^(true|false)$/i.test(text)) return text.toLowerCase();
  const number = numberOf(text.replace(',', '.'));
  if (number) return number.toSignificantDigits(SPREADSHEET_DIGITS).toString();
  const parts = datePartsOf(text);
  return parts && parts.length > 1 ? parts.slice(0, 3).sort().join('-') : undefined;
}

/** True for a text that no spreadsheet would have saved as it is, such as `007`. */
export function isFragile(text: string): boolean {
  const token = numberTokenOf(text);
  return (
    token !== undefined && (!WRITTEN_NUMBER.test(text) || significantDigitsOf(token) > SPREADSHEET_DIGITS)
  );
}

function isDamagedNumber(cell: string, stored: string): boolean {
  const written = WRITTEN_NUMBER.test(cell) ? numberOf(cell.replace(',', '.')) : undefined;
  const exact = written && (numberOf(stored) ?? numberOf(numberReadings(stored).point ?? ''));
  if (!written || !exact) return false;
  const digits = significantDigitsOf(cell);
  const isCut = cell.includes('E') || (digits >= SHOWN_DIGITS && !written.isInteger());
  return [SPREADSHEET_DIGITS, ...(isCut ? [digits || 1] : [])].some((kept) =>
    [Decimal.ROUND_HALF_UP, Decimal.ROUND_DOWN].some((mode) =>
      exact.toSignificantDigits(kept, mode).equals(written),
    ),
  );
}

/** `10%` comes back as `10.00%`, or in a workbook as `0.1`, and `$5` as `$5.00`. */
function isDamagedAmount(cell: string, stored: string): boolean {
  const [shown, typed] = [cell, stored].map((text) => /^(\p{Sc}?)([\d,.]+) ?(%?)$/u.exec(text.trim()));
  if (!shown || !typed || !(typed[1] || typed[3])) return false;
  const [written, exact] = [shown, typed].map(([, , digits = '']) =>
    numberOf(numberReadings(digits).point ?? ''),
  );
  if (!written || !exact) return false;
  if (typed[3] && !shown[3]) return written.times(100).equals(exact);
  return (
    shown[1] === typed[1] &&
    shown[3] === typed[3] &&
    /\.\d\d%?$/.test(cell) &&
    exact.toDecimalPlaces(2).equals(written)
  );
}

/** `1/2` and `MARCH1` become a day of the year in which they were opened. */
function isDamagedDayOfYear(cell: string, stored: string): boolean {
  if (DAY_OF_MONTH.test(cell)) return damageClassOf(cell) === damageClassOf(stored);
  const parts = /^(\d\d?[-/]\d\d?|[a-z]+[- ]?\d\d?)$/i.test(stored) ? datePartsOf(stored) : undefined;
  return Object.values(parts ? momentReadings(withCentury(cell, '20')) : {}).some(
    (day = '') =>
      day.length === 10 && `${day.slice(5).split('-').map(Number).sort()}` === `${parts?.toSorted()}`,
  );
}

function isDamagedDate(cell: string, stored: string, order: DateOrder | undefined): boolean {
  const originals = Object.values(momentReadings(withCentury(stored, '20'))).flatMap(
    (text) => readMoment(text ?? '') ?? [],
  );
  return originals.some((original) => {
    const readings = momentReadings(withCentury(cell, original.day.slice(0, 2)));
    return (order ? [readings[order]] : Object.values(readings)).some((text) => {
      const shown = readMoment(text ?? '');
      if (!shown || shown.zone || shown.day !== original.day) return false;
      // Seconds, and their fractions, are cut to what the cell's format shows.
      const [clock, exact] = [shown, original].map(
        (moment) => `${(moment.clock || '00:00').padEnd(8, ':00')}${moment.fraction}`,
      );
      const isToTheMinute = !/:\d\d:/.test(cell) && shown.clock !== '';
      return isToTheMinute
        ? clock?.slice(0, 5) === exact?.slice(0, 5)
        : exact?.startsWith(clock ?? '') === true;
    });
  });
}

function withCentury(text: string, century: string): string {
  return text.replace(SHORT_YEAR, (_all, start, year) => `${start}${century}${year}`);
}

/** The day, month and year in a text that has nothing else but a time. */
function datePartsOf(text: string): number[] | undefined {
  const words = text.replace(/[T ]\d{1,2}:\d\d.*/, '').match(/\d+|[a-z]+/gi) ?? [];
  const parts = words.map(
    (word) => monthNamed(word) ?? (/^\d{1,4}$/.test(word) ? Number(word) % 100 : Number.NaN),
  );
  return parts.length > 3 || parts.some(Number.isNaN) ? undefined : parts;
}

function numberOf(text: string): Decimal | undefined {
  const token = numberTokenOf(text);
  return token === undefined ? undefined : new Decimal(token);
}
