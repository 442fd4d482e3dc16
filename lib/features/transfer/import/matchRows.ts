import type { Address, Variant } from '@/lib/operations/address';
import { addressOf, addressText, chosenParts, defaultAddress, variantText } from '@/lib/operations/address';
import { valueText } from '@/lib/operations/batch/readByValues';
import { keyOf, keyText, type Row } from '@/lib/operations/rows';
import { indexed } from '@/lib/values/indexed';
import { isEmpty, NOTHING } from '@/lib/values/json';
import type { SheetRow } from '../read/sheet';
import type { RecordFinder } from '../recordFinder';
import type { Reason } from './findings';
import type { Match, RowContext } from './judgeRow';

/** The row with what names its record, or nothing once it has been refused. */
export function identified({ collection, readers, findings, matchedBy }: RowContext, row: SheetRow): Match[] {
  const reasons: Reason[] = row.problem ? [{ message: row.problem }] : [];
  const parts: Row = {};
  let variant: Variant = NOTHING;
  for (const reader of row.problem ? [] : readers) {
    const { name, variant: part } = reader.target;
    const read = part || matchedBy.includes(name) ? reader.read(row) : undefined;
    if (!read || 'damageOf' in read) continue;
    if (!('value' in read)) reasons.push(findings.reasonFor(reader, row, read));
    else if (!part) parts[name] = read.value;
    else if (!isEmpty(read.value)) variant = { ...variant, [part]: read.value };
  }
  const identity = keyOf({ key: matchedBy }, parts);
  if (reasons.length === 0 && matchedBy !== collection.key && isEmpty(identity))
    reasons.push({ message: `It has no ${matchedBy} to be matched by.` });
  if (reasons.length === 0) return [{ row, identity, variant }];
  findings.add(row, reasons);
  return [];
}

/** Which of two rows for one record is meant cannot be known, so neither is taken. */
export function withoutRepeats({ collection, findings, matchedBy }: RowContext, rows: Match[]): Match[] {
  const firsts = new Map<string, Match>();
  const rivals = new Map<Match, Match>();
  for (const match of rows) {
    if (!match.identity) continue;
    const id = keyText(match.identity) + variantText(match.variant).toLowerCase();
    const first = firsts.get(id);
    if (first) rivals.set(match, first).set(first, rivals.get(first) ?? match);
    else firsts.set(id, match);
  }
  const name = matchedBy === collection.key ? 'key' : matchedBy;
  for (const [{ row }, rival] of rivals)
    findings.add(row, [{ message: `Row ${rival.row.number} has the same ${name}.` }]);
  return rows.filter((match) => !rivals.has(match));
}

/** The rows with their records. One whose record cannot be told is refused. */
export async function withRecords(
  context: RowContext,
  finder: RecordFinder,
  rows: Match[],
): Promise<Match[]> {
  const { collection, variant, findings, matchedBy } = context;
  const addressed =
    matchedBy === collection.key
      ? rows.map((match) => ({
          match,
          address: match.identity && {
            collection: collection.id,
            key: match.identity,
            variant: { ...variant, ...match.variant },
          },
        }))
      : await addressedByField(context, finder, rows);
  const found = await finder.find(addressed.flatMap(({ address }) => address ?? []));

  // A row for a language that its record lacks adds that language, and makes no second record.
  const defaultOf = (address: Address | null): Address | undefined =>
    address && chosenParts(collection, address.variant).length > 0 && !found.has(addressText(address))
      ? defaultAddress(collection, address)
      : undefined;
  const others = await finder.find(addressed.flatMap(({ address }) => defaultOf(address) ?? []));

  return addressed.flatMap(({ match, address }) => {
    const fallback = defaultOf(address);
    const record = address && found.size > 0 ? found.get(addressText(address)) : undefined;
    const other = fallback && others.get(addressText(fallback));
    const trouble = [record, other].find((one) => typeof one === 'string');
    if (trouble === undefined)
      return Object.assign({ record: record as Row | undefined, addsVariant: other !== undefined }, match);
    findings.add(match.row, [{ message: trouble }]);
    return [];
  });
}

async function addressedByField(
  { collection, variant: own, findings, matchedBy: [field = ''] }: RowContext,
  finder: RecordFinder,
  rows: Match[],
): Promise<{ match: Match; address: Address | null }[]> {
  const addressed: { match: Match; address: Address | null }[] = [];
  for (const group of indexed(rows, ({ variant }) => [variantText(variant)]).values()) {
    const variant = { ...own, ...group[0]?.variant };
    const found = await finder.findBy(
      field,
      group.map(({ identity }) => identity?.[field] ?? null),
      variant,
    );
    for (const match of group) {
      const [record, ...others] = found.get(valueText(match.identity?.[field])) ?? [];
      const address = record ? addressOf(collection, record, variant) : null;
      if (others.length > 0)
        findings.add(match.row, [{ message: `${others.length + 1} records have this ${field}.` }]);
      else if (record && !address)
        findings.add(match.row, [{ message: 'Its record has no key, so it cannot be updated.' }]);
      else addressed.push({ match, address });
    }
  }
  return addressed.sort((a, b) => a.match.row.number - b.match.row.number);
}
