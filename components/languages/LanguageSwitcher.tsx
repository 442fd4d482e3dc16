import { ChevronDown, Columns2, Languages, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/Button';
import { Menu, MenuItem } from '@/components/ui/Menu';
import type { Language } from '@/lib/operations/languages';
import styles from './Languages.module.css';
import { TypedLanguage } from './TypedLanguage';

const MAX_BUTTONS = 4;

interface Props {
  /** Undefined for the server's default, where that is not known. */
  current: Language | undefined;
  offered: Language[];
  /** Those that the record has. Without this, all that are offered count as there. */
  present?: Language[];
  onChange: (language: Language) => void;
  /** Given where a second language can stand beside the current one. */
  onCompare?: (language: Language | undefined) => void;
  compared?: Language;
}

/** Shows which languages there are, and chooses or adds one. */
export function LanguageSwitcher({
  current,
  offered,
  present,
  onChange,
  onCompare,
  compared,
}: Props): ReactElement {
  const existing = present ?? offered;
  const has = (languages: Language[], { code }: Language): boolean =>
    languages.some((other) => other.code === code);
  const first = existing.slice(0, present || existing.length <= MAX_BUTTONS ? MAX_BUTTONS : 0);
  const buttons = current && !has(first, current) ? [...first, current] : first;
  const others = [...existing, ...offered.filter((language) => !has(existing, language))].filter(
    (language) => !has(buttons, language),
  );
  const comparable = existing.filter(({ code }) => code !== current?.code);

  return (
    <fieldset className={styles.switcher} aria-label="Language">
      <Languages size={14} aria-hidden />
      {buttons.map((language) => (
        <Button
          key={language.code}
          size="small"
          variant="quiet"
          title={language.code}
          aria-pressed={language.code === current?.code}
          onClick={() => onChange(language)}
        >
          {language.name}
          {!has(existing, language) && present && <small>new</small>}
        </Button>
      ))}
      {others.length > 0 && (
        <Menu
          trigger={
            <IconButton
              size="small"
              icon={present ? Plus : ChevronDown}
              label={present ? 'Add a language' : 'More languages'}
            />
          }
        >
          {others.map((language) => (
            <MenuItem
              key={language.code}
              icon={has(existing, language) ? undefined : Plus}
              onSelect={() => onChange(language)}
            >
              {language.name}
            </MenuItem>
          ))}
        </Menu>
      )}
      {offered.length === 0 && <TypedLanguage onChange={onChange} />}
      {onCompare && compared && (
        <Button
          size="small"
          variant="quiet"
          icon={Columns2}
          className={styles.end}
          aria-pressed
          onClick={() => onCompare(undefined)}
        >
          Side by side
        </Button>
      )}
      {onCompare && !compared && comparable.length > 0 && (
        <Menu
          align="end"
          trigger={
            <Button size="small" variant="quiet" icon={Columns2} className={styles.end}>
              Side by side
            </Button>
          }
        >
          {comparable.map((language) => (
            <MenuItem key={language.code} onSelect={() => onCompare(language)}>
              Beside {language.name}
            </MenuItem>
          ))}
        </Menu>
      )}
    </fieldset>
  );
}
