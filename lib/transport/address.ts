import {
  percentDecoded,
  splitSecretParameters,
  type UrlParameter,
  withSecretParameters,
} from '@/lib/values/secrets/inUrls';
import { endpointOf } from './endpoint';
import { basicAuthorization, type Header, laidOver } from './headers';

/** What a typed address holds: the endpoint, and the credentials that were written into it. */
export interface HostAddress {
  endpoint: string;
  secretParameters: UrlParameter[];
  headers: Header[];
}

const USER_INFO = /^(\s*(?:[a-z][a-z\d+.-]*:)?\/\/|\s*)([^/?#\\]*)@/i;

/** Reads an address as `endpointOf` does. A user name and password become the header that they stand for. */
export function readAddress(address: string, path = ''): HostAddress {
  const [host, headers] = splitUserInfo(address);
  const [, inHost] = splitSecretParameters(endpointOf(host));
  const [endpoint, inEndpoint] = splitSecretParameters(endpointOf(host, path));
  // A path replaces the address's query, but not the credentials in that.
  return { endpoint, secretParameters: laidOver(inHost, inEndpoint), headers };
}

/** `host` at an address, whose credentials replace any of the same names. */
export function withAddress<T extends HostAddress>(
  host: T,
  { endpoint, secretParameters, headers }: HostAddress,
): T {
  return {
    ...host,
    endpoint,
    secretParameters: laidOver(host.secretParameters, secretParameters),
    headers: laidOver(host.headers, headers),
  };
}

export function holdsCredentials({ secretParameters, headers }: HostAddress): boolean {
  return secretParameters.length + headers.length > 0;
}

/** `host` with no credential left in its endpoint. One that had none there is given back. */
export function withCleanEndpoint<T extends HostAddress>(host: T): T {
  const [url, headers] = splitUserInfo(host.endpoint);
  const [endpoint, secretParameters] = splitSecretParameters(url);
  return endpoint === host.endpoint ? host : withAddress(host, { endpoint, secretParameters, headers });
}

export function cleanEndpoint(endpoint: string): string {
  return splitSecretParameters(splitUserInfo(endpoint)[0])[0];
}

/** Where requests go, with the credentials or with `mask` in their place. */
export function requestUrlOf(
  { endpoint, secretParameters }: Pick<HostAddress, 'endpoint' | 'secretParameters'>,
  mask?: string,
): string {
  const parameters = secretParameters.map(({ name, value }) => ({ name, value: mask ?? value }));
  return withSecretParameters(endpoint, parameters);
}

/** The header is secret as a whole, as some services take their key as the user name. */
export function splitUserInfo(address: string): [address: string, headers: Header[]] {
  const [found, start = '', userInfo] = USER_INFO.exec(address) ?? [];
  if (found === undefined) return [address, []];
  const [username = '', ...password] = (userInfo ?? '').split(':').map(percentDecoded);
  const header = { name: 'Authorization', value: basicAuthorization(username, password.join(':')) };
  return [start + address.slice(found.length), userInfo ? [header] : []];
}
