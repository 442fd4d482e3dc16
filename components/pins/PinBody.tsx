import type { CSSProperties, ReactElement } from 'react';
import { useSettings } from '@/components/state/Snapshot';
import { Badge } from '@/components/ui/Badge';
import { Markdown } from '@/components/ui/Markdown';
import { onDemand } from '@/components/ui/onDemand';
import type { ShownPin } from '@/lib/extension/storage/snapshot';
import { withDayIn } from '@/lib/features/settings/dates';
import { readable } from '@/lib/values/counted';
import styles from './Pins.module.css';

const Chart = onDemand(() => import('./Chart'));

export function PinBody({ pin: { title, shape }, reading }: ShownPin): ReactElement {
  const { dates } = useSettings();
  if (shape.kind === 'note') return <Markdown className={styles.note} text={shape.text} />;
  if (!reading?.last) return <p className={styles.quiet}>{reading?.problem ?? 'Reading…'}</p>;

  const { value, change } = reading.last;
  if (value.kind === 'number') {
    // More rows can only raise a count, but they can lower a sum.
    const mark = shape.kind === 'number' && shape.measure.kind === 'count' ? '+' : ' (partial)';
    return <Figure text={readable(value.digits) + (value.isPartial ? mark : '')} change={change} />;
  }
  if ((value.kind === 'list' ? value.items : value.points).length === 0) {
    return <p className={styles.quiet}>No rows</p>;
  }
  if (value.kind === 'series') {
    return (
      <Chart
        title={title}
        points={value.points.map((point) => ({ ...point, label: withDayIn(dates, point.label) }))}
        isLine={shape.kind === 'line'}
      />
    );
  }
  return (
    <ul className={styles.items}>
      {value.items.map(({ label, detail }, index) => (
        <li key={index}>
          <span title={label}>{withDayIn(dates, label)}</span>{' '}
          <span title={detail}>{withDayIn(dates, detail)}</span>
        </li>
      ))}
    </ul>
  );
}

function Figure({ text, change }: { text: string; change: string | null }): ReactElement {
  return (
    <p className={styles.figure} style={{ '--length': text.length } as CSSProperties}>
      <strong>{text}</strong>
      {change && <Badge tone="accent">{readable(change)} since last look</Badge>}
    </p>
  );
}
