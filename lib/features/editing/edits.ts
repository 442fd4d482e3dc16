import type { Address } from '@/lib/operations/address';
import { isSameFieldValue } from '@/lib/operations/form';
import type { Row } from '@/lib/operations/rows';
import { keyText } from '@/lib/operations/rows';
import type { Variables } from '@/lib/values/json';
import { only, own } from '@/lib/values/json';
import type { InputField, NamedTypes } from '@/lib/values/valueType';
import { withoutSecrets } from '@/lib/values/withoutSecrets';
import type { Draft } from './draft';
import { withSecretsBack, withSecretsHeld } from './draftSecrets';

/** What the user has done to a form, apart from the values that it opened with. */
export type Edits = Omit<Draft, 'at'>;

export const NO_EDITS: Edits = { fields: [], values: {}, opened: {} };

/** What the form shows. */
export function editedValues(initial: Row, { fields, values }: Edits): Variables {
  return { ...only(initial, (name) => !fields.includes(name)), ...values };
}

/** The fields in which two sets of values differ. Left out differs from null. */
export function differingFields(a: Variables, b: Variables): string[] {
  const names = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...names].filter((name) => !isSameFieldValue(own(a, name), own(b, name)));
}

/** The fields of which two sets of edits say different things. */
export function touchedFields(before: Edits, after: Edits): string[] {
  const entered = [...before.fields, ...after.fields].filter(
    (name) => before.fields.includes(name) !== after.fields.includes(name),
  );
  return [...new Set([...entered, ...differingFields(before.values, after.values)])];
}

/** The edits that make the form show `values`. A field remembers what it held when it was first touched. */
export function editsFor(values: Variables, initial: Row, earlier: Edits): Edits {
  const fields = differingFields(values, initial);
  const isEdited = (name: string): boolean => fields.includes(name);
  return {
    fields,
    values: only(values, isEdited),
    opened: only({ ...initial, ...earlier.opened }, isEdited),
  };
}

/** The edits that remain once `saved` has been written: whatever was typed while it was on its way. */
export function editsAfter(saved: Variables, now: Edits): Edits {
  const fields = differingFields(now.values, saved).filter((name) => now.fields.includes(name));
  const isEdited = (name: string): boolean => fields.includes(name);
  // Files are never read back, so what was saved is JSON wherever it is compared.
  const opened = only({ ...now.opened, ...(saved as Row) }, isEdited);
  return { fields, values: only(now.values, isEdited), opened };
}

/** The part of `edits` that concerns the `touched` fields, as it may be stored. */
export function draftOf(edits: Edits, touched: string[], form: InputField[], types: NamedTypes): Draft {
  const storable = (values: Variables): Variables =>
    withoutSecrets(
      form,
      only(values, (name) => touched.includes(name)),
      types,
    );
  const values = storable(edits.values);
  const isSecret = (name: string): boolean =>
    Object.hasOwn(edits.values, name) && !Object.hasOwn(values, name);
  const fields = edits.fields.filter((name) => touched.includes(name) && !isSecret(name));
  const opened = storable(edits.opened);
  return {
    fields,
    values: withSecretsHeld(values, opened),
    opened: withSecretsHeld(opened, opened) as Row,
    at: Date.now(),
  };
}

/** The edits in a stored draft, for a form that opens with `initial`. */
export function editsIn({ fields, values, opened }: Draft, initial: Row): Edits {
  return {
    fields,
    values: withSecretsBack(values, opened, initial),
    opened: withSecretsBack(opened, opened, initial) as Row,
  };
}

/** Says all that a draft is to say of the `touched` fields. */
export interface DraftPatch {
  touched: string[];
  edit: Draft;
}

/** The draft of a record's form. */
export function draftIdOf({ collection, key }: Address): string {
  return `update/${collection}/${keyText(key)}`;
}

/** Fields that the patch does not touch stay, as another form may be editing them. */
export function patchedDraft(draft: Edits, { touched, edit }: DraftPatch): Draft | undefined {
  const isKept = (name: string): boolean => !touched.includes(name);
  const fields = [...draft.fields.filter(isKept), ...edit.fields];
  if (fields.length === 0) return undefined;
  return {
    fields,
    values: { ...only(draft.values, isKept), ...edit.values },
    opened: { ...only(draft.opened, isKept), ...edit.opened },
    at: edit.at,
  };
}
