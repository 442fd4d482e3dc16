import type { Command } from 'commander';
import { readAddress, requestUrlOf } from '@/lib/transport/address';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { createClient, send } from '@/lib/transport/client';
import { type Header, headerProblem, mergeHeaders } from '@/lib/transport/headers';
import type { Answer, Operation, Target } from '@/lib/transport/types';
import { invalidInput } from '@/lib/values/failure';
import { name, version } from '@/package.json';

export interface HostOptions {
  header?: string[];
  get?: boolean;
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function addHostOptions(command: Command): Command {
  return command
    .option('-H, --header <header>', "send a header, as 'Name: value' (repeatable)", collect)
    .option('--get', 'send queries as GET requests');
}

export function targetOf(host: string, options: HostOptions): Target {
  const address = readAddress(host);
  return {
    endpoint: requestUrlOf(address),
    headers: { ...mergeHeaders(address.headers), ...mergeHeaders((options.header ?? []).map(parseHeader)) },
    useGet: options.get ?? false,
    cookies: false,
    client: { name, version },
  };
}

/** A function that sends operations to `host`, through the same links as the extension. */
export function connectTo(host: string, options: HostOptions): (operation: Operation) => Promise<Answer> {
  const client = createClient(targetOf(host, options));
  return (operation) => send(client, chooseOperation(operation));
}

function parseHeader(text: string, index: number): Header {
  const colon = text.indexOf(':');
  const header = { name: text.slice(0, colon).trim(), value: text.slice(colon + 1).trim() };
  const problem = colon === -1 ? "Write it as 'Name: value'." : headerProblem(header);
  // Counted rather than quoted, as it may hold a secret.
  if (problem) throw invalidInput(`--header number ${index + 1} cannot be sent. ${problem}`);
  return header;
}
