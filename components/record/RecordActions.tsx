import { Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionForm } from '@/components/actions/ActionForm';
import { PromptHost, useAsk } from '@/components/feedback/Prompts';
import { useApi } from '@/components/state/Api';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Cluster } from '@/components/ui/Page';
import { publishingOf } from '@/lib/model/publishing';
import type { Action, Collection } from '@/lib/model/types';
import type { AddressedRow } from '@/lib/operations/address';
import { collectionAt } from '@/lib/operations/address';
import { childFields } from '@/lib/operations/children';
import { actionValuesFor } from '@/lib/operations/planWrite';
import type { Row } from '@/lib/operations/rows';
import styles from './Record.module.css';

/** The mutations that take this record's key, other than those that the record's own buttons send. */
export function RecordActions({
  collection,
  record,
}: {
  collection: Collection;
  record: AddressedRow;
}): ReactNode {
  const { model } = useApi();
  const ask = useAsk();
  const { publish, unpublish } = publishingOf(model, collection) ?? {};
  const childCreates = collection.relations.map(
    (relation) => childFields(model, relation) && collectionAt(model, relation).create,
  );
  const used = [collection.update, collection.delete, publish, unpublish, ...childCreates].map((write) =>
    write?.call.path.join('.'),
  );
  const actions = model.actions.filter(
    (action) => !used.includes(action.id) && actionValuesFor(action, record),
  );
  if (actions.length === 0) return null;

  function open(action: Action): void {
    ask<void>((close) => (
      <Dialog title={action.name} wide flush onClose={close}>
        {/* The form asks questions of its own, which must not wait behind this dialog. */}
        <PromptHost>
          <ActionForm action={action} initial={actionValuesFor(action, record) as Row} />
        </PromptHost>
      </Dialog>
    ));
  }

  return (
    <section className={styles.part}>
      <h3>Actions</h3>
      <Cluster>
        {actions.map((action) => (
          <Button
            key={action.id}
            size="small"
            icon={Zap}
            title={action.description}
            onClick={() => open(action)}
          >
            {action.name}
          </Button>
        ))}
      </Cluster>
    </section>
  );
}
