import type { ReactElement } from 'react';
import type { Progress } from '@/lib/features/transfer/readAll';
import { grouped } from '@/lib/values/counted';
import styles from './Jobs.module.css';

export function ProgressBar({
  label,
  progress,
}: {
  label: string;
  progress: Progress | undefined;
}): ReactElement {
  const { done = 0, total = null } = progress ?? {};
  return (
    <div className={styles.progress}>
      <span>{label}</span>
      <span>{progress && `${grouped(done)}${total === null ? '' : ` of ${grouped(total)}`}`}</span>
      <progress aria-label={label} max={total || 1} value={total === null ? undefined : done} />
    </div>
  );
}
