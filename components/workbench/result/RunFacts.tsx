import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/Badge';
import { Spinner } from '@/components/ui/Spinner';
import { counted, grouped } from '@/lib/values/counted';
import { describeSize } from '@/lib/values/describeSize';
import { failureOf } from '@/lib/values/failure';
import type { QueryRun } from '../state/QueryRunner';
import styles from './Result.module.css';

/** How a run is going, or went. */
export function RunFacts({
  run: { phase, type, answer, error, eventCount, log },
}: {
  run: QueryRun;
}): ReactElement {
  const status = answer?.status ?? (error && type !== 'subscription' ? failureOf(error).status : undefined);
  const kept = log.filter(({ kind }) => kind === 'event').length;
  const facts = [
    answer && `${grouped(Math.round(answer.durationMs))} ms`,
    answer && describeSize(answer.bytes),
    answer?.parts && counted(answer.parts, 'part'),
    type === 'subscription' && counted(eventCount, 'event'),
    kept < eventCount && `last ${grouped(kept)} kept`,
  ];
  return (
    <div className={styles.facts}>
      {phase === 'running' && <Spinner label="Running…" />}
      <span role="status">
        {phase === 'listening' && <Badge tone="success">Live</Badge>}
        {phase === 'reconnecting' && <Badge tone="warning">Reconnecting</Badge>}
        {phase === 'over' && type && !status && !error && (
          <Badge>{type === 'subscription' ? 'Ended' : 'Cancelled'}</Badge>
        )}
        {phase === 'over' && answer?.hasNext && <Badge tone="warning">Incomplete</Badge>}
        {status && !answer?.hasNext && <Badge tone={status < 300 ? 'success' : 'danger'}>{status}</Badge>}
      </span>
      <span>{facts.filter(Boolean).join(' · ')}</span>
    </div>
  );
}
