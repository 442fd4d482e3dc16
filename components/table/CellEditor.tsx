import { Check, X } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import { InlineInput } from '@/components/fields/InlineInput';
import { IconButton } from '@/components/ui/Button';
import type { CellPosition } from '@/lib/features/grid/range';
import { humanise } from '@/lib/values/humanise';
import type { Json, Value } from '@/lib/values/json';
import type { ValueType } from '@/lib/values/valueType';
import styles from './Table.module.css';

interface Props {
  name: string;
  type: ValueType;
  value: Json | undefined;
  problem: string | undefined;
  like: Value | undefined;
  onChange: (value: Json) => void;
  /** Takes the step to the next cell, in rows and columns. */
  onDone: (step: CellPosition) => void;
  onCancel: () => void;
}

/** Edits one value in place. What is typed is staged at once, so only cancelling loses it. */
export function CellEditor({
  name,
  type,
  value,
  problem,
  like,
  onChange,
  onDone,
  onCancel,
}: Props): ReactElement {
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { key, target, currentTarget } = event;
    const onward = event.shiftKey ? -1 : 1;
    // A picker that opens from the cell has keys of its own.
    if (event.defaultPrevented || !currentTarget.contains(target as Node)) return;
    if (key === 'Enter' && event.shiftKey && target instanceof HTMLTextAreaElement) return;
    if (key === 'Escape') onCancel();
    else if (key === 'Tab') onDone({ row: 0, column: onward });
    else if (key === 'Enter' && !(target instanceof HTMLButtonElement)) onDone({ row: onward, column: 0 });
    else return;
    event.preventDefault();
  }

  return (
    <fieldset className={styles.editor} aria-label={`Edit ${humanise(name)}`} onKeyDown={onKeyDown}>
      {/* No input that fits a cell gives a file. */}
      <InlineInput
        autoFocus
        {...{ type, like, value }}
        label={humanise(name)}
        onChange={(typed) => onChange(typed as Json)}
      />
      <IconButton icon={Check} label="Done" onClick={() => onDone({ row: 0, column: 0 })} />
      <IconButton icon={X} label="Cancel" onClick={onCancel} />
      {problem && <p role="status">{problem}</p>}
    </fieldset>
  );
}
