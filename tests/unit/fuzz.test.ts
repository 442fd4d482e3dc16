import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCell } from '@/lib/features/transfer/import/readCell';
import { fillVariables } from '@/lib/features/workbench/fillQuery';
import { newQuery } from '@/lib/features/workbench/query';
import { readCurl } from '@/lib/features/workbench/readCurl';
import { withoutSecrets } from '@/lib/features/workbench/secrets';
import { endpointOf } from '@/lib/transport/endpoint';
import { parseExact, stringifyExact } from '@/lib/values/exactJson';
import { failureOf } from '@/lib/values/failure';
import { momentProblem, readMoment, writeMoment } from '@/lib/values/moment';
import { sheetOf } from './transfer/things';

const RUNS = { seed: 9, numRuns: 2000 };

/** Text made of a grammar's own pieces, which gets further into a parser than noise does. */
const textOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((chosen) => chosen.join(''));

const cellOf = (text, kind, convention) =>
  readCell(text, {
    target: { name: 'a', type: { kind, scalar: 'Custom', nullable: true } },
    types: { enums: {}, inputs: {} },
    isJson: false,
    convention,
  });

function outcomeOf(read) {
  try {
    return { value: read() };
  } catch (error) {
    return { error: error.name };
  }
}

test('exact JSON takes just what JSON.parse takes, and means the same by it', () => {
  const json = textOf(
    ...'[]{}:,"\\-.e01 ',
    '1.50',
    '1e400',
    '"$num"',
    '"__proto__"',
    '{"7":',
    '"\\u0024num":',
    'null',
  );
  const property = fc.property(
    fc.constantFrom('%', '[%]', '{"a":%}', '{%}', '{%:1.0}'),
    json,
    (frame, inner) => {
      const text = frame.split('%').join(inner);
      expect(outcomeOf(() => JSON.parse(stringifyExact(parseExact(text))))).toEqual(
        outcomeOf(() => JSON.parse(text)),
      );
    },
  );
  fc.assert(property, { ...RUNS, numRuns: 5000 });
});

const MOMENTS = fc
  .tuple(
    fc.constantFrom(
      '2031-02-28',
      '2031-02-30',
      '0000-13-00',
      '3/4/2031',
      '31.12.2031',
      '4 Mar 31',
      '20310304',
      '',
    ),
    textOf(
      'T',
      ' ',
      '10:30',
      '24:61',
      ':07',
      '.250',
      ',5',
      'pm',
      'Z',
      '+02',
      '-99:00',
      ' UTC',
      '[Europe/Paris]',
      '9',
    ).map((text) => text.slice(0, 16)),
  )
  .map((parts) => parts.join(''));

test('a date is read in pieces that spell it again, or not at all', () => {
  const property = fc.property(MOMENTS, (text) => {
    const moment = readMoment(text);
    if (moment) expect(writeMoment(moment)).toBe(text);
    else expect(momentProblem(text, 'timestamp')).toMatch(/^Enter a date and time/);
  });
  fc.assert(property, RUNS);
});

test('an imported date is a real one, a question, or refused in words', () => {
  const kinds = fc.constantFrom('date', 'time', 'timestamp');
  const property = fc.property(MOMENTS, kinds, (text, kind) => {
    const { value, problem, readings } = cellOf(text, kind);
    if (readings) expect(new Set(readings.map(({ meaning }) => meaning)).size).toBe(2);
    else if (problem) expect(problem).toMatch(/cannot be read|century|count of days/);
    else if (value === null) expect(text.trim()).toBe('');
    else expect(momentProblem(value, kind)).toBeUndefined();
  });
  fc.assert(property, RUNS);
});

test('an imported number keeps every digit that counts, or is refused in words', () => {
  const numbers = textOf(...'0179.,-() $', '234', '9007199254740993');
  const significant = (text) => text.replace(/\D/g, '').replace(/^0+/, '');
  const property = fc.property(numbers, fc.constantFrom('point', 'comma'), (text, mark) => {
    const { value, problem } = cellOf(text, 'decimal', mark);
    if (problem) expect(problem).toContain('cannot be read');
    else expect(significant(value ?? '')).toBe(significant(text));
  });
  fc.assert(property, RUNS);
});

// A reader that went over these again from each character would take hours.
const LONG = 2_000_000;

test.each([
  ['a host', () => endpointOf(`a${' '.repeat(LONG)}b`)],
  ['variables', () => fillVariables(`{"a":"${'\\"'.repeat(LONG / 2)}`, () => '', {})],
  [
    'a curl command',
    () => readCurl(`curl a.test -H Content-Type:multipart/x -d '${'name="operations"\n'.repeat(LONG / 10)}'`),
  ],
  ['a CSV file', () => sheetOf(`id\n"${'\\"",'.repeat(LONG / 4)}`)],
])('%s of megabytes is refused in words', async (_what, read) => {
  const error = await (async () => read())().catch((thrown) => thrown);
  expect(failureOf(error).kind).toBe('invalid input');
});

test('a secret is found after megabytes of a string that is never closed', () => {
  const variables = `"${'\\"'.repeat(LONG / 2)}\n{"password": "hush"}`;
  expect(withoutSecrets(newQuery({ variables })).variables.slice(-36)).toBe(
    '{"password": "<<secret: password>>"}',
  );
});
