import type { DraftPatch } from '@/lib/features/editing/edits';

const CHANNEL = 'drafts';

/** One of the forms that have a draft open, in this page or another. */
export interface OpenForm {
  hostId: string;
  draftId: string;
  formId: string;
}

export function tellOtherForms(openForm: OpenForm, patch: DraftPatch): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage({ from: openForm, patch });
  channel.close();
}

/** Calls `listener` with each change that another form makes to the draft. Gives the function that stops it. */
export function hearOtherForms(openForm: OpenForm, listener: (patch: DraftPatch) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data: { from, patch } }: MessageEvent<{ from: OpenForm; patch: DraftPatch }>) => {
    const isSameDraft = from.hostId === openForm.hostId && from.draftId === openForm.draftId;
    if (isSameDraft && from.formId !== openForm.formId) listener(patch);
  };
  return () => channel.close();
}
