import { type ReactElement, useMemo } from 'react';
import { OperationText } from '@/components/editing/OperationText';
import { useAsk } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import { useApi } from '@/components/state/Api';
import { useNow } from '@/components/state/useNow';
import { RangeSummary } from '@/components/table/RangeSummary';
import type { Grid } from '@/components/table/useGrid';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Spinner } from '@/components/ui/Spinner';
import { call } from '@/lib/extension/messaging/call';
import { isAmount } from '@/lib/features/figures/isAmount';
import type { Row } from '@/lib/operations/rows';
import { sum } from '@/lib/values/arithmetic';
import { grouped } from '@/lib/values/counted';
import { describeAge } from '@/lib/values/describeAge';
import { humanise } from '@/lib/values/humanise';
import { digitsOf, own } from '@/lib/values/json';
import styles from './Data.module.css';

interface Props {
  grid: Grid;
  selected: Row[];
}

export function TableFooter({ grid, selected }: Props): ReactElement {
  const { rows } = grid;
  const { host } = useApi();
  const ask = useAsk();
  const toasts = useToasts();
  const now = useNow();
  const { slots, count, activity } = rows.state;
  const [first] = slots;
  const oldest = Math.min(
    ...slots.filter((slot) => slot.rows && !slot.isStale).map(({ receivedAt }) => receivedAt),
  );
  const total = first?.total ?? null;

  const refresh = (): Promise<void> => call('cache.clear', { hostId: host.id }).catch(toasts.fail);
  useShortcut('refresh', refresh);

  function showOperation(): void {
    ask<void>((close) => (
      <Dialog title="The query for the first page" wide onClose={close}>
        {first && <OperationText operation={first.operation} />}
      </Dialog>
    ));
  }

  return (
    <footer className={styles.footer}>
      {selected.length > 0 && <SelectionSummary {...{ grid, selected }} />}
      <RangeSummary grid={grid} />
      {first && (
        <span>
          {rows.local && `${grouped(rows.count)} shown, `}
          {grouped(count)} {total !== null && `of ${grouped(digitsOf(total))} `}loaded
        </span>
      )}
      {activity === 'loading' ? (
        <>
          <Spinner label="Loading" />
          <Button variant="link" onClick={() => rows.window.stop()}>
            Stop
          </Button>
        </>
      ) : (
        <>
          {Number.isFinite(oldest) && (
            <span>
              {first?.fromCache ? 'from cache, read' : 'read'} {describeAge(oldest, now)}
            </span>
          )}
          <Button variant="link" onClick={activity === 'stopped' ? () => rows.window.resume() : refresh}>
            {activity === 'stopped' ? 'Resume' : 'Refresh'}
          </Button>
        </>
      )}
      <Button variant="link" className={styles.last} disabled={!first} onClick={showOperation}>
        Show operation
      </Button>
    </footer>
  );
}

function SelectionSummary({ grid: { context, columns }, selected }: Props): ReactElement {
  const { collection } = context;
  const sums = useMemo(
    () =>
      columns
        .filter((column) => isAmount(collection, column))
        .map(({ name }) => ({ name, total: sum(selected.map((row) => own(row, name))) }))
        .filter(({ total }) => total !== null),
    [collection, columns, selected],
  );
  return (
    <output>
      <strong>{grouped(selected.length)} selected</strong>
      {sums.map(({ name, total }) => (
        <span key={name}>
          {humanise(name)} sum <strong>{total}</strong>
        </span>
      ))}
    </output>
  );
}
