import { memoised } from '@/lib/values/memo';
import type { Enum, ValueType } from '../catalog/model';
import type { Cell } from '../database/database';
import { apiError } from '../shared/errors';
import type { StoredFile } from './files';
import { decodeJson, encodeJson } from './json';
import { arrayOf, parseArray } from './literals';

/** The GraphQL value of a cell that was read for it. */
export function decode(type: ValueType, cell: Cell): unknown {
  if (cell === null) return null;
  switch (type.kind) {
    case 'boolean':
      return cell.startsWith('t');
    case 'int':
      return Number(cell);
    case 'enum':
      if (labelsOf(type.enum).has(cell)) return cell;
      throw apiError('STRUCTURE_CHANGED', `${type.enum.typeName} has just gained the label "${cell}".`);
    case 'dateTime':
      return cell.replace(' ', 'T') + (/[+-]\d\d$/.test(cell) ? ':00' : '');
    case 'localDateTime':
      return cell.replace(' ', 'T');
    case 'json':
      return decodeJson(cell, type.isVerbatim);
    case 'file': {
      const [size, base64 = ''] = cell.split(':');
      return { size: Number(size), base64: base64.replaceAll('\n', '') } satisfies StoredFile;
    }
    case 'list':
      // An item may be null where the list may not, so only there does an error cost no more than the cell.
      return parseArray(cell)?.items.map((item) => decode(type.item, item)) ?? [tooManyDimensions(cell)];
    default:
      return cell;
  }
}

/** PostgreSQL's text form of a GraphQL input value. A file's content must have been read into a buffer. */
export function encode(type: ValueType, value: unknown): Cell {
  if (value === null) return null;
  if (type.kind === 'json') return encodeJson(value);
  if (type.kind === 'list' && Array.isArray(value))
    return arrayOf(value.map((item) => encode(type.item, item)));
  if (Buffer.isBuffer(value)) return `\\x${value.toString('hex')}`;
  return String(value);
}

/** True where the API's value says less than what is stored: an array's first index, or the spacing of `json`. */
export function hasHiddenForm(type: ValueType): boolean {
  return type.kind === 'list' || (type.kind === 'json' && type.isVerbatim === true);
}

/** A new value in the form of the one that it replaces, so that writing back what was read changes nothing. */
export function inFormOf(stored: Cell, type: ValueType, cell: Cell): Cell {
  if (stored === null || cell === null) return cell;
  const array = type.kind === 'list' ? parseArray(stored) : undefined;
  if (type.kind === 'list' && !array) return cell;
  if (encode(type, decode(type, stored)) === cell) return stored;
  const length = array && parseArray(cell)?.items.length;
  return length ? `[${array.lowerBound}:${array.lowerBound + length - 1}]=${cell}` : cell;
}

const labelsOf = memoised(({ labels }: Enum) => new Set(labels.values()));

function tooManyDimensions(text: string): Error {
  const message =
    'This array has several dimensions, and its column is declared with one. ' +
    'Declare the column as in integer[][] to have it served as text.';
  return apiError('DATABASE_ERROR', message, { text });
}
