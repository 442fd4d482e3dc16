import { labelOf, type Relation, type Table } from './model';
import { camelCase, type Namespace, pascalCase, wordsOf } from './names';
import type { PgTable } from './queries';

export interface ServedTable {
  source: PgTable;
  table: Table;
  fields: Namespace;
}

interface Link {
  from: ServedTable;
  to: ServedTable;
  pairs: Relation['pairs'];
}

/** Gives each foreign key a field at both of its ends. Returns notes on those it could not follow. */
export function addRelations(served: ServedTable[]): string[] {
  const byId = new Map(served.map((entry) => [entry.source.id, entry]));
  const links: Link[] = [];
  const notes: string[] = [];

  for (const from of served) {
    for (const { name, columns, targetId, targetColumns } of from.source.foreignKeys) {
      const to = byId.get(targetId);
      const pairs = columns.flatMap((column, index) => {
        const own = from.table.columns.find(({ name }) => name === column);
        const target = to?.table.columns.find(({ name }) => name === targetColumns[index]);
        return own && target ? [{ own, target }] : [];
      });
      if (to && pairs.length === columns.length) links.push({ from, to, pairs });
      else notes.push(`Left out the relation ${name} of ${labelOf(from.table)}: one end is not served.`);
    }
  }

  // A table's own foreign keys get the first pick of names.
  const named = links.map((link) => ({ link, field: addForward(link) }));
  for (const { link, field } of named) {
    const hasTwin = links.some((other) => other !== link && other.from === link.from && other.to === link.to);
    addBackward(link, hasTwin || link.from === link.to ? field : undefined);
  }
  return notes;
}

/** `author_id` gives `author`; `created_by`, whose column has that name already, gives `createdByUser`. */
function addForward({ from, to, pairs }: Link): string {
  // In (tenant_id, author_id), the column that the other table does not share says what the link is.
  const telling = pairs.length === 1 ? pairs : pairs.filter(({ own, target }) => own.name !== target.name);
  const words = telling.length === 1 ? telling.flatMap(({ own }) => wordsOf(own.name)) : [];
  const isIdOf = /^(id|uuid|key|code|fk)$/.test(words.at(-1) ?? '');
  const stem = isIdOf ? words.slice(0, -1) : words;
  const short = stem.length > 0 ? camelCase(stem) : to.table.singular;

  const field = from.fields.claim(from.fields.has(short) ? short + to.table.typeName : short);
  from.table.relations.push({ field, target: to.table, many: false, pairs });
  return field;
}

/** `orders`, or `ordersByBuyer` where it takes the forward field's name to say which link is meant. */
function addBackward({ from, to, pairs }: Link, by: string | undefined): void {
  const linking = new Set(pairs.map(({ own }) => own.name));
  const many = !from.source.uniques.some((unique) => unique.every((column) => linking.has(column)));
  const name = (many ? from.table.plural : from.table.singular) + (by ? `By${pascalCase([by])}` : '');
  to.table.relations.push({
    field: to.fields.claim(name),
    target: from.table,
    many,
    pairs: pairs.map(({ own, target }) => ({ own: target, target: own })),
  });
}
