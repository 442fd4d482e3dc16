import { buildSchema, parse, validate } from 'graphql';
import { expect, it } from 'vitest';
import { suggestSignIns } from '@/lib/features/signIn/suggest';
import { declaredIn } from '@/lib/session/signIn/variables';

const schemaOf = (mutations, types = '') =>
  buildSchema(
    `type Query { a: Int } type Mutation { ${mutations} } type Auth { refreshToken: String, idToken: String, accessToken: String, expiresIn: Int } ${types}`,
  );

it.each([
  [
    'login(email: String!, password: String!, locale: String): Auth',
    '',
    'login.accessToken',
    ['email', 'password'],
  ],
  ['signIn(username: String, password: String): String', '', 'signIn', ['username', 'password']],
  [
    'authenticate(input: In!): Payload',
    'input In { clientMutationId: String, email: String!, password: String! } scalar Jwt type Payload { jwtToken: Jwt }',
    'authenticate.jwtToken',
    ['email', 'password'],
  ],
  [
    'authenticateUserWithPassword(email: String!, password: String!): Result',
    'union Result = No | Yes type No { message: String! } type Yes { sessionToken: String! }',
    'authenticateUserWithPassword.sessionToken',
    ['email', 'password'],
  ],
  [
    'account: Account',
    'type Account { tokenCreate(apiKey: ID!): P } type P { session: Auth, errors: [E] } type E { message: String }',
    'account.tokenCreate.session.accessToken',
    ['apiKey'],
  ],
  [
    'login(password: String!): User',
    'type User { channels: [Channel!]! } type Channel { token: String }',
    '',
    ['password'],
  ],
  ['login(password: String!): User', 'type User { id: ID }', '', ['password']],
])('writes a valid sign-in for %s', (mutations, types, tokenAt, variables) => {
  const schema = schemaOf(mutations, types);
  const [suggestion] = suggestSignIns(schema);
  expect(suggestion).toMatchObject({ tokenAt, tokenIn: tokenAt ? 'result' : 'header' });
  expect(validate(schema, parse(suggestion.document))).toEqual([]);
  expect(declaredIn(suggestion.document).map(({ name }) => name)).toEqual(variables);
});

it('offers nothing that makes or changes an account, as it would run again and again', () => {
  const names = ['signUp', 'registerAndLogin', 'resetLoginPassword', 'createUser', 'createInitialUser'];
  const mutations = names.map((name) => `${name}(email: String!, password: String!): Auth`).join(' ');
  expect(suggestSignIns(schemaOf(`${mutations} createApiToken(name: String!): Auth`))).toEqual([]);
});
