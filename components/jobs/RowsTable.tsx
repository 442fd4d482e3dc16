import { ArrowRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ValueCell } from '@/components/fields/ValueCell';
import { Button } from '@/components/ui/Button';
import { describeValue, differencesIn } from '@/lib/features/transfer/import/describe';
import { importFieldsOf } from '@/lib/features/transfer/import/importFields';
import type { Collection } from '@/lib/model/types';
import type { Task } from '@/lib/session/jobs/job';
import { grouped } from '@/lib/values/counted';
import { humanise } from '@/lib/values/humanise';
import type { Json } from '@/lib/values/json';
import type { ValueType } from '@/lib/values/valueType';
import styles from './Jobs.module.css';

export const ROWS_AT_ONCE = 50;

export interface ListedRow {
  number: number;
  name: ReactNode;
  details: ReactNode;
}

interface Props {
  rows: ListedRow[];
  /** How many there are, listed or not. */
  total: number;
  headings: [name: string, details: string];
  onMore: () => void;
}

export function RowsTable({ rows, total, headings, onMore }: Props): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard
    <section className={styles.rows} aria-label="Rows" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {['Row', ...headings].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ number, name, details }) => (
            <tr key={number}>
              <th scope="row">{number}</th>
              <td>{name}</td>
              <td>{details}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {total > rows.length && (
        <Button variant="link" onClick={onMore}>
          Show more of the other {grouped(total - rows.length)}
        </Button>
      )}
    </section>
  );
}

export function Differences({
  collection,
  change,
}: {
  collection: Collection | undefined;
  change: Pick<Task, 'before' | 'after'>;
}): ReactElement {
  const targets = collection ? importFieldsOf(collection) : [];
  return (
    <dl className={styles.differences}>
      {differencesIn(change).map(({ field, before, after }) => {
        const type = targets.find(({ name }) => name === field)?.type;
        return (
          <div key={field}>
            <dt>{humanise(field)}</dt>
            <dd>
              {before !== undefined && (
                <>
                  <del>
                    <Value type={type} value={before} />
                  </del>
                  <ArrowRight size={12} role="img" aria-label="becomes" />
                </>
              )}
              <ins>
                <Value type={type} value={after} />
              </ins>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** As exact text, because a table's cell shortens a value and could hide the very part that differs. */
function Value({ type, value }: { type: ValueType | undefined; value: Json }): ReactNode {
  if (type && (value === null || value === '' || type.kind === 'secret'))
    return <ValueCell type={type} value={value} />;
  return typeof value === 'string' && type?.kind !== 'file' ? value : describeValue(value);
}
