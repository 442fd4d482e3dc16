import type { Change } from '@/lib/session/journal/change';
import { CHANGES } from '@/lib/session/journal/changesTable';
import { counted } from '@/lib/values/counted';
import type { BackedUpTableSpec } from '../spec';

export const BACKED_UP_CHANGES: BackedUpTableSpec<Change> = {
  ...CHANGES,
  usage: 'changes',
  isShared: false,
  describeAdded: (count) => `Adds ${counted(count, 'entry', 'entries')} to Changes`,
  // The journal leaves secrets out before it stores a change.
  scrub: (change) => change,
};
