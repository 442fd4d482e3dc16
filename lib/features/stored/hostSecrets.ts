import { type Host, hasSecrets, withoutSecrets } from '@/lib/session/host/host';
import { withCleanEndpoint } from '@/lib/transport/address';

/** A host's credentials, with the one origin that they may be sent to. */
export interface Secrets extends Pick<Host, 'secretParameters' | 'headers' | 'signIn'> {
  origin: string;
  /** Only those from its address are here. The others must be entered again. */
  isPartial?: boolean;
}

export function secretsOf({ endpoint, secretParameters, headers, signIn }: Host): Secrets {
  return { origin: new URL(endpoint).origin, secretParameters, headers, signIn };
}

/** A listed host with its stored secrets, unless they are gone or were entered for another origin. */
export function withSecrets(host: Host, secrets: Secrets | null): { host: Host; lacksSecrets: boolean } {
  if (!hasSecrets(host)) return { host, lacksSecrets: false };
  if (secrets?.origin !== new URL(host.endpoint).origin) return { host, lacksSecrets: true };
  const { secretParameters, headers, signIn, isPartial = false } = secrets;
  return { host: { ...host, secretParameters, headers, signIn }, lacksSecrets: isPartial };
}

/** Moves the credentials in a listed host's endpoint, where release 0.1.0 kept them, to its secrets. */
export function withCredentialsMoved(
  listed: Host,
  secrets: Secrets | null,
): { host: Host; secrets: Secrets | null } {
  const { host, lacksSecrets } = withSecrets(listed, secrets);
  const clean = withCleanEndpoint(host);
  if (clean === host) return { host: withoutSecrets(listed), secrets };
  return {
    host: withoutSecrets(clean),
    secrets: { ...secretsOf(clean), ...(lacksSecrets && { isPartial: true }) },
  };
}

/** What a restore says of a host that gains secrets of any kind. */
export const ADDS_SECRETS = 'Adds its secrets';

/** Whether a file's secrets were entered for this host's origin, and may be written to disk. */
export function mayStoreSecrets(host: Host, { origin }: { origin: string }): boolean {
  return host.keepSecrets === 'always' && origin === new URL(host.endpoint).origin;
}
