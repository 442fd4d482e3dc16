import { secretsInUrl } from '@/lib/values/secrets/inUrls';
import { credentialsIn } from '@/lib/values/secrets/redact';
import type { RequestExtras, RequestTarget } from './types';

/** Those of a request. A header of the target's counts even where the request lays its own over it. */
export function credentialsFor(
  target: RequestTarget,
  { url = '', headers = {}, secrets = [] }: RequestExtras = {},
): string[] {
  const inUrls = [target.endpoint, url].flatMap(secretsInUrl);
  return [
    ...credentialsIn(target.headers, target.secrets),
    ...credentialsIn(headers, [...secrets, ...inUrls]),
  ];
}
