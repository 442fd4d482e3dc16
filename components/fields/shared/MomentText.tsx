import { CalendarDays, Clock } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { IconButton } from '@/components/ui/Button';
import { onDemand } from '@/components/ui/onDemand';
import { Popover } from '@/components/ui/Popover';
import { TextInput } from '@/components/ui/TextInput';
import { KINDS } from '@/lib/values/kinds';
import { impossibilityOf, type Moment, type MomentKind, readMoment, writeMoment } from '@/lib/values/moment';
import { isBareNumber } from '@/lib/values/wireForm';
import inputStyles from './Input.module.css';
import styles from './MomentPicker.module.css';
import { useTypedText } from './useTypedText';
import type { InputProps } from './widget';

const MomentPicker = onDemand(() => import('./MomentPicker'));

interface Props extends InputProps<MomentKind> {
  /** How a value that is picked from nothing is written. */
  spelling: Moment;
  children?: ReactNode;
}

/** The text is the value. The picker only rewrites the piece of it that was picked. */
export function MomentText({ spelling, children, ...props }: Props): ReactElement {
  const { type, like, control, placeholder } = props;
  const [text, setText] = useTypedText(props);
  const [isOpen, setIsOpen] = useState(false);
  const typed = readMoment(text.trim());
  const moment = typed && !impossibilityOf(typed) ? typed : undefined;
  const label = `Pick ${control['aria-label']}`;
  // A count since 1970 does not say its unit, so it can only be typed.
  const hasPicker = !isBareNumber(type, like);

  function pick(picked: Moment, isDone: boolean): void {
    setText(writeMoment(picked));
    if (isDone) setIsOpen(false);
  }

  return (
    <div className={inputStyles.withButton}>
      <TextInput
        {...control}
        className={inputStyles.figures}
        value={text}
        placeholder={placeholder}
        onChange={(event) => setText(event.target.value)}
      />
      {hasPicker && (
        <Popover
          open={isOpen}
          onOpenChange={setIsOpen}
          label={label}
          align="end"
          className={styles.popover}
          trigger={
            <IconButton
              size="small"
              icon={KINDS[type.kind].hasDay ? CalendarDays : Clock}
              label={label}
              disabled={control.disabled}
            />
          }
        >
          <div className={styles.picker} data-kind={type.kind}>
            <MomentPicker kind={type.kind} moment={moment} blank={spelling} onPick={pick} />
          </div>
        </Popover>
      )}
      {children}
    </div>
  );
}
