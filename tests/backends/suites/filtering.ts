import { describe, expect, it } from 'vitest';
import { filtersFromJson } from '@/lib/features/table/filterJson';
import { readAll } from '@/lib/features/transfer/readAll';
import { splitView } from '@/lib/operations/listSource';
import { connectSession } from '../../support/session';

/** Each case is filters as a URL holds them, and the values of `column` in the rows that they must give. */
function filtersOnTheServer(backend, id: string, column: string, cases, arrange = async () => {}) {
  describe(`filtering ${id}`, () => {
    it('gives the matching rows and their count, all on the server', async () => {
      await backend.reset();
      await arrange();
      const site = (await connectSession(backend)).site(id);
      for (const [json, expected] of cases) {
        const view = { columns: [column], filters: filtersFromJson(json) };
        const found = {
          local: splitView(site.model, site.collection, view).local.filters,
          values: [],
          gaps: [],
        };
        for await (const rows of readAll(site, view, { onGap: (gap) => found.gaps.push(gap) }))
          found.values.push(...rows.map((row) => row[column]));
        found.values.sort();
        expect.soft(found, JSON.stringify(json)).toEqual({ local: [], values: expected, gaps: [] });
      }
    });
  });
}

/** Four timestamps around 29 May 2031 in Paris, which is two hours ahead. The middle two are inside it. */
const AROUND_A_DAY = `(array['2031-05-28 21:59:59.999', '2031-05-28 22:00', '2031-05-29 21:59:59.999', '2031-05-29 22:00']::timestamp[])`;

function dayCases(field: string, [before, first, last, after]: string[]) {
  const inParis = (operator, value) => [[field, operator, value, { zone: 'Europe/Paris' }]];
  return [
    [inParis('equals', '2031-05-29'), [first, last]],
    [inParis('atMost', '2031-05-29'), [before, first, last]],
    [inParis('atLeast', '2031-05-29'), [first, last, after]],
    [inParis('greaterThan', '2031-05-29'), [after]],
    [inParis('notEquals', '2031-05-29'), [before, after]],
    [inParis('between', ['2031-05-28', '2031-05-29']), [before, first, last]],
    [inParis('atLeast', '2031-05-29 00:00'), [first, last, after]],
  ].map(([filters, expected]) => [filters, expected.toSorted()]);
}

export function filtersOnStrapi(backend) {
  const named = (name) => ['tags', 'some', ['name', 'equals', name]];
  filtersOnTheServer(backend, 'articles_connection', 'title', [
    [
      [
        {
          anyOf: [
            ['price', 'lessThan', 1],
            ['title', 'startsWith', 'Winter'],
          ],
        },
      ],
      ['Pantry list', 'Winter soups'],
    ],
    [[named('bread')], ['Baking bread', 'Pantry list']],
    [[named('bread'), named('apples')], ['Pantry list']],
    [[{ anyOf: [named('jam'), ['title', 'equals', 'Plain note']] }], ['Pantry list', 'Plain note']],
    [[['tags', 'some']], ['Baking bread', 'Market news, revised', 'Pantry list', 'Winter soups']],
    [[['tags', 'none']], ['Plain note']],
    [[['author', 'some', ['name', 'startsWith', 'Ada']]], ['Baking bread', 'Pantry list']],
    [[['writtenOn', 'between', ['2024-03-01', '2024-04-15']]], ['Baking bread', 'Pantry list']],
  ]);
}

export function filtersOnDirectus(backend) {
  const titles = ['Baking bread', 'Pantry list', 'Market news', 'Plain note'];
  const byBen = ['author', 'some', ['name', 'equals', 'Ben']];
  const like = '2000-01-01T00:00:00.000Z';
  filtersOnTheServer(
    backend,
    'articles',
    'title',
    [
      [[{ anyOf: [byBen, ['status', 'equals', 'archived']] }], ['Market news', 'Plain note']],
      [[['comments', 'some']], ['Baking bread', 'Market news']],
      [[['comments', 'none']], ['Pantry list', 'Plain note']],
      [[['comments', 'some', ['text', 'contains', 'crust']]], ['Baking bread']],
      [[['tags', 'some', ['tags_id', 'some', ['id', 'equals', 2]]]], ['Baking bread', 'Pantry list']],
      [[['date_updated', 'equals', '2031-05-29']], ['Market news', 'Plain note']],
      ...dayCases('date_updated', titles).map(([[[field, operator, value, options]], expected]) => [
        [[field, operator, value, { ...options, like }]],
        expected,
      ]),
    ],
    () => backend.sql(`update articles set date_updated = ${AROUND_A_DAY}[id] at time zone 'UTC'`),
  );
}

export function filtersOnVendure(backend) {
  filtersOnTheServer(
    backend,
    'products',
    'id',
    [
      [[['sku', 'equals', 'KNIFE']], ['2']],
      [
        [
          {
            anyOf: [
              ['sku', 'contains', 'BOARD'],
              ['enabled', 'equals', false],
            ],
          },
        ],
        ['1', '4'],
      ],
      [
        [
          ['enabled', 'equals', true],
          {
            anyOf: [
              ['id', 'equals', '3'],
              ['id', 'equals', '4'],
            ],
          },
        ],
        ['3'],
      ],
      ...dayCases('createdAt', ['1', '2', '3', '4']),
    ],
    () => backend.sql(`update product set "createdAt" = ${AROUND_A_DAY}[id]`),
  );
}
