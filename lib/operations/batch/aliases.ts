import { indexed } from '@/lib/values/indexed';
import type { Variables } from '@/lib/values/json';
import { own } from '@/lib/values/json';
import type { BuiltOperation, GraphQLResult } from '../execute';

/** An operation as `buildOperation` prints it: one root field, and no text in which a `$` could stand. */
const BUILT =
  /^(?<type>query|mutation) \w+(?:\((?<definitions>.*)\))? \{\n {2}(?<body>(?<field>\w+)[\s\S]*)\n\}\n$/;

interface Parts {
  type: string;
  definitions?: string;
  body: string;
  field: string;
}

/** One operation that does each of these under an alias. They are all queries, or all mutations. */
export function combine(operations: BuiltOperation[]): BuiltOperation {
  const variables: Variables = {};
  const parts = operations.map((operation, index) => {
    const { type, definitions = '', body } = partsOf(operation);
    const renamed = (text: string): string => text.replace(/\$\w+/g, `$&_${index}`);
    for (const [name, value] of Object.entries(operation.variables)) variables[`${name}_${index}`] = value;
    return { type, definitions: renamed(definitions), field: `${aliasOf(index)}: ${renamed(body)}` };
  });
  const definitions = parts.flatMap((part) => part.definitions || []).join(', ');
  const fields = parts.map(({ field }) => field.replace(/\n */g, ' ')).join('\n');
  const operationName = `${operations[0]?.operationName}Batch`;
  return {
    document: `${parts[0]?.type} ${operationName}${definitions && `(${definitions})`} {\n${fields}\n}\n`,
    variables,
    operationName,
  };
}

/** Each operation's own part of the answer, as if it had been sent alone. Undefined where the answer lacks it. */
export function separate(
  operations: BuiltOperation[],
  { data, errors = [] }: GraphQLResult,
): (GraphQLResult | undefined)[] {
  const errorsByAlias = indexed(errors, ({ path }) => [path?.[0]]);
  return operations.map((operation, index) => {
    const { field } = partsOf(operation);
    const value = own(data ?? {}, aliasOf(index));
    const ownErrors = errorsByAlias
      .get(aliasOf(index))
      ?.map(({ locations, path = [], ...error }) => ({ ...error, path: path.with(0, field) }));
    if (ownErrors) return { data: value === undefined ? null : { [field]: value }, errors: ownErrors };
    // An error that names no field may be the reason for any null.
    const isMissing = value === undefined || (value === null && errorsByAlias.has(undefined));
    return isMissing ? undefined : { data: { [field]: value } };
  });
}

function aliasOf(index: number): string {
  return `r${index}`;
}

function partsOf({ document }: BuiltOperation): Parts {
  const parts = BUILT.exec(document)?.groups;
  if (!parts) throw new Error(`This operation cannot be part of a batch: ${document}`);
  return parts as unknown as Parts;
}
