import { describe, expect, test } from 'vitest';
import { post } from '../support/client';
import { type Backend, servedSchema } from '../support/served';

export function describeRendering(backend: () => Backend) {
  describe('a plain list, which passes the executor by', () => {
    const api = servedSchema(
      backend,
      'r',
      `create type mood as enum ('so so');
      create table pets (id integer primary key, mood mood, weight float8, facts jsonb, born timestamptz, tags text[],
        mother_id integer references pets);
      insert into pets values (1, 'so so', 'NaN', '{"1": 1.10}', now(), '{a}', null), (2, null, 1e21, 'null', null, null, 1)`,
    );
    const answerTo = async (query: string) => (await post(api().endpoint, JSON.stringify({ query }))).text();

    test.each([
      'id mood weight facts born __typename',
      'kind: __typename constructor: id __proto__: mood',
      'mother { id mother { id } } id',
      'mother { id } id mother { mood }',
      'id tags mood @skip(if: true)',
    ])('answers { %s } as the executor does', async (fields) => {
      const listOf = (nodes: string) =>
        `{ all: rPets { nodes { ${nodes} } edges { node { rPetsByMother { nodes { ${nodes} } } } } } }`;
      const answer = await answerTo(listOf(fields));
      expect(answer).toBe(await answerTo(listOf(`... { ${fields} }`)));
      expect(JSON.parse(answer).data.all.nodes).toHaveLength(2);
    });
  });
}
