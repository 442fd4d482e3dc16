import { getIntrospectionQuery, type IntrospectionOptions, stripIgnoredCharacters } from 'graphql';
import { Failed, type Failure, graphqlFailure } from '@/lib/values/failure';
import { isObject, type JsonObject } from '../values/json';
import type { Answer, Operation } from './types';

const SINCE_2021: IntrospectionOptions = {
  specifiedByUrl: true,
  directiveIsRepeatable: true,
  schemaDescription: true,
};

/** From the newest introspection down to the oldest, then shallower for servers that limit depth. */
const ATTEMPTS: IntrospectionOptions[] = [
  { ...SINCE_2021, inputValueDeprecation: true, oneOf: true },
  { ...SINCE_2021, inputValueDeprecation: true },
  {},
  { typeDepth: 3 },
];

const SWITCHED_OFF =
  /introspection.{0,60}(disabled|not (allowed|permitted|enabled|supported)|turned off|forbidden)|disabled.{0,20}introspection|(cannot query|unknown|undefined) field.{0,3}__schema|__schema.{0,3} (not found|doesn't exist|is not defined)/i;

/** Asks a host for its schema, with fewer features each time it refuses. Gives the `data` of its answer. */
export async function introspect(run: (operation: Operation) => Promise<Answer>): Promise<JsonObject> {
  let refusal = graphqlFailure([]);
  for (const options of ATTEMPTS) {
    try {
      const { result } = await run({ document: stripIgnoredCharacters(getIntrospectionQuery(options)) });
      const schema = result.data?.__schema;
      if (isObject(schema) && Array.isArray(schema.types)) return { __schema: schema };
      refusal = graphqlFailure(result.errors ?? []);
    } catch (error) {
      if (!(error instanceof Failed && mayAcceptLess(error.failure))) throw error;
      refusal = error.failure;
    }
    if (refusal.errors?.some(({ message }) => SWITCHED_OFF.test(message))) {
      throw withoutSchema(
        refusal,
        'Introspection is switched off on this host, so its schema cannot be read.',
      );
    }
  }
  throw withoutSchema(refusal, 'The host would not give its schema.');
}

function mayAcceptLess({ status, errors }: Failure): boolean {
  if (status === 401 || status === 429) return false;
  return errors !== undefined || status === 400 || status === 422;
}

function withoutSchema(refusal: Failure, message: string): Failed {
  return new Failed({
    ...refusal,
    message: refusal.kind === 'server error' ? `${message} ${refusal.message}` : message,
    hints: ['Some hosts show it only once you sign in.', 'A schema file (SDL or JSON) can stand in for it.'],
    mend: { action: 'load schema file' },
  });
}
