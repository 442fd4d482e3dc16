import { Pin } from 'lucide-react';
import type { ReactElement } from 'react';
import { useApi } from '@/components/state/Api';
import { IconButton } from '@/components/ui/Button';
import { parametersOf, type ViewState } from '@/lib/features/table/viewState';
import type { Collection } from '@/lib/model/types';
import { usePinDialog } from './usePinDialog';

export function PinViewButton({
  collection,
  view,
}: {
  collection: Collection;
  view: ViewState;
}): ReactElement {
  const { host } = useApi();
  const pin = usePinDialog();
  const parameters = parametersOf({ ...view, record: undefined });
  const source = { kind: 'view', collectionId: collection.id, parameters } as const;
  return (
    <IconButton
      variant="default"
      icon={Pin}
      label="Pin this view"
      onClick={() => pin({ hostId: host.id, title: collection.name, source })}
    />
  );
}
