import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { ask, post } from '../support/client';
import type { Served } from '../support/served';

const ID = '9007199254740993';
const update = (field: string) =>
  `mutation($patch: SamplePatch!) { updateSample(id: ${ID}, patch: $patch) { ${field} } }`;

export function describeValues(api: () => Served) {
  describe('values', () => {
    const stored = async (column: string) =>
      (await api().sql(`select "${column}"::text as value from samples where id = ${ID}`))[0].value;

    // The neighbour is the row that a rounded key would hit.
    beforeEach(() => api().sql(`delete from samples; insert into samples (id) values (${ID}), (${ID} - 1)`));

    test.each([
      ['amount', '123456789012345678901234567890.000000000000000000010'],
      ['amount', 'NaN'],
      ['hundreds', '12.50'],
      ['share', '99.95'],
      ['whole', -2147483648],
      ['single', 0.1],
      ['double', 0.30000000000000004],
      ['double', 'NaN'],
      ['single', '-Infinity'],
      ['flag', false],
      ['token', '0190a1b2-c3d4-7e5f-8a9b-0c1d2e3f4a5b'],
      ['day', '2031-03-01'],
      ['day', '0044-03-15 BC'],
      ['clock', '23:59:59.000001'],
      ['instant', '2031-06-01T10:00:00.123456+00:00'],
      ['instant', 'infinity'],
      ['local', '2031-06-01T10:00:00.123456'],
      ['mood', 'So_DASH_So'],
      ['firm', '_1ST'],
      ['moods', ['HAPPY', 'NULL', null]],
      ['words', ['', 'NULL', null, 'a,"b"\\{}']],
      ['prices', ['1.50', '0.00']],
      ['instants', ['2031-06-01T10:00:00+00:00']],
      ['flags', [true, false]],
      ['grid', '{{1,2},{3,4}}'],
      ['document', 'just a string'],
      ['documents', [{ a: [1] }, 'b']],
      ['address', '192.0.2.1'],
      ['span', '1 day 02:00:00'],
      ['spot', '(1,2)'],
      ['pair', '(1,"a b")'],
      ['during', '[1,5)'],
    ])('%s keeps %j, and can be found by it', async (field, value) => {
      expect(await api().get(update(field), { patch: { [field]: value } })).toEqual({ [field]: value });
      const test =
        field === 'documents' ? { isEmpty: false } : Array.isArray(value) ? { has: value[0] } : { eq: value };
      const query = `query($filter: SampleFilter) { samples(filter: $filter) { nodes { id ${field} } } }`;
      expect(await api().get(query, { filter: { [field]: test } })).toEqual({
        nodes: [{ id: ID, [field]: value }],
      });
    });

    test('bare numbers in variables keep every digit', async () => {
      const mutation =
        'mutation($id: BigInt!, $patch: SamplePatch!) { updateSample(id: $id, patch: $patch) { id } }';
      const patch = `{"amount":7.10000000000000000000009,"double":1.50,"whole":2.0,"prices":[1.10],"document":{"n":${ID},"x":1.50}}`;
      await api().get(mutation, `{"id":${ID},"patch":${patch}}`);
      expect(await Promise.all(['amount', 'double', 'whole', 'prices', 'document'].map(stored))).toEqual([
        '7.10000000000000000000009',
        '1.5',
        '2',
        '{1.10}',
        `{"n": ${ID}, "x": 1.50}`,
      ]);
    });

    test('inline literals keep every digit', async () => {
      const patch = `{ amount: 7.10000000000000000000009, verbatim: { n: [${ID}, 1.50, $given], gone: $absent } }`;
      await api().get(
        `mutation($given: JSON, $absent: JSON) { updateSample(id: ${ID}, patch: ${patch}) { id } }`,
        '{"given":2.50}',
      );
      expect(await stored('amount')).toBe('7.10000000000000000000009');
      expect(await stored('verbatim')).toBe(`{"n":[${ID},1.50,2.50]}`);
    });

    test('JSON goes to the database and back letter for letter', async () => {
      const json = `{"2":${ID},"1":1.50,"$num":"5","__proto__":{"a":1e400},"text":"{\\"$num\\":\\"1\\"}"}`;
      const response = await post(
        api().endpoint,
        `{"query":"${update('verbatim')}","variables":{"patch":{"verbatim":${json}}}}`,
      );
      expect(await response.text()).toBe(`{"data":{"updateSample":{"verbatim":${json}}}}`);
      expect(await stored('verbatim')).toBe(json);
    });

    test('a query sent by GET keeps every digit', async () => {
      const search = new URLSearchParams({
        query: 'query($id: BigInt!) { sample(id: $id) { id } }',
        variables: `{"id":${ID}}`,
      });
      expect(await (await fetch(`${api().endpoint}?${search}`)).json()).toEqual({
        data: { sample: { id: ID } },
      });
    });

    test('any list of text comes back as it was sent', async () => {
      const text = fc.string({ unit: fc.constantFrom(...'{}",\\ \'\n$1NUL😀') });
      await fc.assert(
        fc.asyncProperty(fc.array(fc.option(text)), async (words) => {
          expect(await api().get(update('words'), { patch: { words } })).toEqual({ words });
        }),
        { seed: 1, numRuns: 30 },
      );
    });

    test.each([
      ['price', '1.005', 'price keeps 2 decimal places, so 1.005 would be rounded.'],
      ['share', '1.005', 'share keeps 2 decimal places'],
      ['hundreds', '1.005', 'hundreds keeps 2 decimal places'],
      ['prices', '[1.001]', 'prices keeps 2 decimal places'],
      ['single', '16777217', 'single has about 7 significant digits'],
      ['double', ID, `Float would round ${ID}.`],
      ['whole', '1.00000000000000000001', 'Int would round'],
      ['coarse', '"2031-06-01T10:00:00.5"', 'coarse keeps 0 decimal places'],
      ['instant', '"2031-06-01T10:00:00.1234567Z"', 'to the microsecond'],
      ['instant', '"2031-06-01T10:00:00"', 'with an offset'],
      ['local', '"2031-06-01T10:00:00+02:00"', 'with no offset'],
      ['day', '"2031-06-01T23:00:00Z"', 'with no time'],
      ['words', '["\\ud800"]', 'half of a Unicode surrogate pair'],
      ['content', '"data:;base64,not base64"', 'base64 data: URL'],
    ])('%s refuses %s rather than change it', async (field, json, message) => {
      expect((await api().failure(update('id'), `{"patch":{"${field}":${json}}}`)).message).toContain(
        message,
      );
      expect(await stored(field)).toBeNull();
    });

    test('a Float literal is not rounded either', async () => {
      const { message } = await api().failure(
        `mutation { updateSample(id: ${ID}, patch: { double: ${ID} }) { id } }`,
      );
      expect(message).toBe(`Float would round ${ID}.`);
    });

    test('an array of more dimensions than its column has costs only its own cell', async () => {
      await api().sql("update samples set words = '{{a,b},{c,d}}', whole = 1");
      const { data, errors } = await ask(api().endpoint, `{ sample(id: ${ID}) { words whole } }`);
      expect([data.sample, errors[0].extensions.text]).toEqual([
        { words: [null], whole: 1 },
        '{{a,b},{c,d}}',
      ]);
    });

    test('an array keeps its first index when its items change', async () => {
      await api().sql("update samples set words = '[0:1]={a,b}'");
      await api().get(update('id'), { patch: { words: ['a', 'b', 'c'] } });
      expect(await stored('words')).toBe('[0:2]={a,b,c}');
    });

    test('JSON’s null and SQL’s are two values', async () => {
      const patch = { document: { $json: 'null' } };
      expect([await api().get(update('document'), { patch }), await stored('document')]).toEqual([
        patch,
        'null',
      ]);
      await api().get(update('id'), { patch: { document: null } });
      expect(await stored('document')).toBeNull();
    });

    test('zeros beyond the scale lose nothing, so they are taken', async () => {
      expect(await api().get(update('price'), { patch: { price: '1.5000' } })).toEqual({ price: '1.50' });
    });

    test('an uploaded file is stored byte for byte, and read back as a data URL that can be sent again', async () => {
      const bytes = Buffer.concat([
        Buffer.from('ffd8ff', 'hex'),
        Buffer.from(Array.from({ length: 256 }, (_, i) => i)),
      ]);
      const body = new FormData();
      const operation = `{"query":"${update('content { url }')}","variables":{"patch":{"content":null,"amount":1.10}}}`;
      body.set('operations', operation);
      body.set('map', '{"0":["variables.patch.content"]}');
      body.set('0', new Blob([bytes]), 'photo.jpg');
      const { data } = await (await fetch(api().endpoint, { method: 'POST', body })).json();

      const { url } = data.updateSample.content;
      expect(url).toBe(`data:image/jpeg;base64,${bytes.toString('base64')}`);
      expect([await stored('content'), await stored('amount')]).toEqual([
        `\\x${bytes.toString('hex')}`,
        '1.10',
      ]);
      expect(await api().get(update('content { size mimeType }'), { patch: { content: url } })).toEqual({
        content: { size: 259, mimeType: 'image/jpeg' },
      });
    });
  });
}
