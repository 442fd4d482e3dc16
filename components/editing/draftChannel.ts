import type { DraftPatch } from '@/lib/features/editing/edits';

const CHANNEL = 'drafts';

/** One form's place among those that have a draft open, in this page or another. */
export interface Seat {
  hostId: string;
  draftId: string;
  formId: string;
}

export function tellOtherForms(seat: Seat, patch: DraftPatch): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage({ from: seat, patch });
  channel.close();
}

/** Calls `listener` with each change that another form makes to the draft. Gives the function that stops it. */
export function hearOtherForms(seat: Seat, listener: (patch: DraftPatch) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data: { from, patch } }: MessageEvent<{ from: Seat; patch: DraftPatch }>) => {
    const isSameDraft = from.hostId === seat.hostId && from.draftId === seat.draftId;
    if (isSameDraft && from.formId !== seat.formId) listener(patch);
  };
  return () => channel.close();
}
