import type { ReactElement } from 'react';
import { Fragment } from 'react';
import { Button } from '@/components/ui/Button';
import { CodeBlock } from '@/components/ui/CodeBlock';
import { Notice } from '@/components/ui/Notice';
import { stringifyExact } from '@/lib/values/exactJson';
import { withFilesNamed } from '@/lib/values/files';
import { withMember } from '@/lib/values/formValues';
import type { Value } from '@/lib/values/json';
import { isObject, memberOf, own } from '@/lib/values/json';
import { problemsUnder } from '@/lib/values/placeProblems';
import { MASK } from '@/lib/values/secrets/redact';
import { isSecretName } from '@/lib/values/secrets/secretNames';
import { Field } from './Field';
import styles from './Field.module.css';
import type { FieldGridProps } from './shared/formContext';
import { useForm } from './shared/formContext';

/** The fields of a form, or of an input object inside one. */
export function FieldGrid(props: FieldGridProps): ReactElement {
  const { fields, headings, values, onChange, initial, like, problems, place, disabled } = props;
  const { editsRecord = false } = useForm();
  // A draft can outlive a field, and it cannot be saved until the value is removed.
  const strays = Object.keys(values).filter((name) => !fields.some((field) => field.name === name));
  return (
    <div className={styles.grid}>
      {fields
        .filter(({ isPlumbing }) => !isPlumbing)
        .map((field) => (
          <Fragment key={field.name}>
            {own(headings, field.name) && <h3 className={styles.heading}>{own(headings, field.name)}</h3>}
            <Field
              field={field}
              value={memberOf(values, field.name)}
              onChange={(value) => onChange(withMember(values, field.name, value))}
              initial={memberOf(initial, field.name)}
              isUnread={editsRecord && isObject(initial) && memberOf(initial, field.name) === undefined}
              like={memberOf(initial, field.name) ?? memberOf(like, field.name)}
              problems={problemsUnder(problems, field.name)}
              place={place ? `${place}.${field.name}` : field.name}
              disabled={disabled}
            />
          </Fragment>
        ))}
      {strays.map((name) => (
        <Notice key={name} tone="warning" className={styles.field}>
          <p>
            There is no field named <code>{name}</code> for this value. Remove it to save the rest.
          </p>
          <CodeBlock label="Value" text={isSecretName(name) ? MASK : wholeTextOf(values[name] ?? null)} />
          <div>
            <Button
              size="small"
              disabled={disabled}
              onClick={() => onChange(withMember(values, name, undefined))}
            >
              Remove {name}
            </Button>
          </div>
        </Notice>
      ))}
    </div>
  );
}

function wholeTextOf(value: Value): string {
  return typeof value === 'string' ? value : stringifyExact(withFilesNamed(value), 2);
}
