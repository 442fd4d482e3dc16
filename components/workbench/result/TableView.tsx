import clsx from 'clsx';
import { type ReactElement, useEffect, useState } from 'react';
import { NativeSelect } from '@/components/ui/TextInput';
import type { ResultList, ResultTable } from '@/lib/features/workbench/result/ResultTable';
import { counted } from '@/lib/values/counted';
import shared from '../state/Query.module.css';
import styles from './Result.module.css';
import own from './TableView.module.css';
import type { OpenResult } from './useResult';
import { useRowWindow } from './useRowWindow';

const ROW_HEIGHT = 34;
const COLUMN_WIDTH = 170;

type Drawn = ReturnType<ResultTable['read']> & { from: number };

/** One of a result's lists as a table, of which only the rows in sight are drawn. */
export function TableView({
  document,
  lists,
}: {
  document: OpenResult['document'];
  lists: ResultList[];
}): ReactElement {
  const [path, setPath] = useState<string>();
  const [drawn, setDrawn] = useState<Drawn>({ from: 0, rowCount: 0, columns: [], hidden: 0, rows: [] });
  const { rowCount, columns, hidden, rows } = drawn;
  const { scroller, height, from, count, topOf } = useRowWindow(rowCount, ROW_HEIGHT, ROW_HEIGHT);
  const list = lists.find((one) => one.path === path) ?? lists[0];

  useEffect(() => {
    if (list) document?.readTable(list.line, from, count).then((read) => setDrawn({ from, ...read }));
  }, [document, list, from, count]);

  return (
    <>
      <div className={shared.tools}>
        <div className={styles.search}>
          {lists.length > 1 ? (
            <NativeSelect
              aria-label="List"
              value={list?.path}
              onChange={(event) => setPath(event.target.value)}
            >
              {lists.map((one) => (
                <option key={one.line}>{one.path}</option>
              ))}
            </NativeSelect>
          ) : (
            <code>{list?.path}</code>
          )}
          <span>
            {counted(rowCount, 'row')}
            {hidden > 0 && ` · ${counted(hidden, 'more column')} in the JSON`}
          </span>
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={scroller} className={clsx(styles.rows, own.table)} tabIndex={0}>
        <table
          aria-label="Result as a table"
          aria-rowcount={rowCount + 1}
          style={{ minWidth: columns.length * COLUMN_WIDTH }}
        >
          <thead>
            <tr>
              {columns.map((name, column) => (
                <th key={name} scope="col" title={name} data-number={rows[0]?.[column]?.kind === 'number'}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className={styles.content} style={{ height }}>
            {rows.map((cells, index) => (
              <tr
                key={drawn.from + index}
                aria-rowindex={drawn.from + index + 2}
                style={{ top: topOf(drawn.from + index) }}
              >
                {cells.map((cell, column) => (
                  <td
                    key={columns[column]}
                    title={cell?.text}
                    data-number={cell?.kind === 'number'}
                    data-quiet={cell?.kind === 'word' || cell?.kind === 'nested'}
                  >
                    {cell?.text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
