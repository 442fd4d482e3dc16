import type { ReactElement } from 'react';
import { FilterInput } from '@/components/fields/FilterInput';
import { Dropdown, type DropdownOption } from '@/components/ui/Dropdown';
import { momentSpellingOf, needsZone, type TestDraft } from '@/lib/features/table/filterDraft';
import { type FilterOperator, type Operand, operandOf } from '@/lib/model/operators';
import { operandTypeOf } from '@/lib/operations/filters/subjects';
import { localZone } from '@/lib/values/days';
import type { Json, Value } from '@/lib/values/json';
import { PERIODS } from '@/lib/values/periods';
import type { ValueType } from '@/lib/values/valueType';
import styles from './Filters.module.css';
import { periodLabel } from './operatorLabels';

interface Props {
  draft: TestDraft;
  operator: FilterOperator;
  type: ValueType;
  like: Value | undefined;
  suffix: string;
  hasFocus: boolean;
  onChange: (draft: TestDraft) => void;
}

const INPUT_LABELS: Record<Operand, string[]> = {
  none: [],
  period: [],
  one: ['Value'],
  many: ['Value'],
  pair: ['From', 'To'],
};
const PERIOD_OPTIONS = Object.keys(PERIODS).map((value) => ({ value, label: periodLabel(value) }));

/** What an operator compares with, and the time zone in which that is meant. */
export function OperandInputs({
  draft,
  operator,
  type,
  like,
  suffix,
  hasFocus,
  onChange,
}: Props): ReactElement {
  const operand = operandOf(operator);
  const { values, zone = localZone() } = draft;
  const set = (index: number, value: Value | undefined): void =>
    onChange({ ...draft, values: Object.assign([...values], { [index]: value }) });
  const given = (operand === 'pair' ? [values[0], values[1]] : (values[0] ?? null)) as Json;

  return (
    <>
      {operand === 'period' && (
        <Dropdown
          aria-label={`Period${suffix}`}
          autoFocus={hasFocus}
          options={PERIOD_OPTIONS}
          value={typeof values[0] === 'string' ? values[0] : null}
          onChange={(period) => set(0, period)}
        />
      )}
      {INPUT_LABELS[operand].map((label, index) => (
        <div key={label} className={styles.captioned}>
          {operand === 'pair' && <span aria-hidden>{label}</span>}
          <FilterInput
            autoFocus={hasFocus && index === 0}
            label={label + suffix}
            type={operandTypeOf(type)}
            multiple={operand === 'many'}
            like={type.kind === 'list' ? [like].flat()[0] : like}
            value={values[index]}
            onChange={(value) => set(index, value)}
          />
        </div>
      ))}
      {needsZone({ operator, value: given }, momentSpellingOf(type, like)) && (
        <div className={styles.captioned}>
          <span aria-hidden>Zone</span>
          <Dropdown
            aria-label={`Time zone${suffix}`}
            options={zoneOptions(zone)}
            value={zone}
            onChange={(chosen) => onChange({ ...draft, zone: chosen })}
          />
        </div>
      )}
    </>
  );
}

function zoneOptions(chosen: string): DropdownOption[] {
  const zones = new Set([localZone(), 'UTC', chosen, ...Intl.supportedValuesOf('timeZone')]);
  return [...zones].map((value) => ({ value, label: value.replaceAll('_', ' ') }));
}
