import type { EditorView } from '@codemirror/view';
import clsx from 'clsx';
import { type ReactElement, type RefObject, useEffect, useState } from 'react';
import { onDemand } from '@/components/ui/onDemand';
import { NativeSelect } from '@/components/ui/TextInput';
import type { ResultList, ResultTable } from '@/lib/features/workbench/result/ResultTable';
import { counted } from '@/lib/values/counted';
import shared from '../state/Query.module.css';
import type { QueryRun } from '../state/QueryRunner';
import styles from './Result.module.css';
import own from './TableView.module.css';
import type { OpenResult } from './useResult';
import { useRowWindow } from './useRowWindow';

const ROW_HEIGHT = 34;
const COLUMN_WIDTH = 170;
/** The grid holds all of its rows in the page. */
const MAX_EDITABLE_ROWS = 5000;

type Drawn = ReturnType<ResultTable['read']> & { from: number };

const NOTHING_DRAWN: Drawn = { from: 0, rowCount: 0, columns: [], hidden: 0, rows: [] };

const EditableList = onDemand(() => import('./EditableList'));

interface Props {
  run: QueryRun;
  document: OpenResult['document'];
  lists: ResultList[];
  editor: RefObject<EditorView | null>;
}

/** One of a result's lists as a table, of which only the rows in sight are drawn. */
export function TableView({ run, document, lists, editor }: Props): ReactElement {
  const [path, setPath] = useState<string>();
  const [drawn, setDrawn] = useState(NOTHING_DRAWN);
  const { rowCount, hidden } = drawn;
  const list = lists.find((one) => one.path === path) ?? lists[0];

  const plain = <PlainTable {...{ document, list, drawn }} onRead={setDrawn} />;

  return (
    <>
      <div className={shared.tools}>
        <div className={styles.search}>
          {lists.length > 1 ? (
            <NativeSelect
              aria-label="List"
              value={list?.path}
              onChange={({ target }) => {
                setPath(target.value);
                setDrawn(NOTHING_DRAWN);
              }}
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
      {document && list && run.askedAsHost && rowCount > 0 && rowCount <= MAX_EDITABLE_ROWS ? (
        <EditableList {...{ run, list, editor }} result={document} fallback={plain}>
          {plain}
        </EditableList>
      ) : (
        plain
      )}
    </>
  );
}

interface PlainProps {
  document: OpenResult['document'];
  list: ResultList | undefined;
  drawn: Drawn;
  onRead: (drawn: Drawn) => void;
}

function PlainTable({ document, list, drawn, onRead }: PlainProps): ReactElement {
  const { rowCount, columns, rows } = drawn;
  const { scroller, height, from, count, topOf } = useRowWindow(rowCount, ROW_HEIGHT, ROW_HEIGHT);

  useEffect(() => {
    if (list) document?.readTable(list.line, from, count).then((read) => onRead({ from, ...read }));
  }, [document, list, from, count, onRead]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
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
  );
}
