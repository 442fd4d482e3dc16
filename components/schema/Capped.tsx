import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { grouped } from '@/lib/values/counted';
import styles from './Schema.module.css';

const FIRST_SHOWN = 60;

interface Props<T> {
  title: string;
  items: readonly T[];
  className?: string;
  children: (item: T) => ReactNode;
}

/** A titled list that may have thousands of items, and shows the rest when asked. An empty one is left out. */
export function Capped<T>({ title, items, className, children }: Props<T>): ReactNode {
  const [isWhole, setIsWhole] = useState(false);
  if (items.length === 0) return null;
  return (
    <Part title={title} count={items.length}>
      <ul className={className}>
        {(isWhole ? items : items.slice(0, FIRST_SHOWN)).map((item, index) => (
          <li key={index}>{children(item)}</li>
        ))}
      </ul>
      {items.length > FIRST_SHOWN && (
        <Button size="small" onClick={() => setIsWhole(!isWhole)}>
          {isWhole ? 'Show fewer' : `Show all ${grouped(items.length)}`}
        </Button>
      )}
    </Part>
  );
}

export function Part(props: { title: string; count?: number; children: ReactNode }): ReactElement {
  const { title, count, children } = props;
  return (
    <section className={styles.part} aria-label={title}>
      <h3>
        {title} {count !== undefined && <span>{grouped(count)}</span>}
      </h3>
      {children}
    </section>
  );
}
