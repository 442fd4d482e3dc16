import { type ReactElement, useId } from 'react';
import { useSettings } from '@/components/state/Snapshot';
import { OWN_NAME } from '@/lib/features/settings/settings';
import styles from './Brand.module.css';
import { Gradient } from './Icon';
import { Logo } from './Logo';
import { TeamLogo } from './TeamLogo';

export function Brand(): ReactElement {
  const gradientId = useId();
  const { name, logo } = useSettings();
  return (
    <span className={styles.brand}>
      <Gradient id={gradientId} />
      {logo ? <TeamLogo image={logo} /> : <Logo gradientId={gradientId} size={22} />}
      <span>{name.trim() || OWN_NAME}</span>
    </span>
  );
}
