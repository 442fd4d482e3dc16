import { ArrowRight } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { NativeSelect, TextInput } from '@/components/ui/TextInput';
import type { CollectionPair } from '@/lib/features/transfer/copy/pairCollections';
import { copyableFields } from '@/lib/features/transfer/copy/pairFields';
import type { FieldChoice } from '@/lib/features/transfer/copy/request';
import { importFieldsOf } from '@/lib/features/transfer/import/importFields';
import { humanise } from '@/lib/values/humanise';
import { own } from '@/lib/values/json';
import styles from './Transfer.module.css';

/** No field has a space in its name. */
const REPLACED = 'replaced with';

interface Props {
  pair: CollectionPair;
  choices: Record<string, FieldChoice>;
  onChange: (choices: Record<string, FieldChoice>) => void;
}

/** Where each field goes, or that it is left out or replaced. */
export function FieldChoices({ pair, choices, onChange }: Props): ReactElement {
  const id = useId();
  const fields = copyableFields(pair.from.collection);
  const copied = fields.filter(({ name }) => pair.fields.some((field) => field.name === name));
  const choose = (name: string, choice: FieldChoice): void => onChange({ ...choices, [name]: choice });
  const choiceOf = (value: string): FieldChoice =>
    value === REPLACED ? { replaceWith: '' } : value ? { to: value } : { leaveOut: true };
  const options = importFieldsOf(pair.to.collection).filter(({ field }) => !field?.foreignKeyOf);

  return (
    <details className={styles.mapping}>
      <summary>
        {copied.length} of {fields.length} fields are copied
      </summary>
      <div>
        {fields.map(({ name }) => {
          const choice = own(choices, name) ?? {
            to: pair.fields.find((field) => field.name === name)?.target.name ?? '',
          };
          return (
            <div key={name}>
              <label htmlFor={`${id}-${name}`}>{humanise(name)}</label>
              <ArrowRight size={12} aria-hidden />
              <NativeSelect
                id={`${id}-${name}`}
                value={'to' in choice ? choice.to : 'replaceWith' in choice ? REPLACED : ''}
                onChange={({ target }) => choose(name, choiceOf(target.value))}
              >
                <option value="">Left out</option>
                <option value={REPLACED}>Replaced with…</option>
                {options.map((option) => (
                  <option key={option.name} value={option.name}>
                    {humanise(option.name)}
                  </option>
                ))}
              </NativeSelect>
              {'replaceWith' in choice && (
                <TextInput
                  className={styles.replacement}
                  aria-label={`In place of ${humanise(name)}`}
                  placeholder="Text, with {key} for the record’s key"
                  defaultValue={choice.replaceWith}
                  onBlur={({ target }) =>
                    target.value !== choice.replaceWith && choose(name, { replaceWith: target.value })
                  }
                />
              )}
            </div>
          );
        })}
      </div>
    </details>
  );
}
