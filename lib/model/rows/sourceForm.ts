import { memoised } from '@/lib/values/memo';
import { folded } from '@/lib/values/words';
import { firstNamed, vocabulary } from '../names';
import type { Input, OutputField } from '../schema/graph';
import { enumValuesOf, isBoolean, isLeaf, isList, isSingleLeaf } from '../schema/graph';

const SOURCE_VALUES = vocabulary('raw source original unrendered unformatted stored markdown');
const FORMAT_NAME = /^(format|as|output|outputformat|render|renderas|mode|context)$/;
const RAW_FLAG = /^(raw|source|unrendered|unformatted)$/;
const RENDERED_FLAG = /^(render|rendered|format|formatted|html|ashtml|sanitize|escape|truncated?)$/;
/** Gatsby has `pruneLength`. */
const SHORTENING_NAME = /^(truncate|truncateat|length|maxlength|prunelength|limit|words)$/;

/** How a field that can render its value is asked for the value as it is stored. */
export interface SourceForm {
  /** As GraphQL spells them. Absent where the field needs none. */
  arguments?: string;
  /** No argument is known to give it, so what is read must not be written back. */
  isOutOfReach: boolean;
}

export const sourceFormOf = memoised((field: OutputField): SourceForm => {
  const args = isLeaf(field) ? field.args.filter(isSingleLeaf) : [];
  const given = args.flatMap((argument) => {
    const value = sourceValueOf(argument);
    return value === undefined ? [] : `${argument.name}: ${value}`;
  });
  if (given.length > 0) return { arguments: `(${given.join(', ')})`, isOutOfReach: false };

  const altersValue = (argument: Input): boolean =>
    FORMAT_NAME.test(folded(argument.name))
      ? enumValuesOf(argument).length > 0 || hasDefault(argument)
      : !isList(field) && SHORTENING_NAME.test(folded(argument.name)) && hasDefault(argument);
  return { isOutOfReach: args.some(altersValue) };
});

function sourceValueOf(argument: Input): string | undefined {
  const name = folded(argument.name);
  if (isBoolean(argument))
    return RAW_FLAG.test(name) ? 'true' : RENDERED_FLAG.test(name) ? 'false' : undefined;
  const values = enumValuesOf(argument).map((value) => ({ name: value }));
  return firstNamed(values, FORMAT_NAME.test(name) ? SOURCE_VALUES : SOURCE_VALUES.slice(0, 1))?.name;
}

function hasDefault({ defaultValue }: Input): boolean {
  return defaultValue !== undefined && defaultValue !== null;
}
