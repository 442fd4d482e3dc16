import type { GraphQLResult } from '@/lib/operations/execute';
import type { ChosenOperation } from '@/lib/transport/chooseOperation';
import type { Client } from '@/lib/transport/client';
import type { Listening } from '@/lib/transport/types';
import { Failed, type Failure, failureOf } from '@/lib/values/failure';
import type { Host } from '../host/host';
import { objectionTo } from '../signIn/proof';
import { isDenial, isRefusal } from '../signIn/refusal';
import type { Token } from '../signIn/token';
import type { TokenKeeper } from './TokenKeeper';

interface Signed {
  host: Host;
  token: Token | undefined;
  client: Client;
}

interface Sending<Connection, T> {
  connection: Connection;
  type: ChosenOperation['type'];
  request(connection: Connection): Promise<T>;
  /** The host's connection as it is now. */
  reconnect(): Promise<Connection>;
  tokens: TokenKeeper;
}

type Objection = Pick<Failure, 'status' | 'errors'>;

const NOT_RESENT = 'Graphdeck has signed in again. It never sends a write twice, so try it again yourself.';
/** A subscription that is turned down this soon was never accepted with its token. */
const SETTLED_AFTER_MS = 1000;

/** Makes a request. If its token is turned down, gets another and asks once more, unless it is a mutation. */
export async function renewingOnRefusal<Connection extends Signed, T extends object>(
  sending: Sending<Connection, T>,
): Promise<T> {
  const { connection, type, request, tokens } = sending;
  const first = request(connection);
  if (!connection.token) return first;

  const denial = await denialOf(first);
  if (!denial) return renewingAtItsEnd(sending, await first);

  if (type === 'mutation') {
    // How the write ended must reach its caller, however the renewal goes.
    const isRenewed = await renewed(sending, denial).catch(() => undefined);
    return first.catch((error) => {
      throw isRenewed ? new Failed({ ...failureOf(error), hints: [NOT_RESENT], mend: undefined }) : error;
    });
  }

  const next = await renewed(sending, denial);
  if (!next) return first;
  const second = request(next);
  if (await denialOf(second)) {
    tokens.noteFutile();
    return second;
  }
  const answer = await second;
  tokens.noteHelped();
  return renewingAtItsEnd({ ...sending, connection: next }, answer);
}

/** A subscription can be turned down long after it has connected. With a new token, that is only a lost connection. */
function renewingAtItsEnd<T extends Partial<Listening>>(sending: Sending<Signed, unknown>, answer: T): T {
  const { ended } = answer;
  if (!ended) return answer;
  const connectedAt = Date.now();

  async function renewAfter(end: Listening['ended']): Promise<void> {
    const denial = await denialOf(end.then((errors) => ({ result: { errors } })));
    const hadSettled = Date.now() - connectedAt >= SETTLED_AFTER_MS;
    if (hadSettled) sending.tokens.noteHelped();
    if (!denial || !(await renewed(sending, denial))) return;
    // One new token is tried. If that is turned down at once too, the subscription ends.
    if (!hadSettled) sending.tokens.noteFutile();
    throw new Failed({ kind: 'network error', message: 'The token ran out, and has been renewed.' });
  }
  return { ...answer, ended: renewAfter(ended).then(() => ended) };
}

/** A connection with another token. None if the settings have changed, as the request was meant for the old. */
async function renewed<Connection extends Signed>(
  { connection: { host, token, client }, type, reconnect, tokens }: Sending<Connection, unknown>,
  denial: Objection,
): Promise<Connection | undefined> {
  const ifUnchanged = (now: Connection): Connection | undefined =>
    now.host.revision === host.revision ? now : undefined;
  if (!token || !ifUnchanged(await reconnect())) return undefined;
  const isReplaced = await tokens.replace(host, {
    token: token.value,
    isRefusal: isRefusal(denial),
    // Only a second try shows whether a new token helps, and a write gets none.
    renewsInDoubt: isRefusal(denial) || type !== 'mutation',
    passes: async (proof) => !(await objectionTo(proof, client)),
  });
  return isReplaced ? ifUnchanged(await reconnect()) : undefined;
}

async function denialOf(answer: Promise<{ result?: GraphQLResult }>): Promise<Objection | undefined> {
  const objection = await answer.then(({ result }) => ({ errors: result?.errors }), failureOf);
  return isDenial(objection) ? objection : undefined;
}
