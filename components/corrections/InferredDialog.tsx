import { Undo2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ReloadSchemaButton } from '@/components/hosts/ReloadSchemaButton';
import { useApi } from '@/components/state/Api';
import { Badge } from '@/components/ui/Badge';
import { Button, IconButton } from '@/components/ui/Button';
import { Checkbox } from '@/components/ui/Checkbox';
import { Dialog } from '@/components/ui/Dialog';
import { Dropdown, type DropdownOption, MultiDropdown } from '@/components/ui/Dropdown';
import { Cluster } from '@/components/ui/Page';
import { TextInput } from '@/components/ui/TextInput';
import { useDebounced } from '@/components/ui/useDebounced';
import type { Correction } from '@/lib/model/corrections';
import type { Collection, OperationSlot, Topic } from '@/lib/model/types';
import { humanise } from '@/lib/values/humanise';
import styles from './Corrections.module.css';
import { FieldKinds } from './FieldKinds';
import { StaleCorrections } from './StaleCorrections';
import { useCorrect, useCorrection } from './useCorrection';

const OPERATIONS: OperationSlot[] = ['get', 'create', 'update', 'delete'];
const EXPLAINED: Topic[] = ['list', 'paging', 'total', 'filter', 'search', 'sort'];
/** Not a name that a schema can hold. */
const NONE = '(none)';

export default function InferredDialog({
  collection,
  onClose,
}: {
  collection: Collection;
  onClose: () => void;
}): ReactElement {
  const { host } = useApi();
  const correction = useCorrection(collection.id);
  const correctAny = useCorrect();
  const correct = (changes: Correction): void => correctAny(collection.id, changes);
  const rename = (typed: string): void => correct({ name: typed.trim() ? typed : undefined });
  const [name, setName] = useDebounced(correction.name ?? '', rename);
  const { explanations } = collection;

  function close(): void {
    // The pause that stores a name may not have come yet.
    if (name !== (correction.name ?? '')) rename(name);
    onClose();
  }

  function topic(id: 'key' | 'label' | OperationSlot, control: ReactNode): ReactElement {
    const isCorrected = correction[id] !== undefined;
    return (
      <Line key={id} name={humanise(id)} why={explanations[id].why}>
        <div className={styles.control}>
          {control}
          {isCorrected && <Badge tone="warning">corrected</Badge>}
          {isCorrected && (
            <IconButton
              icon={Undo2}
              label={`Infer the ${id} again`}
              onClick={() => correct({ [id]: undefined })}
            />
          )}
        </div>
      </Line>
    );
  }

  const choices = (id: Topic, current: (string | undefined)[]): DropdownOption[] =>
    [...new Set([...current, ...explanations[id].candidates])].flatMap((value) =>
      value ? [{ value, label: value }] : [],
    );
  const actions = (
    <>
      <ReloadSchemaButton hostId={host.id}>Read the schema again</ReloadSchemaButton>
      <Button disabled={Object.keys(correction).length === 0} onClick={() => correctAny(collection.id, null)}>
        Drop all corrections
      </Button>
      <Button variant="primary" onClick={close}>
        Done
      </Button>
    </>
  );

  return (
    <Dialog title={`What was inferred for ${collection.name}`} wide actions={actions} onClose={close}>
      <StaleCorrections collectionId={collection.id} />
      <dl className={styles.lines}>
        <Line name="Name">
          <TextInput
            aria-label="Name"
            placeholder={collection.name}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <Cluster>
            <Checkbox
              label="Favourite"
              checked={correction.favourite ?? collection.favourite}
              onChange={(favourite) => correct({ favourite })}
            />
            <Checkbox
              label="Hidden from the sidebar"
              checked={correction.hidden ?? collection.hidden}
              onChange={(hidden) => correct({ hidden })}
            />
          </Cluster>
        </Line>
        {topic(
          'key',
          <MultiDropdown
            aria-label="Key"
            options={choices('key', collection.key)}
            values={correction.key ?? collection.key}
            onChange={(key) => correct({ key: key.length > 0 ? key : undefined })}
          />,
        )}
        {topic(
          'label',
          <Dropdown
            aria-label="Label"
            options={choices('label', [collection.labelField])}
            value={collection.labelField ?? null}
            onChange={(label) => correct({ label })}
          />,
        )}
        {OPERATIONS.map((slot) => {
          const current = (slot === 'get' ? collection.getters[0] : collection[slot])?.call.path.join('.');
          const options = [...choices(slot, [current]), { value: NONE, label: 'None' }];
          return topic(
            slot,
            <Dropdown
              aria-label={humanise(slot)}
              options={options}
              value={current ?? NONE}
              onChange={(chosen) => correct({ [slot]: chosen === NONE ? null : chosen })}
            />,
          );
        })}
        {collection.update && (
          <Line name="Left-out values">
            <Checkbox
              label="The update erases what it is not sent, so send current values for the rest"
              checked={correction.replaces ?? collection.update.replaces}
              onChange={(replaces) => correct({ replaces, resends: undefined })}
            />
          </Line>
        )}
        {EXPLAINED.map((id) => (
          <Line key={id} name={humanise(id)} why={explanations[id].why} />
        ))}
        <Line name="Field kinds">
          <FieldKinds
            collection={collection}
            kinds={correction.kinds ?? {}}
            onChange={(kinds) => correct({ kinds })}
          />
        </Line>
      </dl>
    </Dialog>
  );
}

function Line({ name, why, children }: { name: string; why?: string; children?: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {children}
        {why && <p>{why}</p>}
      </dd>
    </div>
  );
}
