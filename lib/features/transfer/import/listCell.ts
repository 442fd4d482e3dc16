import Papa from 'papaparse';
import { isNumberKind } from '@/lib/values/numbers';
import type { ValueType } from '@/lib/values/valueType';

/**
 * The items of a list as people type it, `new, sale`, or as PostgreSQL prints it, `{new,sale}`. Undefined for JSON,
 * and wherever a comma could be part of an item.
 */
export function itemsTypedIn(cell: string, item: ValueType): string[] | undefined {
  const text = cell.trim().replace(/^\{(.*)\}$/s, '$1');
  if (text.startsWith('[') || ['list', 'object', 'json', 'relation'].includes(item.kind)) return undefined;
  const delimiter = [';', '|', '\n'].find((other) => text.includes(other) && !/,\s/.test(text)) ?? ',';
  const isBraced = text !== cell.trim();
  const isWhole = item.kind === 'int' || item.kind === 'bigInt';
  if (
    delimiter === ',' &&
    !isBraced &&
    isNumberKind(item.kind) &&
    (isWhole ? /\d,\d{3}\b/ : /\d,\d/).test(text)
  )
    return undefined;

  const { data, errors } = Papa.parse<string[]>(text.replace(/(^|[,;|]) +"/g, '$1"'), {
    delimiter: delimiter === '\n' ? ',' : delimiter,
    escapeChar: isBraced ? '\\' : '"',
  });
  return errors.length > 0
    ? undefined
    : data
        .flat()
        .map((one) => one.trim())
        .filter(Boolean);
}
