import type { CSSProperties, ReactElement } from 'react';
import { useApi } from '@/components/state/Api';
import { Button } from '@/components/ui/Button';
import type { Figures, Group, Question } from '@/lib/features/figures/figures';
import { filterFor } from '@/lib/features/figures/fromAggregates';
import { shown, withEnumLabel } from '@/lib/features/figures/labels';
import { nameOfMonth } from '@/lib/features/figures/months';
import { findField } from '@/lib/model/lookup';
import type { Collection } from '@/lib/model/types';
import type { Filter } from '@/lib/operations/view';
import { average, compare, sum } from '@/lib/values/arithmetic';
import { counted, grouped, readable } from '@/lib/values/counted';
import { humanise } from '@/lib/values/humanise';
import styles from './Summary.module.css';

const MAX_SHOWN = 200;

interface Props {
  collection: Collection;
  question: Question;
  figures: Figures;
  onFilter: (filter: Filter) => void;
}

/** The latest months come first, and of other groups the largest. */
export function GroupTable({ collection, question: { by, sumOf }, figures, onFilter }: Props): ReactElement {
  const { types } = useApi().model;
  const { groups } = figures;
  const sizeOf = ({ sum, count }: Group): string | number => (sumOf ? (sum ?? 0) : count);
  const ordered = groups.toSorted((a, b) =>
    by?.byMonth ? Number(b.value) - Number(a.value) : compare(sizeOf(b), sizeOf(a)),
  );
  const largest = groups.reduce((most, group) => Math.max(most, Number(sizeOf(group))), 0);
  const all: Group = {
    value: null,
    count: groups.reduce((total, { count }) => total + count, 0),
    filled: groups.reduce((total, { filled }) => total + filled, 0),
    sum: sum(groups.map((group) => group.sum)),
  };

  function nameOf({ value }: Group): ReactElement | string {
    if (!by || by.byMonth) return typeof value === 'number' ? nameOfMonth(value) : 'No date';
    return (
      <Button variant="link" title="Show these rows" onClick={() => onFilter(filterFor(by.field, value))}>
        {shown(withEnumLabel(value, findField(collection, by.field)?.type, types)) || 'Empty text'}
      </Button>
    );
  }

  function cellsOf({ count, filled, sum }: Group): ReactElement[] {
    const mark = figures.partial ? ' (partial)' : '';
    const amounts =
      sum === null ? ['', ''] : [sum, average(sum, filled)].map((digits) => readable(digits) + mark);
    const counts = (sumOf ? [count, filled] : [count]).map((one) => grouped(one) + (mark && '+'));
    return [...counts, ...(sumOf ? amounts : [])].map((text, index) => <td key={index}>{text}</td>);
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus
    <div className={styles.groups} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {[
              by ? humanise(by.field) : 'Group',
              'Rows',
              ...(sumOf ? ['With a value', 'Sum', 'Average'] : []),
            ].map((heading, index) => (
              <th key={index} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(by ? ordered.slice(0, MAX_SHOWN) : []).map((group, index) => (
            <tr key={index}>
              <th
                scope="row"
                style={{ '--share': Math.max(0, Number(sizeOf(group)) / largest) || 0 } as CSSProperties}
              >
                {nameOf(group)}
              </th>
              {cellsOf(group)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">
              {groups.length > MAX_SHOWN
                ? `All ${counted(groups.length, 'group')}, ${MAX_SHOWN} of them shown`
                : 'All'}
            </th>
            {cellsOf(all)}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
