import { describe, expect, test } from 'vitest';
import { type Backend, servedSchema } from '../support/served';

export function describeExtensions(backend: () => Backend) {
  describe('citext, off the search path', () => {
    const api = servedSchema(
      backend,
      'x',
      `create table users (email extensions.citext primary key, note text);
      create table logins (id serial primary key, email extensions.citext references users);
      insert into users select case when n % 2 = 0 then upper(md5(n::text)) else md5(n::text) end from generate_series(1, 2999) n;
      insert into users values ('Ada@Example.com');
      insert into logins (email) values ('ADA@example.com')`,
    );

    test('pages through each row once', async () => {
      const query =
        'query($after: String) { xUsers(first: 400, after: $after) { nodes { email } pageInfo { endCursor } } }';
      const emails = [];
      for (
        let page = await api().get(query);
        page.nodes.length > 0;
        page = await api().get(query, { after: page.pageInfo.endCursor })
      )
        emails.push(...page.nodes);
      expect(emails).toEqual(await api().sql('select email::text from x.users u order by u.email'));
    });

    test.each([
      ['eq: "ada@example.COM"', 1],
      ['in: ["ada@example.COM"]', 1],
      ['ne: "ada@example.COM"', 2999],
      ['notIn: ["ada@example.COM"]', 2999],
      ['gte: "ada@example.COM", lte: "ADA@example.com"', 1],
    ])('finds by %s', async (tests, totalCount) => {
      expect(await api().get(`{ xUsers(filter: { email: { ${tests} } }) { totalCount } }`)).toEqual({
        totalCount,
      });
    });

    test('links and writes by a key in any letter case', async () => {
      const upsert =
        'mutation { upsertManyXUsers(rows: [{ email: "aDa@example.com", note: "a" }]) { email xLogins { nodes { email emailXUser { note } } } } }';
      expect(await api().get(upsert)).toEqual([
        {
          email: 'Ada@Example.com',
          xLogins: { nodes: [{ email: 'ADA@example.com', emailXUser: { note: 'a' } }] },
        },
      ]);
    });
  });

  describe('a nondeterministic collation', () => {
    const api = servedSchema(
      backend,
      'k',
      `create collation caseless (provider = icu, locale = '@colStrength=secondary', deterministic = false);
      create table people (name text collate caseless primary key, town text);
      insert into people values ('Élodie', 'Ayr'), ('Bo', 'Bath')`,
    );

    test.each([
      'search: "élo ayr"',
      'filter: { name: { startsWith: "éLO" } }',
      'filter: { name: { eq: "élodie" } }',
    ])('finds by %s', async (args) => {
      expect(await api().get(`{ kPeople(${args}) { nodes { name } } }`)).toEqual({
        nodes: [{ name: 'Élodie' }],
      });
    });
  });
}
