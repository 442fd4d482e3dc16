import { parseExact, stringifyExact } from '@/lib/values/exactJson';
import type { ValueType } from '../catalog/model';
import type { Cell } from '../database/database';
import { apiError } from '../shared/errors';
import type { StoredFile } from './files';

/** The GraphQL value of a cell that was read for it. */
export function decode(type: ValueType, cell: Cell): unknown {
  if (cell === null) return null;
  switch (type.kind) {
    case 'boolean':
      return cell.startsWith('t');
    case 'int':
    case 'real':
    case 'double':
      if (Number.isFinite(Number(cell))) return Number(cell);
      throw apiError('DATABASE_ERROR', `The stored value is ${cell}, which Float cannot carry.`);
    case 'enum':
      if ([...type.enum.labels.values()].includes(cell)) return cell;
      throw apiError(
        'DATABASE_ERROR',
        `${type.enum.typeName} has gained the label "${cell}". Restart this server.`,
      );
    case 'dateTime':
      return cell.replace(' ', 'T') + (/[+-]\d\d$/.test(cell) ? ':00' : '');
    case 'localDateTime':
      return cell.replace(' ', 'T');
    case 'json':
      return parseExact(cell);
    case 'file': {
      const [size, base64 = ''] = cell.split(':');
      return { size: Number(size), base64: base64.replaceAll('\n', '') } satisfies StoredFile;
    }
    case 'list':
      return (JSON.parse(cell) as (Cell | Cell[])[]).map((item) => {
        if (Array.isArray(item)) throw apiError('DATABASE_ERROR', 'This array has more than one dimension.');
        return decode(type.item, item);
      });
    default:
      return cell;
  }
}

/** PostgreSQL's text form of a GraphQL input value. A file's content must have been read into a buffer. */
export function encode(type: ValueType, value: unknown): Cell {
  if (value === null) return null;
  if (type.kind === 'json') return stringifyExact(value);
  if (type.kind === 'list' && Array.isArray(value))
    return arrayOf(value.map((item) => encode(type.item, item)));
  if (Buffer.isBuffer(value)) return `\\x${value.toString('hex')}`;
  return String(value);
}

export function arrayOf(cells: Cell[]): string {
  return `{${cells.map((cell) => (cell === null ? 'NULL' : `"${cell.replace(/["\\]/g, '\\$&')}"`))}}`;
}
