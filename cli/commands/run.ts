import { type Command, Option } from 'commander';
import type { Connection } from '@/lib/session/connection/Connector';
import { requireWritable } from '@/lib/session/connection/mutate';
import { describeOperation } from '@/lib/session/journal/describeOperation';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { send } from '@/lib/transport/client';
import { failuresIn } from '@/lib/transport/reportedFailures';
import { isIncremental, sendRaw } from '@/lib/transport/sendRaw';
import type { Answer } from '@/lib/transport/types';
import { PROTOCOLS, type Protocol } from '@/lib/transport/types';
import { decodeText } from '@/lib/values/decodeText';
import { stringifyExact } from '@/lib/values/exactJson';
import { Failed, graphqlFailure } from '@/lib/values/failure';
import { addHostOptions, collect, HOST_ARGUMENT, type HostOptions } from '../host/hostOptions';
import { openHost } from '../host/openHost';
import { printEvents } from '../host/printEvents';
import { readHostConfig } from '../host/readHostConfig';
import { confirmWrite } from '../terminal/confirm';
import { readInput } from '../terminal/readInput';
import { variablesFrom } from '../terminal/variables';

interface RunOptions extends HostOptions {
  variables?: string;
  file?: string[];
  operation?: string;
  protocol: Protocol;
  yes?: boolean;
}

export function registerRun(program: Command): void {
  addHostOptions(program.command('run'))
    .description('run an operation and print the response, or a subscription’s events as lines')
    .argument(...HOST_ARGUMENT)
    .argument('<file>', 'the file that holds the operation, or - for standard input')
    .option('--variables <json>', 'the variables, as a JSON object')
    .option('--file <path=file>', 'upload a file at a place in the variables (repeatable)', collect)
    .option('--operation <name>', 'the operation to run, where the file holds several')
    .addOption(
      new Option('--protocol <name>', 'how a subscription travels').choices(PROTOCOLS).default('auto'),
    )
    .option('-y, --yes', 'send a mutation to a production host without asking')
    .action(run);
}

async function run(address: string, file: string, options: RunOptions): Promise<void> {
  const { host, session } = openHost(await readHostConfig(address, options));
  const operation = chooseOperation({
    variables: await variablesFrom(options.variables, options.file),
    document: decodeText(await readInput(file)),
    operationName: options.operation,
  });
  if (operation.type === 'subscription') return printEvents(session, operation, options.protocol);

  const { connector } = session;
  const request = ({ client }: Connection): Promise<Pick<Answer, 'result' | 'durationMs'>> =>
    isIncremental(operation) ? sendRaw(client, operation, { mustParse: true }) : send(client, operation);
  if (operation.type === 'query')
    return print(await connector.request(await connector.connect(), 'query', request));

  const consent = { endpoint: host.endpoint, confirmed: true };
  requireWritable(host, consent);
  const entry = describeOperation(operation);
  if (host.production && !(await confirmWrite(host, `Run ${entry.resourceId}?`, options.yes))) return;
  print(
    await session.mutate({
      entry,
      consent,
      send: request,
      failuresIn: ({ result }) => failuresIn(operation, result),
    }),
  );
}

function print({ result }: Pick<Answer, 'result'>): void {
  console.log(stringifyExact(result, 2));
  if (result.errors) throw new Failed(graphqlFailure(result.errors));
}
