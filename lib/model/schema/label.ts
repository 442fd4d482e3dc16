import { KINDS } from '@/lib/values/kinds';
import { memoised } from '@/lib/values/memo';
import { isNumberKind } from '@/lib/values/numbers';
import type { ScalarKind } from '@/lib/values/valueType';
import { folded, wordsOf } from '@/lib/values/words';
import { firstNamed, vocabulary } from '../names';
import { isDeprecated, isSingleLeaf, typeOf } from './graph';
import { endsInId, type Member, type RowShape, typeNounsOf } from './rowShape';
import { scalarKindOf } from './scalarKind';

const FIRST_CHOICES = vocabulary('title name displayname fullname label subject headline');
const SECOND_CHOICES = vocabulary(
  'username login email filename slug code sku number reference handle lastname key',
);

const LAST_CHOICES = vocabulary('text message body content');

const kindOf = memoised(({ field }: Member): ScalarKind => scalarKindOf(typeOf(field), field));

/** The field that best tells a person which record this is. */
export function labelFieldOf(shape: RowShape, key: string[]): string | undefined {
  const leaves = shape.members.filter(
    ({ field, recordOnly }) => isSingleLeaf(field) && !isDeprecated(field) && !recordOnly,
  );
  const isText = (member: Member): boolean => kindOf(member) === 'text' && !endsInId(member.name);
  const named = (names: readonly string[], fits: (member: Member) => boolean): Member | undefined =>
    firstNamed(
      leaves.filter((member) => names.includes(folded(member.name)) && fits(member)),
      names,
    );
  const ownNames = typeNounsOf(shape.type).flatMap((noun) => [`${noun}name`, `${noun}title`, noun]);
  const label =
    named([...FIRST_CHOICES, ...ownNames], isText) ??
    named(SECOND_CHOICES, (member) => kindOf(member) === 'text' || isWholeNumber(kindOf(member))) ??
    leaves.find(
      (member) => /^(name|title|label|number)$/.test(wordsOf(member.name).at(-1) ?? '') && isText(member),
    ) ??
    named(LAST_CHOICES, (member) => kindOf(member) === 'longText') ??
    leaves.find(
      (member) =>
        typeOf(member.field).name === 'String' &&
        isText(member) &&
        !key.includes(member.name) &&
        !isAside(member.name),
    );
  return label?.name;
}

function isWholeNumber(kind: ScalarKind): boolean {
  return isNumberKind(kind) && KINDS[kind].isWhole;
}

function isAside(name: string): boolean {
  return /^(at|on|by|url|date|status|state|type|kind|locale|currency|cursor)$/.test(
    wordsOf(name).at(-1) ?? '',
  );
}
