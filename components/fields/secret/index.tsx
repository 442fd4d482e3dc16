import { Eye, EyeOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { IconButton } from '@/components/ui/Button';
import inputStyles from '../shared/Input.module.css';
import { LineInput } from '../shared/LineInput';
import styles from '../shared/Show.module.css';
import { KeyView } from '../shared/TextShow';
import type { InputProps, ValueProps, Widget } from '../shared/widget';

export const widget: Widget<'secret'> = {
  name: 'Secret',
  Cell: Mask,
  View: SecretView,
  Input: SecretInput,
  Filter: SecretInput,
  width: 110,
};

/** Always as long, so it gives away nothing. */
function Mask(): ReactElement {
  return (
    <span className={styles.muted} role="img" aria-label="Hidden value">
      ••••••••
    </span>
  );
}

function SecretView(props: ValueProps): ReactElement {
  // The value rather than a flag, so that the next record's secret is hidden again.
  const [shown, setShown] = useState<ValueProps['value']>();
  const isShown = shown === props.value;
  return (
    <div className={styles.row}>
      {isShown ? <KeyView {...props} /> : <Mask />}
      <Reveal
        name="the value"
        isShown={isShown}
        onToggle={() => setShown(isShown ? undefined : props.value)}
      />
    </div>
  );
}

function SecretInput(props: InputProps): ReactElement {
  const { initial, onChange } = props;
  const [isShown, setIsShown] = useState(false);

  /** Someone who starts a new password and thinks better of it does not mean to set an empty one. */
  function change(edited: InputProps['value']): void {
    onChange(edited === '' && !initial ? initial : edited);
  }

  return (
    <div className={inputStyles.withButton}>
      <LineInput {...props} onChange={change} isMasked={!isShown} />
      <Reveal name={props.control['aria-label']} isShown={isShown} onToggle={() => setIsShown(!isShown)} />
    </div>
  );
}

function Reveal({
  name,
  isShown,
  onToggle,
}: {
  name: string;
  isShown: boolean;
  onToggle: () => void;
}): ReactElement {
  return (
    <IconButton
      size="small"
      icon={isShown ? EyeOff : Eye}
      label={`${isShown ? 'Hide' : 'Show'} ${name}`}
      onClick={onToggle}
    />
  );
}
