import { type ReactElement, useState } from 'react';
import { Dropdown } from '@/components/ui/Dropdown';
import { startOf } from '@/lib/values/formValues';
import { humanise } from '@/lib/values/humanise';
import type { Variables } from '@/lib/values/json';
import { memberOf } from '@/lib/values/json';
import { type FieldGridProps, useForm } from '../shared/formContext';

/** An object that takes exactly one of its fields: choose which, then fill it in. */
export function OneOfInput({ label, ...grid }: FieldGridProps & { label: string }): ReactElement {
  const { fields, values, onChange, disabled } = grid;
  const { Fields } = useForm();
  // What was typed under another choice comes back with that choice.
  const [setAside, setSetAside] = useState<Variables>({});
  const given = fields.filter(({ name }) => memberOf(values, name) !== undefined);

  function choose(name: string): void {
    const typed = { ...setAside, ...values };
    const field = fields.find((each) => each.name === name);
    setSetAside(typed);
    if (field) onChange({ [name]: memberOf(typed, name) ?? startOf(field.type) });
  }

  /** Emptying the input must not take the choice away with it. */
  function edit(edited: Variables): void {
    const [only] = given;
    onChange(only && Object.keys(edited).length === 0 ? { [only.name]: startOf(only.type) } : edited);
  }

  return (
    <>
      <Dropdown
        aria-label={`Field of ${label}`}
        options={fields.map(({ name }) => ({ value: name, label: humanise(name) }))}
        value={given[0]?.name ?? null}
        disabled={disabled}
        onChange={choose}
      />
      {Object.keys(values).length > 0 && (
        <Fields
          {...grid}
          fields={given.map((field) => ({ ...field, type: { ...field.type, nullable: false } }))}
          onChange={edit}
        />
      )}
    </>
  );
}
