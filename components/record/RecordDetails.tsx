import type { ReactNode } from 'react';
import { canBeLaidOut, LaidOut } from '@/components/fields/LaidOut';
import { ValueView } from '@/components/fields/ValueView';
import { useApi } from '@/components/state/Api';
import { useLayout } from '@/components/state/useLayout';
import { hiddenNames, sectionsOf } from '@/lib/features/curation/outline';
import { translationsOf } from '@/lib/model/languages';
import { isCreationStamp, isExpectedToMove } from '@/lib/model/names';
import type { Field, FormField, Resource } from '@/lib/model/types';
import type { Row } from '@/lib/operations/rows';
import type { FailedField } from '@/lib/operations/view';
import { humanise } from '@/lib/values/humanise';
import { isEmpty, own } from '@/lib/values/json';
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
  const { model } = useApi();
  const [{ outline }] = useLayout(resource.id);
  const failureOf = (name: string): FailedField | undefined =>
    failedFields.find(({ field }) => field === name);
  const isInForm = (name: string): boolean =>
    except.some(
      (field) =>
        (field.twin?.from ?? field.name) === name && (field.readable || field.type.kind === 'secret'),
    );
  // Such a field only repeats one of the translations.
  const translations = except.find(({ name }) => name === translationsOf(model, resource)?.name);
  const isTranslated = (name: string): boolean =>
    own(translations?.twin?.parts, name) !== undefined && !resource.key.includes(name);
  const isRepeated = ({ name, foreignKeyOf }: Field): boolean =>
    isInForm(name) || isTranslated(name) || (foreignKeyOf !== undefined && Boolean(own(row, foreignKeyOf)));
  function rankOf({ name, defaultColumn, type }: Field): number {
    if (name === resource.labelField) return 0;
    if (resource.key.includes(name) || isCreationStamp(name) || isExpectedToMove(name)) return 5;
    if (isEmpty(own(row, name))) return 4;
    return defaultColumn ? 1 : type.kind === 'json' ? 2 : 3;
  }
  const shown = resource.fields
    .filter(
      (field) =>
        failureOf(field.name) ||
        (Object.hasOwn(row, field.name) && !isRepeated(field) && !hiddenNames(outline).includes(field.name)),
    )
    .sort((a, b) => rankOf(a) - rankOf(b));
  const fields = sectionsOf(shown, ({ name }) => name, outline).flatMap(({ items }) => items);
  if (fields.length === 0) return null;
  return (
    <section className={styles.part}>
      {except.length > 0 && <h3>Details</h3>}
      <dl className={styles.details}>
        {fields.map(({ name, type, description }) => (
          <div key={name} data-nested={(type.kind === 'json' && canBeLaidOut(own(row, name))) || undefined}>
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
                <LaidOut type={type} value={own(row, name)} />
              )}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
