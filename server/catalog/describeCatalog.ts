import { describeColumns } from './columns';
import { ColumnTypes } from './columnTypes';
import { type Catalog, labelOf, type Table } from './model';
import type { PgCatalog, PgTable } from './queries';
import { addRelations, type ServedTable } from './relations';
import { chosenNameOf, TypeNames } from './typeNames';

/** Describes what can be served from the given schemas, or from all of them. */
export function describeCatalog(catalog: PgCatalog, schemas?: string[]): Catalog {
  const isWanted = ({ schema }: { schema: string }): boolean => schemas?.includes(schema) ?? true;
  const notes: string[] = [];
  const names = new TypeNames();
  const columnTypes = new ColumnTypes(catalog, names);

  const wanted = catalog.tables.filter(isWanted);
  for (const reason of new Set(wanted.map(reasonToLeaveOut))) {
    const left = wanted.filter((table) => reasonToLeaveOut(table) === reason);
    if (reason) notes.push(`Left out ${left.map(labelOf).join(', ')}: ${reason}.`);
  }
  const routines = catalog.routines.filter(isWanted).map(labelOf);
  if (routines.length > 0) notes.push(`Left out ${routines.join(', ')}: functions are not served.`);

  // Names go to tables first, and to the oldest of those, so that a new table renames no other.
  const named = wanted
    .filter((source) => !reasonToLeaveOut(source))
    .toSorted((a, b) => Number(!chosenNameOf(a)) - Number(!chosenNameOf(b)) || Number(a.id) - Number(b.id))
    .map((source) => ({ source, ...names.forTable(source) }))
    .map((table) => ({ ...table, names: names.forHelpers(table) as Table['names'] }));

  const served = named.map(({ source, collided, ...tableNames }): ServedTable => {
    if (collided) notes.push(`${labelOf(source)} is served as ${tableNames.typeName}: its name was taken.`);
    const { columns, key, fields } = describeColumns(source, catalog, columnTypes, notes);
    if (key.length === 0) {
      const reason = source.isView ? 'it is a view' : 'it has no key';
      notes.push(`Rows of ${labelOf(source)} cannot be fetched singly, updated or deleted: ${reason}.`);
    }
    const table: Table = {
      schema: source.schema,
      name: source.name,
      description: source.description,
      ...tableNames,
      columns,
      key,
      relations: [],
      isView: source.isView,
      insertable: !source.isView && source.columns.some((column) => column.canInsert),
      deletable: !source.isView && source.canDelete,
      canLocate: source.canLocate,
      signature: source.signature,
    };
    return { source, table, fields };
  });
  for (const { table } of served) Object.assign(table.names, names.forMinorHelpers(table));

  served.sort((a, b) => wanted.indexOf(a.source) - wanted.indexOf(b.source));
  notes.push(...addRelations(served));
  return { tables: served.map(({ table }) => table), canSeeListeners: catalog.canSeeListeners, notes };
}

function reasonToLeaveOut({
  isPartition,
  isFromExtension,
  canUseSchema,
  columns,
}: PgTable): string | undefined {
  if (isPartition) return 'partitions are served through their parent';
  if (isFromExtension) return 'part of an extension';
  if (columns.length === 0) return 'no columns';
  if (!canUseSchema || !columns.some((column) => column.canSelect)) return 'no permission to read';
  return undefined;
}
