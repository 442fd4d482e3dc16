import type { ColumnTypes } from './columnTypes';
import { type Column, labelOf, type Table } from './model';
import { camelCase, Namespace, wordsOf } from './names';
import type { PgCatalog, PgTable } from './queries';

/** The columns that can be read and the key among them. Adds to `notes` what was left out or renamed. */
export function describeColumns(
  source: PgTable,
  catalog: PgCatalog,
  types: ColumnTypes,
  notes: string[],
): Pick<Table, 'columns' | 'key'> & { fields: Namespace } {
  const keyNames = keyOf(source);
  const identifying = new Set([...keyNames, ...linkedColumns(source, catalog)]);
  // Filters use the first three, and an update takes `patch` beside the key's fields.
  const fields = new Namespace(['and', 'or', 'not', ...keyNames.map(fieldFor).filter((f) => f === 'patch')]);

  const columns = source.columns.flatMap((column): Column[] => {
    const label = `${labelOf(source)}.${column.name}`;
    if (!column.canSelect) {
      notes.push(`Left out ${label}: no permission to read.`);
      return [];
    }
    const field = fields.claim(fieldFor(column.name));
    if (field !== fieldFor(column.name)) notes.push(`${label} is served as ${field}: its name was taken.`);

    const typing = types.of(column, identifying.has(column.name));
    const writable = !source.isView && !column.generated;
    // A key that the database makes up has no meaning that an update could correct.
    const isSurrogate = keyNames.includes(column.name) && typing.hasDefault;
    return [
      {
        name: column.name,
        field,
        description: column.description,
        declaredAs: column.declaredAs,
        ...typing,
        isNondeterministic: column.isNondeterministic,
        sequenceId: column.sequenceId ?? undefined,
        insertable: writable && column.canInsert,
        updatable: writable && column.canUpdate && !isSurrogate,
      },
    ];
  });
  return {
    columns,
    fields,
    key: keyNames.flatMap((name) => columns.filter((column) => column.name === name)),
  };
}

function fieldFor(column: string): string {
  return camelCase(wordsOf(column));
}

/** The primary key, or else the shortest unique index that cannot hold a null. */
function keyOf({ uniques, columns }: PgTable): string[] {
  const usable = columns
    .filter((column) => column.notNull && !column.isUnchecked && column.canSelect)
    .map(({ name }) => name);
  return uniques.find((unique) => unique.every((name) => usable.includes(name))) ?? [];
}

/** The columns at either end of a foreign key. */
function linkedColumns(source: PgTable, { tables }: PgCatalog): string[] {
  const inbound = tables.flatMap((table) =>
    table.foreignKeys.filter(({ targetId }) => targetId === source.id),
  );
  return [
    ...source.foreignKeys.flatMap((key) => key.columns),
    ...inbound.flatMap((key) => key.targetColumns),
  ];
}
