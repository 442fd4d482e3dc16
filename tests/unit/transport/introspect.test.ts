import { printSchema } from 'graphql';
import { beforeEach, expect, it } from 'vitest';
import { readSchema } from '@/lib/model/schema/readSchema';
import { introspect } from '@/lib/transport/introspect';
import { type MockHost, startMockHost } from '../../support/mockHost';
import { failureFrom, sendTo } from '../../support/sendTo';

let host: MockHost;
beforeEach(async () => {
  host = await startMockHost('input By @oneOf { id: ID } type Query { posts(by: By): [String!]! }');
  return host.close;
});

const schemaOfHost = async () =>
  printSchema(readSchema(JSON.stringify(await introspect(sendTo(host.endpoint)))).schema);

function refuse(pattern: RegExp, status: number, message = 'Cannot query field') {
  host.intercept = ({ query }, response) =>
    pattern.test(query) && response.writeHead(status).end(JSON.stringify({ errors: [{ message }] }));
}

it('reads all that a current server has, in one request', async () => {
  expect(await schemaOfHost()).toContain('input By @oneOf');
  expect(host.requests).toHaveLength(1);
});

it.each([
  ['isOneOf', /isOneOf/, 200],
  ['specifiedByURL', /specifiedByURL/, 400],
  ['deprecated arguments', /args\(includeDeprecated/, 422],
  ['deep queries', /(ofType\{[^}]*){5}/, 200],
])('reads the schema of a server that rejects %s', async (_what, pattern, status) => {
  refuse(pattern, status);
  expect(await schemaOfHost()).toContain('posts(by: By): [String!]!');
  expect(host.requests.length).toBeGreaterThan(1);
});

it.each([
  ['GraphQL introspection is not allowed by Apollo Server, but the query contained __schema or __type.', 400],
  ['GraphQL introspection has been disabled, but the requested query contained the field "__schema".', 200],
  ["Field '__schema' doesn't exist on type 'Query'", 200],
])('says at once that introspection is off, given "%s"', async (message, status) => {
  refuse(/__schema/, status, message);
  expect(await failureFrom(schemaOfHost())).toMatchObject({
    message: expect.stringContaining('Introspection is switched off'),
    mend: { action: 'load schema file' },
  });
  expect(host.requests).toHaveLength(1);
});

it('does not ask again when the sign-in is refused', async () => {
  refuse(/./, 401, 'Unauthorised');
  expect(await failureFrom(schemaOfHost())).toMatchObject({ status: 401, mend: { action: 'edit sign-in' } });
  expect(host.requests).toHaveLength(1);
});
