import { isQuantifier, operandOf } from '@/lib/model/operators';
import { type Condition, type FieldTest, isRelated } from '@/lib/operations/filters/filter';
import { hasDays } from '@/lib/operations/filters/meaning';
import { type FilterSubject, operandTypeOf, type RelatedSubjects } from '@/lib/operations/filters/subjects';
import type { Row } from '@/lib/operations/rows';
import { checkValue } from '@/lib/values/check';
import { localZone } from '@/lib/values/days';
import { invalidInput } from '@/lib/values/failure';
import { type Json, own, type Value } from '@/lib/values/json';
import { type Moment, readMoment, writeMoment } from '@/lib/values/moment';
import { NO_VALUE } from '@/lib/values/parseText';
import { blankMoment } from '@/lib/values/pickMoment';
import type { NamedTypes, ValueType } from '@/lib/values/valueType';

/** A test while it is being edited. Under a quantifier, one with no `where` asks for any related record. */
export interface TestDraft {
  field?: string;
  operator?: FieldTest['operator'];
  /** One for each input: two for a pair. */
  values: (Value | undefined)[];
  zone?: string;
  like?: string;
  where?: TestDraft;
}

export const BLANK_DRAFT: TestDraft = { values: [] };

export function draftOf(test: FieldTest): TestDraft {
  if (isRelated(test)) return { ...test, values: [], where: test.where && draftOf(test.where) };
  const { value, zone = 'UTC', ...rest } = test;
  return { ...rest, zone, values: operandOf(test.operator) === 'pair' ? [value].flat() : [value] };
}

/** Throws what is missing or wrong, in words for the user. */
export function testFrom(
  draft: TestDraft,
  subjects: FilterSubject[],
  samples: Row,
  types: NamedTypes,
): FieldTest {
  const { field, operator, where } = draft;
  const subject = subjects.find(({ name }) => name === field);
  if (!field || !operator || !subject) throw invalidInput('Choose a field.');
  if (isQuantifier(operator)) {
    const inner = subject.related ? relatedSubjectsIn(subject.related) : [];
    return { field, operator, where: where && testFrom(where, inner, {}, types) };
  }
  const operand = operandOf(operator);
  if (operand === 'none' || !subject.type) return { field, operator };

  const item = operandTypeOf(subject.type);
  const values = operand === 'pair' ? [draft.values[0], draft.values[1]] : [draft.values[0]];
  for (const value of values) {
    if (value === undefined) throw invalidInput(NO_VALUE);
    const type: ValueType = operand === 'many' ? { kind: 'list', item, nullable: false } : item;
    const [problem] = operand === 'period' ? [] : checkValue(value, type, types);
    if (problem) throw invalidInput(problem.message);
  }
  const condition = { field, operator, value: (operand === 'pair' ? values : values[0]) as Json };
  return { ...condition, ...clockOf(condition, draft, subject.type, own(samples, field) ?? draft.like) };
}

/** Among related records the key stands for the record itself, which is picked rather than typed. */
export function relatedSubjectsIn({ collection, subjects }: RelatedSubjects): FilterSubject[] {
  const [key, another] = collection.key;
  return subjects().map((subject) => {
    const operators = subject.operators.filter((operator) =>
      ['equals', 'notEquals', 'in', 'notIn'].includes(operator),
    );
    if (subject.name !== key || another || operators.length === 0) return subject;
    return { ...subject, operators, type: { kind: 'relation', collection: collection.id, nullable: false } };
  });
}

/** How a field's days and times are written. Undefined for other fields, and for a spelling that only the server knows. */
export function momentSpellingOf(type: ValueType | undefined, like: Value | undefined): Moment | undefined {
  const isReadable = like === undefined || (typeof like === 'string' && readMoment(like));
  return type && hasDays(type) && isReadable ? blankMoment(type.kind, type.scalar, like) : undefined;
}

/** Whether a condition's rows depend on a time zone that its values do not name. */
export function needsZone(
  { operator, value }: Pick<Condition, 'operator' | 'value'>,
  spelling: Moment | undefined,
): boolean {
  if (!spelling?.zone || operandOf(operator) === 'none') return false;
  return [value].flat().some((item) => !readMoment(String(item))?.zone);
}

function clockOf(
  condition: Condition,
  draft: TestDraft,
  type: ValueType,
  like: Value | undefined,
): Pick<Condition, 'zone' | 'like'> {
  const [spelling, usual] = [momentSpellingOf(type, like), momentSpellingOf(type, undefined)];
  if (!spelling || !usual) return {};
  const isUsual = spelling.separator === usual.separator && !spelling.zone === !usual.zone;
  return {
    ...((needsZone(condition, spelling) || condition.operator === 'within') && {
      zone: draft.zone ?? localZone(),
    }),
    ...(!isUsual && { like: writeMoment({ ...spelling, day: '2000-01-01' }) }),
  };
}
