import type { GraphQLResult } from '@/lib/operations/execute';
import type { ChosenOperation } from '@/lib/transport/chooseOperation';
import type { Listening } from '@/lib/transport/types';
import { Failed, failureOf } from '@/lib/values/failure';
import type { Host } from '../host/host';
import { isRefusal } from '../signIn/refusal';
import type { TokenKeeper } from './TokenKeeper';

interface Signed {
  host: Host;
  token: string | undefined;
}

interface Sending<Connection, T> {
  connection: Connection;
  type: ChosenOperation['type'];
  request(connection: Connection): Promise<T>;
  /** The host's connection as it is now. */
  reconnect(): Promise<Connection>;
  tokens: TokenKeeper;
}

const NOT_RESENT = 'Graphdeck has signed in again. It never sends a write twice, so try it again yourself.';

/** Makes a request. If its token is refused, gets another and asks once more, unless it is a mutation. */
export async function renewingOnRefusal<Connection extends Signed, T extends object>(
  sending: Sending<Connection, T>,
): Promise<T> {
  const { connection, type, request, tokens } = sending;
  const { token } = connection;
  const first = request(connection);
  if (token === undefined) return first;

  const verdict = await verdictOn(first);
  if (verdict === 'accepted') noteAccepted(sending, token, await first);
  if (verdict !== 'refused') return first;

  if (type === 'mutation') {
    // How the write ended must reach its caller, however the renewal goes.
    const isRenewed = await renewed(sending, token).catch(() => undefined);
    return first.catch((error) => {
      throw isRenewed ? new Failed({ ...failureOf(error), hints: [NOT_RESENT], mend: undefined }) : error;
    });
  }

  const next = await renewed(sending, token);
  if (next?.token === undefined) return first;
  const second = request(next);
  const secondVerdict = await verdictOn(second);
  if (secondVerdict === 'accepted') noteAccepted(sending, next.token, await second);
  if (secondVerdict === 'refused') tokens.noteFutile(next.token);
  return second;
}

/** A subscription can still be refused once it is connected. The new token is then ready for its next try. */
function noteAccepted(sending: Sending<Signed, unknown>, token: string, answer: Partial<Listening>): void {
  if (!answer.ended) sending.tokens.noteAccepted(token);
  answer.ended?.catch(async (error) => {
    // The subscription reports its own refusal, and its next try a failed renewal.
    if (isRefusal(failureOf(error))) await renewed(sending, token).catch(() => undefined);
  });
}

/** A connection with another token. None if the settings have changed, as the request was meant for the old. */
async function renewed<Connection extends Signed>(
  { connection: { host }, reconnect, tokens }: Sending<Connection, unknown>,
  refused: string,
): Promise<Connection | undefined> {
  const ifUnchanged = (now: Connection): Connection | undefined =>
    now.host.revision === host.revision ? now : undefined;
  if (!ifUnchanged(await reconnect()) || !(await tokens.replace(host, refused))) return undefined;
  return ifUnchanged(await reconnect());
}

function verdictOn(answer: Promise<{ result?: GraphQLResult }>): Promise<'accepted' | 'refused' | 'failed'> {
  return answer.then(
    ({ result }) => (isRefusal({ errors: result?.errors }) ? 'refused' : 'accepted'),
    (error) => (isRefusal(failureOf(error)) ? 'refused' : 'failed'),
  );
}
