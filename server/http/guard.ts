import { createHash, timingSafeEqual } from 'node:crypto';

export interface AccessRules {
  token?: string;
  allowedHosts?: string[];
  allowedOrigins?: string[];
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);
}

/**
 * Why a request must be turned away, if it must. Any web page can post to a local port, which the Origin
 * gives away, or point its own name at this machine, which the Host does.
 */
export function forbiddenReason(
  access: AccessRules,
  host: string,
  origin: string | undefined,
): string | undefined {
  const hostname = host.replace(/:\d+$/, '');
  if (!access.token && !isLoopback(hostname) && !isAllowed(access.allowedHosts, hostname)) {
    return `The Host "${host}" is refused: without a token, this server answers only to localhost.`;
  }
  if (origin !== undefined && !isExtension(origin) && !isAllowed(access.allowedOrigins, origin)) {
    return `The Origin "${origin}" is refused: this server does not answer web pages.`;
  }
  return undefined;
}

export function isAuthorized({ token }: AccessRules, authorization: unknown): boolean {
  if (!token) return true;
  const given = typeof authorization === 'string' ? /^Bearer +(.+)$/i.exec(authorization)?.[1] : undefined;
  return given !== undefined && timingSafeEqual(digestOf(given), digestOf(token));
}

/** Host names have no letter case, and a browser sends them in lower case however they were typed. */
export function isAllowed(allowed: string[] | undefined, name: string): boolean {
  return allowed?.some((other) => other.toLowerCase() === name.toLowerCase()) ?? false;
}

function isExtension(origin: string): boolean {
  return /^(chrome|moz)-extension:\/\/[\w-]+$/.test(origin);
}

function digestOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
