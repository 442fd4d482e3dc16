import { type Dataset, datasetOf } from '@/lib/features/pins/dataset';
import type { Pin, PinValue, QuerySource } from '@/lib/features/pins/pin';
import { readView } from '@/lib/features/pins/readView';
import { type ReadShape, summarise } from '@/lib/features/pins/summarise';
import { fillDocument, fillHeaders, fillVariables } from '@/lib/features/workbench/fillQuery';
import { lookupIn } from '@/lib/features/workbench/templates';
import type { Connection } from '@/lib/session/connection/Connector';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { sendWith } from '@/lib/transport/client';
import { readAnswer } from '@/lib/transport/exchange';
import { resultsOf } from '@/lib/transport/resultsOf';
import { Failed, graphqlFailure, invalidInput } from '@/lib/values/failure';
import { readHostVariables, secretValuesIn } from '../storage/hostVariables';
import { libraryOf } from '../storage/workbench';
import type { Services } from './services';
import { storedModelOf } from './storedModel';

/** Pins run unasked, so one that pages through a vast table settles for a part of it. */
const MAX_PAGING_MS = 20_000;

/** Reads pins' sources, past the cache, and only ever with queries. */
export class PinReader {
  readonly #sessionOf: Services['sessionOf'];

  constructor(sessionOf: Services['sessionOf']) {
    this.#sessionOf = sessionOf;
  }

  async read({ hostId, source }: Pin, shape: ReadShape, signal: AbortSignal): Promise<PinValue> {
    const { connector } = this.#sessionOf(hostId);
    const connection = await connector.connect();
    if (source.kind === 'query') return summarise(await this.runSaved(connection, source, signal), shape);

    const model = await storedModelOf(connection.host);
    if (!model) throw invalidInput(`The schema of ${connection.host.name} has not been read yet.`);
    let requests = 0;
    const execute = resultsOf((operation) => {
      requests++;
      return connector.query(connection, chooseOperation(operation), signal);
    });
    const deadline = Date.now() + MAX_PAGING_MS;
    const value = await readView({ execute, model }, source, shape, () => Date.now() > deadline);
    return { ...value, requests };
  }

  async runSaved(connection: Connection, source: QuerySource, signal: AbortSignal): Promise<Dataset> {
    const { operations } = await libraryOf(connection.host.id).read();
    const query = operations.find(({ id }) => id === source.savedId)?.query;
    if (!query) throw invalidInput('The saved query has been removed.');

    const variables = await readHostVariables(connection.host);
    const lookup = lookupIn(variables);
    const operation = chooseOperation({
      document: fillDocument(query.document, lookup),
      operationName: source.operationName ?? undefined,
      variables: fillVariables(query.variables, lookup, {}),
    });
    // Checked on every run, as a saved query can be edited after it was pinned.
    if (operation.type !== 'query') throw invalidInput(`A ${operation.type} cannot be pinned.`);

    const headers = fillHeaders(query.headers, lookup);
    const secrets = secretValuesIn(variables).map(({ value }) => value);
    const { result } = await this.#sessionOf(connection.host.id).connector.request(
      connection,
      'query',
      ({ client }) => sendWith(client, operation, { read: readAnswer, headers, secrets, signal }),
    );
    // A sum over a partial answer would pass for the true one.
    if (result.errors?.length) throw new Failed(graphqlFailure(result.errors));
    if (!result.data) throw invalidInput('The answer holds no data.');
    return datasetOf(result.data);
  }
}
