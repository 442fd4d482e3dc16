import { buildSchema, introspectionFromSchema, printSchema } from 'graphql';
import { expect, it } from 'vitest';
import { readSchema } from '@/lib/model/schema/readSchema';
import { decodeText } from '@/lib/values/decodeText';

const SDL = `type Query {
  posts(first: Int = 10): [Post]
  author: Author
}

type Post {
  title: String
  state: State
}

type Author {
  name: String
}

enum State {
  DRAFT
  LIVE
}`;

const introspection = () => JSON.parse(JSON.stringify(introspectionFromSchema(buildSchema(SDL))));

it.each([
  ['SDL', SDL],
  ['an introspection result', JSON.stringify(introspection())],
  ['a whole response', JSON.stringify({ data: introspection() }, null, 2)],
])('reads %s', (_form, text) => {
  const { schema, flaws } = readSchema(text);
  expect([printSchema(schema), flaws]).toEqual([SDL, []]);
});

it('keeps the rest of a flawed schema, and names what it left out', () => {
  const json = introspection();
  const type = (name) => json.__schema.types.find((one) => one?.name === name);
  type('Author').name = 'Bad-Name';
  type('Post').interfaces = null;
  type('State').enumValues.push({ name: 'null' }, { name: '2ND' });
  type('Query').fields[0].args[0].defaultValue = '{{';
  json.__schema.types.push(null);

  const { schema, flaws } = readSchema(JSON.stringify(json));
  expect(printSchema(schema)).toContain('type Query {\n  posts(first: Int): [Post]\n}');
  expect(
    schema
      .getType('State')
      .getValues()
      .map(({ name }) => name),
  ).toEqual(['DRAFT', 'LIVE']);
  expect(flaws.map((flaw) => flaw.split(' ')[0]).sort()).toEqual([
    'Bad-Name',
    'Query.author',
    'State.2ND',
    'State.null',
  ]);
});

it('reads SDL that uses undefined types and directives, or only extends Query', () => {
  const { schema, flaws } = readSchema('extend type Query { at: AWSDateTime @aws_iam }');
  expect(String(schema.getQueryType().getFields().at.type)).toBe('AWSDateTime');
  expect(flaws).toEqual(['AWSDateTime is not defined, and was read as a scalar.']);
});

it.each([
  ['type Query {', /Syntax Error.*line 1, column 13/],
  ['{"hello":1}', /not an introspection result/],
  ['type Post { id: ID }', /no query type/],
])('refuses %j with its cause', (text, cause) => {
  expect(() => readSchema(text)).toThrow(cause);
});

it.each([
  ['UTF-8 with a mark', Buffer.from('\ufeffé €')],
  ['UTF-16, as PowerShell redirects', Buffer.from('\ufeffé €', 'utf16le')],
  ['UTF-16 big-endian', Buffer.from('\ufeffé €', 'utf16le').swap16()],
])('decodes %s', (_encoding, bytes) => {
  expect(decodeText(bytes)).toBe('é €');
});

it('does not guess the encoding of a file without a mark', () => {
  expect(() => decodeText(Buffer.from([0xe9, 0x20, 0x80]))).toThrow('Line 1 is not UTF-8 text');
});
