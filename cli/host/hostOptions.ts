import type { Command } from 'commander';
import { type Header, headerProblem } from '@/lib/transport/headers';
import { invalidInput } from '@/lib/values/failure';

export interface HostOptions {
  header?: string[];
  get?: boolean;
  persistedQueries?: boolean;
  config?: string;
  /** What the names of the variables with its secrets start with. */
  envPrefix?: string;
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function addHostOptions(command: Command): Command {
  return command
    .option('-H, --header <header>', "send a header, as 'Name: value' (repeatable)", collect)
    .option('--get', 'send queries as GET requests')
    .option('--persisted-queries', 'send queries as automatic persisted queries')
    .option('--config <file>', 'use a host’s file, from the extension’s settings');
}

export const HOST_ARGUMENT = [
  '<host>',
  'a host such as localhost:4000, or the whole URL of an endpoint',
] as const;

export function parseHeader(text: string, index: number): Header {
  const colon = text.indexOf(':');
  const header = { name: text.slice(0, colon).trim(), value: text.slice(colon + 1).trim() };
  const problem = colon === -1 ? "Write it as 'Name: value'." : headerProblem(header);
  // Counted rather than quoted, as it may hold a secret.
  if (problem) throw invalidInput(`--header number ${index + 1} cannot be sent. ${problem}`);
  return header;
}
