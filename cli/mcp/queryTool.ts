import {
  type DocumentNode,
  type GraphQLSchema,
  getNamedType,
  isLeafType,
  Kind,
  TypeInfo,
  validate,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { z } from 'zod';
import { findField } from '@/lib/model/lookup';
import { scalarKindOf } from '@/lib/model/schema/scalarKind';
import type { Model } from '@/lib/model/types';
import { parseDocument } from '@/lib/transport/chooseOperation';
import { Failed, graphqlFailure, invalidInput } from '@/lib/values/failure';
import type { Value, Variables } from '@/lib/values/json';
import { isObject } from '@/lib/values/json';
import { parseJson } from '@/lib/values/jsonText';
import { maskSecretsIn } from '@/lib/values/secrets/inValues';
import { MASK } from '@/lib/values/secrets/redact';
import { isSecretName } from '@/lib/values/secrets/secretNames';
import { jsonObject } from './agentValues';
import type { Toolbox } from './Toolbox';

export function addQueryTool(toolbox: Toolbox): void {
  toolbox.add('run_query', {
    description:
      'Runs one GraphQL query, for what the other tools cannot ask. It runs no mutation, and selects no secret field.',
    input: {
      query: z.string(),
      variables: z.union([jsonObject, z.string()]).optional().describe('An object, or its JSON text'),
      operationName: z.string().optional(),
    },
    async run({ query, variables: given = {}, operationName }, { schema, model }) {
      const { value: variables } = typeof given === 'string' ? parseJson(given) : { value: given };
      if (!isObject(variables)) throw invalidInput('The variables must be a JSON object.');
      const document = parseDocument(query);
      // A server that ignores the operation's name could run any of them.
      if (
        document.definitions.some(
          (node) => node.kind === Kind.OPERATION_DEFINITION && node.operation !== 'query',
        )
      )
        throw new Failed({ kind: 'refused', message: 'This tool runs only queries. Nothing was sent.' });
      const flaws = validate(schema, document).map(({ message }) => message);
      if (flaws.length > 0) throw invalidInput(flaws.join(' '));
      const [secret] = secretsNamedIn(document, variables, schema, model);
      if (secret)
        throw new Failed({
          kind: 'refused',
          message: `${secret} is secret, so it cannot be asked for or about.`,
        });

      const { result } = await toolbox.opened.session.read({ document: query, variables, operationName });
      if (result.errors && !result.data) throw new Failed(graphqlFailure(result.errors));
      return { errors: result.errors, data: maskSecretsIn(result.data ?? null, [], () => MASK) };
    },
  });
}

/** By their own names, which no alias hides. A filter on a secret would give it away a letter at a time. */
function secretsNamedIn(
  document: DocumentNode,
  variables: Variables,
  schema: GraphQLSchema,
  model: Model,
): string[] {
  const resources = [...model.collections, ...model.singletons];
  const known = new Set(
    resources.flatMap((resource) => resource.fields.flatMap(({ name, secret }) => (secret ? name : []))),
  );
  const isAboutSecret = (name: string): boolean =>
    isSecretName(name) || [...known].some((secret) => name === secret || name.startsWith(`${secret}_`));
  const found: string[] = [];
  const types = new TypeInfo(schema);
  const noteInput = ({ name }: { name: { value: string } }): void => {
    if (isAboutSecret(name.value)) found.push(name.value);
  };
  visit(
    document,
    visitWithTypeInfo(types, {
      Argument: noteInput,
      ObjectField: noteInput,
      Field({ name: { value: name } }) {
        const [type, owner] = [getNamedType(types.getType()), types.getParentType()?.name];
        const isMarked = resources.some(
          (resource) => resource.typeName === owner && findField(resource, name)?.secret,
        );
        if (isMarked || (isLeafType(type) && scalarKindOf(type, { name }) === 'secret')) found.push(name);
      },
    }),
  );
  const keysIn = (value: Value): string[] =>
    isObject(value)
      ? Object.entries(value).flatMap(([key, inner]) => [key, ...keysIn(inner)])
      : Array.isArray(value)
        ? value.flatMap(keysIn)
        : [];
  return [...found, ...Object.values(variables).flatMap(keysIn).filter(isAboutSecret)];
}
