import { Plus } from 'lucide-react';
import type { FormEvent, ReactElement } from 'react';
import { useState } from 'react';
import { Button, IconButton } from '@/components/ui/Button';
import { Popover } from '@/components/ui/Popover';
import { TextInput } from '@/components/ui/TextInput';
import type { Language } from '@/lib/operations/languages';
import { languageOf } from '@/lib/operations/languages';
import styles from './Languages.module.css';

/** Asks for a language's code, where the API does not list its languages. */
export function TypedLanguage({ onChange }: { onChange: (language: Language) => void }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const [code, setCode] = useState('');

  function choose(event: FormEvent): void {
    event.preventDefault();
    setIsOpen(false);
    onChange(languageOf(code.trim()));
  }

  return (
    <Popover
      label="Another language"
      open={isOpen}
      onOpenChange={setIsOpen}
      trigger={<IconButton size="small" icon={Plus} label="Another language" />}
    >
      <form className={styles.typed} onSubmit={choose}>
        <TextInput
          aria-label="Language code"
          placeholder="A code, such as de"
          value={code}
          onChange={({ target }) => setCode(target.value)}
        />
        <Button type="submit" disabled={!code.trim()}>
          Choose
        </Button>
      </form>
    </Popover>
  );
}
