import type { ReactElement } from 'react';
import { siApollographql, siDrizzle, siGraphql, siHono, siReact, siTypescript, siWxt } from 'simple-icons';
import { SampleLogo, type SampleName } from '@/components/icons/sampleLogos';
import { TeamLogo } from '@/components/icons/TeamLogo';
import { TechnologyMark } from '@/components/icons/TechnologyMark';
import { useSettings } from '@/components/state/Snapshot';
import { Badge } from '@/components/ui/Badge';
import { OWN_NAME } from '@/lib/features/settings/settings';
import styles from './Landing.module.css';

const SAMPLES: SampleName[] = [
  'Example Labs',
  'Sample & Co',
  'Demo Freight',
  'Test Kitchen',
  'Placeholder Inc',
];
const SAMPLE_PARTNER: SampleName = 'Sample Studio';
const BUILT_ON = [siGraphql, siApollographql, siReact, siTypescript, siWxt, siHono, siDrizzle];

export function Organisations(): ReactElement {
  const { organisations, name: brand } = useSettings();
  const samples = organisations.length === 0 ? SAMPLES : [];
  return (
    <section className={styles.organisations}>
      <header>
        <h2>{`Organisations that use ${brand.trim() || OWN_NAME}`}</h2>
        {samples.length > 0 && <Badge tone="accent">Sample logos</Badge>}
      </header>
      <ul>
        {organisations.map(({ id, name, image }) => (
          <li key={id}>
            <TeamLogo image={image} />
            {name}
          </li>
        ))}
        {samples.map((name) => (
          <li key={name}>
            <SampleLogo name={name} size={20} />
            {name}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Footer(): ReactElement {
  const { partner } = useSettings();
  return (
    <footer className={styles.footer}>
      <ul>
        {BUILT_ON.map((mark) => (
          <li key={mark.slug}>
            <TechnologyMark mark={mark} size={20} />
          </li>
        ))}
      </ul>
      <p>
        Partner
        <strong>
          {partner ? <TeamLogo image={partner.image} /> : <SampleLogo name={SAMPLE_PARTNER} size={14} />}
          {partner?.name ?? SAMPLE_PARTNER}
        </strong>
        {!partner && <Badge tone="accent">Sample logo</Badge>}
      </p>
    </footer>
  );
}
