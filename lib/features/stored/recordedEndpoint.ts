import { cleanEndpoint } from '@/lib/transport/address';

/** Any value, with no credential in its `endpoint` if it has one. One that needs no change is given back. */
export function withCleanRecordedEndpoint<T>(value: T): T {
  const { endpoint } = Object(value) as { endpoint?: unknown };
  const clean = typeof endpoint === 'string' ? cleanEndpoint(endpoint) : endpoint;
  return clean === endpoint ? value : { ...value, endpoint: clean };
}
