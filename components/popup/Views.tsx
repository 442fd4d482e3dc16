import { Pin, Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { onDemand } from '@/components/ui/onDemand';
import type { Host } from '@/lib/session/host/host';
import styles from './Popup.module.css';

const VIEWS = [
  { name: 'Records', icon: Search, View: onDemand(() => import('./PopupData')) },
  { name: 'Pinned', icon: Pin, View: onDemand(() => import('./Pinned')) },
] as const;

export function Views({ host }: { host: Host }): ReactElement {
  const [shown, setShown] = useState<(typeof VIEWS)[number]>(VIEWS[0]);
  return (
    <>
      <div className={styles.views}>
        {VIEWS.map((view) => (
          <Button
            key={view.name}
            variant="quiet"
            size="small"
            icon={view.icon}
            aria-pressed={view === shown}
            onClick={() => setShown(view)}
          >
            {view.name}
          </Button>
        ))}
      </div>
      <shown.View host={host} />
    </>
  );
}
