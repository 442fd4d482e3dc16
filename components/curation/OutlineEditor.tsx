import { Eye, EyeOff, Plus, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/Button';
import { SortableList } from '@/components/ui/SortableList';
import { TextInput } from '@/components/ui/TextInput';
import type { Outline } from '@/lib/features/stored/specs/workspace';
import styles from './Curation.module.css';

type Entry = Outline[number];

interface Props {
  outline: Outline;
  onChange: (outline: Outline) => void;
  labelOf: (name: string) => string;
  /** Draws an item's name, if not as its plain label. */
  nameOf?: (name: string) => ReactNode;
}

/** Orders, groups and hides named things. A heading gathers what stands below it. */
export function OutlineEditor({ outline, onChange, labelOf, nameOf = labelOf }: Props): ReactElement {
  const idOf = (entry: Entry): string =>
    'name' in entry ? entry.name : `#${outline.filter((other) => 'heading' in other).indexOf(entry)}`;
  const textOf = (entry: Entry): string =>
    'name' in entry ? labelOf(entry.name) : `the group ${entry.heading}`;

  return (
    <>
      <div>
        <Button size="small" icon={Plus} onClick={() => onChange([{ heading: 'New group' }, ...outline])}>
          Add a group
        </Button>
      </div>
      <SortableList
        className={styles.outline}
        items={outline}
        idOf={idOf}
        labelOf={textOf}
        onReorder={onChange}
      >
        {(entry, index) =>
          'name' in entry ? (
            <>
              <div className={styles.name} data-hidden={entry.hidden || undefined}>
                {nameOf(entry.name)}
              </div>
              <IconButton
                size="small"
                icon={entry.hidden ? EyeOff : Eye}
                label={`${entry.hidden ? 'Show' : 'Hide'} ${textOf(entry)}`}
                onClick={() => onChange(outline.with(index, { ...entry, hidden: !entry.hidden }))}
              />
            </>
          ) : (
            <>
              <TextInput
                className={styles.heading}
                aria-label="Name of the group"
                value={entry.heading}
                onChange={({ target }) => onChange(outline.with(index, { heading: target.value }))}
              />
              <IconButton
                size="small"
                icon={X}
                label={`Remove ${textOf(entry)}`}
                onClick={() => onChange(outline.toSpliced(index, 1))}
              />
            </>
          )
        }
      </SortableList>
    </>
  );
}
