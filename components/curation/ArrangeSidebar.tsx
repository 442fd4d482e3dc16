import type { ReactElement } from 'react';
import { useState } from 'react';
import { useCorrectOn } from '@/components/corrections/useCorrection';
import { useLayoutOf } from '@/components/state/useLayout';
import { useWorkspace } from '@/components/state/useWorkspace';
import { TextInput } from '@/components/ui/TextInput';
import { hiddenNames } from '@/lib/features/curation/outline';
import { isOutOfSight, sidebarOutline } from '@/lib/features/curation/sidebar';
import { SIDEBAR_LAYOUT } from '@/lib/features/stored/specs/workspace';
import { findCollection } from '@/lib/model/lookup';
import type { Model } from '@/lib/model/types';
import type { Host } from '@/lib/session/host/host';
import { own } from '@/lib/values/json';
import { ArrangeDialog } from './ArrangeDialog';
import { OutlineEditor } from './OutlineEditor';

export default function ArrangeSidebar({
  host,
  model,
  onClose,
}: {
  host: Host;
  model: Model;
  onClose: () => void;
}): ReactElement {
  const [layout, arrange] = useLayoutOf(host.id, SIDEBAR_LAYOUT);
  const correct = useCorrectOn(host.id);
  const corrections = useWorkspace(host.id).data?.corrections;
  const [names, setNames] = useState<Record<string, string>>({});
  const [outline, setOutline] = useState(() => sidebarOutline(model, layout.outline, corrections));
  const labelOf = (id: string): string => findCollection(model, id)?.name ?? id;

  function apply(): void {
    arrange({ outline: outline.map((entry) => ('name' in entry ? { name: entry.name } : entry)) });
    const hidden = hiddenNames(outline);
    for (const collection of model.collections) {
      const [name, isHidden] = [own(names, collection.id)?.trim(), hidden.includes(collection.id)];
      const changes = {
        ...(name !== undefined && name !== collection.name && { name: name || undefined }),
        ...(isHidden !== isOutOfSight(model, collection, corrections) && { hidden: isHidden }),
      };
      if (Object.keys(changes).length > 0) correct(collection.id, changes);
    }
  }

  const nameOf = (id: string): ReactElement => (
    <TextInput
      aria-label={`Name of ${labelOf(id)}`}
      title={id}
      value={own(names, id) ?? labelOf(id)}
      onChange={({ target }) => setNames({ ...names, [id]: target.value })}
    />
  );
  return (
    <ArrangeDialog
      title="Arrange the collections"
      onApply={apply}
      onReset={() => arrange({ outline: [] })}
      onClose={onClose}
    >
      <OutlineEditor {...{ outline, labelOf, nameOf }} onChange={setOutline} />
    </ArrangeDialog>
  );
}
