import { type SQL, sql } from 'drizzle-orm';
import type { Column, Table } from '../catalog/model';
import type { Cell } from '../database/database';
import { type Cells, commas, matches, tableAs } from './expressions';
import { type Projection, selectionOf } from './projection';

export function insertRow(table: Table, cells: Cells, returning: Projection): SQL {
  const names = commas([...cells.keys()].map(nameOf));
  const values =
    cells.size === 0 ? sql`default values` : sql`(${names}) values (${commas([...cells].map(parameterFor))})`;
  return sql`insert into ${tableAs(table)} ${values} returning ${selectionOf(returning)}`;
}

export function updateRow(table: Table, key: Cells, cells: Cells, returning: Projection): SQL {
  const assignments = commas([...cells].map((entry) => sql`${nameOf(entry[0])} = ${parameterFor(entry)}`));
  return sql`update ${tableAs(table)} set ${assignments} where ${matches(key)} returning ${selectionOf(returning)}`;
}

export function deleteRow(table: Table, key: Cells, returning: Projection): SQL {
  return sql`delete from ${tableAs(table)} where ${matches(key)} returning ${selectionOf(returning)}`;
}

function nameOf(column: Column): SQL {
  return sql`${sql.identifier(column.name)}`;
}

/**
 * Values take their column's type without a cast, which would cut text that is too long instead of refusing
 * it. Decimals are the exception, as `money` would read their digits by the rules of a locale.
 */
function parameterFor([column, cell]: [Column, Cell]): SQL {
  return column.type.kind === 'decimal' ? sql`${cell}::numeric` : sql`${cell}`;
}
