import { indexed } from '@/lib/values/indexed';
import { traitsOf } from '@/lib/values/kinds';
import type { ValueType } from '@/lib/values/valueType';
import { folded } from '@/lib/values/words';
import { vocabulary } from '../names';
import type { RowLayout } from '../rows/rowLayout';
import { isOperatorName, operatorsAmong, operatorsOf, under } from '../rows/spellings';
import { type Input, inputsOf, isLeaf, isList, isRequired, typeOf } from '../schema/graph';
import { fitsAsId } from '../schema/scalarFit';
import type { Operators } from '../types';
import { isLogic } from './filterLogic';
import { firstCut } from './nameCuts';
import { only, suitedTo } from './suitedOperators';

export const SEARCHES =
  vocabulary(`search q searchterm searchtext searchquery searchstring keyword keywords term fulltext
  query text`);
/** These steer the list, and choose no rows. */
const STEERING =
  /^(sort|order)(by|order|direction)?$|^(limit|offset|skip|take|page|perpage|pagesize|first|last|mode|distinct)$/;

interface FilterOnlyField {
  field: string;
  type: ValueType;
  operators: Operators;
}

/** The fields that a filter has and the rows do not, such as a product's `sku`, which is its variants'. */
export function filterOnlyFieldsOf(inputs: Input[], layout: RowLayout): FilterOnlyField[] {
  const offered = inputs.filter((input) => {
    const name = folded(input.name);
    return (
      !isLogic(input) &&
      !isRequired(input) &&
      !SEARCHES.includes(name) &&
      !STEERING.test(name) &&
      !isOperatorName(name)
    );
  });
  const byName = new Map(offered.map((input) => [folded(input.name), input]));
  const affixed = offered.map((input) => ({ input, ...stemOf(input, byName) }));
  return [...indexed(affixed, ({ stem }) => [stem])].flatMap(([stem, group]) => {
    const own = operatorsOf(stem);
    const all = { ...operatorsAmong(group.filter(({ name }) => name)), ...under([stem.name], own) };
    const operand = operandIn(stem, own);
    return (operand && fieldFrom(stem, operand, all, layout)) ?? [];
  });
}

/** Where `rank` is a filter, `rankGT` is one of its operators. */
function stemOf(input: Input, byName: Map<string, Input>): { stem: Input; name: string } {
  const suffixed = firstCut(input.name, (start, name) => {
    const stem = byName.get(folded(start));
    return stem && (isOperatorName(name) || byName.has(`${folded(start)}in`)) ? { stem, name } : undefined;
  });
  return suffixed ?? { stem: input, name: '' };
}

/** The input that shows what a filter compares with. */
function operandIn(input: Input, { equals, atLeast, between, contains }: Operators): Input | undefined {
  const spelling = equals ?? atLeast ?? contains ?? between;
  const steps = spelling && [...spelling.at, ...(spelling.bounds?.slice(0, 1) ?? [])];
  return steps?.reduce<Input | undefined>(
    (holder, step) => holder && inputsOf(holder).find(({ name }) => name === step),
    input,
  );
}

function fieldFrom(
  input: Input,
  operand: Input,
  all: Operators,
  layout: RowLayout,
): FilterOnlyField | undefined {
  const field = input.name;
  const target = layout.toMany.find(({ name }) => name === field)?.target;
  if (target) {
    // A to-many relation that is filtered by the keys of its records, as Payload's are.
    const [key, another] = target.keyMembers;
    const type: ValueType = { kind: 'relation', collection: target.id, nullable: false };
    const takesKeys = key && !another && fitsAsId(target.shape, key, operand);
    return takesKeys ? { field, type, operators: only(all, ['equals', 'in']) } : undefined;
  }
  // An object with other inputs than operators filters an embedded object.
  const isPlain =
    isLeaf(input) ||
    (!isList(input) &&
      inputsOf(input).filter(({ name }) => isOperatorName(folded(name))).length * 3 >=
        inputsOf(input).length);
  if (!isPlain || layout.column(field)) return undefined;
  const type = layout.typeContext.types.valueType(typeOf(operand), { name: field });
  const operators = suitedTo(type, all);
  const isUsable = type.kind !== 'secret' && !traitsOf(type.kind).isRich && Object.keys(operators).length > 0;
  return isUsable ? { field, type, operators } : undefined;
}
