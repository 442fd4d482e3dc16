import { type ReactElement, useState } from 'react';
import { Button } from '@/components/ui/Button';
import type { Value } from '@/lib/values/json';
import { type Moment, type MomentKind, readMoment } from '@/lib/values/moment';
import { blankMoment, completed, zoneLabel } from '@/lib/values/pickMoment';
import styles from './MomentPicker.module.css';
import { MomentText } from './MomentText';
import type { InputProps } from './widget';

/** What is typed stays in the input, while the value gets the seconds and the zone that the server needs. */
export function MomentInput(props: InputProps<MomentKind>): ReactElement {
  const { type, value, initial, like, onChange } = props;
  const [edit, setEdit] = useState<{ typed: string; value: string }>();
  const blank = blankMoment(type.kind, type.scalar, like);
  const current = edit?.value === value ? edit : undefined;
  const hasOwnSpelling = typeof like === 'string' && like !== '' && !readMoment(like);
  const suppliedZone = current && !readMoment(current.typed)?.zone && blank.zone;

  function change(typed: Value | undefined): void {
    const isTaken = typeof typed !== 'string' || typed === initial || hasOwnSpelling;
    const next = isTaken ? undefined : { typed, value: completed(typed, blank) };
    setEdit(next?.value === typed ? undefined : next);
    onChange(next?.value ?? typed);
  }

  function keep(typed: string): void {
    setEdit(undefined);
    onChange(typed);
  }

  return (
    <MomentText {...props} value={current?.typed ?? value} onChange={change} spelling={blank}>
      {suppliedZone && (
        <p className={styles.supplied} role="status">
          In {zoneLabel(suppliedZone)}: {current.value}{' '}
          {/* With no value to go by, the server may be one that takes no zone. */}
          {!like && (
            <Button variant="link" onClick={() => keep(current.typed)}>
              Send as typed
            </Button>
          )}
        </p>
      )}
    </MomentText>
  );
}

/** A picked day stays a day, which a filter takes whole. The filter has a zone of its own. */
export function MomentFilter(props: InputProps<MomentKind>): ReactElement {
  const { type, like } = props;
  const day: Moment = { day: '', separator: '', clock: '', fraction: '', zone: '' };
  return (
    <MomentText
      {...props}
      spelling={type.kind === 'time' ? blankMoment(type.kind, type.scalar, like) : day}
    />
  );
}
