import type { ReactElement } from 'react';
import { useToasts } from '@/components/feedback/Toasts';
import { ValueCell } from '@/components/fields/ValueCell';
import { useApi } from '@/components/state/Api';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { call } from '@/lib/extension/messaging/call';
import type { CellEdit } from '@/lib/features/grid/StagedEdits';
import type { StagedCell } from '@/lib/features/grid/stagedRow';
import { findField } from '@/lib/model/lookup';
import type { Collection } from '@/lib/model/types';
import { addressText } from '@/lib/operations/address';
import { counted } from '@/lib/values/counted';
import { humanise } from '@/lib/values/humanise';
import type { Json } from '@/lib/values/json';
import styles from './Staging.module.css';

const MAX_SHOWN = 20;

interface Props {
  collection: Collection;
  /** Each is invalid, or has a conflict with the value that someone else has put there. */
  obstacles: { edit: CellEdit & { cell: StagedCell }; theirs: Json | undefined }[];
  onEdit: (edit: CellEdit) => void;
}

/** The cells that must be settled before any is saved. */
export function Obstacles({ collection, obstacles, onEdit }: Props): ReactElement {
  const { id: hostId } = useApi().host;
  const toasts = useToasts();

  function keepTheirs(edit: CellEdit): void {
    onEdit({ ...edit, cell: undefined });
    // The table may be showing what was there before.
    call('cache.clear', { hostId }).catch(toasts.fail);
  }

  return (
    <Notice tone="warning">
      <p>{counted(obstacles.length, 'cell')} must be settled first.</p>
      <ul className={styles.obstacles}>
        {obstacles.slice(0, MAX_SHOWN).map(({ edit, theirs }) => {
          const { address, label, field, cell } = edit;
          const type = findField(collection, field)?.type;
          return (
            <li key={`${addressText(address)} ${field}`}>
              <span>
                <strong>
                  {label}, {humanise(field)}:
                </strong>{' '}
                {cell.problem ?? (
                  <>Someone has changed it to {type && <ValueCell type={type} value={theirs} />}</>
                )}
              </span>
              <Button size="small" onClick={() => keepTheirs(edit)}>
                Keep the server’s
              </Button>
              {!cell.problem && (
                <Button
                  size="small"
                  onClick={() => onEdit({ ...edit, cell: { ...cell, before: theirs ?? null } })}
                >
                  Save mine
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </Notice>
  );
}
