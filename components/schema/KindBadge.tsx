import type { ReactElement } from 'react';
import { Badge, type Tone } from '@/components/ui/Badge';
import type { TypeKind } from '@/lib/model/schema/members';

const TONES: Record<TypeKind, Tone> = {
  root: 'accent',
  object: 'neutral',
  interface: 'info',
  union: 'info',
  input: 'success',
  enum: 'warning',
  scalar: 'neutral',
};

export function KindBadge({ kind }: { kind: TypeKind }): ReactElement {
  return <Badge tone={TONES[kind]}>{kind}</Badge>;
}
