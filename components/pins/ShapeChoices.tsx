import type { ReactElement } from 'react';
import { Choice } from '@/components/ui/Choice';
import { Labelled } from '@/components/ui/Labelled';
import { TextArea } from '@/components/ui/TextInput';
import type { Grouping } from '@/lib/features/figures/figures';
import type { Measure, PinField, Shape } from '@/lib/features/pins/pin';
import { groupingsOf, measuresOf, rowFieldsOf } from '@/lib/features/pins/shapes';

interface Props {
  shape: Shape;
  fields: PinField[];
  onChange: (shape: Shape) => void;
}

/** What there is to choose for one kind of pin. */
export function ShapeChoices({ shape, fields, onChange }: Props): ReactElement {
  const nameOf = (field: string | null): string =>
    fields.find(({ name }) => name === field)?.label ?? field ?? 'Nothing';
  const nameOfGrouping = ({ field, byMonth }: Grouping): string =>
    `${nameOf(field)}${byMonth ? ', by month' : ''}`;
  const nameOfMeasure = (measure: Measure): string =>
    measure.kind === 'count'
      ? 'Number of rows'
      : `${measure.kind === 'sum' ? 'Sum of ' : ''}${nameOf(measure.field)}`;

  if (shape.kind === 'note') {
    return (
      <Labelled label="Note" hint="Markdown. The title links to what you pinned.">
        {(control) => (
          <TextArea
            {...control}
            rows={5}
            value={shape.text}
            onChange={({ target }) => onChange({ ...shape, text: target.value })}
          />
        )}
      </Labelled>
    );
  }
  if (shape.kind === 'list') {
    const names = rowFieldsOf(fields);
    return (
      <>
        <Choice
          label="Each row shows"
          options={names}
          labelOf={nameOf}
          value={shape.label}
          onChange={(label) => onChange({ ...shape, label })}
        />
        <Choice
          label="Beside it"
          options={[null, ...names]}
          labelOf={nameOf}
          value={shape.detail}
          onChange={(detail) => onChange({ ...shape, detail })}
        />
      </>
    );
  }
  return (
    <>
      <Choice
        label="Value"
        options={measuresOf(fields, shape.kind)}
        labelOf={nameOfMeasure}
        value={shape.measure}
        onChange={(measure) => onChange({ ...shape, measure })}
      />
      {shape.kind !== 'number' && (
        <Choice
          label="Group by"
          options={groupingsOf(fields)}
          labelOf={nameOfGrouping}
          value={shape.grouping}
          onChange={(grouping) => onChange({ ...shape, grouping })}
        />
      )}
    </>
  );
}
