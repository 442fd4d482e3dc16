import { type Command, Option } from 'commander';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { createClient, send } from '@/lib/transport/client';
import { isIncremental, sendRaw } from '@/lib/transport/sendRaw';
import { PROTOCOLS, type Protocol } from '@/lib/transport/types';
import { decodeText } from '@/lib/values/decodeText';
import { stringifyExact } from '@/lib/values/exactJson';
import { Failed, graphqlFailure } from '@/lib/values/failure';
import { addHostOptions, collect, type HostOptions, targetOf } from '../host/hostOptions';
import { printEvents } from '../host/printEvents';
import { readInput } from '../terminal/readInput';
import { variablesFrom } from '../terminal/variables';

interface RunOptions extends HostOptions {
  variables?: string;
  file?: string[];
  operation?: string;
  protocol: Protocol;
}

export function registerRun(program: Command): void {
  addHostOptions(program.command('run'))
    .description('run an operation and print the response, or a subscription’s events as lines')
    .argument('<host>', 'a host such as localhost:4000, or the whole URL of an endpoint')
    .argument('<file>', 'the file that holds the operation, or - for standard input')
    .option('--variables <json>', 'the variables, as a JSON object')
    .option('--file <path=file>', 'upload a file at a place in the variables (repeatable)', collect)
    .option('--operation <name>', 'the operation to run, where the file holds several')
    .addOption(
      new Option('--protocol <name>', 'how a subscription travels').choices(PROTOCOLS).default('auto'),
    )
    .action(run);
}

async function run(host: string, file: string, options: RunOptions): Promise<void> {
  const target = targetOf(host, options);
  const operation = chooseOperation({
    variables: await variablesFrom(options.variables, options.file),
    document: decodeText(await readInput(file)),
    operationName: options.operation,
  });
  if (operation.type === 'subscription') return printEvents(target, operation, options.protocol);

  const client = createClient(target);
  const { result } = await (isIncremental(operation)
    ? sendRaw(client, operation, { mustParse: true })
    : send(client, operation));
  console.log(stringifyExact(result, 2));
  if (result.errors) throw new Failed(graphqlFailure(result.errors));
}
