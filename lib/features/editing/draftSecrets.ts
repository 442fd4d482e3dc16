import type { Value, Variables } from '@/lib/values/json';
import { isSameValue, mapMembers, own } from '@/lib/values/json';
import { replaceSecretsIn } from '@/lib/values/secrets/inValues';
import { holdsStandIn, standIn } from '@/lib/values/standIn';

// A secret cannot just be dropped from free-form JSON: saving the draft would then delete it from the record.
// It leaves a stand-in, which says which of the record's own secrets it was, if it was one.

/** A form's values with a stand-in for each secret inside them. `opened` is what the record held. */
export function withSecretsHeld(values: Variables, opened: Variables): Variables {
  return mapMembers(values, (value, field) => held(value, secretsIn(own(opened, field)))) as Variables;
}

/**
 * The inverse, for the secrets that `record` still has. A field that has changed there since `opened` was stored
 * keeps its stand-ins, and no check passes those.
 */
export function withSecretsBack(values: Variables, opened: Variables, record: Variables): Variables {
  return mapMembers(values, (value, field) => {
    const current = own(record, field) ?? null;
    const secrets = secretsIn(current);
    if (!isSameValue(held(current, secrets), own(opened, field))) return value;
    return replaceSecretsIn(
      value,
      (name, text) => secrets.find((_secret, index) => text === standInFor(name, index)) ?? text,
    );
  }) as Variables;
}

function held(value: Value, known: string[]): Value {
  return replaceSecretsIn(value, (name, secret) =>
    // One that is a stand-in already is from an earlier draft, and must not pass for the record's.
    standInFor(name, holdsStandIn(secret) ? -1 : known.indexOf(secret)),
  );
}

function standInFor(name: string, index: number): string {
  return standIn('secret', index === -1 ? name : `${name} #${index + 1}`);
}

function secretsIn(value: Value = null): string[] {
  const secrets: string[] = [];
  replaceSecretsIn(value, (_name, secret) => {
    secrets.push(secret);
    return secret;
  });
  return secrets;
}
