import type { ReactElement } from 'react';
import { useState } from 'react';
import { useCorrect } from '@/components/corrections/useCorrection';
import { useApi } from '@/components/state/Api';
import { useLayout } from '@/components/state/useLayout';
import { Choice } from '@/components/ui/Choice';
import { completed } from '@/lib/features/curation/outline';
import { recordFormFields } from '@/lib/features/editing/recordForm';
import type { Collection } from '@/lib/model/types';
import { humanise } from '@/lib/values/humanise';
import { ArrangeDialog } from './ArrangeDialog';
import { OutlineEditor } from './OutlineEditor';

export default function ArrangeFields({
  resource,
  onClose,
}: {
  resource: Collection;
  onClose: () => void;
}): ReactElement {
  const { model } = useApi();
  const [layout, arrange] = useLayout(resource.id);
  const correct = useCorrect();
  const [label, setLabel] = useState(resource.labelField);
  const [outline, setOutline] = useState(() => {
    const inputs = (['update', 'create'] as const).flatMap((mode) => recordFormFields(model, resource, mode));
    const others = [...resource.fields.filter(({ foreignKeyOf }) => !foreignKeyOf), ...resource.relations];
    const names = [...inputs.filter(({ isPlumbing }) => !isPlumbing), ...others].map(({ name }) => name);
    return completed(layout.outline ?? [], [...new Set(names)]);
  });
  const labels = [...new Set([resource.labelField ?? [], resource.explanations.label.candidates].flat())];

  function apply(): void {
    arrange({ outline });
    if (label !== resource.labelField) correct(resource.id, { label });
  }

  return (
    <ArrangeDialog
      title={`Arrange the fields of ${resource.name}`}
      onApply={apply}
      onReset={() => arrange({ outline: [] })}
      onClose={onClose}
    >
      <Choice
        label="A record is called by its"
        options={labels}
        labelOf={humanise}
        value={label}
        onChange={setLabel}
      />
      <OutlineEditor outline={outline} onChange={setOutline} labelOf={humanise} />
    </ArrangeDialog>
  );
}
