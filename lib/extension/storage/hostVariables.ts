import { KEYS } from '@/lib/features/stored/keys';
import { type SecretVariables, withheld } from '@/lib/features/stored/specs/variables';
import type { HostVariable } from '@/lib/features/workbench/query';
import type { Host } from '@/lib/session/host/host';
import { secretVariablesOf, variablesOf } from './workbench';

/**
 * A host's `{{variables}}`, with the values of the secret ones where those are still stored and were entered
 * for this origin. It also moves them to where the host now wants its secrets kept.
 */
export function readHostVariables(host: Host): Promise<HostVariable[]> {
  return updateHostVariables(host, (variables) => variables);
}

export function updateHostVariables(
  host: Host,
  change: (variables: HostVariable[]) => HostVariable[],
): Promise<HostVariable[]> {
  const [local, session] = [secretVariablesOf(host.id, 'local'), secretVariablesOf(host.id, 'session')];
  const [home, elsewhere] = host.keepSecrets === 'always' ? [local, session] : [session, local];
  const { origin } = new URL(host.endpoint);

  return navigator.locks.request(KEYS.variables(host.id), async () => {
    const [listed, kept, stray] = await Promise.all([
      variablesOf(host.id).read(),
      home.read(),
      elsewhere.read(),
    ]);
    if (stray) {
      await home.update(() => kept ?? stray);
      await elsewhere.remove();
    }
    const secrets = kept ?? stray;
    const values = secrets?.origin === origin ? secrets.values : [];
    const before = listed.map((variable) =>
      variable.secret
        ? { ...variable, value: values.find(({ name }) => name === variable.name)?.value ?? null }
        : variable,
    );

    const after = change(before);
    if (after === before) return before;
    await home.update(() => ({ origin, values: secretValuesIn(after) }));
    await variablesOf(host.id).update(() => after.map(withheld));
    return after;
  });
}

export function secretValuesIn(variables: HostVariable[]): SecretVariables['values'] {
  return variables.flatMap(({ name, value, secret }) => (secret && value !== null ? [{ name, value }] : []));
}
