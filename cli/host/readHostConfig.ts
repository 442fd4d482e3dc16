import { readHostFile } from '@/lib/features/backup/readHostFile';
import type { Corrections } from '@/lib/model/corrections';
import type { Host } from '@/lib/session/host/host';
import { automaticNameOf, newHost } from '@/lib/session/host/host';
import { hostProblem } from '@/lib/session/host/hostHeaders';
import type { Token } from '@/lib/session/signIn/token';
import { readAddress, withAddress } from '@/lib/transport/address';
import { decodeText } from '@/lib/values/decodeText';
import { invalidInput } from '@/lib/values/failure';
import { readInput } from '../terminal/readInput';
import { credentialsFromEnvironment } from './credentialsFromEnvironment';
import type { HostOptions } from './hostOptions';
import { parseHeader } from './hostOptions';

export interface HostConfig {
  host: Host;
  corrections: Corrections;
  /** What an OAuth sign-in starts from, where it would need a person's approval. */
  token: Token | null;
}

/** The host that a command's arguments describe. With `signsIn` false, it needs no secrets and can send nothing. */
export async function readHostConfig(
  address: string,
  options: HostOptions,
  signsIn = true,
): Promise<HostConfig> {
  const typed = withAddress(readAddress(address), {
    ...readAddress(address),
    headers: (options.header ?? []).map(parseHeader),
  });
  const plain: Host = {
    ...newHost(),
    ...typed,
    name: automaticNameOf(typed.endpoint),
    useGet: options.get ?? false,
    persistedQueries: options.persistedQueries,
  };
  const file = await readConfigFile(options.config);
  const corrections = file?.corrections ?? {};
  if (!file || !isSameServer(file.host.endpoint, plain.endpoint))
    return { host: plain, corrections, token: null };

  const { name, readOnly, production, useGet, clientName } = file.host;
  const marked = { ...plain, name, readOnly, production };
  // Marks hold for any spelling of the address. Credentials go only to the very one that they are for.
  if (!signsIn || file.host.endpoint !== plain.endpoint) return { host: marked, corrections, token: null };
  const { token, ...credentials } = credentialsFromEnvironment(file.host, typed, options.envPrefix);
  const host = {
    ...marked,
    ...credentials,
    clientName,
    useGet: useGet || plain.useGet,
    persistedQueries: file.host.persistedQueries || plain.persistedQueries,
  };
  const problem = hostProblem(host);
  if (problem) throw invalidInput(`The sign-in of ${name} cannot be used. ${problem}`);
  return { host, corrections, token };
}

export async function readConfigFile(
  path: string | undefined,
): Promise<ReturnType<typeof readHostFile> | undefined> {
  return path === undefined ? undefined : readHostFile(decodeText(await readInput(path)));
}

export function isSameServer(a: string, b: string): boolean {
  const placeOf = ({ hostname, port, pathname }: URL): string =>
    `${hostname.replace(/^(127\.0\.0\.1|\[::1\])$/, 'localhost')}:${port}${pathname.replace(/\/+$/, '')}`;
  return placeOf(new URL(a)) === placeOf(new URL(b));
}
