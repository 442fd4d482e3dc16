import { parseExact, wireKey } from '@/lib/values/exactJson';
import { invalidInput, messageOf } from '@/lib/values/failure';
import { isObject, type Json, own } from '@/lib/values/json';
import { checkShape } from './limits';
import { type Sheet, type SheetRow, simplified } from './sheet';

interface Item {
  number: number;
  value: Json;
}

/** A list of records, bare or inside a wrapper such as a GraphQL answer, or else one record a line. */
export function readJson(text: string, fieldNames: string[]): Sheet {
  const items = itemsIn(text, new Set(fieldNames.map(simplified)));
  const keys = [...new Set(items.flatMap(({ value }) => (isObject(value) ? Object.keys(value) : [])))];
  checkShape(items.length, keys.length);

  const rows = items.map(({ number, value }): SheetRow => {
    if (!isObject(value)) return { number, cells: [], problem: 'It is not a JSON object.' };
    return { number, cells: keys.map((key) => own(value, key)) };
  });
  return { headers: keys.map(wireKey), rows, isJson: true, marksEmptyText: true, notes: [] };
}

function itemsIn(text: string, fields: Set<string>): Item[] {
  let whole: Json;
  try {
    whole = parseExact(text);
  } catch (error) {
    if (isOneRecordALine(text)) return linesIn(text);
    throw invalidInput(`The file is not valid JSON: ${messageOf(error).replace(/\s+/g, ' ')}.`);
  }
  return recordsIn(whole, fields).map((value, index) => ({ number: index + 1, value }));
}

function isOneRecordALine(text: string): boolean {
  return /^\s*\{[^\r\n]*\}[ \t]*[\r\n]/.test(text);
}

function linesIn(text: string): Item[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    try {
      return line.trim() === '' ? [] : [{ number: index + 1, value: parseExact(line.trim()) }];
    } catch (error) {
      throw invalidInput(`Line ${index + 1} is not valid JSON: ${messageOf(error)}.`);
    }
  });
}

/** An object is a record itself, unless a list inside it holds records that name more of the fields. */
function recordsIn(json: Json, fields: Set<string>): Json[] {
  if (Array.isArray(json)) return json;
  const matchesIn = (value: Json | undefined): number =>
    isObject(value) ? Object.keys(value).filter((key) => fields.has(simplified(key))).length : 0;
  const toBeat = matchesIn(json) || -1;
  const [list = [json], another] = listsIn(json).filter(([first]) => matchesIn(first) > toBeat);
  if (another) throw invalidInput('The file holds several lists of records. Keep only the one to import.');
  return list;
}

function listsIn(json: Json): Json[][] {
  if (Array.isArray(json)) return json.some(isObject) ? [json] : [];
  return isObject(json) ? Object.values(json).flatMap(listsIn) : [];
}
