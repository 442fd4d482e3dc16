import { folded } from '@/lib/values/words';
import type { RowLayout } from '../rows/rowLayout';
import { type Input, isDeprecated, isRequired, typeOf } from '../schema/graph';
import type { Holder } from '../schema/holders';
import type { WriteField } from '../types';

/** Neo4j has `views_SET` and `views_INCREMENT`, and Atlas `views_inc` and `views_unset`. */
const OPERATOR_NAME = /^(.+)_(set|unset|inc|increment|decrement|add|subtract|multiply|divide|push|pop)$/i;

/** One input for each field, where the schema has one for each thing that can be done to it. */
export function withoutOperators<T extends { input: Input }>(values: T[], { shape }: RowLayout): T[] {
  const read = values.flatMap((value) => {
    const { input } = value;
    const [, field = '', operator] = OPERATOR_NAME.exec(input.name) ?? [];
    const isOperator = !isRequired(input) && !shape.named(input.name) && shape.named(field) !== undefined;
    if (isOperator && isDeprecated(input) && values.some((other) => other.input.name === field)) return [];
    return { value, field, operator: isOperator ? operator?.toLowerCase() : undefined };
  });
  const setFields = new Set(read.flatMap(({ field, operator }) => (operator === 'set' ? field : [])));
  return read.flatMap(({ value, field, operator }) => {
    if (operator === 'set') return { ...value, input: { ...value.input, name: field } };
    const isKept = operator ? operator === 'unset' : !setFields.has(value.input.name);
    return isKept ? value : [];
  });
}

/** An input with a `clearTitle` or a `title_unset` beside its `title` takes a null title for "leave it alone". */
export function withClearFlags(fields: WriteField[]): WriteField[] {
  const flags = new Map<string, WriteField>();
  for (const field of fields) {
    const { name, type, readable, alwaysSent } = field;
    const [, before, after] = /^(?:clear(?=[A-Z_])(.+)|(.+?)_?[Uu]nset)$/.exec(name) ?? [];
    const cleared = before ?? after;
    if (cleared && type.kind === 'boolean' && !readable && !alwaysSent) flags.set(folded(cleared), field);
  }
  const all = new Set(flags.values());
  return fields
    .filter((field) => !all.has(field))
    .map((field) => {
      const flag = flags.get(folded(field.name));
      return flag ? { ...field, clear: { at: flag.at, value: true } } : field;
    });
}

/** Dgraph has a `remove` of the same type beside its `set`, which only adds: it skips a null, and extends a list. */
export function removerBeside(container: Input, { inputs }: Holder): Input | undefined {
  return inputs.find(
    (input) => container.name === 'set' && input.name === 'remove' && typeOf(input) === typeOf(container),
  );
}
