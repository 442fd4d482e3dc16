import { type ReactElement, useMemo } from 'react';
import { Dropdown } from '@/components/ui/Dropdown';
import {
  BLANK_DRAFT,
  momentSpellingOf,
  relatedSubjectsIn,
  type TestDraft,
} from '@/lib/features/table/filterDraft';
import { isOperator, operandOf } from '@/lib/model/operators';
import type { FilterSubject } from '@/lib/operations/filters/subjects';
import type { Row } from '@/lib/operations/rows';
import { humanise } from '@/lib/values/humanise';
import { own } from '@/lib/values/json';
import styles from './Filters.module.css';
import { OperandInputs } from './OperandInputs';
import { operatorLabelOf } from './operatorLabels';

interface Props {
  subjects: FilterSubject[];
  samples: Row;
  draft: TestDraft;
  /** Tells this test's inputs from those of the others in the form. */
  suffix: string;
  hasFocus: boolean;
  onChange: (draft: TestDraft) => void;
}

type OperatorChoice = Pick<TestDraft, 'where'> & { operator: NonNullable<TestDraft['operator']> };

/** A field, an operator and its operand. The operand of a relation is a test of its records. */
export function TestEditor({ subjects, samples, draft, suffix, hasFocus, onChange }: Props): ReactElement {
  const subject = subjects.find(({ name }) => name === draft.field);
  const related = subject?.related;
  const inner = useMemo(() => (related ? relatedSubjectsIn(related) : []), [related]);
  const { operator, where } = draft;
  const choices = subject ? choicesFor(subject, samples) : [];
  const labelOf = (choice: OperatorChoice): string => operatorLabelOf(choice, subject);
  const current = operator && labelOf({ operator, where });

  function chooseField(field: string): void {
    const chosen = subjects.find(({ name }) => name === field);
    onChange({ ...BLANK_DRAFT, field, ...(chosen && choicesFor(chosen, samples)[0]) });
  }

  function chooseOperator(label: string): void {
    const chosen = choices.find((choice) => labelOf(choice) === label);
    if (!chosen) return;
    const isAlike =
      isOperator(operator) &&
      isOperator(chosen.operator) &&
      operandOf(operator) === operandOf(chosen.operator);
    onChange({
      ...draft,
      operator: chosen.operator,
      where: chosen.where && (where ?? chosen.where),
      values: isAlike ? draft.values : [],
    });
  }

  return (
    <>
      <Dropdown
        aria-label={`Field${suffix}`}
        autoFocus={hasFocus && !subject}
        options={subjects.map(({ name }) => ({ value: name, label: humanise(name) }))}
        value={subject?.name ?? null}
        onChange={chooseField}
      />
      {subject && current && (
        <Dropdown
          aria-label={`Operator${suffix}`}
          options={choices.map(labelOf).map((label) => ({ value: label, label }))}
          chosen={[{ value: current, label: current }]}
          value={current}
          onChange={chooseOperator}
        />
      )}
      {subject?.type && isOperator(operator) && (
        <OperandInputs
          key={`${subject.name} ${operandOf(operator)}`}
          {...{ draft, operator, suffix, hasFocus, onChange }}
          type={subject.type}
          like={own(samples, subject.name) ?? draft.like}
        />
      )}
      {subject && where && (
        <div className={styles.related}>
          <TestEditor
            subjects={inner}
            samples={{}}
            draft={where}
            suffix={` of ${humanise(subject.name).toLowerCase()}${suffix}`}
            hasFocus={hasFocus}
            onChange={(edited) => onChange({ ...draft, where: edited })}
          />
        </div>
      )}
    </>
  );
}

function choicesFor({ name, type, operators, bare, related }: FilterSubject, samples: Row): OperatorChoice[] {
  // A period cannot be spelled for a server that writes its dates in a way of its own.
  const takesPeriods = momentSpellingOf(type, own(samples, name)) !== undefined;
  return [
    ...operators
      .filter((operator) => operator !== 'within' || takesPeriods)
      .map((operator) => ({ operator })),
    ...bare.map((operator) => ({ operator })),
    ...(related?.quantifiers ?? []).map((operator) => ({ operator, where: BLANK_DRAFT })),
  ];
}
