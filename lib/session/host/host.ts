import type { Header } from '@/lib/transport/headers';
import type { FailureKind } from '@/lib/values/failure';
import type { UrlParameter } from '@/lib/values/secrets/inUrls';
import { blanked } from '../signIn/secrets';
import type { SignIn } from '../signIn/settings';
import { obtainsToken } from '../signIn/settings';

export const HOST_COLOURS = ['violet', 'blue', 'teal', 'green', 'amber', 'red', 'pink', 'grey'] as const;
export type HostColour = (typeof HOST_COLOURS)[number];

export const DEFAULT_CLIENT_NAME = 'graphdeck';

export interface Host {
  id: string;
  /** Counts saves, so that a form opened on an older one cannot overwrite a newer. 0 until the first. */
  revision: number;
  name: string;
  colour: HostColour;
  /** It holds no credential, so it can be shown, recorded and compared. */
  endpoint: string;
  /** The credentials that each request adds to the endpoint's query, such as `api_key`. */
  secretParameters: UrlParameter[];
  headers: Header[];
  signIn: SignIn;
  keepSecrets: 'always' | 'until the browser closes';
  cookies: boolean;
  useGet: boolean;
  /** Automatic persisted queries: a query goes as its hash, and as text only if the host does not know that. */
  persistedQueries?: boolean;
  /** What requests call this client, or null to send no name and version. */
  clientName: string | null;
  readOnly: boolean;
  production: boolean;
}

/** What guards a host against writes. */
export type Marks = Pick<Host, 'readOnly' | 'production'>;

/** How the last request to a host went. Nothing is ever sent only to learn this. */
export type HostState = { at: number } & (
  | { reached: true; latencyMs: number }
  | { reached: false; kind: FailureKind; lacksSecrets?: boolean }
);

export interface HostList {
  /** With their secrets blanked. */
  hosts: Host[];
  activeId: string | null;
  states: Record<string, HostState>;
}

export function newHost(id: string = crypto.randomUUID()): Host {
  return {
    id,
    revision: 0,
    name: '',
    colour: 'violet',
    endpoint: '',
    secretParameters: [],
    headers: [],
    signIn: { type: 'none' },
    keepSecrets: 'always',
    cookies: false,
    useGet: false,
    clientName: DEFAULT_CLIENT_NAME,
    readOnly: false,
    production: false,
  };
}

/** The name of a host that the user has not named. */
export function automaticNameOf(endpoint: string): string {
  return new URL(endpoint).host;
}

export function hasAutomaticName({ name, endpoint }: Host): boolean {
  return URL.canParse(endpoint) && name === automaticNameOf(endpoint);
}

/** Each mark that any of `hosts` has. */
export function strictestMarks(hosts: Marks[]): Marks {
  return {
    readOnly: hosts.some(({ readOnly }) => readOnly),
    production: hosts.some(({ production }) => production),
  };
}

export function hasSecrets({ headers, secretParameters, signIn }: Host): boolean {
  return headers.length > 0 || secretParameters.length > 0 || signIn.type !== 'none';
}

export function withoutSecrets(host: Host): Host {
  const { headers, secretParameters, signIn } = host;
  return {
    ...host,
    headers: headers.map(({ name }) => ({ name, value: '' })),
    secretParameters: secretParameters.map(({ name }) => ({ name, value: '' })),
    signIn: {
      ...(obtainsToken(signIn) ? blanked(signIn) : signIn),
      ...('token' in signIn && { token: '' }),
      ...('password' in signIn && { password: '' }),
    },
  };
}
