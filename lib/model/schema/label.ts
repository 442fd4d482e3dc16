import { KINDS } from '@/lib/values/kinds';
import { memoised } from '@/lib/values/memo';
import { isNumberKind } from '@/lib/values/numbers';
import type { ScalarKind } from '@/lib/values/valueType';
import { folded, wordsOf } from '@/lib/values/words';
import { firstNamed, vocabulary } from '../names';
import { isDeprecated, isSingleLeaf, typeOf } from './graph';
import { endsInId, type Member, type RowShape, typeNounsOf } from './rowShape';
import { scalarKindOf } from './scalarKind';

const WHOLE_NAMES = vocabulary('name displayname fullname');
const TITLES = ['title', ...WHOLE_NAMES, ...vocabulary('label subject headline')];
const FIRST_NAMES = vocabulary('firstname givenname forename');
const LAST_NAMES = vocabulary('lastname familyname surname');
const EMAILS = vocabulary('email emailaddress');
const NUMBERS = vocabulary('number code reference');
const HANDLES = [
  'username',
  'login',
  ...EMAILS,
  ...vocabulary('filename slug code sku number reference handle key'),
];
const TEXTS = vocabulary('text message body content');
const DETAILS = [...EMAILS, ...vocabulary('sku code number reference username login slug handle filename')];

/** Their `title` is an honorific or a job. */
const PERSON = /(user|customer|person|member|employee|contact|author|student|patient)$/;
/** They go by a number. Any other text of theirs, such as an email, is someone else's. */
const NUMBERED = /(^|sale|purchase|draft)order$|(invoice|receipt|shipment|booking|reservation)$/;

const kindOf = memoised(({ field }: Member): ScalarKind => scalarKindOf(typeOf(field), field));

const leavesOf = memoised(({ members }: RowShape): Member[] =>
  members.filter(({ field, recordOnly }) => isSingleLeaf(field) && !isDeprecated(field) && !recordOnly),
);

/** The field that best tells a person which record this is. Of a name in two parts, it is the last. */
export function labelFieldOf(shape: RowShape, key: string[]): string | undefined {
  const nouns = typeNounsOf(shape.type);
  const ownNames = (...endings: string[]): string[] =>
    nouns.flatMap((noun) => endings.map((ending) => noun + ending));
  const personalName = named(shape, [...LAST_NAMES, ...FIRST_NAMES], isText);
  const isPerson = personalName !== undefined || nouns.some((noun) => PERSON.test(noun));
  const titles = [...TITLES, ...ownNames('name', 'title', '')].filter(
    (name) => !(isPerson && name === 'title'),
  );

  const title = named(shape, personalName ? WHOLE_NAMES : titles, isText);
  if (nouns.some((noun) => NUMBERED.test(noun)))
    return (title ?? named(shape, [...ownNames('number', 'no', 'code'), ...NUMBERS], isCode))?.name;

  const leaves = leavesOf(shape);
  const label =
    title ??
    personalName ??
    named(shape, HANDLES, isCode) ??
    leaves.find(
      (member) => /^(name|title|label|number)$/.test(wordsOf(member.name).at(-1) ?? '') && isText(member),
    ) ??
    named(shape, TEXTS, (member) => kindOf(member) === 'longText') ??
    leaves.find(
      (member) =>
        typeOf(member.field).name === 'String' &&
        isText(member) &&
        !key.includes(member.name) &&
        !isAside(member.name),
    );
  return label?.name;
}

/** The first name that goes before a label which is a last name. */
export function firstNameBefore(shape: RowShape, label: string | undefined): Member | undefined {
  return LAST_NAMES.includes(folded(label ?? '')) ? named(shape, FIRST_NAMES, isText) : undefined;
}

/** The field that tells apart records of one label. */
export function detailBeside(shape: RowShape, label: string | undefined): Member | undefined {
  const isNumbered = NUMBERS.some((word) => folded(label ?? '').endsWith(word));
  return label === undefined || isNumbered
    ? undefined
    : named(shape, DETAILS, (member) => member.name !== label && isCode(member));
}

function named(
  shape: RowShape,
  names: readonly string[],
  fits: (member: Member) => boolean,
): Member | undefined {
  return firstNamed(
    leavesOf(shape).filter((member) => names.includes(folded(member.name)) && fits(member)),
    names,
  );
}

function isText(member: Member): boolean {
  return kindOf(member) === 'text' && !endsInId(member.name);
}

function isCode(member: Member): boolean {
  const kind = kindOf(member);
  return kind === 'text' || (isNumberKind(kind) && KINDS[kind].isWhole);
}

function isAside(name: string): boolean {
  return /^(at|on|by|url|date|status|state|type|kind|locale|currency|cursor)$/.test(
    wordsOf(name).at(-1) ?? '',
  );
}
