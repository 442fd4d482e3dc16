import clsx from 'clsx';
import type { ReactElement } from 'react';
import { useSettings } from '@/components/state/Snapshot';
import { dayIn } from '@/lib/features/settings/dates';
import { excerpt } from '@/lib/values/excerpt';
import { impossibilityOf, readMoment } from '@/lib/values/moment';
import { textOf } from '@/lib/values/textOf';
import { MomentFilter, MomentInput } from './MomentInput';
import styles from './Show.module.css';
import { FiguresView } from './TextShow';
import type { ValueProps } from './widget';

/** What dates, times and timestamps share. */
export const momentWidget = {
  Cell: MomentCell,
  View: FiguresView,
  Input: MomentInput,
  Filter: MomentFilter,
  isInline: true,
} as const;

/** The day and the clock as they were written, in no other time zone. */
function MomentCell({ type, value }: ValueProps): ReactElement {
  const { dates } = useSettings();
  const text = excerpt(textOf(value, type));
  const moment = readMoment(text);
  if (dates === 'as sent' || !moment || impossibilityOf(moment))
    return <span className={styles.line}>{text}</span>;

  const { day, clock, zone } = moment;
  const detail = [day && clock, zone.trim().replace(/^z/i, 'UTC')].filter(Boolean).join(' ');
  return (
    <span className={clsx(styles.line, styles.figures)} title={text}>
      {day ? dayIn(dates, day) : clock}
      {detail && <span className={styles.muted}> {detail}</span>}
    </span>
  );
}
