import { folded } from '@/lib/values/words';
import type { RowLayout } from '../rows/rowLayout';
import { type Input, isBoolean, isDeprecated, isRequired, typeOf } from '../schema/graph';
import type { Holder } from '../schema/holders';

/** Neo4j has `views_SET` and `views_INCREMENT`, and Atlas `views_inc` and `views_unset`. */
const OPERATOR_NAME = /^(.+)_(set|unset|inc|increment|decrement|add|subtract|multiply|divide|push|pop)$/i;
const CLEAR_FLAG = /^(?:clear(?=[A-Z_])(.+)|(.+?)_?[Uu]nset)$/;

/** One input for each field, where the schema has one for each thing that can be done to it. */
export function withoutOperators<T extends { input: Input }>(values: T[], { shape }: RowLayout): T[] {
  if (!values.some(({ input }) => input.name.includes('_'))) return values;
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

/**
 * The folded name of the field that a flag such as `clearTitle` or `title_unset` empties. Beside such a flag, a
 * null title means "leave it alone".
 */
export function clearedBy(input: Input, { shape }: RowLayout): string | undefined {
  if (!isBoolean(input) || isRequired(input)) return undefined;
  const [, before, after] = CLEAR_FLAG.exec(input.name) ?? [];
  const cleared = before ?? after;
  return cleared && !shape.named(input.name) ? folded(cleared) : undefined;
}

/** Dgraph has a `remove` of the same type beside its `set`, which only adds: it skips a null, and extends a list. */
export function removerBeside(container: Input, { inputs }: Holder): Input | undefined {
  return inputs.find(
    (input) => container.name === 'set' && input.name === 'remove' && typeOf(input) === typeOf(container),
  );
}
