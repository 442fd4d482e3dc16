import type { ReactElement } from 'react';
import type { Point } from '@/lib/features/pins/pin';
import { ticksFor } from '@/lib/features/pins/scale';
import { readable } from '@/lib/values/counted';
import styles from './Chart.module.css';

/** With more points than this, the names of bars are turned, and a line has only its ends named. */
const MAX_NAMED = 6;

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

interface Props {
  title: string;
  points: Point[];
  isLine: boolean;
}

/** Floats only place the marks. Each point's exact value is in its tooltip, and in the chart's name. */
export default function Chart({ title, points, isLine }: Props): ReactElement {
  const ticks = ticksFor(points.map(({ digits }) => Number(digits)));
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const yOf = (value: number | string): number =>
    100 * ((high - clamped(Number(value), low, high)) / (high - low));
  const texts = points.map(({ label, digits }) => `${label}: ${readable(digits)}`);
  const isCrowded = points.length > MAX_NAMED;
  const named = isCrowded && isLine ? points.toSpliced(1, points.length - 2) : points;

  return (
    <div className={styles.chart} role="img" aria-label={`${title}. ${texts.join('; ')}`}>
      <div className={styles.values}>
        {ticks.toReversed().map((tick) => (
          <span key={tick}>{compact.format(tick)}</span>
        ))}
      </div>
      <svg viewBox={`0 0 ${points.length} 100`} preserveAspectRatio="none" aria-hidden="true">
        {ticks.map((tick) => (
          <line key={tick} x2={points.length} y1={yOf(tick)} y2={yOf(tick)} />
        ))}
        {isLine && <polyline points={points.map(({ digits }, x) => `${x + 0.5},${yOf(digits)}`).join(' ')} />}
        {points.map(({ digits }, x) => (
          <g key={x}>
            <title>{texts[x]}</title>
            <rect x={x} width={1} height={100} />
            <path
              className={isLine ? styles.dot : styles.bar}
              d={
                isLine
                  ? `M${x + 0.5} ${yOf(digits)}v0.01`
                  : `M${x + 0.15} ${yOf(0)}V${yOf(digits)}h0.7V${yOf(0)}z`
              }
            />
          </g>
        ))}
      </svg>
      <div className={styles.labels} data-ends={isCrowded && isLine} data-turned={isCrowded && !isLine}>
        {named.map(({ label }, index) => (
          <span key={index}>{label}</span>
        ))}
      </div>
    </div>
  );
}

function clamped(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}
