import { ChevronsDownUp, ChevronsUpDown, Copy, Route } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useId, useState } from 'react';
import { useToasts } from '@/components/feedback/Toasts';
import { IconButton } from '@/components/ui/Button';
import type { ResultLine } from '@/lib/features/workbench/result/ResultDocument';
import shared from '../state/Query.module.css';
import { JsonRow } from './JsonRow';
import styles from './Result.module.css';
import { ResultSearch } from './ResultSearch';
import type { OpenResult } from './useResult';
import { useRowWindow } from './useRowWindow';

const ROW_HEIGHT = 20;

interface Props {
  opened: OpenResult;
  search: string;
  onSearch: (search: string) => void;
}

/** Formatted JSON, of which only the rows in sight are drawn. */
export function JsonView({ opened: { preview = [], document }, search, onSearch }: Props): ReactElement {
  const id = useId();
  const toasts = useToasts();
  const [drawn, setDrawn] = useState<{ from: number; rows: ResultLine[]; rowCount: number }>();
  const [selected, setSelected] = useState(0);
  const [layout, setLayout] = useState(0);
  const {
    rows,
    rowCount,
    from: first,
  } = (document && drawn) ?? { from: 0, rows: preview, rowCount: preview.length };
  const { scroller, height, from, count, pageSize, topOf, reveal } = useRowWindow(rowCount, ROW_HEIGHT);
  const current = rows[selected - first];

  // biome-ignore lint/correctness/useExhaustiveDependencies: folding changes the rows under the same numbers
  useEffect(() => {
    document?.read(from, count).then((read) => setDrawn({ from, ...read }));
  }, [document, from, count, layout]);

  // A match may lie beyond the rows that were known before it was unfolded.
  const [wanted, setWanted] = useState<number>();
  useEffect(() => {
    if (wanted === undefined || wanted >= rowCount) return;
    reveal(wanted);
    setWanted(undefined);
  });

  function select(row: number): void {
    setSelected(row);
    setWanted(row);
  }

  const redraw = (): void => setLayout((count) => count + 1);
  const fold = (row: ResultLine | undefined, isFolded: boolean): unknown =>
    row?.fold && document?.setFolded(row.line, isFolded).then(redraw);

  async function foldItems(isFolded: boolean): Promise<void> {
    await document?.setItemsFolded(isFolded);
    redraw();
    select(0);
  }

  async function copy(what: 'value' | 'path'): Promise<void> {
    if (!document) return;
    const line = await document.lineOf(selected);
    const text = await (what === 'path' ? document.pathAt(line) : document.valueAt(line));
    await navigator.clipboard.writeText(text).then(() => toasts.done(`Copied the ${what}`), toasts.fail);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = (by: number) => () => select(Math.max(0, Math.min(rowCount - 1, selected + by)));
    const hasModifier = event.ctrlKey || event.metaKey;
    const actions: Record<string, () => unknown> = hasModifier
      ? { ...(getSelection()?.isCollapsed !== false && { c: () => copy('value') }) }
      : {
          ArrowUp: move(-1),
          ArrowDown: move(1),
          PageUp: move(-pageSize),
          PageDown: move(pageSize),
          Home: move(-rowCount),
          End: move(rowCount),
          ArrowLeft: () => fold(current, true),
          ArrowRight: () => fold(current, false),
          Enter: () => fold(current, !current?.fold?.isFolded),
          p: () => copy('path'),
        };
    if (!actions[event.key]) return;
    event.preventDefault();
    actions[event.key]?.();
  }

  return (
    <>
      <div className={shared.tools}>
        <ResultSearch
          document={document}
          text={search}
          onChange={onSearch}
          onMatch={(row) => {
            redraw();
            select(row);
          }}
        />
        <IconButton icon={ChevronsDownUp} label="Fold the items of lists" onClick={() => foldItems(true)} />
        <IconButton icon={ChevronsUpDown} label="Unfold everything" onClick={() => foldItems(false)} />
        <IconButton icon={Copy} label="Copy the selected value" onClick={() => copy('value')} />
        <IconButton icon={Route} label="Copy the selected path" onClick={() => copy('path')} />
      </div>
      <div
        ref={scroller}
        className={styles.rows}
        role="tree"
        tabIndex={0}
        aria-label="Result as JSON"
        aria-busy={!document}
        aria-activedescendant={current && `${id}-${current.line}`}
        onKeyDown={onKeyDown}
      >
        <div className={styles.content} style={{ height }}>
          <div style={{ top: topOf(first) }}>
            {rows.map((row, index) => (
              <JsonRow
                key={row.line}
                id={`${id}-${row.line}`}
                {...{ row, search }}
                isSelected={row === current}
                onSelect={() => setSelected(first + index)}
                onFold={(isFolded) => fold(row, isFolded)}
              />
            ))}
          </div>
        </div>
      </div>
    </>
  );
}
