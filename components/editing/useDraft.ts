import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useId, useRef, useState } from 'react';
import { useApi } from '@/components/state/Api';
import { isWorthRetrying, RETRY_DELAY_MS } from '@/components/state/queryClient';
import { call } from '@/lib/extension/messaging/call';
import type { Draft } from '@/lib/features/editing/draft';
import type { DraftAddress } from '@/lib/features/editing/draftAddress';
import { storedDraftId } from '@/lib/features/editing/draftAddress';
import {
  type DraftPatch,
  draftOf,
  type Edits,
  editedValues,
  editsAfter,
  editsFor,
  editsIn,
  NO_EDITS,
  patchedDraft,
  touchedFields,
} from '@/lib/features/editing/edits';
import { isSaved, type WriteResult, wasIgnored } from '@/lib/features/editing/writer';
import type { Row } from '@/lib/operations/rows';
import type { Variables } from '@/lib/values/json';
import { only } from '@/lib/values/json';
import type { InputField } from '@/lib/values/valueType';
import { hearOtherForms, tellOtherForms } from './draftChannel';

export interface DraftForm {
  values: Variables;
  edits: Edits;
  setValues(values: Variables): void;
  discard(): void;
  /** Runs a write, and then drops the edits that the server took: all that there are now, unless `saved` has fewer. */
  saving(write: () => Promise<WriteResult>, saved?: Variables): Promise<WriteResult>;
  /** Where edits came from that were not typed into this form, until they are saved or discarded. */
  source: { restoredFrom: number } | 'another form' | undefined;
  /** Why the draft could not be stored, if it could not. */
  error: unknown;
}

/** The draft to open a form with. Each form reads it afresh, as another may have added to it. */
export function useStoredDraft(address: DraftAddress): UseQueryResult<Draft | null> {
  const { id: hostId } = useApi().host;
  return useQuery({
    queryKey: ['draft', hostId, address, useId()],
    queryFn: () => call('drafts.read', { hostId, ...address }),
    gcTime: 0,
  });
}

/**
 * A form's values, stored at every change. All forms that have one draft open show the same edits, so none can
 * overwrite what it has not shown. If `initial` is read again, the fields not edited follow it. `stored` may
 * come after the form has opened.
 */
export function useDraft(
  address: DraftAddress,
  stored: Draft | null | undefined,
  fields: InputField[],
  initial: Row,
): DraftForm {
  const { host, model } = useApi();
  const [openForm] = useState(() => ({
    hostId: host.id,
    draftId: storedDraftId(address),
    formId: crypto.randomUUID(),
  }));
  const [edits, setEdits] = useState(() => (stored ? editsIn(stored, initial) : NO_EDITS));
  const [source, setSource] = useState<DraftForm['source']>(stored ? { restoredFrom: stored.at } : undefined);
  const [error, setError] = useState<unknown>();
  // A save finishes long after the render that started it.
  const latest = useRef(edits);
  const unstored = useRef(new Set<string>());

  function show(next: Edits, from?: DraftForm['source']): void {
    latest.current = next;
    setEdits(next);
    setSource((earlier) => (next.fields.length === 0 ? undefined : (from ?? earlier)));
  }

  function follow({ touched, edit }: DraftPatch): void {
    const patch = { touched, edit: { ...edit, ...editsIn(edit, initial) } };
    show(patchedDraft(latest.current, patch) ?? NO_EDITS, 'another form');
  }

  const hear = useEffectEvent(follow);
  useEffect(() => hearOtherForms(openForm, (patch) => hear(patch)), [openForm]);

  const restore = useEffectEvent((draft: Draft) => show(editsIn(draft, initial), { restoredFrom: draft.at }));
  useEffect(() => {
    if (stored && latest.current === NO_EDITS) restore(stored);
  }, [stored]);

  function patchOf(touched: string[]): DraftPatch {
    return { touched, edit: draftOf(latest.current, touched, fields, model.types) };
  }

  async function store(failures = 0): Promise<void> {
    const touched = [...unstored.current];
    unstored.current.clear();
    try {
      await call('drafts.patch', { hostId: host.id, ...address, ...patchOf(touched) });
      if (unstored.current.size === 0) setError(undefined);
    } catch (failure) {
      for (const name of touched) unstored.current.add(name);
      if (isWorthRetrying(failures, failure)) setTimeout(() => store(failures + 1), RETRY_DELAY_MS);
      else setError(failure);
    }
  }

  function change(next: Edits, touched = touchedFields(latest.current, next)): void {
    show(next);
    tellOtherForms(openForm, patchOf(touched));
    for (const name of touched) unstored.current.add(name);
    store();
  }

  async function saving(
    write: () => Promise<WriteResult>,
    saved = latest.current.values,
  ): Promise<WriteResult> {
    // The form may close meanwhile, and what is then typed into another must not be dropped as saved.
    const stopListening = hearOtherForms(openForm, follow);
    const result = await write().finally(stopListening);
    if (isSaved(result))
      change(
        editsAfter(
          only(saved, (name) => !wasIgnored(result, name)),
          latest.current,
        ),
      );
    // The worker drops a draft once the server accepts it, and that write may have been taken back.
    else if (result.status === 'failed') change(latest.current, latest.current.fields);
    return result;
  }

  return {
    values: editedValues(initial, edits),
    edits,
    setValues: (values) => change(editsFor(values, initial, latest.current)),
    discard: () => change(NO_EDITS),
    saving,
    source,
    error,
  };
}
