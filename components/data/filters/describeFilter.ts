import { momentSpellingOf, needsZone } from '@/lib/features/table/filterDraft';
import { type FieldTest, type Filter, isRelated, testsOf } from '@/lib/operations/filters/filter';
import { type FilterSubject, operandTypeOf } from '@/lib/operations/filters/subjects';
import { plainTextOf } from '@/lib/operations/rows';
import { humanise } from '@/lib/values/humanise';
import type { Json } from '@/lib/values/json';
import { readMoment } from '@/lib/values/moment';
import { describeKey, isReference } from '@/lib/values/reference';
import { textOf } from '@/lib/values/textOf';
import { OPERATOR_LABELS, operatorLabelOf, periodLabel } from './operatorLabels';

/** A filter in words, for its chip. */
export function describeFilter(filter: Filter, subjects: FilterSubject[]): string {
  return testsOf(filter)
    .map((test) => describeTest(test, subjects))
    .join(' or ');
}

function describeTest(test: FieldTest, subjects: FilterSubject[]): string {
  const subject = subjects.find(({ name }) => name === test.field);
  const name = humanise(test.field);
  if (isRelated(test)) {
    const where = test.where ? describeTest(test.where, subject?.related?.subjects() ?? []) : '';
    return `${name} ${operatorLabelOf(test, subject)} ${where}`.trim();
  }
  const { operator, value, like } = test;
  const shown = (item: Json): string => {
    if (operator === 'within') return periodLabel(String(item)).toLowerCase();
    if (isReference(item)) return item.label || describeKey(item);
    return (subject?.type ? textOf(item, operandTypeOf(subject.type)) : plainTextOf(item)) || '""';
  };
  const items = [value ?? []].flat();
  const { name: words, sign } = OPERATOR_LABELS[operator];
  const text =
    `${name} ${sign ?? words} ${items.map(shown).join(operator === 'between' ? ' and ' : ', ')}`.trim();
  // A time with no zone at all is sent as it is, for the server to place.
  const isPlaced = test.zone || items.some((item) => !readMoment(String(item))?.clock);
  return isPlaced && needsZone(test, momentSpellingOf(subject?.type, like))
    ? `${text} (${test.zone ?? 'UTC'})`
    : text;
}
