import { type GraphQLSchema, getOperationAST, validate } from 'graphql';
import { routes } from '@/lib/features/navigation/routes';
import { type Pin, type PinSource, routeOf } from '@/lib/features/pins/pin';
import { fieldsUsedBy } from '@/lib/features/pins/shapes';
import { viewStateFrom } from '@/lib/features/table/viewState';
import { checkVariables, declaredVariables } from '@/lib/features/workbench/declaredVariables';
import type { SavedOperation } from '@/lib/features/workbench/library';
import { operationsIn, tryParse } from '@/lib/features/workbench/operationAt';
import type { HostVariable, Query } from '@/lib/features/workbench/query';
import { literalJson, namesIn } from '@/lib/features/workbench/templates';
import { findCollection, findField } from '@/lib/model/lookup';
import type { Model } from '@/lib/model/types';
import { filteredFields } from '@/lib/operations/filters/filter';
import { listOperation } from '@/lib/operations/loadPage';
import { messageOf } from '@/lib/values/failure';

const NOT_KEPT = 'not-kept';

export interface Api {
  schema: GraphQLSchema;
  /** Asked for only where a view is pinned. */
  model(): Model;
}

/** What one host's user has kept. */
export interface Work {
  hostId: string;
  operations: SavedOperation[];
  pins: Pin[];
  variables: HostVariable[];
}

export interface Broken {
  name: string;
  route: string;
  /** Only what the change brought about. */
  problems: string[];
}

export type BrokenWork = Record<'operations' | 'pins', Broken[]>;

/** The saved operations and pins that have a fault under `after` which they did not have under `before`. */
export function brokenWork(
  { hostId, operations, pins, variables }: Work,
  before: Api,
  after: Api,
): BrokenWork {
  function broken(name: string, route: string, problemsUnder: (api: Api) => string[]): Broken[] {
    const known = new Set(problemsUnder(before).map(withoutOptions));
    const problems = [...new Set(problemsUnder(after))].filter(
      (problem) => !known.has(withoutOptions(problem)),
    );
    return problems.length > 0 ? [{ name, route, problems }] : [];
  }

  function ofPin(pin: Pin, api: Api): string[] {
    const { source, shape } = pin;
    if (shape.kind === 'note') return [];
    if (source.kind === 'view') return ofView(source, fieldsUsedBy(shape), api);
    const saved = operations.find(({ id }) => id === source.savedId);
    return saved ? ofQuery(saved.query, source.operationName ?? undefined, api.schema, variables) : [];
  }

  return {
    operations: operations.flatMap(({ id, name, query }) =>
      broken(name, routes.query(hostId, id), ({ schema }) => ofQuery(query, undefined, schema, variables)),
    ),
    pins: pins.flatMap((pin) => broken(pin.title, routeOf(pin), (api) => ofPin(pin, api))),
  };
}

/** The faults of its text, and those of its variables for one of its operations, or for each. */
function ofQuery(
  query: Pick<Query, 'document' | 'variables'>,
  operationName: string | undefined,
  schema: GraphQLSchema,
  known: HostVariable[],
): string[] {
  // A text that does not parse is no schema's doing.
  const document = tryParse(query.document);
  if (!document) return [];
  const chosen = operationName ? getOperationAST(document, operationName) : undefined;
  // A name with no value here could have any.
  const variables = [
    ...known,
    ...[NOT_KEPT, ...namesIn(query.variables)].map((name) => ({ name, value: null, secret: true })),
  ];
  const ofVariables = (chosen ? [chosen] : operationsIn(document)).flatMap((operation) => {
    // A file or a secret that was not kept could be anything, too.
    const text = query.variables.replace(/<<(?:file|secret|unfinished): .*?>>/g, `{{${NOT_KEPT}}}`);
    try {
      return checkVariables(text, {}, variables, declaredVariables(schema, operation));
    } catch {
      return [];
    }
  });
  return [
    ...validate(schema, document).map(({ message }) => message),
    ...ofVariables.map(({ path, message }) => `$${path.join('.')}: ${message}`),
  ];
}

function ofView(
  { collectionId, parameters }: PinSource & { kind: 'view' },
  shown: string[],
  api: Api,
): string[] {
  const model = api.model();
  const collection = findCollection(model, collectionId);
  if (!collection) return [`There is no list ${collectionId}.`];
  const view = viewStateFrom(new URLSearchParams(parameters));
  const used = [...shown, ...filteredFields(view.filters), ...view.sort.map(({ field }) => field)];
  const gone = used.filter((name) => !findField(collection, name));
  if (gone.length > 0) return gone.map((name) => `${collection.name} have no field ${name}.`);
  try {
    const { document, variables } = listOperation(model, collection, { ...view, columns: shown });
    return ofQuery({ document, variables: literalJson(variables) }, undefined, api.schema, []);
  } catch (error) {
    return [messageOf(error)];
  }
}

/** What a message offers instead changes with the schema, while the fault stays the same. */
function withoutOptions(problem: string): string {
  return problem.replace(/ (Did you mean|Choose one of|It can be) .*/, '');
}
