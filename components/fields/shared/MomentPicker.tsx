import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import DatePicker, { type ReactDatePickerCustomHeaderProps } from 'react-datepicker';
import { Button, IconButton } from '@/components/ui/Button';
import { KINDS } from '@/lib/values/kinds';
import type { Moment, MomentKind } from '@/lib/values/moment';
import { withDay, withNow, withTime } from '@/lib/values/pickMoment';
import styles from './MomentPicker.module.css';

interface Props {
  kind: MomentKind;
  moment: Moment | undefined;
  /** The spelling to start from when there is no moment. */
  blank: Moment;
  onPick: (moment: Moment, isDone: boolean) => void;
}

/** The calendar and the clock are separate pickers, so that no day's daylight saving can move a time. */
export default function MomentPicker({ kind, moment, blank, onPick }: Props): ReactElement {
  const { hasDay, hasClock } = KINDS[kind];
  const root = useRef<HTMLDivElement>(null);
  const current = moment ?? blank;
  useEffect(
    () => root.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true }),
    [],
  );

  function pickDay(date: Date | null): void {
    if (date) onPick(withDay(current, dayOf(date)), !hasClock);
  }

  function pickTime(date: Date | null): void {
    const dated = !hasDay || moment?.day ? current : withDay(current, dayOf(new Date()));
    if (date) onPick(withTime(dated, timeOf(date)), true);
  }

  return (
    <div ref={root} className={styles.parts}>
      {hasDay && (
        <DatePicker
          inline
          fixedHeight
          calendarStartDay={1}
          selected={moment?.day ? localNoonOf(moment.day) : null}
          onChange={pickDay}
          renderCustomHeader={renderHeader}
        />
      )}
      <div className={styles.side}>
        {hasClock && (
          <DatePicker
            inline
            showTimeSelect
            showTimeSelectOnly
            showTimeCaption={false}
            timeFormat="HH:mm"
            openToDate={localTimeOf('00:00')}
            selected={moment?.clock ? localTimeOf(moment.clock) : null}
            onChange={pickTime}
          />
        )}
        <Button size="small" onClick={() => onPick(withNow(current, kind, new Date()), true)}>
          {hasClock ? 'Now' : 'Today'}
        </Button>
      </div>
    </div>
  );
}

function renderHeader(header: ReactDatePickerCustomHeaderProps): ReactElement {
  return (
    <div className={styles.header}>
      <IconButton size="small" icon={ChevronsLeft} label="Previous year" onClick={header.decreaseYear} />
      <IconButton size="small" icon={ChevronLeft} label="Previous month" onClick={header.decreaseMonth} />
      <span aria-live="polite">
        {header.monthDate.toLocaleDateString('en-GB', { month: 'short', year: 'numeric' })}
      </span>
      <IconButton size="small" icon={ChevronRight} label="Next month" onClick={header.increaseMonth} />
      <IconButton size="small" icon={ChevronsRight} label="Next year" onClick={header.increaseYear} />
    </div>
  );
}

/** The library thinks in local `Date`s. These four carry written figures in and out of it unchanged. */
function localNoonOf(day: string): Date {
  return new Date(`${day}T12:00:00`);
}

function localTimeOf(clock: string): Date {
  return new Date(`2001-01-15T${clock.slice(0, 5)}:00`);
}

function dayOf(date: Date): string {
  return `${padded(date.getFullYear(), 4)}-${padded(date.getMonth() + 1)}-${padded(date.getDate())}`;
}

function timeOf(date: Date): string {
  return `${padded(date.getHours())}:${padded(date.getMinutes())}`;
}

function padded(number: number, length = 2): string {
  return String(number).padStart(length, '0');
}
