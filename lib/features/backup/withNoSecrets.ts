import type { Pin } from '@/lib/features/pins/pin';
import { hiddenInJson, withCredentialsHidden } from '@/lib/features/workbench/hideCredentials';
import type { Folder, Library } from '@/lib/features/workbench/library';
import { newQuery, type Query } from '@/lib/features/workbench/query';
import { withoutSecretArguments, withoutSecrets } from '@/lib/features/workbench/secrets';
import { type Hider, hiderOf } from '@/lib/values/secrets/byValue';
import { standIn } from '@/lib/values/standIn';
import type { HostRecord } from './records';
import type { HostSetUp, SetUp, Work } from './setUp';

const HIDDEN = standIn('secret', 'credential');

/**
 * Leaves out the stored secrets, and those typed into queries and views. `credentials` are looked for too, as one
 * may have been pasted under any name.
 */
export function withNoSecrets(setUp: SetUp, credentials: string[] = []): SetUp {
  const hider = hiderOf(credentials, HIDDEN);
  const scrubbedHost = (host: HostSetUp): HostSetUp => ({
    ...host,
    ...workWithNoSecrets(host, credentials),
    variables: host.variables.map((one) => ({ ...one, value: one.value && hider.inText(one.value) })),
    secrets: null,
    secretVariables: null,
  });
  return {
    ...setUp,
    hosts: setUp.hosts.map(scrubbedHost),
    pins: setUp.pins.map((pin) => scrubbedPin(pin, hider)),
    records: setUp.records.map((record) => scrubbedRecord(record, hider)),
  };
}

export function workWithNoSecrets({ workspace, library }: Work, credentials: string[]): Work {
  const hider = hiderOf(credentials, HIDDEN);
  const views = workspace.views.map((view) => ({
    ...scrubbedView(view, hider),
    name: hider.inText(view.name),
  }));
  return { workspace: { ...workspace, views }, library: libraryWithNoSecrets(library, credentials) };
}

export function libraryWithNoSecrets({ folders, operations }: Library, credentials: string[]): Library {
  const hider = hiderOf(credentials, HIDDEN);
  const described = <Item extends Folder>(item: Item): Item => ({
    ...item,
    name: hider.inText(item.name),
    notes: hider.inText(item.notes),
  });
  return {
    folders: folders.map(described),
    operations: operations.map((item) => ({ ...described(item), query: scrubbedQuery(item.query, hider) })),
  };
}

function scrubbedQuery(query: Query, hider: Hider): Query {
  return withCredentialsHidden(withoutSecrets(query), hider);
}

function scrubbedRecord(record: HostRecord, hider: Hider): HostRecord {
  if (record.table === 'queryHistory') {
    // An entry may be older than the credential in it, or than the rule that finds it.
    const { document, variables } = scrubbedQuery(newQuery(record.value), hider);
    return { ...record, value: { ...record.value, document, variables } };
  }
  if (record.table !== 'queryTabs') return record;
  const { name, query, saved } = record.value;
  const value = {
    ...record.value,
    name: hider.inText(name),
    query: scrubbedQuery(query, hider),
    saved: saved && { ...saved, query: scrubbedQuery(saved.query, hider) },
  };
  return { ...record, value };
}

/** A view, or a pin's source. A list may take a secret as an argument. */
function scrubbedView<View extends { parameters: Record<string, string> }>(view: View, hider: Hider): View {
  const parameters = Object.entries(view.parameters).map(([name, given]) => {
    const value = name === 'arguments' ? withoutSecretArguments(given) : given;
    return [name, hiddenInJson(value, hider)];
  });
  return { ...view, parameters: Object.fromEntries(parameters) };
}

function scrubbedPin({ title, source, shape, ...pin }: Pin, hider: Hider): Pin {
  return {
    ...pin,
    title: hider.inText(title),
    source: source.kind === 'view' ? scrubbedView(source, hider) : source,
    shape: shape.kind === 'note' ? { ...shape, text: hider.inText(shape.text) } : shape,
  };
}
