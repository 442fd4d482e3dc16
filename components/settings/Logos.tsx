import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/Button';
import { Cluster, Section } from '@/components/ui/Page';
import { SortableList } from '@/components/ui/SortableList';
import { TextInput } from '@/components/ui/TextInput';
import { MAX_ORGANISATIONS, type Organisation } from '@/lib/features/settings/settings';
import { LogoButton } from './LogoButton';
import styles from './Settings.module.css';
import type { EditedSettings } from './useEditedSettings';

export function Logos({ settings: { organisations, partner }, change }: EditedSettings): ReactElement {
  const replace = (index: number, logo: Organisation | null): void =>
    change({ organisations: organisations.toSpliced(index, 1, ...(logo ? [logo] : [])) });
  return (
    <>
      <Section title="Organisations">
        {organisations.length > 0 && (
          <SortableList
            items={organisations}
            idOf={({ id }) => id}
            labelOf={({ name }) => name}
            onReorder={(reordered) => change({ organisations: reordered })}
          >
            {(logo, index) => <LogoRow logo={logo} onChange={(changed) => replace(index, changed)} />}
          </SortableList>
        )}
        <Cluster>
          <LogoButton
            disabled={organisations.length >= MAX_ORGANISATIONS}
            onLogo={(logo) => replace(organisations.length, logo)}
          >
            Add an organisation
          </LogoButton>
          <p className={styles.quiet}>Up to {MAX_ORGANISATIONS}. The first one replaces the samples.</p>
        </Cluster>
      </Section>
      <Section title="Partner">
        {partner ? (
          <LogoRow logo={partner} onChange={(changed) => change({ partner: changed })} />
        ) : (
          <Cluster>
            <LogoButton onLogo={(logo) => change({ partner: logo })}>Add the partner</LogoButton>
            <p className={styles.quiet}>It replaces the sample in the new tab’s footer.</p>
          </Cluster>
        )}
      </Section>
    </>
  );
}

interface RowProps {
  logo: Organisation;
  onChange: (logo: Organisation | null) => void;
}

function LogoRow({ logo, onChange }: RowProps): ReactElement {
  return (
    <div className={styles.logo}>
      <img src={logo.image} alt="" />
      <TextInput
        aria-label="Name beside the logo"
        maxLength={40}
        value={logo.name}
        onChange={({ target }) => onChange({ ...logo, name: target.value })}
      />
      <IconButton icon={Trash2} label={`Remove ${logo.name}`} onClick={() => onChange(null)} />
    </div>
  );
}
