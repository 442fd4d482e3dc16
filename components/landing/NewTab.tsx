import type { ReactElement } from 'react';
import { PaletteShortcut } from '@/components/palette/PaletteShortcut';
import { SnapshotProvider, useSnapshot } from '@/components/state/Snapshot';
import { onDemand } from '@/components/ui/onDemand';
import { optionsUrl } from '@/lib/features/navigation/routes';
import { Landing } from './Landing';

const StandalonePalette = onDemand(() => import('@/components/palette/StandalonePalette'));

export function NewTab(): ReactElement {
  return (
    <SnapshotProvider>
      <Landing />
      <Shortcuts />
    </SnapshotProvider>
  );
}

function Shortcuts(): ReactElement {
  const hostId = useSnapshot()?.host?.id;
  return (
    <PaletteShortcut
      Palette={StandalonePalette}
      hostId={hostId}
      go={(route) => location.assign(optionsUrl(route))}
    />
  );
}
