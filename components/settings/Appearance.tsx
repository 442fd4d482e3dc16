import type { ReactElement } from 'react';
import { Checkbox } from '@/components/ui/Checkbox';
import { Choice } from '@/components/ui/Choice';
import { Section } from '@/components/ui/Page';
import { dayIn } from '@/lib/features/settings/dates';
import {
  DATE_STYLES,
  type DateStyle,
  LANDING_SECTIONS,
  type LandingSection,
  THEMES,
} from '@/lib/features/settings/settings';
import { humanise } from '@/lib/values/humanise';
import styles from './Settings.module.css';
import type { EditedSettings } from './useEditedSettings';

const SECTION_LABELS: Record<LandingSection, string> = {
  headline: 'Show the headline',
  technologies: 'Show the technologies',
  organisations: 'Show the organisations',
  footer: 'Show the footer',
};

export function Appearance({ settings, change }: EditedSettings): ReactElement {
  const { theme, dates, folded } = settings;
  const show = (section: LandingSection, isShown: boolean): void =>
    change({ folded: isShown ? folded.filter((other) => other !== section) : [...folded, section] });
  return (
    <>
      <Section title="Appearance">
        <div className={styles.pair}>
          <Choice
            label="Theme"
            options={THEMES}
            labelOf={humanise}
            value={theme}
            onChange={(chosen) => change({ theme: chosen })}
          />
          <Choice
            label="Dates in tables"
            hint="Never moved to another time zone."
            options={DATE_STYLES}
            labelOf={exampleOf}
            value={dates}
            onChange={(chosen) => change({ dates: chosen })}
          />
        </div>
      </Section>
      <Section title="New tab">
        <div className={styles.pair}>
          {LANDING_SECTIONS.map((section) => (
            <Checkbox
              key={section}
              label={SECTION_LABELS[section]}
              checked={!folded.includes(section)}
              onChange={(isShown) => show(section, isShown)}
            />
          ))}
        </div>
      </Section>
    </>
  );
}

function exampleOf(style: DateStyle): string {
  return style === 'as sent' ? 'Exactly as the server sent them' : dayIn(style, '2031-03-14');
}
