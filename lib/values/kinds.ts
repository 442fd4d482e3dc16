import { INT_RANGE } from './figures';
import type { KindTraits } from './kindTraits';
import { hasUuidShape } from './uuid';

/** Every kind of value, in the order that menus offer them. Each has a widget in `components/fields/<kind>/`. */
export const KINDS = {
  text: { family: 'prose', filters: 'text', isStoredExactly: true, isVague: true },
  longText: { family: 'prose', filters: 'text', isHeavy: true, isVague: true },
  secret: {
    family: 'special',
    scalarName: { rank: 150, pattern: /\b(password|secret|jwt)\b/ },
    filters: 'null',
    isUnordered: true,
  },
  id: {
    family: 'special',
    scalarName: { rank: 120, pattern: /\bid$/ },
    filters: 'order',
    example: '1',
    isStoredExactly: true,
    isVague: true,
  },
  boolean: {
    family: 'special',
    scalarName: { rank: 110, pattern: /\bbool(ean)?$/ },
    filters: 'flag',
    example: true,
  },
  int: {
    family: 'number',
    scalarName: { rank: 90, pattern: /\b(int(eger|2|4|16|32)?|smallint|short)$/ },
    filters: 'order',
    example: 1,
    isStoredExactly: true,
    isWhole: true,
    isAlwaysBare: true,
    rangeProblem: (number: number) =>
      number < INT_RANGE.min || number > INT_RANGE.max
        ? `An Int is from ${INT_RANGE.min} to ${INT_RANGE.max}.`
        : undefined,
  },
  float: {
    family: 'number',
    scalarName: { rank: 100, pattern: /\b(float\d*|double|real|number)$(?<!phone number)/ },
    filters: 'order',
    example: 1,
    isVague: true,
    isWhole: false,
    isAlwaysBare: true,
    rangeProblem: (number: number) =>
      Number.isFinite(number) ? undefined : 'This is too large for a Float.',
  },
  bigInt: {
    family: 'number',
    scalarName: { rank: 70, pattern: /\b(big ?int(eger)?|long|u?int(8|64)|bigserial|safe int)\b/ },
    filters: 'order',
    example: '1',
    isStoredExactly: true,
    isWhole: true,
    isAlwaysBare: false,
  },
  decimal: {
    family: 'number',
    scalarName: { rank: 80, pattern: /\b(decimal\d*|numeric|big ?float|big number|money)\b/ },
    filters: 'order',
    example: '1',
    isWhole: false,
    isAlwaysBare: false,
  },
  uuid: {
    family: 'formatted',
    scalarName: { rank: 20, pattern: /\b(uuid|guid)(v?\d| v\d)?\b/ },
    filters: 'choice',
    example: '00000000-0000-4000-8000-000000000000',
    isStoredExactly: true,
    hasShape: hasUuidShape,
    problem: 'A UUID is 32 hex digits, grouped 8-4-4-4-12.',
    ignoresCase: true,
  },
  date: {
    family: 'moment',
    scalarName: { rank: 50, pattern: /\b(date|calendar day)\b/ },
    filters: 'order',
    example: '2030-01-31',
    hasDay: true,
    hasClock: false,
    hint: 'a date, such as 2031-03-01',
  },
  time: {
    family: 'moment',
    scalarName: { rank: 60, pattern: /^(local |aws |iso8601 )?time(tz)?$|\btime of day\b/ },
    filters: 'order',
    example: '12:00:00',
    hasDay: false,
    hasClock: true,
    hint: 'a time, such as 14:30:00',
  },
  timestamp: {
    family: 'moment',
    scalarName: { rank: 40, pattern: /\b(date ?time|timestampt?z?|instant)\b/ },
    filters: 'order',
    example: '2030-01-31T12:00:00Z',
    hasDay: true,
    hasClock: true,
    hint: 'a date and time, such as 2031-03-01T14:30:00Z',
  },
  markdown: {
    family: 'prose',
    scalarName: { rank: 130, pattern: /\bmarkdown\b/ },
    filters: 'text',
    isHeavy: true,
  },
  richText: {
    family: 'prose',
    scalarName: { rank: 140, pattern: /\bhtml\b/ },
    filters: 'text',
    isHeavy: true,
    isRich: true,
  },
  json: {
    family: 'special',
    scalarName: {
      rank: 30,
      pattern: /\b(jsonb?|awsjson|jsonstring|any|map|mixed|generic|hash map|dict)\b|^object$/,
    },
    filters: 'null',
    example: {},
    isHeavy: true,
    isUnordered: true,
    isRich: true,
  },
  file: {
    family: 'special',
    scalarName: { rank: 10, pattern: /^(upload|file)( scalar)?$|\bupload$/ },
    filters: 'order',
    isHeavy: true,
    isUnordered: true,
    isRich: true,
  },
  enum: { family: 'composite', filters: 'choice', isStoredExactly: true },
  list: { family: 'composite', filters: 'null', isUnordered: true, isRich: true },
  object: { family: 'composite', filters: 'order', isRich: true },
  relation: { family: 'composite', filters: 'choice', isUnordered: true, isStoredExactly: true },
} satisfies Record<string, KindTraits>;

type Kind = keyof typeof KINDS;
type Family = KindTraits['family'];

export type KindIn<F extends Family> = {
  [K in Kind]: (typeof KINDS)[K]['family'] extends F ? K : never;
}[Kind];

/** A kind's row, with the traits that it leaves out as undefined. */
export function traitsOf<K extends Kind>(kind: K): KindTraits & Pick<(typeof KINDS)[K], 'family'>;
export function traitsOf(kind: Kind): KindTraits {
  return KINDS[kind];
}

export function isInFamily<F extends Family>(kind: Kind, family: F): kind is KindIn<F> {
  return KINDS[kind].family === family;
}

export function allKinds(): Kind[] {
  return Object.keys(KINDS) as Kind[];
}

export function kindsIn<F extends Family>(family: F): KindIn<F>[] {
  return allKinds().filter((kind) => isInFamily(kind, family));
}
