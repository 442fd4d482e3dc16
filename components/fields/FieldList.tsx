import { type ReactElement, useState } from 'react';
import type { Problem } from '@/lib/values/check';
import type { Variables } from '@/lib/values/json';
import type { InputField, ScalarKind } from '@/lib/values/valueType';
import { FieldGrid } from './FieldGrid';
import { ItemInput } from './ItemInput';
import { type Form, FormContext, type Kinds } from './shared/formContext';

interface Props {
  fields: InputField[];
  /** By the name of the field that each stands above. */
  headings?: Record<string, string>;
  /** A missing key is a field left out. */
  values: Variables;
  onChange: (values: Variables) => void;
  /** What the values are compared with. Without it nothing is marked as changed. */
  initial?: Variables;
  /** `initial` is a stored record, which may hold values that it does not show. */
  editsRecord?: boolean;
  /** Another record's values, which show how the server spells a field that is empty in this one. */
  samples?: Variables;
  problems?: Problem[];
  /** Without these two, the user's widget switches last as long as the form. */
  kinds?: Kinds;
  onKindChange?: (name: string, kind: ScalarKind) => void;
  disabled?: boolean;
}

/** The body of a form. Give it a new `key` for another record. */
export function FieldList(props: Props): ReactElement {
  const {
    initial,
    editsRecord = false,
    samples,
    problems = [],
    kinds,
    onKindChange,
    disabled,
    ...grid
  } = props;
  const [ownKinds, setOwnKinds] = useState<Kinds>({});
  const form: Form = {
    Fields: FieldGrid,
    Item: ItemInput,
    marksChanges: initial !== undefined,
    editsRecord,
    kinds: kinds ?? ownKinds,
    onKindChange: onKindChange ?? ((name, kind) => setOwnKinds({ ...ownKinds, [name]: kind })),
  };
  return (
    <FormContext value={form}>
      <FieldGrid
        {...grid}
        initial={initial}
        like={samples}
        problems={problems}
        place=""
        disabled={disabled}
      />
    </FormContext>
  );
}
