import { type ReactElement, useState } from 'react';
import { ValueView } from '@/components/fields/ValueView';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import type { Resource } from '@/lib/model/types';
import type { Conflict } from '@/lib/operations/form';
import { humanise } from '@/lib/values/humanise';
import styles from './Editing.module.css';

interface Props {
  resource: Resource;
  conflicts: Conflict[];
  /** Takes the fields in which the user's value wins, or null to save nothing. */
  answer: (mine: string[] | null) => void;
}

export function ConflictDialog({ resource, conflicts, answer }: Props): ReactElement {
  // Nothing is chosen beforehand, so that Enter cannot overwrite someone's work.
  const [choices, setChoices] = useState(new Map<string, 'theirs' | 'mine'>());
  const mine = conflicts.map(({ field }) => field).filter((field) => choices.get(field) === 'mine');
  const actions = (
    <>
      <Button onClick={() => answer(null)}>Cancel</Button>
      <Button variant="primary" disabled={choices.size < conflicts.length} onClick={() => answer(mine)}>
        Continue
      </Button>
    </>
  );

  return (
    <Dialog title="This record has changed meanwhile" wide actions={actions} onClose={() => answer(null)}>
      <p>Someone changed what you are saving. Choose the value to keep.</p>
      {conflicts.map((conflict) => {
        const { field } = conflict;
        const type = resource.update?.fields.find(({ name }) => name === field)?.type;
        return (
          <fieldset key={field} className={styles.conflict}>
            <legend>{humanise(field)}</legend>
            {(['theirs', 'mine'] as const).map((side) => (
              <div key={side}>
                <label>
                  <input
                    type="radio"
                    name={field}
                    checked={choices.get(field) === side}
                    onChange={() => setChoices(new Map(choices).set(field, side))}
                  />
                  {side === 'theirs' ? 'Keep the server’s' : 'Save mine'}
                </label>
                {type && <ValueView type={type} value={conflict[side]} />}
              </div>
            ))}
          </fieldset>
        );
      })}
    </Dialog>
  );
}
