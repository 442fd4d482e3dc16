import { type GraphQLSchema, getNamedType, isLeafType, isRequiredArgument } from 'graphql';
import type { Model } from '@/lib/model/types';
import { SMALLEST_QUERY } from '@/lib/operations/execute';
import { listOperation } from '@/lib/operations/loadPage';
import { objectionTo } from '@/lib/session/signIn/proof';
import { isDenial } from '@/lib/session/signIn/refusal';
import type { Proof } from '@/lib/session/signIn/token';
import type { Client } from '@/lib/transport/client';
import { Failed, type Failure } from '@/lib/values/failure';

const MAX_LISTS = 12;
const WHO_AM_I =
  /^(me|viewer|whoami|(current|active|authenticated|me)_?(user|account|admin(istrator)?|customer|item)|users?_me)$/i;
const ANYTHING: Proof = { ...SMALLEST_QUERY, variables: {}, field: '__typename' };

/** The queries that may tell a user from a stranger: who they are, and then one key from each of a few lists. */
export function probesOf(schema: GraphQLSchema, model: Model): Proof[] {
  const identities = Object.values(schema.getQueryType()?.getFields() ?? {})
    .filter(({ name, args }) => WHO_AM_I.test(name) && !args.some(isRequiredArgument))
    .map(({ name, type }) => ({
      field: name,
      document: `{ ${name} ${isLeafType(getNamedType(type)) ? '' : '{ __typename } '}}`,
      variables: {},
    }));
  const lists = model.collections
    .filter(({ hidden, list }) => !hidden && list.requiredArguments.length === 0)
    // One that cannot be paged would bring every row.
    .filter(({ list }) => list.paging.style !== 'none')
    .slice(0, MAX_LISTS)
    .map((collection) => ({
      field: collection.id,
      ...listOperation(model, collection, { columns: [], pageSize: 1 }),
    }));
  return [...identities, ...lists];
}

/**
 * The first query that is answered with a token and not without. Undefined if the token makes no difference to any,
 * as on an open API. Throws if the host turns the token down.
 */
export async function findProof(
  probes: Proof[],
  clients: { signedIn: Client; signedOut: Client },
  signal?: AbortSignal,
): Promise<Proof | undefined> {
  let denial: Failure | undefined;
  let isAnyAnswered = false;
  for (const probe of probes.length > 0 ? probes : [ANYTHING]) {
    const objection = await objectionTo(probe, clients.signedIn, signal);
    if (!objection && (await objectionTo(probe, clients.signedOut, signal))) return probe;
    isAnyAnswered ||= !objection;
    if (objection && isDenial(objection)) denial ??= objection;
    if (objection?.status === 401) break;
  }
  if (!denial || isAnyAnswered) return undefined;
  throw new Failed({
    kind: denial.kind,
    status: denial.status,
    errors: denial.errors,
    message: 'The sign-in gave a token, but the host turned down every query that carried it.',
    hints: [
      'Check where the token is taken from, the header that it is sent in, and what this user may read.',
    ],
    mend: { action: 'edit sign-in' },
  });
}
