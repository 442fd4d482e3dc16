import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { v4 as randomUuid } from 'uuid';
import { IconButton } from '@/components/ui/Button';
import styles from '../shared/Input.module.css';
import { KeyInput } from '../shared/LineInput';
import { KeyCell, KeyView } from '../shared/TextShow';
import type { InputProps, Widget } from '../shared/widget';

export const widget: Widget<'uuid'> = {
  name: 'UUID',
  Cell: KeyCell,
  View: KeyView,
  Input: UuidInput,
  Filter: KeyInput,
  width: 110,
  isInline: true,
};

function UuidInput(props: InputProps): ReactElement {
  const { control, onChange } = props;
  return (
    <div className={styles.withButton}>
      <KeyInput {...props} />
      <IconButton
        size="small"
        icon={Dices}
        label={`Generate ${control['aria-label']}`}
        disabled={control.disabled}
        onClick={() => onChange(randomUuid())}
      />
    </div>
  );
}
