import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { datasetOf, fieldsOf } from '@/lib/features/pins/dataset';
import { pinnableQueriesIn } from '@/lib/features/pins/savedQueries';
import { ticksFor } from '@/lib/features/pins/scale';
import { changeBetween, summarise } from '@/lib/features/pins/summarise';
import { newQuery } from '@/lib/features/workbench/query';
import { readable } from '@/lib/values/counted';
import { parseExact } from '@/lib/values/exactJson';

const COUNT = { kind: 'count' };
const SUM = { kind: 'sum', field: 'total' };

const whole = (rows) => ({ rows, figures: {}, caveat: null });
const chart = (rows, kind, measure, field, byMonth = false) =>
  summarise(whole(rows), { kind, measure, grouping: { field, byMonth } });
const pairs = ({ points }) => points.map(({ label, digits }) => [label, digits]);
const number = (digits) => ({ kind: 'number', digits, caveat: null });

describe('a number', () => {
  it('is summed and shown with every digit', () => {
    const rows = parseExact(
      '[{"total": 9007199254740993}, {"total": "0.10"}, {"total": 0.2}, {"total": null}]',
    );
    const { digits } = summarise(whole(rows), { kind: 'number', measure: SUM });
    expect(readable(digits)).toBe('9,007,199,254,740,993.30');
    expect(readable('-1234.56789')).toBe('-1,234.56789');
  });

  it('is refused, rather than 0, if its field is gone or holds words', () => {
    const shape = { kind: 'number', measure: SUM };
    expect(() => summarise(whole([{ sum: 1 }]), shape)).toThrow('no longer have total');
    expect(() => summarise(whole([{ total: 'n/a' }]), shape)).toThrow('cannot be added');
  });

  it.each([
    ['9007199254740992', '9007199254740993', '+1'],
    ['0.30', '0.10', '-0.20'],
    ['-5', '5', '+10'],
    ['1.0', '1.00', null],
  ])('changes from %s to %s by %s', (before, after, change) => {
    expect(changeBetween(number(before), number(after))).toBe(change);
  });
});

describe('a chart', () => {
  it('groups by the month as written, and shows empty months and undated rows', () => {
    const rows = [
      { at: '2030-12-31T23:30:00-08:00', total: '0.10' },
      { at: '2030-12-01', total: '0.20' },
      { at: '2031-02-01T00:00:00+13:00', total: '5' },
      { at: null, total: '7' },
    ];
    const value = chart(rows, 'line', SUM, 'at', true);
    expect(pairs(value)).toEqual([
      ['Dec 2030', '0.30'],
      ['Jan 2031', '0'],
      ['Feb 2031', '5'],
    ]);
    expect(value.caveat).toBe('Without 1 undated row');
  });

  it('keeps records with one label apart, largest first', () => {
    const by = (id) => ({ owner: id && { key: { id }, label: 'Sam' } });
    expect(pairs(chart([by(1), by(2), by(2), by(null)], 'bar', COUNT, 'owner'))).toEqual([
      ['Sam', '2'],
      ['None', '1'],
      ['Sam', '1'],
    ]);
  });

  it('says which groups and months it leaves out', () => {
    const rows = Array.from({ length: 20 }, (_, index) => ({ at: `${2000 + index}-01-01` }));
    expect(chart(rows, 'bar', COUNT, 'at').caveat).toBe('Largest 12 of 20 groups');
    expect(chart(rows, 'bar', COUNT, 'at', true).caveat).toBe('Last 12 of 229 months');
  });

  it('has a few ticks that span zero and every value', () => {
    const values = fc.array(
      fc.integer().map((cents) => cents / 100),
      { minLength: 1 },
    );
    const spans = (given) => {
      const ticks = ticksFor(given);
      return ticks.length <= 5 && [0, ...given].every((value) => ticks[0] <= value && value <= ticks.at(-1));
    };
    fc.assert(fc.property(values, spans), { seed: 1 });
  });
});

describe('a saved query', () => {
  it('gives its figures and the rows of its first list', () => {
    const node = { at: '2031-01-01', total: '1.50', buyer: { name: 'Sam' } };
    const dataset = datasetOf({ orders: { totalCount: 70, edges: [{ cursor: 'a', node }] } });
    expect(fieldsOf(dataset).map(({ name, holds }) => `${name}: ${holds}`)).toEqual([
      'orders.totalCount: figure',
      'at: day',
      'total: number',
      'buyer.name: other',
    ]);
    expect(
      summarise(dataset, { kind: 'number', measure: { kind: 'figure', field: 'orders.totalCount' } }),
    ).toEqual(number('70'));
    expect(summarise(dataset, { kind: 'number', measure: SUM }).caveat).toBe('Of the 1 row returned');
  });

  it('is offered only if it is a query', () => {
    const documents = [
      '{ a }',
      'mutation { a }',
      'subscription { a }',
      '{',
      'query Q { a } mutation M { a }',
    ];
    const operations = documents.map((document, id) => ({
      id,
      name: `#${id}`,
      query: newQuery({ document }),
    }));
    expect(pinnableQueriesIn(operations).map(({ name }) => name)).toEqual(['#0', '#4: Q']);
  });
});
