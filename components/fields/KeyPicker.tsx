import { Keyboard, Search } from 'lucide-react';
import type { ComponentType, ReactElement } from 'react';
import { useState } from 'react';
import { IconButton } from '@/components/ui/Button';
import { asScalar } from '@/lib/model/places';
import type { Value } from '@/lib/values/json';
import { own } from '@/lib/values/json';
import { isReference } from '@/lib/values/reference';
import { isUnparsed } from '@/lib/values/unparsed';
import type { KeyField } from '@/lib/values/valueType';
import styles from './KeyPicker.module.css';
import { RelationInput } from './relation/RelationInput';
import type { InputProps } from './shared/widget';

interface Props extends InputProps {
  keyOf: KeyField;
  /** The input of the key's own kind. */
  Typed: ComponentType<InputProps>;
}

/** A record's bare key, picked by its label. It can be typed too, as not every list may be read. */
export function KeyPicker({ keyOf: { collection, field }, Typed, ...props }: Props): ReactElement {
  const { type, value, initial, onChange, control } = props;
  const [isTyped, setIsTyped] = useState(isUnparsed(value) && value.$unparsed !== '');
  const referenceOf = (key: Value | undefined): Value | undefined =>
    key === undefined || key === null || isUnparsed(key) ? undefined : { key: { [field]: key }, label: null };

  function pick(picked: Value | undefined): void {
    const key = isReference(picked) ? own(picked.key, field) : picked;
    onChange(key !== undefined && 'scalar' in type ? asScalar(key, type.scalar) : key);
  }

  return (
    <div className={styles.key}>
      {isTyped ? (
        <Typed {...props} />
      ) : (
        <RelationInput
          {...props}
          type={{ kind: 'relation', collection, nullable: type.nullable }}
          value={referenceOf(value)}
          initial={referenceOf(initial)}
          onChange={pick}
        />
      )}
      <IconButton
        icon={isTyped ? Search : Keyboard}
        label={`${isTyped ? 'Pick' : 'Type'} ${control['aria-label']}`}
        disabled={control.disabled}
        onClick={() => setIsTyped(!isTyped)}
      />
    </div>
  );
}
