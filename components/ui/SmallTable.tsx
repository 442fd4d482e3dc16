import type { ReactElement, ReactNode } from 'react';
import styles from './SmallTable.module.css';

interface Props {
  /** An empty one stands above buttons. */
  headings: string[];
  children: ReactNode;
}

/** A few rows inside a panel. */
export function SmallTable({ headings, children }: Props): ReactElement {
  return (
    <table className={styles.table} data-list={headings.filter(Boolean).length === 1 || undefined}>
      <thead>
        <tr>
          {headings.map((heading, index) =>
            heading ? (
              <th key={index} scope="col">
                {heading}
              </th>
            ) : (
              <td key={index} className={styles.buttons} />
            ),
          )}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
