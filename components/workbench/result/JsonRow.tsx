import type { ReactElement, ReactNode } from 'react';
import type { ResultLine } from '@/lib/features/workbench/result/ResultDocument';
import { kindOf } from '@/lib/features/workbench/result/ResultTable';
import { counted } from '@/lib/values/counted';
import styles from './JsonRow.module.css';

interface Props {
  id: string;
  row: ResultLine;
  search: string;
  isSelected: boolean;
  onSelect: () => void;
  onFold: (isFolded: boolean) => void;
}

export function JsonRow({ id, row, search, isSelected, onSelect, onFold }: Props): ReactElement {
  const { depth, key, value, hasComma, fold } = row;
  const isList = value === '[';
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the tree keeps the focus, and handles the keys
    <div
      id={id}
      role="treeitem"
      className={styles.line}
      aria-level={depth + 1}
      aria-selected={isSelected}
      aria-expanded={fold && !fold.isFolded}
      onPointerDown={onSelect}
    >
      {'  '.repeat(depth)}
      {fold && <i aria-hidden onPointerUp={() => onFold(!fold.isFolded)} />}
      {key && <span data-kind="key">{marked(key, search)}</span>}
      {key && ': '}
      <span data-kind={kindOf(value)}>{marked(value, search)}</span>
      {fold?.isFolded && (
        <>
          <small>{counted(fold.size, isList ? 'item' : 'field')}</small>
          {isList ? ']' : '}'}
        </>
      )}
      {hasComma && ','}
    </div>
  );
}

function marked(text: string, search: string): ReactNode {
  const start = search ? text.toLowerCase().indexOf(search.toLowerCase()) : -1;
  if (start === -1) return text;
  const end = start + search.length;
  return (
    <>
      {text.slice(0, start)}
      <mark>{text.slice(start, end)}</mark>
      {text.slice(end)}
    </>
  );
}
