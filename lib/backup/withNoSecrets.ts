import type { Pin } from '../pins/pin';
import { redact } from '../transport/redact';
import { standIn } from '../values/standIn';
import type { SavedOperation } from '../workbench/library';
import type { Query } from '../workbench/query';
import { withoutSecretArguments, withoutSecrets } from '../workbench/secrets';
import type { HostRecord } from './records';
import type { HostSetUp, SetUp } from './setUp';

const HIDDEN = standIn('secret', 'credential');
/** A short password may also be a word in a saved query, which the backup must not spoil. */
const UNMISTAKABLE_LENGTH = 16;

/**
 * Leaves out the stored secrets, and those typed into queries and views. `credentials` are looked for too, as one
 * may have been pasted under any name. Drafts, history and changes never hold any.
 */
export function withNoSecrets(setUp: SetUp, credentials: string[] = []): SetUp {
  const scrubbed = (query: Query): Query => redact(withoutSecrets(query), credentials, HIDDEN);
  const unmistakable = credentials.filter(({ length }) => length >= UNMISTAKABLE_LENGTH);
  const hide = <T>(work: T): T => redact(work, unmistakable, HIDDEN);

  function scrubbedRecord(record: HostRecord): HostRecord {
    if (record.table !== 'queryTabs') return record;
    const { query, saved } = record.value;
    const value = {
      ...record.value,
      query: scrubbed(query),
      saved: saved && { ...saved, query: scrubbed(saved.query) },
    };
    return { ...record, value };
  }

  return {
    ...setUp,
    hosts: setUp.hosts.map((host) => scrubbedHost(host, hide)),
    pins: hide(setUp.pins.map(scrubbedPin)),
    records: setUp.records.map(scrubbedRecord),
  };
}

/** Saving a query has already moved the secrets in its headers and variables into secret variables. */
function scrubbedOperation(operation: SavedOperation): SavedOperation {
  const { query } = operation;
  return { ...operation, query: { ...query, document: withoutSecretArguments(query.document) } };
}

/** A view, or a pin's source. A list may take a secret as an argument. */
export function scrubbedView<View extends { parameters: Record<string, string> }>(view: View): View {
  const given = view.parameters.arguments;
  return given
    ? { ...view, parameters: { ...view.parameters, arguments: withoutSecretArguments(given) } }
    : view;
}

function scrubbedPin(pin: Pin): Pin {
  return pin.source.kind === 'view' ? { ...pin, source: scrubbedView(pin.source) } : pin;
}

function scrubbedHost(setUp: HostSetUp, hide: <T>(work: T) => T): HostSetUp {
  const { library, workspace, variables } = setUp;
  return {
    ...setUp,
    library: { ...library, operations: hide(library.operations.map(scrubbedOperation)) },
    workspace: { ...workspace, views: hide(workspace.views.map(scrubbedView)) },
    variables: hide(variables),
    secrets: null,
    secretVariables: null,
  };
}
