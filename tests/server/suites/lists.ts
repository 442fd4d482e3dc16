import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Served } from '../support/served';

export function describeLists(api: () => Served) {
  describe('filters and search', () => {
    test.each([
      ['filter: { age: { gte: 30, lt: 50 } }', [2, 4]],
      ['filter: { age: { ne: 30 } }', [1, 3]],
      ['filter: { age: { in: [] } }', []],
      ['filter: { age: { notIn: [30] } }', [1, 3]],
      ['filter: { age: { isNull: true } }', [3]],
      ['filter: { not: { age: { gt: 40 } } }', [2, 3, 4]],
      [
        'filter: { or: [{ id: { eq: 1 } }, { and: [{ age: { eq: 30 } }, { email: { isNull: true } }] }] }',
        [1, 4],
      ],
      ['filter: { or: [] }', []],
      ['filter: {}', [1, 2, 3, 4]],
      ['filter: null', [1, 2, 3, 4]],
      ['filter: { name: { contains: "%" } }', [3]],
      ['filter: { name: { startsWith: "a" } }', [1]],
      ['filter: { name: { endsWith: "_" } }', []],
      [`filter: { name: { eq: "' or true --" } }`, []],
      ['filter: { boss: { boss: { name: { eq: "Ada" } } } }', [4]],
      ['filter: { not: { passport: {} } }', [2, 3, 4]],
      ['filter: { memberships: { some: { team: { code: { eq: "red" } } } } }', [1, 2]],
      ['filter: { lettersBySender: { none: {} } }', [3, 4]],
      ['filter: { peopleByBoss: { every: { age: { eq: 30 } } } }', [2, 3, 4]],
      ['search: " EXAMPLE  bo "', [2]],
      ['search: "4"', [4]],
      ['search: "example", filter: { age: { gt: 40 } }', [1]],
    ])('%s', async (args, ids) => {
      expect(await api().get(`{ people(${args}) { totalCount nodes { id } } }`)).toEqual({
        totalCount: ids.length,
        nodes: ids.map((id) => ({ id })),
      });
    });

    test('a null in a filter is refused, not ignored', async () => {
      const { code, message } = await api().failure(
        '{ people(filter: { id: { eq: null } }) { totalCount } }',
      );
      expect([code, message]).toEqual(['BAD_USER_INPUT', expect.stringContaining('use isNull')]);
    });

    test('JSON and lists have operators of their own', async () => {
      await api().sql(`delete from samples;
        insert into samples (id, document, words) values (1, '{"a":1,"b":2}', '{x,y}'), (2, '{"b":2}', '{y}')`);
      const count = async (filter: string) =>
        (await api().get(`{ samples(filter: ${filter}) { totalCount } }`)).totalCount;
      expect(await count('{ document: { hasKey: "a" } }')).toBe(1);
      expect(await count('{ document: { contains: { b: 2 } } }')).toBe(2);
      expect(await count('{ words: { hasEvery: ["x", "y"] } }')).toBe(1);
      expect(await count('{ words: { hasSome: ["x", "y"] } }')).toBe(2);
    });
  });

  describe('paging', () => {
    async function walk(list: string, field: string, args: string, backward = false) {
      const [side, more, end] = backward
        ? ['before', 'hasPreviousPage', 'startCursor']
        : ['after', 'hasNextPage', 'endCursor'];
      const query = `query($at: String) { ${list}(${args}, ${side}: $at) { nodes { ${field} } pageInfo { ${more} ${end} } } }`;
      const pages = [await api().get(query)];
      while (pages.at(-1).pageInfo[more])
        pages.push(await api().get(query, { at: pages.at(-1).pageInfo[end] }));
      return (backward ? pages.reverse() : pages).flatMap(({ nodes }) => nodes.map((node) => node[field]));
    }

    test('any order, with ties and nulls, pages either way as SQL sorts it', async () => {
      const term = fc.tuple(fc.constantFrom('points', 'label', 'id'), fc.constantFrom('ASC', 'DESC'));
      await fc.assert(
        fc.asyncProperty(
          fc.array(term, { maxLength: 3 }),
          fc.integer({ min: 3, max: 11 }),
          fc.boolean(),
          async (terms, size, backward) => {
            const sorted = [...terms, ['id', terms.at(-1)?.[1] ?? 'ASC']].map((words) => words.join(' '));
            const expected = await api().sql(`select id from scores order by ${sorted}`);
            const args = `orderBy: [${terms.map(([field, way]) => `{ ${field}: ${way} }`)}], ${backward ? 'last' : 'first'}: ${size}`;
            expect(await walk('scores', 'id', args, backward)).toEqual(expected.map(({ id }) => id));
          },
        ),
        { seed: 1, numRuns: 25 },
      );
    });

    test('an order by related rows pages either way as SQL sorts it', async () => {
      const terms = [
        ['{ person: { age: WAY } }', 'p.age'],
        ['{ person: { boss: { name: WAY } } }', 'b.name'],
        ['{ person: { passport: { number: WAY } } }', 'pp.number'],
        ['{ points: WAY }', 'points'],
      ];
      const term = fc.tuple(fc.constantFrom(...terms), fc.constantFrom('ASC', 'DESC'));
      await fc.assert(
        fc.asyncProperty(
          fc.array(term, { minLength: 1, maxLength: 3 }),
          fc.boolean(),
          async (chosen, backward) => {
            const expected = await api().sql(`
            select s.id from scores s left join people p on p.id = s.person_id left join people b on b.id = p.boss_id
            left join passports pp on pp.person_id = p.id
            order by ${chosen.map(([[, column], way]) => `${column} ${way}`)}, s.id ${chosen.at(-1)[1]}`);
            const order = chosen.map(([[field], way]) => field.replace('WAY', way));
            const args = `orderBy: [${order}], ${backward ? 'last' : 'first'}: 7`;
            expect(await walk('scores', 'id', args, backward)).toEqual(expected.map(({ id }) => id));
          },
        ),
        { seed: 1, numRuns: 15 },
      );
    });

    test('a related list can be sorted by its own related rows', async () => {
      const letters =
        'lettersBySender(orderBy: { recipientPerson: { name: DESC } }, filter: { id: { gt: 0 } })';
      expect(await api().get(`{ person(id: 1) { ${letters} { nodes { subject } } } }`)).toEqual({
        lettersBySender: { nodes: [{ subject: 'Again' }, { subject: 'Hello' }] },
      });
    });

    test('a table with no key pages through its repeated rows', async () => {
      expect(await walk('logs', 'message', 'first: 2')).toEqual(['a', 'b', 'b', 'c', null]);
    });

    test('a cursor keeps its place when its own row and earlier ones go', async () => {
      await api().sql("insert into slugs (slug) values ('a'), ('b'), ('c')");
      const { edges } = await api().get('{ slugs(first: 2) { edges { cursor node { slug } } } }');
      await api().sql("delete from slugs where slug < 'c'");
      expect(await api().get(`{ slugs(after: "${edges[1].cursor}") { nodes { slug } } }`)).toEqual({
        nodes: [{ slug: 'c' }],
      });
    });

    test('bad paging is refused with the reason', async () => {
      const { pageInfo } = await api().get(
        '{ scores(first: 1, orderBy: { label: ASC }) { pageInfo { endCursor } } }',
      );
      const reason = async (args: string) =>
        (await api().failure(`{ scores(${args}) { nodes { id } } }`)).message;
      expect(await reason(`after: "${pageInfo.endCursor}", orderBy: { label: DESC }`)).toContain(
        'in this order',
      );
      expect(await reason('after: "nonsense"')).toContain('does not come from this list');
      expect(await reason('first: -1')).toBe('A page cannot have -1 rows.');
      expect(await reason('first: 1, last: 1')).toContain('not both');
      expect(await reason('orderBy: { label: ASC, points: ASC }')).toContain('exactly one key');
    });
  });

  describe('relations', () => {
    test('each parent gets its own filtered, sorted page and count', async () => {
      const scores = 'scores(filter: { id: { lte: 10 } }, orderBy: { id: DESC }, first: 2)';
      const { nodes } = await api().get(`
        { people(first: 2) { nodes { all: scores { totalCount } ...Some } } }
        fragment Some on Person { ${scores} { totalCount nodes { id } pageInfo { hasNextPage } } }`);
      expect(nodes).toEqual([
        {
          all: { totalCount: 10 },
          scores: { totalCount: 2, nodes: [{ id: 8 }, { id: 4 }], pageInfo: { hasNextPage: false } },
        },
        {
          all: { totalCount: 10 },
          scores: { totalCount: 3, nodes: [{ id: 9 }, { id: 5 }], pageInfo: { hasNextPage: true } },
        },
      ]);
    });

    test('single related rows nest, under aliases, and may be missing', async () => {
      const { nodes } = await api().get(`{ people(filter: { id: { in: [1, 4] } }) { nodes {
        boss { name boss { passport { number } } } again: boss { age } passport { number } } } }`);
      expect(nodes).toEqual([
        { boss: null, again: null, passport: { number: 'P-1' } },
        { boss: { name: 'Bo', boss: { passport: { number: 'P-1' } } }, again: { age: 30 }, passport: null },
      ]);
    });

    test.each([2, 40])('%i rows take one statement for each list and count', async (first) => {
      const before = api().reads();
      await api().get(
        `{ scores(first: ${first}) { nodes { person { scores { totalCount nodes { person { name } } } } } } }`,
      );
      expect(api().reads() - before).toBe(3);
    });
  });
}
