import type { ReactNode } from 'react';
import { ValueView } from '@/components/fields/ValueView';
import type { FormField, Resource } from '@/lib/model/types';
import type { Row } from '@/lib/operations/rows';
import type { FailedField } from '@/lib/operations/view';
import { humanise } from '@/lib/values/humanise';
import { own } from '@/lib/values/json';
import styles from './Record.module.css';

interface Props {
  resource: Resource;
  row: Row;
  failedFields?: FailedField[];
  /** The fields that a form already shows. */
  except?: FormField[];
}

/** A record's fields, read-only. One that the server would not give says why. */
export function RecordDetails({ resource, row, failedFields = [], except = [] }: Props): ReactNode {
  const failureOf = (name: string): FailedField | undefined =>
    failedFields.find(({ field }) => field === name);
  const isInForm = (name: string): boolean =>
    except.some(
      (field) =>
        (field.twin?.from ?? field.name) === name && (field.readable || field.type.kind === 'secret'),
    );
  const fields = resource.fields.filter(
    ({ name }) => failureOf(name) || (Object.hasOwn(row, name) && !isInForm(name)),
  );
  if (fields.length === 0) return null;
  return (
    <section className={styles.part}>
      {except.length > 0 && <h3>Details</h3>}
      <dl className={styles.details}>
        {fields.map(({ name, type, description }) => (
          <div key={name}>
            <dt title={description}>{humanise(name)}</dt>
            <dd>
              {failureOf(name) ? (
                <>
                  <span className={styles.failed}>
                    Could not be read{failureOf(name)?.isPartial && ' whole'}: {failureOf(name)?.message}
                  </span>
                  {failureOf(name)?.isPartial && <ValueView type={type} value={failureOf(name)?.part} />}
                </>
              ) : (
                <ValueView type={type} value={own(row, name)} />
              )}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
