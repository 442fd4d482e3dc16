import { Check, X } from 'lucide-react';
import type { FocusEvent, KeyboardEvent, ReactElement } from 'react';
import { DraftNotices } from '@/components/editing/DraftNotices';
import { useDraft, useStoredDraft } from '@/components/editing/useDraft';
import { useDraftAddress } from '@/components/editing/useDraftAddress';
import { useWrite } from '@/components/editing/useWrite';
import { WriteProblems } from '@/components/editing/WriteProblems';
import { useToasts } from '@/components/feedback/Toasts';
import { InlineInput } from '@/components/fields/InlineInput';
import { useApi } from '@/components/state/Api';
import { IconButton } from '@/components/ui/Button';
import { draftIdOf } from '@/lib/features/editing/edits';
import { updateRecord } from '@/lib/features/editing/updateRecord';
import { failed, isSaved, isWrittenAsMeant, wasIgnored } from '@/lib/features/editing/writer';
import type { FormField } from '@/lib/model/types';
import type { Address } from '@/lib/operations/address';
import { isSameFieldValue } from '@/lib/operations/form';
import type { Row } from '@/lib/operations/rows';
import { checkValue } from '@/lib/values/check';
import { humanise } from '@/lib/values/humanise';
import { own, type Value, type Variables } from '@/lib/values/json';
import { kindFor, withKind } from '@/lib/values/kindFor';
import styles from './Table.module.css';

export interface EditedCell {
  address: Address;
  /** As it was when the editing began, wherever the table has moved it since. */
  row: Row;
  field: FormField;
  /**
   * What the draft held before anything was typed here, which cancelling goes back to. It is kept outside the editor,
   * which is made anew when the rows are read again.
   */
  untyped: { current: Variables | undefined };
}

interface Props extends EditedCell {
  like: Value | undefined;
  onClose: () => void;
}

/**
 * Edits one value in place, as a part of its record's draft. Clicking elsewhere neither saves an edit nor
 * drops it.
 */
export function CellEditor({ address, row, field, untyped, like, onClose }: Props): ReactElement {
  const { name } = field;
  const { model } = useApi();
  const toasts = useToasts();
  const writing = useWrite();
  const opened = own(row, name) ?? null;
  const draftAddress = useDraftAddress(draftIdOf(address), address.variant);
  const draft = useDraft(draftAddress, useStoredDraft(draftAddress).data, [field], { [name]: opened });
  const value = own(draft.values, name) ?? null;
  const isChanged = !isSameFieldValue(value, opened);

  function edit(typed: Value): void {
    untyped.current ??= { [name]: value };
    draft.setValues({ ...draft.values, [name]: typed });
  }

  function cancel(): void {
    if (untyped.current) draft.setValues({ ...draft.values, ...untyped.current });
    onClose();
  }

  async function save(): Promise<void> {
    if (!isChanged) return onClose();
    const [problem] = checkValue(value, field.type, model.types);
    const changes = { [name]: value };
    const update = {
      address,
      opened: { ...row, ...draft.edits.opened },
      changes,
    };
    const result = await writing.run(async (writer) =>
      problem ? failed(problem.message) : draft.saving(() => updateRecord(writer, update), changes),
    );
    if (isWrittenAsMeant(result)) toasts.done('Saved');
    if (result && isSaved(result) && !wasIgnored(result, name)) onClose();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isButton = event.target instanceof HTMLButtonElement;
    if (event.defaultPrevented || !(event.key === 'Escape' || (event.key === 'Enter' && !isButton))) return;
    event.preventDefault();
    if (event.key === 'Enter') save();
    else cancel();
  }

  function onBlur({ currentTarget, relatedTarget }: FocusEvent): void {
    if (!isChanged && relatedTarget?.contains(currentTarget)) onClose();
  }

  return (
    <fieldset
      className={styles.editor}
      aria-label={`Edit ${humanise(field.name)}`}
      onKeyDown={onKeyDown}
      onBlur={onBlur}
    >
      <InlineInput
        autoFocus
        type={withKind(field.type, kindFor(field.type, opened))}
        label={humanise(field.name)}
        like={like}
        value={value}
        onChange={edit}
      />
      <IconButton icon={Check} label="Save the cell" aria-busy={writing.isPending} onClick={save} />
      <IconButton icon={X} label="Cancel" onClick={writing.isPending ? writing.cancel : cancel} />
      {isChanged && <DraftNotices draft={draft} />}
      <WriteProblems writing={writing} />
    </fieldset>
  );
}
