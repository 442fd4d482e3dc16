import type { Collection, Field } from '@/lib/model/types';
import { isNumberKind } from '@/lib/values/numbers';
import { wordsOf } from '@/lib/values/words';

/** The last word of a number that names or places something. */
const NAMING =
  /^(id|number|no|nr|num|serial|code|sku|ean|isbn|zip|phone|year|version|position|sort|rank|index)$/i;

/** Whether the sum of a field's values means anything. */
export function isAmount({ key, positionField }: Collection, { name, type, foreignKeyOf }: Field): boolean {
  const isPlace = key.includes(name) || name === positionField || foreignKeyOf !== undefined;
  return isNumberKind(type.kind) && !isPlace && !NAMING.test(wordsOf(name).at(-1) ?? '');
}
