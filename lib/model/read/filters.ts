import { indexed } from '@/lib/values/indexed';
import { traitsOf } from '@/lib/values/kinds';
import { isMomentKind } from '@/lib/values/moment';
import { folded, wordsOf } from '@/lib/values/words';
import { firstNamed, singular, vocabulary } from '../names';
import type { Column, RowLayout } from '../rows/rowLayout';
import { type Candidate, isOperatorName, operatorsAmong, operatorsOf, under } from '../rows/spellings';
import { type Input, inputsOf, isLeaf, isList, isRequired, typeOf } from '../schema/graph';
import { fitsAsId, fitsInput } from '../schema/scalarFit';
import { plainKindOf } from '../schema/scalarKind';
import type { Operators } from '../types';
import { firstCut } from './nameCuts';
import { CHOICE_TESTS, IDENTITY_TESTS, only, suitedTo } from './suitedOperators';

export const SUBJECT_WRAPPERS = vocabulary('is node have');
const BOUND_WORD = /^(min|minimum|max|maximum|from|to|since|until|before|after)$/;
/** `createdAfter` is about `createdAt`. */
const MOMENT_ENDINGS = vocabulary('at on date');

type Affixed = Candidate & { column: Column };

export interface ColumnFilters {
  /** Each field's operators, spelled from the holder of the inputs. */
  fields: Map<string, Operators>;
  /** The inputs that are about no column. */
  others: Input[];
}

/** The filters that some inputs offer on a row's columns. */
export function columnFiltersOf(
  inputs: readonly Input[],
  layout: RowLayout,
  takesNull: boolean,
): ColumnFilters {
  const found = new Map<Column, Operators>();
  const add = (column: Column, operators: Operators): void =>
    void found.set(column, { ...operators, ...found.get(column) });
  const affixed: Affixed[] = [];
  const others: Input[] = [];
  for (const input of inputs) {
    const column = layout.filtered(input.name);
    const split = column ? undefined : splitName(input, layout);
    if (column) add(column, under([input.name], ownOperatorsOf(input, column, layout, takesNull)));
    else if (split) affixed.push(split);
    else others.push(input);
  }
  for (const [column, candidates] of indexed(affixed, ({ column }) => [column])) {
    const fitting = candidates.filter(
      ({ input }) => !isLeaf(input) || typeOf(input).name === 'Boolean' || fits(column, layout, input),
    );
    const operators = operatorsAmong(fitting);
    add(column, operators);
    // Beside generated operators, an unknown ending is one more. Elsewhere `authorName` is a field of its own.
    if (Object.keys(operators).length < 3)
      others.push(...candidates.filter(({ name }) => !isOperatorName(name)).map(({ input }) => input));
  }
  return { fields: byField(found), others };
}

function byField(found: Map<Column, Operators>): Map<string, Operators> {
  const fields = new Map<string, Operators>();
  for (const [{ name, type, foreignKeyOf }, all] of found) {
    const operators = suitedTo(type, all);
    if (Object.keys(operators).length === 0) continue;
    fields.set(name, { ...operators, ...fields.get(name) });
    // A relation is best filtered through its foreign key, which needs no join and can be tested for null.
    if (foreignKeyOf)
      fields.set(foreignKeyOf, { ...fields.get(foreignKeyOf), ...only(operators, CHOICE_TESTS) });
  }
  return fields;
}

function ownOperatorsOf(input: Input, column: Column, layout: RowLayout, takesNull: boolean): Operators {
  const operand = isLeaf(input) ? input : firstNamed(inputsOf(input), ['eq', 'equals', 'equalto']);
  if (operand && isLeaf(operand) && !fits(column, layout, operand)) return {};
  const operators = column.target ? relationOperators(input, column.target) : operatorsOf(input);
  const { equals } = operators;
  return takesNull && isLeaf(input) && equals
    ? { ...operators, isNull: { ...equals, constant: null } }
    : operators;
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
function relationOperators(input: Input, target: NonNullable<Column['target']>): Operators {
  const [key, another] = target.keyMembers;
  if (!key || another || inputsOf(input).some(isRequired)) return {};
  if (isLeaf(input)) return operatorsOf(input);
  const wrapper = firstNamed(
    inputsOf(input).filter((inner) => !isLeaf(inner) && !isList(inner)),
    SUBJECT_WRAPPERS,
  );
  const inputs = inputsOf(wrapper ?? input);
  const keyInput = inputs.find(({ name }) => name === key.name);
  if (!keyInput) return wrapper ? {} : operatorsOf(input);
  if (isList(input) || inputs.some(isRequired)) return {};
  return under(
    [...(wrapper ? [wrapper.name] : []), keyInput.name],
    only(operatorsOf(keyInput), IDENTITY_TESTS),
  );
}

/** Reads `views_gte` and `minViews` as operators on `views`, and `ids` as `in` on `id`. */
function splitName(input: Input, layout: RowLayout): Affixed | undefined {
  if (!isLeaf(input) && !/(between|range)$/i.test(input.name)) return undefined;
  const mayBePlural = isList(input) && !/(In|_in)$/.test(input.name);
  const one = mayBePlural ? layout.filtered(singular(folded(input.name))) : undefined;
  if (one) return { column: one, name: 'in', input };
  const suffixed = (stem: string, name: string): Affixed | undefined => {
    const column =
      layout.filtered(stem) ?? (BOUND_WORD.test(name) ? momentBoundBy(input, stem, layout) : undefined);
    return column && { column, name, input };
  };
  const found =
    firstCut(input.name, (stem, name) => (isOperatorName(name) ? suffixed(stem, name) : undefined)) ??
    firstCut(input.name, suffixed);
  if (found) return found;
  const [name = '', ...rest] = wordsOf(input.name);
  const column = BOUND_WORD.test(name) ? layout.column(rest.join('')) : undefined;
  // `toAccount` is no bound on `account`.
  return column && traitsOf(column.type.kind).filters === 'order' ? { column, name, input } : undefined;
}

/** Only an input that takes a moment: `assignedTo` is no bound on `assignedAt`. */
function momentBoundBy(input: Input, stem: string, layout: RowLayout): Column | undefined {
  if (isLeaf(input) && !isMomentKind(plainKindOf(typeOf(input).name))) return undefined;
  return MOMENT_ENDINGS.map((ending) => layout.column(stem + ending)).find(Boolean);
}
