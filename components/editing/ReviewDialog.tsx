import type { ReactElement } from 'react';
import { useApi } from '@/components/state/Api';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { remedyFor } from '@/lib/features/editing/mendWrite';
import type { Review } from '@/lib/session/writes/review';
import { ReviewFindings } from './ReviewFindings';

export const REMEDY_LABELS = {
  'put back': 'Put back',
  'delete twins': 'Delete the twin',
  'take back': 'Take it back',
} as const;

interface Props {
  review: Review;
  answer: (isToBeMended: boolean) => void;
}

/** What the server holds after a write, where that is not what was meant. */
export function ReviewDialog({ review, answer }: Props): ReactElement {
  const remedy = remedyFor(useApi().model, review);
  const actions = (
    <>
      <Button onClick={() => answer(false)}>{remedy ? 'Leave it' : 'Close'}</Button>
      {remedy && (
        <Button variant="primary" onClick={() => answer(true)}>
          {REMEDY_LABELS[remedy]}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={titleOf(review)} wide actions={actions} onClose={() => answer(false)}>
      <ReviewFindings review={review} />
      {remedy === 'take back' && <p>Taking it back deletes what was made. Your form stays as it is.</p>}
      {review.lesson && !review.lesson.deleteIgnoresVariant && (
        <p>
          This API erases what an update leaves out. From now on, Graphdeck sends the current values along.
        </p>
      )}
    </Dialog>
  );
}

function titleOf({ notSaved, alsoChanged, twins }: Review): string {
  if (twins.length > 0) return 'The record may have been created twice';
  if (Object.keys(alsoChanged).length > 0) return 'The server changed more than you did';
  return Object.keys(notSaved).length > 0 ? 'Not everything was saved' : 'The server did something else';
}
