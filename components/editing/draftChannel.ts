import { pageChannel } from '@/lib/extension/messaging/pageChannel';
import type { DraftPatch } from '@/lib/features/editing/edits';

/** One of the forms that have a draft open, in this page or another. */
export interface OpenForm {
  hostId: string;
  draftId: string;
  formId: string;
}

const channel = pageChannel<{ from: OpenForm; patch: DraftPatch }>('drafts', { echoes: true });

export function tellOtherForms(openForm: OpenForm, patch: DraftPatch): void {
  channel.tell({ from: openForm, patch });
}

/** Calls `listener` with each change that another form makes to the draft. Gives the function that stops it. */
export function hearOtherForms(openForm: OpenForm, listener: (patch: DraftPatch) => void): () => void {
  return channel.hear(({ from, patch }) => {
    const isSameDraft = from.hostId === openForm.hostId && from.draftId === openForm.draftId;
    if (isSameDraft && from.formId !== openForm.formId) listener(patch);
  });
}
