import { nest } from '@/lib/model/places';
import type { Call, Path, Selection } from '@/lib/model/types';
import { own, type Variables } from '@/lib/values/json';
import type { BuiltOperation } from './execute';

/** A call with its arguments' values, and the way from its answer to what comes next. */
export interface Step {
  call: Call;
  values: Variables;
  into?: Path;
}

/** The operation that makes each call inside the one before. Each argument that has a value is a variable. */
export function buildOperation(
  type: 'query' | 'mutation',
  title: string,
  steps: Step[],
  selection: Selection,
): BuiltOperation {
  const variables: Variables = {};
  const definitions: string[] = [];

  function headOf(field: string, names: string[], { call, values }: Step): string {
    const given = names.flatMap((argument) => {
      const value = own(values, argument);
      if (value === undefined) return [];
      let name = argument;
      while (Object.hasOwn(variables, name)) name += '_';
      variables[name] = value;
      definitions.push(`$${name}: ${own(call.arguments, argument)}`);
      return `${argument}: $${name}`;
    });
    return field + parenthesised(given);
  }

  function selectionFrom([step, ...rest]: Step[]): Selection {
    if (!step) return selection;
    const { path, inner, arguments: types } = step.call;
    const outerNames = Object.keys(types).filter((name) => !inner?.names.includes(name));
    const head = headOf(path.at(-1) ?? '', outerNames, step);
    const below = nest(step.into ?? [], selectionFrom(rest));
    const isInner = (entry: Selection[number]): boolean => Array.isArray(entry) && entry[0] === inner?.field;
    // A variable must be used, and a count does not select the rows.
    const innerHead = inner && below.some(isInner) ? headOf(inner.field, inner.names, step) : '';
    return nest(
      [...path.slice(0, -1), head],
      below.map((entry) => (Array.isArray(entry) && isInner(entry) ? [innerHead, entry[1]] : entry)),
    );
  }

  const body = printSelection(selectionFrom(steps), '');
  const operationName = pascalCase(title);
  const document = `${type} ${operationName}${parenthesised(definitions)} ${body}\n`;
  return { document, variables, operationName };
}

function printSelection(selection: Selection, indent: string): string {
  const fields = new Map<string, Selection>();
  for (const entry of selection) {
    const [head, inner] = typeof entry === 'string' ? [entry, []] : entry;
    fields.set(head, [...(fields.get(head) ?? []), ...inner]);
  }
  const deeper = `${indent}  `;
  const lines = [...fields].map(([head, inner]) =>
    inner.length > 0 ? `${deeper}${head} ${printSelection(inner, deeper)}` : deeper + head,
  );
  return `{\n${lines.join('\n')}\n${indent}}`;
}

function parenthesised(items: string[]): string {
  return items.length > 0 ? `(${items.join(', ')})` : '';
}

function pascalCase(title: string): string {
  const words = title.match(/[A-Za-z\d]+/g) ?? [];
  const name = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
  return /^[A-Z]/.test(name) ? name : `Run${name}`;
}
