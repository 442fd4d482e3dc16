import { GraphQLError, GraphQLScalarType, Kind, print, valueFromASTUntyped } from 'graphql';
import { stringifyExact } from '@/lib/values/exactJson';
import { digitsOf, isNumber, numberFrom } from '@/lib/values/json';
import { apiError } from '../shared/errors';
import { fitsInFloat } from './precisionLoss';

interface TextScalar {
  name: string;
  description: string;
  pattern: string;
  example: string;
  /** A bare number will do as well as a string. */
  numeric?: true;
}

/** A scalar that stays text from the request to the database and back. */
function textScalar({ name, description, pattern, example, numeric }: TextScalar): GraphQLScalarType {
  const shape = new RegExp(`^(?:${pattern})$`, 'i');

  function check(text: unknown, spell: () => string): string {
    if (typeof text === 'string' && shape.test(text)) return text;
    throw new GraphQLError(`${name} cannot represent ${spell()}. ${description} For example: "${example}".`);
  }

  return new GraphQLScalarType({
    name,
    description,
    parseValue: (value) =>
      check(numeric && isNumber(value) ? digitsOf(value) : value, () => stringifyExact(value)),
    parseLiteral(node) {
      const isNumeral = node.kind === Kind.INT || node.kind === Kind.FLOAT;
      return check(node.kind === Kind.STRING || (numeric && isNumeral) ? node.value : null, () =>
        print(node),
      );
    },
  });
}

const DAY = String.raw`\d{4,}-\d\d-\d\d`;
// PostgreSQL keeps microseconds, and would round anything finer.
const CLOCK = String.raw`\d\d:\d\d(:\d\d(\.\d{1,6}0*)?)?`;
const OFFSET = String.raw`(Z|[+-]\d\d(:?\d\d){0,2})`;
const onCalendar = (pattern: string): string => `-?infinity|${pattern}( BC)?`;

export const BigIntScalar = textScalar({
  name: 'BigInt',
  description: 'A 64-bit whole number. It is returned as a string, and taken as a string or a number.',
  pattern: String.raw`-?\d+`,
  example: '9007199254740993',
  numeric: true,
});

export const DecimalScalar = textScalar({
  name: 'Decimal',
  description: 'An exact decimal number. It is returned as a string, and taken as a string or a number.',
  pattern: String.raw`[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,6})?|NaN|-?Infinity`,
  example: '19.90',
  numeric: true,
});

const NOT_FINITE = ['NaN', 'Infinity', '-Infinity'];

/** GraphQL's own Float refuses three of the values that PostgreSQL stores, and rounds what it is given. */
export const FloatScalar = new GraphQLScalarType({
  name: 'Float',
  description: 'A binary floating-point number, or one of the strings "NaN", "Infinity" and "-Infinity".',
  serialize: (cell) =>
    NOT_FINITE.includes(String(cell)) ? cell : cell === '-0' ? numberFrom(cell) : Number(cell),
  parseValue: (value) => floatFrom(isNumber(value) && digitsOf(value), value),
  parseLiteral: (node) =>
    floatFrom((node.kind === Kind.INT || node.kind === Kind.FLOAT) && node.value, valueFromASTUntyped(node)),
});

function floatFrom(digits: string | false, value: unknown): unknown {
  if (digits && fitsInFloat(digits)) return digits;
  if (typeof value === 'string' && NOT_FINITE.includes(value)) return value;
  const message = digits
    ? `Float would round ${digits}.`
    : `Float cannot represent ${stringifyExact(value)}.`;
  throw apiError('BAD_USER_INPUT', message);
}

export const UuidScalar = textScalar({
  name: 'UUID',
  description: 'A UUID, as 32 hexadecimal digits in groups of 8-4-4-4-12.',
  pattern: String.raw`[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}`,
  example: '6f1c2a9e-3b7d-4c58-9a10-2e4d6b8f0c13',
});

export const DateScalar = textScalar({
  name: 'Date',
  description: 'A day in ISO 8601, with no time.',
  pattern: onCalendar(DAY),
  example: '2031-03-01',
});

export const TimeScalar = textScalar({
  name: 'Time',
  description: 'A time of day in ISO 8601, to the microsecond, with no offset.',
  pattern: CLOCK,
  example: '10:30:00',
});

export const DateTimeScalar = textScalar({
  name: 'DateTime',
  description: 'An instant in ISO 8601, to the microsecond, with an offset.',
  pattern: onCalendar(`${DAY}[T ]${CLOCK}${OFFSET}`),
  example: '2031-03-01T10:30:00Z',
});

export const LocalDateTimeScalar = textScalar({
  name: 'LocalDateTime',
  description: 'A day and a time in ISO 8601, to the microsecond, with no offset.',
  pattern: onCalendar(`${DAY}[T ]${CLOCK}`),
  example: '2031-03-01T10:30:00',
});
