import { indexed } from '@/lib/values/indexed';
import { traitsOf } from '@/lib/values/kinds';
import type { KindTraits } from '@/lib/values/kindTraits';
import { memoised } from '@/lib/values/memo';
import { folded, wordsOf } from '@/lib/values/words';
import { firstNamed, singular, vocabulary } from '../names';
import type { Column, RowLayout } from '../rows/rowLayout';
import { type Candidate, type Operators, operatorsAmong, operatorsOf } from '../rows/spellings';
import { type Input, inputsOf, isLeaf, isList, isRequired, typeOf } from '../schema/graph';
import type { Holder } from '../schema/holders';
import { fitsAsId, fitsInput } from '../schema/scalarFit';
import type { FieldFilter, FilterOperator, Place } from '../types';

const IDENTITY: FilterOperator[] = ['equals', 'notEquals', 'in', 'notIn'];
const NULL_TESTS: FilterOperator[] = ['isNull', 'isNotNull'];
const CHOICE_TESTS: FilterOperator[] = [...IDENTITY, ...NULL_TESTS];
const TESTS: Record<KindTraits['filters'], FilterOperator[]> = {
  null: NULL_TESTS,
  flag: ['equals', ...NULL_TESTS],
  choice: CHOICE_TESTS,
  text: [...CHOICE_TESTS, 'contains', 'notContains', 'startsWith', 'endsWith'],
  order: [...CHOICE_TESTS, 'lessThan', 'atMost', 'greaterThan', 'atLeast'],
};
const SUBJECT_WRAPPERS = vocabulary('is node have');

/** The filters that the inputs of one holder offer on a row's columns. */
export function filtersIn(holder: Holder, layout: RowLayout): FieldFilter[] {
  const filters: FieldFilter[] = [];
  const suffixed: (Candidate & { column: Column })[] = [];
  for (const input of holder.inputs) {
    const column = layout.filtered(input.name);
    if (column) {
      const [inner, operators] = column.target
        ? relationOperators(input, column.target)
        : [[], operatorsOf(input)];
      // A condition object, unlike other filters, documents null as a test for null.
      const takesNull = isLeaf(input) && holder.at.at(-1) === 'condition' && operators.equals;
      const all = takesNull ? { ...operators, isNull: { ...takesNull, constant: null } } : operators;
      filters.push(filterOn(column, layout, [...holder.at, input.name, ...inner], all, input));
    } else {
      suffixed.push(...(splitSuffix(input, layout) ?? []));
    }
  }
  for (const [column, candidates] of indexed(suffixed, ({ column }) => [column])) {
    const fitting = candidates.filter(
      ({ input }) => typeOf(input).name === 'Boolean' || fits(column, layout, input),
    );
    filters.push(filterOn(column, layout, holder.at, operatorsAmong(fitting)));
  }
  const usable = filters.filter(({ operators }) => Object.keys(operators).length > 0);
  // A relation is best filtered through its foreign key, which needs no join and can be tested for null.
  const throughKeys = usable.flatMap((filter) => {
    const relation = layout.column(filter.field)?.foreignKeyOf;
    return relation ? [{ ...filter, field: relation, operators: only(filter.operators, CHOICE_TESTS) }] : [];
  });
  return [...throughKeys, ...usable];
}

function filterOn(
  column: Column,
  layout: RowLayout,
  at: Place,
  operators: Operators,
  input?: Input,
): FieldFilter {
  const operand = input && (isLeaf(input) ? input : firstNamed(inputsOf(input), ['eq', 'equals', 'equalto']));
  const isUsable = !operand || !isLeaf(operand) || fits(column, layout, operand);
  return {
    field: column.name,
    at,
    operators: isUsable ? only(operators, TESTS[traitsOf(column.type.kind).filters]) : {},
  };
}

const subsetsOf = memoised((_operators: Operators) => new Map<FilterOperator[], Operators>());

/** Shared between the fields of one filter type, which keeps a stored model small. */
function only(operators: Operators, wanted: FilterOperator[]): Operators {
  const subsets = subsetsOf(operators);
  const subset =
    subsets.get(wanted) ??
    Object.fromEntries(wanted.flatMap((name) => (operators[name] ? [[name, operators[name]]] : [])));
  subsets.set(wanted, subset);
  return subset;
}

function fits(column: Column, layout: RowLayout, input: Input): boolean {
  const { target, member } = column;
  if (!target)
    return member === layout.shape.globalId
      ? fitsAsId(layout.shape, member, input)
      : fitsInput(member.field, input);
  const [key, another] = target.keyMembers;
  return key !== undefined && !another && fitsAsId(target.shape, key, input);
}

/** A relation is filtered by a bare key, by operators on its key, or by the other type's own filter. */
function relationOperators(input: Input, target: NonNullable<Column['target']>): [Place, Operators] {
  const [key, another] = target.keyMembers;
  if (!key || another || inputsOf(input).some(isRequired)) return [[], {}];
  if (isLeaf(input)) return [[], operatorsOf(input)];
  const wrapper = firstNamed(
    inputsOf(input).filter((inner) => !isLeaf(inner) && !isList(inner)),
    SUBJECT_WRAPPERS,
  );
  const inputs = inputsOf(wrapper ?? input);
  const keyInput = inputs.find(({ name }) => name === key.name);
  if (!keyInput) return [[], wrapper ? {} : operatorsOf(input)];
  if (isList(input) || inputs.some(isRequired)) return [[], {}];
  return [[...(wrapper ? [wrapper.name] : []), keyInput.name], only(operatorsOf(keyInput), IDENTITY)];
}

/** Reads `views_gte` as an operator on `views`, and `ids` as `in` on `id`. */
function splitSuffix(input: Input, layout: RowLayout): (Candidate & { column: Column })[] | undefined {
  if (!isLeaf(input)) return undefined;
  const words = wordsOf(input.name);
  const one = isList(input) ? layout.filtered(singular(folded(input.name))) : undefined;
  if (one) return [{ column: one, name: 'in', input }];
  for (let length = words.length - 1; length > 0; length--) {
    const column = layout.filtered(words.slice(0, length).join(''));
    if (column) return [{ column, name: words.slice(length).join(''), input }];
  }
  return undefined;
}
