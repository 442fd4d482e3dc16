import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useRef } from 'react';
import type { LogEntry } from '../state/QueryRunner';
import styles from './EventLog.module.css';

const ROW_HEIGHT = 26;
const EXCERPT_LENGTH = 300;

interface Props {
  log: LogEntry[];
  /** The event that is shown in full. */
  shownId: number | undefined;
  onShow: (entry: LogEntry) => void;
}

/** A subscription's events and the gaps between them, newest first. */
export function EventLog({ log, shownId, onShow }: Props): ReactElement {
  const scroller = useRef<HTMLElement>(null);
  const rows = useVirtualizer({
    count: log.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
  });
  return (
    <section ref={scroller} className={styles.log} aria-label="Events">
      <ol style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const entry = log.at(-index - 1);
          return (
            entry && (
              <li key={entry.id} style={{ top: start }} data-kind={entry.kind}>
                <time>{new Date(entry.at).toTimeString().slice(0, 8)}</time>
                {entry.kind === 'event' ? (
                  <button type="button" aria-current={entry.id === shownId} onClick={() => onShow(entry)}>
                    {entry.text.slice(0, EXCERPT_LENGTH)}
                  </button>
                ) : (
                  <span title={entry.text}>{entry.text}</span>
                )}
              </li>
            )
          );
        })}
      </ol>
    </section>
  );
}
