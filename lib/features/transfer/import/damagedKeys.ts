import { findField } from '@/lib/model/lookup';
import { valueText } from '@/lib/operations/batch/readByValues';
import { keyOf, plainTextOf, type Row } from '@/lib/operations/rows';
import { only, own } from '@/lib/values/json';
import { isTextKind } from '@/lib/values/parseText';
import { readAll } from '../readAll';
import type { CollectionReader } from '../readPages';
import type { Match, RowContext } from './judgeRow';
import { damageClassOf, isDamaged, isFragile } from './spreadsheetDamage';

/**
 * Points each row whose key may be a spreadsheet's version of a stored one at that record, and marks it: `1581` must
 * not become a second record beside `01581`. No filter finds such keys, so all of them are read.
 */
export async function withDamagedKeys(
  source: CollectionReader,
  context: RowContext,
  rows: Match[],
  samples: Row[],
): Promise<Match[]> {
  const { collection, readers, matchedBy, findings } = context;
  const textsOf = (values: Row | null): string[] =>
    matchedBy.map((name) => valueText(own(values ?? {}, name)) ?? '');
  const classOf = (texts: string[]): string =>
    JSON.stringify(texts.map((text) => damageClassOf(text) ?? text));

  const isAtRisk = (name: string): boolean => {
    const kind = findField(collection, name)?.type.kind ?? 'text';
    // Most ids are numbers to their server, which no spreadsheet changes.
    const isText =
      isTextKind(kind) ||
      (kind === 'id' && samples.some((row) => !/^[1-9]\d{0,14}$/.test(plainTextOf(own(row, name)) ?? '')));
    const texts = isText ? rows.map(({ identity }) => valueText(own(identity ?? {}, name)) ?? '') : [];
    // A column that still has its zeros has not been through a spreadsheet.
    return texts.some(damageClassOf) && !texts.some(isFragile);
  };
  if (samples.length === 0 || !matchedBy.some(isAtRisk)) return rows;

  const given = new Set(rows.map(({ identity }) => JSON.stringify(textsOf(identity))));
  const stored = new Map<string, Row[]>();
  for await (const page of readAll(
    source,
    { columns: matchedBy, arguments: context.variant },
    { onGap: () => {} },
  )) {
    for (const row of page) {
      const texts = textsOf(row);
      if (given.has(JSON.stringify(texts)) || !texts.some(damageClassOf)) continue;
      stored.set(classOf(texts), [
        ...(stored.get(classOf(texts)) ?? []),
        only(row, (name) => matchedBy.includes(name)),
      ]);
    }
  }

  const reader = readers.find(({ target }) => matchedBy.includes(target.name));
  return rows.map((match) => {
    const cells = textsOf(match.identity);
    const isOriginal = (row: Row): boolean =>
      textsOf(row).every((text, part) => text === cells[part] || isDamaged(cells[part] ?? '', text));
    const original = stored.size > 0 ? stored.get(classOf(cells))?.find(isOriginal) : undefined;
    if (!original || !reader) return match;
    const damageOf = textsOf(original).join(', ');
    findings.noteDamage(reader, match.row, damageOf);
    return { ...match, identity: keyOf({ key: matchedBy }, original), damageOf };
  });
}
