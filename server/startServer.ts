import type { HandlerOptions } from './';
import { remoteSource, sampleSource } from './dataSource';
import { openHandler } from './handler';
import { isLoopback } from './http/guard';
import { listen } from './http/listen';
import { StartupError } from './shared/errors';
import { DEFAULT_PORT, limitsWith } from './shared/limits';

export interface ServerOptions extends HandlerOptions {
  /** Where the sample shop is kept, which is served when there is no `url`. */
  sampleFolder: string;
  address: string;
  port?: number;
}

export interface RunningServer {
  endpoint: string;
  /** "Sample shop", or the database's name. */
  name: string;
  /** The same on every run for one database. It holds no password. */
  id: string;
  readOnly: boolean;
  token?: string;
  /** Finishes the requests in flight, then stops. */
  close(): Promise<void>;
}

export async function startServer(
  options: ServerOptions,
  report: (progress: string) => void,
): Promise<RunningServer> {
  const { url, address, token } = options;
  if (!isLoopback(address) && !token) {
    throw new StartupError(`Other machines could reach ${address}, so it needs --token or GRAPHDECK_TOKEN.`);
  }
  const write = url === undefined || (options.write ?? false);
  const { statementMs } = limitsWith(options.limits);
  const { database, name, id } =
    url === undefined
      ? await sampleSource(options.sampleFolder, statementMs, report)
      : remoteSource(url, { write, statementMs, directUrl: options.directUrl }, report);

  const handler = await openHandler(database, { ...options, write, ownsProcess: true, report });
  for (const note of handler.notes) report(note);
  const { endpoint, port, close } = await listen(handler, address, options.port);
  if (options.port === undefined && port !== DEFAULT_PORT)
    report(`Port ${DEFAULT_PORT} is in use, so this is on ${port}.`);
  report(`Serving ${name}, ${write ? 'writable' : 'read-only (--write allows changes)'}.`);
  return { endpoint, name, id, readOnly: !write, token, close };
}
