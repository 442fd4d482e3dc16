import { withSecrets } from '@/lib/extension/storage/hostSecrets';
import { isSame } from '@/lib/features/workbench/query';
import { type Host, strictestMarks, withoutSecrets } from '@/lib/session/host/host';
import { type Merged, mergeList, mergeWork } from './merge';
import { type HostSetUp, NO_WORK } from './setUp';

/** A host that is here already keeps its settings, secrets and variables. It only gains what it lacks, marks too. */
export function mergeHost(present: HostSetUp, incoming: HostSetUp): Merged<HostSetUp> {
  const { value: host, changes: marks } = withMarksOf([incoming.host], present.host);
  const work = mergeWork(present, incoming);
  const lacking = incoming.variables.filter(
    ({ name }) => !present.variables.some((one) => one.name === name),
  );
  const variables = mergeList('variable', present.variables, lacking, ({ name }) => name);

  const offered = secretsFor(host, incoming);
  const isWhole = present.secrets && !present.secrets.isPartial;
  const secrets =
    isWhole || !offered.secrets || isSame(offered.secrets, present.secrets)
      ? present.secrets
      : offered.secrets;
  const secretVariables = present.secretVariables?.values.length
    ? present.secretVariables
    : (offered.secretVariables ?? present.secretVariables);
  const gainsSecrets = secrets !== present.secrets || secretVariables !== present.secretVariables;
  return {
    value: { ...work.value, host, variables: variables.value, secrets, secretVariables },
    changes: [...marks, ...work.changes, ...variables.changes, ...(gainsSecrets ? ['Adds its secrets'] : [])],
  };
}

/** `twins` are the hosts here that have its endpoint. It must not become a way around their marks. */
export function addHost(id: string, incoming: HostSetUp, twins: Host[]): Merged<HostSetUp> {
  // The browser's cookies are credentials too, and only their owner may choose where they go.
  const { value: host, changes: marks } = withMarksOf(twins, { ...incoming.host, id, cookies: false });
  const blank = { ...NO_WORK, host, variables: [], secrets: null, secretVariables: null };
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

/** Those of a file's secrets that only fill the blanks in a host's settings, and may be written to disk. */
function secretsFor(
  host: Host,
  { secrets, secretVariables }: HostSetUp,
): Pick<HostSetUp, 'secrets' | 'secretVariables'> {
  const mayKeep = (given: { origin: string } | null): boolean =>
    host.keepSecrets === 'always' && given?.origin === new URL(host.endpoint).origin;
  const fits =
    secrets &&
    isSame(
      withoutSecrets({
        ...host,
        secretParameters: secrets.secretParameters,
        headers: secrets.headers,
        signIn: secrets.signIn,
      }),
      host,
    );
  return {
    secrets: fits && mayKeep(secrets) ? secrets : null,
    secretVariables: secretVariables?.values.length && mayKeep(secretVariables) ? secretVariables : null,
  };
}
