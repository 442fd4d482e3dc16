import { folded } from '@/lib/values/words';
import { isCreationStamp, isExpectedToMove } from './names';

const STATE = /^(status|state|enabled)$/;
const AMOUNT = /^(total|grandtotal|totalprice|totalamount|amount|price|currency|currencycode)$/;
/** Vendure has `languageCode`, and Strapi `documentId`, `provider` and `locale`. */
const PLUMBING = /^(languagecode|locale|documentid|provider|deletedat|cursor)$/;

/** What a column is worth to someone who scans a table. Lower is better. */
export const WORTH = { telling: 0, plain: 1, stamp: 2, plumbing: 3 } as const;

export function worthOf(name: string, isRelation = false): number {
  const word = folded(name);
  if (STATE.test(word) || AMOUNT.test(word)) return WORTH.telling;
  if (PLUMBING.test(word)) return WORTH.plumbing;
  if (isCreationStamp(name) || isExpectedToMove(name)) return WORTH.stamp;
  return isRelation ? WORTH.telling : WORTH.plain;
}
