import type { ReactElement } from 'react';
import type { Tone } from '@/components/ui/Badge';
import { Badge } from '@/components/ui/Badge';
import type { PublicationState } from '@/lib/operations/publicationState';
import { humanise } from '@/lib/values/humanise';

const TONES: Record<PublicationState, Tone> = { draft: 'neutral', published: 'success', changed: 'warning' };

export function StateBadge({ state }: { state: PublicationState }): ReactElement {
  return (
    <Badge tone={TONES[state]} title={state === 'changed' ? 'Published, with a newer draft' : undefined}>
      {humanise(state)}
    </Badge>
  );
}
