import { Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { MenuItem } from '@/components/ui/Menu';
import { pinnableQueriesIn } from '@/lib/features/pins/savedQueries';
import type { SavedOperation } from '@/lib/features/workbench/library';
import { usePinDialog } from './usePinDialog';

/** A menu item for each query in a saved document. */
export function PinQueryItems({ hostId, saved }: { hostId: string; saved: SavedOperation }): ReactNode {
  const pin = usePinDialog();
  return pinnableQueriesIn([saved]).map(({ name, source }, index) => (
    <MenuItem key={index} icon={Pin} onSelect={() => pin({ hostId, title: name, source })}>
      {source.operationName ? `Pin ${source.operationName}…` : 'Pin to the new tab…'}
    </MenuItem>
  ));
}
