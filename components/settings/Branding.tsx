import type { ReactElement } from 'react';
import { Brand } from '@/components/icons/Brand';
import { Button } from '@/components/ui/Button';
import { Labelled } from '@/components/ui/Labelled';
import { Cluster, Section } from '@/components/ui/Page';
import { TextArea, TextInput } from '@/components/ui/TextInput';
import { OWN_HEADLINE, OWN_NAME } from '@/lib/features/settings/settings';
import { LogoButton } from './LogoButton';
import styles from './Settings.module.css';
import type { EditedSettings } from './useEditedSettings';

const COLOURS = [
  { setting: 'accent', label: 'Accent', own: '#5546e8' },
  { setting: 'gradientEnd', label: 'End of the gradient', own: '#d6338f' },
] as const;

export function Branding({ settings, change }: EditedSettings): ReactElement {
  const { name, headline, logo, accent, gradientEnd } = settings;
  return (
    <Section title="Branding">
      <div className={styles.preview}>
        <Brand />
        <LogoButton onLogo={({ image }) => change({ logo: image })}>Choose a logo</LogoButton>
        {logo && <Button onClick={() => change({ logo: null })}>Remove the logo</Button>}
      </div>
      <Labelled label="Name">
        {(control) => (
          <TextInput
            {...control}
            maxLength={40}
            placeholder={OWN_NAME}
            value={name}
            onChange={({ target }) => change({ name: target.value })}
          />
        )}
      </Labelled>
      <Labelled label="Headline" hint="The last line is drawn in the gradient.">
        {(control) => (
          <TextArea
            {...control}
            rows={2}
            maxLength={120}
            placeholder={OWN_HEADLINE}
            value={headline}
            onChange={({ target }) => change({ headline: target.value })}
          />
        )}
      </Labelled>
      <Cluster>
        {COLOURS.map(({ setting, label, own }) => (
          <label key={setting} className={styles.colour}>
            <input
              type="color"
              value={settings[setting] ?? own}
              onChange={({ target }) => change({ [setting]: target.value })}
            />
            {label}
          </label>
        ))}
        {(accent || gradientEnd) && (
          <Button onClick={() => change({ accent: null, gradientEnd: null })}>Reset the colours</Button>
        )}
      </Cluster>
      <p className={styles.quiet}>Colours are made lighter or darker to stay legible in each theme.</p>
    </Section>
  );
}
