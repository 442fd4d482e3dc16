import type { ReactElement } from 'react';
import type { Tone } from '@/components/ui/Badge';
import { grouped } from '@/lib/values/counted';
import styles from './Jobs.module.css';

export interface CountItem<Name> {
  name: Name;
  words: string;
  count: number;
  tone: Tone;
  /** There is nothing to list for it. */
  isPlain?: boolean;
}

interface Props<Name> {
  counts: CountItem<Name>[];
  shown: Name | undefined;
  onShow: (name: Name) => void;
}

/** Counts of rows, each of which shows its rows when pressed. */
export function Counts<Name extends string>({ counts, shown, onShow }: Props<Name>): ReactElement {
  return (
    <div className={styles.counts}>
      {counts.map(({ name, words, count, tone, isPlain }) => (
        <button
          key={name}
          type="button"
          data-tone={count === 0 ? 'neutral' : tone}
          aria-pressed={name === shown}
          disabled={count === 0 || isPlain}
          onClick={() => onShow(name)}
        >
          <strong>{grouped(count)}</strong> {words}
        </button>
      ))}
    </div>
  );
}
