import type { KeyboardEvent, ReactElement } from 'react';
import { Badge } from '@/components/ui/Badge';
import { isSlow, type ListedOperation, type OperationSummary } from '@/lib/features/watch/operation';
import { counted } from '@/lib/values/counted';
import { describeSize } from '@/lib/values/describeSize';
import styles from './Watch.module.css';

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' });
const KIND_TONES = { query: 'neutral', mutation: 'accent', subscription: 'info' } as const;

interface Props {
  operations: ListedOperation[];
  chosenId: string | undefined;
  onChoose: (id: string) => void;
}

export function OperationList({ operations, chosenId, onChoose }: Props): ReactElement {
  const stop = operations.find(({ id }) => id === chosenId) ?? operations[0];

  function onKeyDown({ key, currentTarget }: KeyboardEvent<HTMLElement>, index: number): boolean {
    const next = operations[index + (key === 'ArrowDown' ? 1 : -1)];
    if (!next || (key !== 'ArrowDown' && key !== 'ArrowUp')) return false;
    onChoose(next.id);
    currentTarget.closest('tbody')?.querySelectorAll('button')[operations.indexOf(next)]?.focus();
    return true;
  }

  return (
    <table className={styles.list} aria-label="Operations">
      <thead>
        <tr>
          <th scope="col">Operation</th>
          <th scope="col">Kind</th>
          <th scope="col">Result</th>
          <th scope="col">Time</th>
          <th scope="col">Size</th>
          <th scope="col">Sent</th>
        </tr>
      </thead>
      <tbody>
        {operations.map((operation, index) => (
          <tr key={operation.id} aria-current={operation.id === chosenId || undefined}>
            <th scope="row">
              <button
                type="button"
                tabIndex={operation === stop ? 0 : -1}
                onClick={() => onChoose(operation.id)}
                onKeyDown={(event) => onKeyDown(event, index) && event.preventDefault()}
              >
                {operation.name}
              </button>
              {operation.times > 1 && (
                <small title={`Sent ${operation.times} times with these variables`}>×{operation.times}</small>
              )}
            </th>
            <td>
              <KindBadge operation={operation} />
            </td>
            <td>
              <Outcome operation={operation} />
            </td>
            <td data-tone={isSlow(operation) ? 'warning' : undefined}>{describeTime(operation)}</td>
            <td>{operation.state !== 'waiting' && describeSize(operation.bytes)}</td>
            <td>{CLOCK.format(operation.startedAt)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function KindBadge({ operation: { kind } }: { operation: OperationSummary }): ReactElement {
  return <Badge tone={KIND_TONES[kind ?? 'query']}>{kind ?? 'persisted'}</Badge>;
}

export function Outcome({
  operation: { state, status, errorCount },
}: {
  operation: OperationSummary;
}): ReactElement {
  if (status !== null && status >= 300) return <Badge tone="danger">{status}</Badge>;
  if (errorCount > 0) return <Badge tone="danger">{counted(errorCount, 'error')}</Badge>;
  if (state === 'done') return <Badge tone="success">{status ?? 'done'}</Badge>;
  return <Badge tone={state === 'cut off' ? 'warning' : 'info'}>{state}</Badge>;
}

export function describeTime({ durationMs, kind }: OperationSummary): string {
  if (durationMs === null || kind === 'subscription') return '';
  return durationMs < 1000 ? `${Math.round(durationMs)} ms` : `${(durationMs / 1000).toFixed(1)} s`;
}
