import type { Secrets } from '@/lib/features/stored/hostSecrets';
import { ADDS_SECRETS, mayStoreSecrets, withSecrets } from '@/lib/features/stored/hostSecrets';
import type { Merged } from '@/lib/features/stored/merge';
import { type HostValues, mapHostItems } from '@/lib/features/stored/specs/registry';
import { isSame } from '@/lib/features/workbench/query';
import { type Host, strictestMarks, withoutSecrets } from '@/lib/session/host/host';
import type { HostData } from './userData';

/** A host that is here already keeps its settings and secrets. It only gains what it lacks, marks too. */
export function mergeHost(present: HostData, incoming: HostData): Merged<HostData> {
  const { value: host, changes: marks } = withMarksOf([incoming.host], present.host);
  const items = mergeHostItems({ ...present, host }, incoming);
  const secrets = mergeSecrets(present.secrets, incoming.secrets, host);
  return {
    value: { ...items.value, secrets: secrets.value },
    changes: [...new Set([...marks, ...items.changes, ...secrets.changes])],
  };
}

export function mergeHostItems(present: HostData, incoming: HostValues): Merged<HostData> {
  const changes: string[] = [];
  const values = mapHostItems((spec, name) => {
    const merged = spec.merge(present[name], incoming[name], present.host);
    changes.push(...merged.changes);
    return merged.value;
  });
  return { value: { ...present, ...values }, changes };
}

/** `twins` are the hosts here that have its endpoint. It must not become a way around their marks. */
export function addHost(id: string, incoming: HostData, twins: Host[]): Merged<HostData> {
  // The browser's cookies are credentials too, and only their owner may choose where they go.
  const { value: host, changes: marks } = withMarksOf(twins, { ...incoming.host, id, cookies: false });
  const blank = { ...mapHostItems(({ empty }) => empty), host, secrets: null };
  const { value, changes } = mergeHost(blank, incoming);
  const notes = [
    withSecrets(host, value.secrets).lacksSecrets && 'Its secrets must be entered again',
    incoming.host.cookies && 'Browser cookies stay off until you switch them on',
  ];
  return {
    value,
    changes: [
      `Adds the host, at ${host.endpoint}`,
      ...marks,
      ...changes,
      ...notes.filter((note) => note !== false),
    ],
  };
}

function withMarksOf(others: Host[], host: Host): Merged<Host> {
  const marks = strictestMarks([host, ...others]);
  const changes = [
    ...(marks.readOnly === host.readOnly ? [] : ['Marks it read-only']),
    ...(marks.production === host.production ? [] : ['Marks it as production']),
  ];
  return { value: changes.length > 0 ? { ...host, ...marks, revision: host.revision + 1 } : host, changes };
}

/** A file's secrets are taken only if they do no more than fill the blanks in a host's settings. */
function mergeSecrets(present: Secrets | null, incoming: Secrets | null, host: Host): Merged<Secrets | null> {
  const kept = { value: present, changes: [] };
  const isWhole = present && !present.isPartial;
  if (isWhole || !incoming || isSame(incoming, present) || !mayStoreSecrets(host, incoming)) return kept;
  const { secretParameters, headers, signIn } = incoming;
  const fits = isSame(withoutSecrets({ ...host, secretParameters, headers, signIn }), host);
  return fits ? { value: incoming, changes: [ADDS_SECRETS] } : kept;
}
