import type { ReactElement } from 'react';
import { Badge, type Tone } from '@/components/ui/Badge';
import type { Job } from '@/lib/session/jobs/job';

const TONES: Record<Job['state'], Tone> = {
  running: 'info',
  stopping: 'info',
  interrupted: 'warning',
  paused: 'warning',
  cancelled: 'neutral',
  finished: 'success',
};

export function JobBadge({ job: { state, tally } }: { job: Job }): ReactElement {
  if (state !== 'finished') return <Badge tone={TONES[state]}>{state}</Badge>;
  if (tally.failed + tally.unknown > 0) return <Badge tone="danger">done in part</Badge>;
  if (tally.differing > 0) return <Badge tone="warning">done, with differences</Badge>;
  return <Badge tone={TONES.finished}>done</Badge>;
}
