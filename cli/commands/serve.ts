import { type Command, InvalidArgumentError, Option } from 'commander';
import { StartupError } from '@/server/shared/errors';
import { DEFAULT_LIMITS, DEFAULT_PORT } from '@/server/shared/limits';
import type { RunningServer } from '@/server/startServer';
import { collect } from '../host/hostOptions';
import { sampleFolder } from '../store/homeFolder';
import { CommandFailure } from '../terminal/failure';

const SIGNAL_ECHO_MS = 500;

export interface ServeOptions {
  port?: number;
  dataDir?: string;
  sample?: boolean;
  write?: boolean;
  schema?: string[];
  directUrl?: string;
  address?: string;
  token?: string;
  maxBodyBytes?: number;
  maxDepth?: number;
  maxPageRows?: number;
  maxRequestRows?: number;
  maxStatementMs?: number;
}

export function registerServe(program: Command): void {
  addServeOptions(program.command('serve'))
    .description('serve a PostgreSQL database, or the sample shop, as GraphQL')
    .action(async (postgresUrl: string | undefined, options: ServeOptions) => {
      const server = await startServing(postgresUrl, options);
      await stopSignal();
      await server.close();
    });
}

/** Adds the optional POSTGRES_URL argument too. */
export function addServeOptions(command: Command): Command {
  const [count, limits] = [wholeNumber(1, 2 ** 31 - 1), DEFAULT_LIMITS];
  return command
    .argument(
      '[POSTGRES_URL]',
      'the database (default: DATABASE_URL, else PGDATABASE or PGSERVICE, else the sample shop)',
    )
    .option(
      '--port <number>',
      `0 picks any (default: the first free from ${DEFAULT_PORT})`,
      wholeNumber(0, 65_535),
    )
    .option('--write', 'allow changes to the database (the sample shop always does)')
    .option('--schema <name>', 'serve only this PostgreSQL schema (repeatable)', collect)
    .addOption(
      new Option('--direct-url <url>', 'the database without its pooler, for subscriptions').env(
        'GRAPHDECK_DIRECT_URL',
      ),
    )
    .option('--sample', 'serve the sample shop even if the environment names a database')
    .option('--data-dir <folder>', 'where the sample shop is kept; implies --sample')
    .option('--address <address>', 'listen here instead of 127.0.0.1; beyond loopback it needs a token')
    .addOption(new Option('--token <token>', 'require this bearer token').env('GRAPHDECK_TOKEN'))
    .option('--max-body-bytes <number>', 'the largest request', count, limits.bodyBytes)
    .option('--max-depth <number>', 'the deepest nesting of fields', count, limits.depth)
    .option('--max-page-rows <number>', 'the most rows in a page', count, limits.pageRows)
    .option('--max-request-rows <number>', 'the most rows that one request reads', count, limits.requestRows)
    .option(
      '--max-statement-ms <number>',
      'the longest that an SQL statement runs',
      count,
      limits.statementMs,
    );
}

/** Starts the server. Progress goes to standard error, and the endpoint to standard output. */
export async function startServing(
  postgresUrl: string | undefined,
  options: ServeOptions,
): Promise<RunningServer> {
  // Loaded only now, so that other commands do not wait for it.
  const { startServer } = await import('@/server/startServer');
  const settings = {
    url: databaseUrl(postgresUrl, options),
    sampleFolder: options.dataDir ?? sampleFolder(),
    address: options.address ?? '127.0.0.1',
    port: options.port,
    write: options.write,
    schemas: options.schema,
    directUrl: options.directUrl,
    token: options.token,
    limits: {
      bodyBytes: options.maxBodyBytes,
      depth: options.maxDepth,
      pageRows: options.maxPageRows,
      requestRows: options.maxRequestRows,
      statementMs: options.maxStatementMs,
    },
  };
  const server = await startServer(settings, console.error).catch((error: unknown) => {
    throw error instanceof StartupError ? new CommandFailure(error.message) : error;
  });
  console.log(server.endpoint);
  return server;
}

/** Resolves on the first SIGINT or SIGTERM. A second one ends the process at once, as usual. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    function stop(): void {
      // npm passes on a Ctrl+C that has already reached us, and that echo is not a second one.
      setTimeout(() => process.off('SIGINT', stop).off('SIGTERM', stop), SIGNAL_ECHO_MS).unref();
      resolve();
    }
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}

function databaseUrl(given: string | undefined, { sample, dataDir }: ServeOptions): string | undefined {
  if (!sample && dataDir === undefined) {
    const { DATABASE_URL, PGDATABASE, PGSERVICE } = process.env;
    // An empty URL is filled in from the PG* variables.
    return given ?? (DATABASE_URL || (PGDATABASE || PGSERVICE ? 'postgres://' : undefined));
  }
  if (given === undefined) return undefined;
  throw new CommandFailure(
    '--sample and --data-dir are for the sample shop, so they cannot go with a database URL.',
  );
}

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}
