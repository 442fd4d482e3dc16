import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Labelled } from '@/components/ui/Labelled';
import { Markdown } from '@/components/ui/Markdown';
import { isRequired, type Problem } from '@/lib/values/check';
import { blankOf, isUnchanged, NOT_SHOWN, placeholderOf, valueOfTyped } from '@/lib/values/formValues';
import { humanise } from '@/lib/values/humanise';
import type { Value } from '@/lib/values/json';
import { withKind } from '@/lib/values/kindFor';
import { noticeOf } from '@/lib/values/noticeOf';
import { isTextKind } from '@/lib/values/parseText';
import { errorOf } from '@/lib/values/placeProblems';
import { isUnparsed } from '@/lib/values/unparsed';
import type { InputField, ScalarKind } from '@/lib/values/valueType';
import { AnyInput } from './AnyInput';
import styles from './Field.module.css';
import { FieldMarks } from './FieldMarks';
import { FieldMenu } from './FieldMenu';
import { widgetOf } from './registry';
import { useFields } from './shared/FieldsProvider';
import { useForm } from './shared/formContext';
import { useShownType } from './useShownType';

/** The longest label that fits half a panel beside its marks. */
const SHORT_LABEL = 10;

interface Props {
  field: InputField;
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
  initial: Value | undefined;
  /** The record may hold a value for it, which the server does not show. */
  isUnread?: boolean;
  like: Value | undefined;
  problems: Problem[];
  place: string;
  disabled: boolean | undefined;
}

/** One input with its label, marks, menu, error and description. */
export function Field({ field, disabled, isUnread, ...input }: Props): ReactElement {
  const { value, onChange, initial, like, problems, place } = input;
  const { types } = useFields();
  const { marksChanges, kinds, onKindChange } = useForm();
  const type = useShownType(field.type, value, initial, kinds[place]);
  const isShort = widgetOf(type.kind).isShort && !('keyOf' in type);
  const label = field.label ?? humanise(field.name);
  const width = label.length > SHORT_LABEL ? styles.medium : styles.short;
  const error = errorOf(value, field.type, problems, types);
  const isRefusedByWidget = isUnparsed(value) && isTextKind(field.type.kind) && value.$unparsed !== '';
  const isChanged = marksChanges && !isUnchanged(value, initial, type);

  function switchTo(kind: ScalarKind): void {
    onKindChange?.(place, kind);
    if (isUnparsed(value)) onChange(valueOfTyped(value.$unparsed, withKind(type, kind), like));
  }

  const aside = (
    <FieldMarks
      label={label}
      isRequired={isRequired(field)}
      isChanged={isChanged}
      disabled={disabled}
      onRevert={() => onChange(initial)}
    >
      <FieldMenu
        field={field}
        kind={type.kind}
        value={value}
        disabled={disabled}
        onChange={onChange}
        onKindChange={onKindChange && switchTo}
      />
    </FieldMarks>
  );

  return (
    <Labelled
      className={clsx(styles.field, isShort && width, value === null && styles.isNull)}
      label={label}
      aside={aside}
      hint={hintOf(field, noticeOf(value, type))}
      error={isRefusedByWidget ? `${error} For other text, switch to Text in this field’s options.` : error}
    >
      {(control) => (
        <AnyInput
          {...input}
          type={type}
          blank={initial === undefined ? undefined : blankOf(type)}
          placeholder={isUnread && value === undefined ? NOT_SHOWN : placeholderOf(value, field)}
          control={{ ...control, 'aria-label': label, 'aria-required': isRequired(field), disabled }}
        />
      )}
    </Labelled>
  );
}

function hintOf({ description, deprecation }: InputField, notice: string | undefined): ReactNode {
  if (!notice && !deprecation && !description) return null;
  return (
    <>
      {notice && (
        <p className={styles.notice} role="status">
          {notice}
        </p>
      )}
      {deprecation && <p className={styles.notice}>Deprecated: {deprecation}</p>}
      {description && <Markdown text={description} />}
    </>
  );
}
