import { readAddress } from '@/lib/transport/address';
import { invalidInput } from '@/lib/values/failure';
import { isCredential } from '@/lib/values/secrets/redact';
import type { HostOptions } from './hostOptions';
import { parseHeader } from './hostOptions';
import type { OpenHost } from './openHost';
import { openHost } from './openHost';
import { isSameServer, readConfigFile, readHostConfig } from './readHostConfig';

export interface CopyHostOptions extends Pick<HostOptions, 'header' | 'get'> {
  fromHeader?: string[];
  toHeader?: string[];
  config?: string[];
}

/** The two hosts of a copy, each with only its own credentials. The source is opened read-only. */
export async function openCopyHosts(
  from: string,
  to: string,
  options: CopyHostOptions,
): Promise<[OpenHost, OpenHost]> {
  const { header: shared = [], fromHeader = [], toHeader = [], get } = options;
  const [fromOrigin, toOrigin] = [from, to].map((address) => new URL(readAddress(address).endpoint).origin);
  const credential = shared.map(parseHeader).find(({ name, value }) => isCredential(name, value));
  if (credential && fromOrigin !== toOrigin)
    throw invalidInput(
      `--header goes to both hosts, and ${credential.name} looks like a credential. Give it with --from-header or --to-header.`,
    );

  const paths = options.config ?? [];
  const files = await Promise.all(paths.map(readConfigFile));
  const configOf = (address: string): string | undefined =>
    paths.find((_path, index) =>
      isSameServer(files[index]?.host.endpoint ?? '', readAddress(address).endpoint),
    );
  const stray = paths.find((path) => path !== configOf(from) && path !== configOf(to));
  if (stray) throw invalidInput(`${stray} is the file of neither host.`);

  const source = await readHostConfig(from, {
    get,
    header: [...shared, ...fromHeader],
    config: configOf(from),
    envPrefix: 'GRAPHDECK_FROM',
  });
  const target = await readHostConfig(to, {
    get,
    header: [...shared, ...toHeader],
    config: configOf(to),
    envPrefix: 'GRAPHDECK_TO',
  });
  return [openHost({ ...source, host: { ...source.host, readOnly: true } }), openHost(target)];
}
