import {
  fillDocument,
  fillHeaders,
  fillPayload,
  fillVariables,
  subscriptionUrl,
} from '@/lib/features/workbench/fillQuery';
import type { HostVariable } from '@/lib/features/workbench/query';
import { sharedBy, variablesFor } from '@/lib/features/workbench/rows/rowVariables';
import { secretsTypedIn } from '@/lib/features/workbench/secrets';
import { lookupIn } from '@/lib/features/workbench/templates';
import type { Connection } from '@/lib/session/connection/Connector';
import { credentialsOf } from '@/lib/session/connection/credentials';
import { targetOf } from '@/lib/session/connection/targetOf';
import type { Host } from '@/lib/session/host/host';
import { headersOf } from '@/lib/session/host/hostHeaders';
import type { Task } from '@/lib/session/jobs/job';
import { describeOperation } from '@/lib/session/journal/describeOperation';
import { requestUrlOf } from '@/lib/transport/address';
import { type ChosenOperation, chooseOperation } from '@/lib/transport/chooseOperation';
import { credentialsFor } from '@/lib/transport/credentialsFor';
import { listen } from '@/lib/transport/listen';
import { failuresIn } from '@/lib/transport/reportedFailures';
import { sendRaw } from '@/lib/transport/sendRaw';
import type { RawAnswer } from '@/lib/transport/types';
import { stringifyExact } from '@/lib/values/exactJson';
import { invalidInput } from '@/lib/values/failure';
import { type JsonObject, only } from '@/lib/values/json';
import { secretsOfOperation } from '@/lib/values/secrets/inOperations';
import { isSecretKey } from '@/lib/values/secrets/inText';
import { redact } from '@/lib/values/secrets/redact';
import type { ShownAnswer, Submission } from '../messaging/workbenchCalls';
import { readHostVariables, secretValuesIn } from '../storage/hostVariables';
import { maskedQuery } from '../worker/maskedQuery';
import { remember } from '../worker/remember';
import { secretFieldsOf } from '../worker/secretFieldsOf';
import type { Services } from '../worker/services';
import type { Handlers } from './types';

interface Filled {
  operation: ChosenOperation;
  headers: Record<string, string>;
  secrets: string[];
}

const PLACEHOLDER = '<secret>';

export function workbenchRequestHandlers({
  hosts,
  sessionOf,
  hostSockets,
}: Services): Handlers<`query.${string}`> {
  function note(host: Host, { query, operationName }: Submission): void {
    // History is a convenience, and must neither delay a request nor stop it.
    remember(host, query, { event: 'ran', operationName: operationName ?? null }).catch(console.error);
  }

  return {
    async 'query.run'({ hostId, consent, ...submission }, { signal, cancelled, emit }) {
      const { host } = await hosts.read(hostId);
      const variables = await readHostVariables(host);
      const { operation, ...extras } = fill(submission, variables, await secretFieldsOf(host));
      if (operation.type === 'subscription')
        throw invalidInput('A subscription cannot be sent as one request.');
      note(host, submission);

      const isMutation = operation.type === 'mutation';
      // How a write went must be known, whatever its answer costs to read.
      const options = { ...extras, mustParse: isMutation, signal: isMutation ? cancelled : signal };
      const send = (connection: Connection): Promise<RawAnswer> =>
        sendRaw(unmoved(connection, host).client, operation, {
          ...options,
          onProgress: (answer) => emit({ answer: shown(answer) }),
          onBeginning: (beginning) => emit({ beginning }),
        });
      if (!isMutation)
        return shown(
          await sessionOf(hostId).connector.request(
            await sessionOf(hostId).connector.connect(),
            'query',
            send,
          ),
        );

      const query = await maskedQuery(host, submission.query, () => PLACEHOLDER);
      const entry = describeOperation(fill({ ...submission, query }, masked(variables)).operation);
      const answer = await sessionOf(hostId).mutate({
        consent,
        entry,
        send,
        failuresIn: ({ result }) =>
          redact(failuresIn(operation, result), credentialsFor(targetOf(host), extras)),
      });
      return shown(answer);
    },

    async 'query.subscribe'({ hostId, ...submission }, { signal, emit }) {
      const { query } = submission;
      const removal = hosts.removalOf(hostId);
      const connection = await sessionOf(hostId).connector.connect();
      const variables = await readHostVariables(connection.host);
      const { operation, ...extras } = fill(submission, variables, await secretFieldsOf(connection.host));
      // A socket would carry a mutation just as well, past every guard.
      if (operation.type !== 'subscription')
        throw invalidInput(`A ${operation.type} cannot be subscribed to.`);
      const url = subscriptionUrl(query, connection.target.endpoint, lookupIn(variables));
      note(connection.host, submission);

      const { protocol, ended } = await sessionOf(hostId).connector.request(
        connection,
        'subscription',
        (current) =>
          listen(unmoved(current, connection.host), operation, {
            ...extras,
            url,
            signal: AbortSignal.any([signal, removal]),
            protocol: query.protocol,
            payload: fillPayload(
              query,
              { ...current.target.headers, ...extras.headers },
              lookupIn(variables),
            ),
            openSocket: hostSockets(current.target, extras.headers),
            onEvent: (event) => emit({ event: stringifyExact(event) }),
          }),
      );
      emit({ connected: protocol });
      await ended;
    },

    async 'query.createJob'({ hostId, title, mapping, isJson, tasks, consent, ...submission }) {
      const { operation, headers } = fill(
        submission,
        await readHostVariables((await hosts.read(hostId)).host),
      );
      const { type, document, operationName = null, variables = {} } = operation;
      if (type === 'subscription') throw invalidInput('A subscription cannot be run for each row.');
      const shared = sharedBy(variables, mapping);
      const rows: Task[] = JSON.parse(await tasks.text());
      const brief = {
        kind: 'run',
        title,
        collectionId: '',
        isJson,
        operation: { document, operationName, headers },
      } as const;
      // A column that fills a secret variable is as secret, under whatever heading.
      const secretVariables = secretsOfOperation(document).variables;
      const isSecret = (place: string): boolean =>
        place.split('.').some((name) => secretVariables.includes(name) || isSecretKey(name));
      const whole = rows.map((task) => ({
        ...task,
        after: variablesFor(shared, task.after) as JsonObject,
        cells: only(task.cells ?? {}, (place) => !isSecret(place)),
      }));
      return sessionOf(hostId).jobs.create({ ...brief, secretVariables }, whole, consent);
    },

    async 'query.spell'({ hostId, withSecrets, query: typed, ...submission }) {
      const { host } = await hosts.read(hostId);
      const variables = await readHostVariables(host);
      const query = withSecrets ? typed : await maskedQuery(host, typed, () => PLACEHOLDER);
      const { operation, headers } = fill(
        { ...submission, query },
        withSecrets ? variables : masked(variables),
      );
      const ofHost = withSecrets
        ? (await sessionOf(hostId).connector.connect()).target.headers
        : Object.fromEntries(Object.keys(headersOf(host)).map((name) => [name, PLACEHOLDER]));
      // A plain variable may have been given a credential.
      const hidden = withSecrets ? [] : await credentialsOf(sessionOf(hostId).store, host);
      return {
        endpoint: requestUrlOf(host, withSecrets ? undefined : PLACEHOLDER),
        headers: redact({ ...ofHost, ...headers }, hidden, PLACEHOLDER),
        document: redact(operation.document, hidden, PLACEHOLDER),
        variables: redact(operation.variables ?? {}, hidden, PLACEHOLDER),
        operationName: submission.operationName,
        isSubscription: operation.type === 'subscription',
      };
    },
  };
}

function fill(
  { query, operationName, held }: Submission,
  variables: HostVariable[],
  secretFields: string[] = [],
): Filled {
  const lookup = lookupIn(variables);
  return {
    operation: chooseOperation({
      document: fillDocument(query.document, lookup),
      operationName,
      variables: fillVariables(query.variables, lookup, held),
    }),
    headers: fillHeaders(query.headers, lookup),
    secrets: [...secretValuesIn(variables).map(({ value }) => value), ...secretsTypedIn(query, secretFields)],
  };
}

function masked(variables: HostVariable[]): HostVariable[] {
  return variables.map((variable) => (variable.secret ? { ...variable, value: PLACEHOLDER } : variable));
}

/** Secret variables were filled in for `host` as it was, and must not follow it to another address. */
function unmoved(connection: Connection, host: Host): Connection {
  if (connection.host.endpoint === host.endpoint) return connection;
  throw invalidInput(`The address of ${host.name} has just changed, so nothing was sent.`);
}

function shown({ result: _parsed, ...answer }: RawAnswer): ShownAnswer {
  return answer;
}
