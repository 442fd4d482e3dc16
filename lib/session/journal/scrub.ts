import { stringifyExact } from '@/lib/values/exactJson';
import { withFilesNamed } from '@/lib/values/files';
import {
  isNumber,
  isSameValue,
  type JsonObject,
  mapMembers,
  own,
  type Value,
  type Variables,
} from '@/lib/values/json';
import { isSecretKey } from '@/lib/values/secrets/inText';
import { maskSecretsIn } from '@/lib/values/secrets/inValues';
import { MASK, MIN_SECRET_LENGTH, redact } from '@/lib/values/secrets/redact';
import type { Change } from './change';

/** With the bound on the number of changes, this bounds the journal's size. */
const MAX_VALUE_LENGTH = 100_000;

/** What the journal and a stored job both keep of a write. */
interface Written
  extends Partial<Pick<Change, 'key' | 'variant' | 'label' | 'message' | 'twins' | 'faults' | 'made'>> {
  before: JsonObject | null;
  after: Variables;
  notSaved?: Variables;
  alsoChanged?: JsonObject;
}

type Scrubbed<T> = T & Pick<Change, 'after' | 'withheld' | 'lost' | 'notSaved'>;

/**
 * A change with no secret, credential or file in it. A field that loses any part is listed as withheld, so
 * that undoing never writes a mask in place of a value.
 */
export function scrubbed<T extends Written>(
  change: T,
  secretFields: string[],
  credentials: string[],
): Scrubbed<T> {
  const withheld = new Set<string>();
  const secrets = [...credentials];

  /** Notes the secret too, as a server may quote it in its error. */
  function mask(_name: string, secret: string): string {
    if (secret.length >= MIN_SECRET_LENGTH) secrets.push(secret);
    return MASK;
  }

  function scrub(values: Variables): JsonObject {
    const masked = withFilesNamed(maskSecretsIn(values, secretFields, mask));
    return mapMembers(redact(masked, credentials), (value, name) => {
      const kept = stringifyExact(value).length > MAX_VALUE_LENGTH ? '(too long to keep)' : value;
      if (!isSameValue(kept, own(values, name))) withheld.add(name);
      return kept;
    }) as JsonObject;
  }

  const before = change.before && scrub(change.before);
  const variant = change.variant && scrub(change.variant);
  const lost = [...withheld];
  const after = scrub(change.after);
  const found = {
    ...(change.notSaved && { notSaved: scrub(change.notSaved) }),
    ...(change.alsoChanged && { alsoChanged: scrub(change.alsoChanged) }),
  };
  const { key, label, message, twins, faults, made } = change;
  // A secret that happens to spell part of the key must not make it name another record.
  const named = {
    ...redact({ key, made }, credentials),
    ...redact({ label, message, twins, faults }, secrets),
  };
  return { ...change, ...named, ...found, variant, before, after, withheld: [...withheld], lost };
}

/** True for plain values in which `scrubbed` would change nothing. It is far quicker, for the many rows of a job. */
export function isPlainlyHarmless(
  values: Variables | null | undefined,
  secretFields: string[],
  credentials: string[],
): boolean {
  const isPlain = (value: Value | undefined): boolean => {
    if (typeof value !== 'string') return typeof value !== 'object' || value === null || isNumber(value);
    // JSON spells a character in six at most.
    return (
      value.length * 6 < MAX_VALUE_LENGTH &&
      !/^\s*[[{]/.test(value) &&
      !credentials.some((one) => value.includes(one))
    );
  };
  return Object.keys(values ?? {}).every(
    (name) => !secretFields.includes(name) && !isSecretKey(name) && isPlain(values?.[name]),
  );
}

/** The parts of a stored address that held a credential. Without them it names no record. */
export function lostKeyFields({
  key,
  variant,
  withheld = [],
}: Partial<Pick<Change, 'key' | 'variant' | 'withheld'>>): string[] {
  return withheld.filter((name) => stringifyExact(own({ ...variant, ...key }, name) ?? null).includes(MASK));
}
