import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Host } from '@/lib/session/host/host';
import styles from './HostStatus.module.css';

export function ProductionBanner({ host }: { host: Host }): ReactNode {
  return (
    host.production && (
      <p className={styles.production}>
        <TriangleAlert size={13} aria-hidden />
        {host.name} is production
      </p>
    )
  );
}
