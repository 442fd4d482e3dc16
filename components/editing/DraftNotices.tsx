import type { ReactElement } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { Notice } from '@/components/ui/Notice';
import { describeAge } from '@/lib/values/describeAge';
import type { DraftForm } from './useDraft';

/** Says where edits came from that were not typed here, and warns if they are not being kept. */
export function DraftNotices({ draft: { source, error } }: { draft: DraftForm }): ReactElement {
  return (
    <>
      {source === 'another form' ? (
        <Notice>This draft is open elsewhere too. What is typed there shows here.</Notice>
      ) : (
        source && <Notice>Your draft from {describeAge(source.restoredFrom)} is restored.</Notice>
      )}
      {error !== undefined && (
        <FailureNotice error={error}>
          <p>Your draft is not being kept. Stay on this page until you have saved.</p>
        </FailureNotice>
      )}
    </>
  );
}
