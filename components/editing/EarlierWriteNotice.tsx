import type { ReactNode } from 'react';
import { useApi } from '@/components/state/Api';
import { Notice } from '@/components/ui/Notice';
import { optionsUrl, routes } from '@/lib/features/navigation/routes';
import type { DraftForm } from './useDraft';

interface Props {
  isUnderWay: boolean;
  isUnknown: boolean;
  draft: DraftForm;
}

/** Says that a draft is on its way, or that it may have arrived already. */
export function EarlierWriteNotice({ isUnderWay, isUnknown, draft }: Props): ReactNode {
  const { id: hostId } = useApi().host;
  if (isUnderWay) return <Notice>This is being saved. Waiting for the server’s answer…</Notice>;
  // It has no source once it is saved or discarded.
  if (!isUnknown || !draft.source) return null;
  return (
    <Notice tone="warning">
      <p>
        This draft was sent, and the answer was lost. Look at the data before you send it again.{' '}
        <a href={optionsUrl(routes.changes(hostId))}>Open Changes</a>
      </p>
    </Notice>
  );
}
