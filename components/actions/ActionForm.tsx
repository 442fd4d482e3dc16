import type { ReactElement } from 'react';
import { useMemo } from 'react';
import { DraftFields } from '@/components/editing/DraftFields';
import { EarlierWriteNotice } from '@/components/editing/EarlierWriteNotice';
import { Form } from '@/components/editing/Form';
import { SaveBar } from '@/components/editing/SaveBar';
import { useChecks } from '@/components/editing/useChecks';
import { useDraft, useStoredDraft } from '@/components/editing/useDraft';
import { useDraftAddress } from '@/components/editing/useDraftAddress';
import { useEarlierWrite } from '@/components/editing/useEarlierWrite';
import { useWrite } from '@/components/editing/useWrite';
import { Loaded } from '@/components/feedback/Loaded';
import { useApi } from '@/components/state/Api';
import { Markdown } from '@/components/ui/Markdown';
import { Notice } from '@/components/ui/Notice';
import type { Draft } from '@/lib/features/editing/draft';
import type { DraftAddress } from '@/lib/features/editing/draftAddress';
import { runAction } from '@/lib/features/editing/runAction';
import type { Action } from '@/lib/model/types';
import { actionFields } from '@/lib/operations/documentType';
import { planAction } from '@/lib/operations/planWrite';
import type { Row } from '@/lib/operations/rows';
import { stringifyExact } from '@/lib/values/exactJson';
import { ActionResult } from './ActionResult';

interface Props {
  action: Action;
  /** The arguments that are filled in beforehand. */
  initial?: Row;
}

const BLANK: Row = {};

/** A generated form for any mutation. */
export function ActionForm({ action, initial = BLANK }: Props): ReactElement {
  const address = useDraftAddress(`action/${action.id}/${stringifyExact(initial)}`);
  return (
    <Loaded query={useStoredDraft(address)} label="Opening…">
      {(stored) => <OpenedForm {...{ action, initial, address, stored }} />}
    </Loaded>
  );
}

function OpenedForm({
  action,
  initial,
  address,
  stored,
}: Required<Props> & { address: DraftAddress; stored: Draft | null }): ReactElement {
  const writing = useWrite();
  const { types } = useApi().model;
  const fields = useMemo(() => actionFields(action, types), [action, types]);
  const draft = useDraft(address, stored, fields, initial);
  const checks = useChecks(fields, draft.values);
  const { result } = writing;

  const earlier = useEarlierWrite(address, (write) => writing.run(() => draft.saving(() => write)));
  const run = (): unknown =>
    writing.run((writer) => draft.saving(() => runAction(writer, action, draft.values, address)), 'done');

  const plan = async (): Promise<ReturnType<typeof planAction>> => planAction(action, draft.values);
  return (
    <Form
      checks={checks}
      onSave={run}
      bar={
        <SaveBar
          label="Run"
          canSave
          canCancel={!earlier.isUnderWay}
          {...{ draft, writing, plan }}
          passes={checks.passes}
        />
      }
    >
      {action.description && <Markdown text={action.description} />}
      {action.deprecation && <Notice tone="warning">Deprecated: {action.deprecation}</Notice>}
      <EarlierWriteNotice {...earlier} draft={draft} />
      <DraftFields
        layoutId={`action/${action.id}`}
        {...{ fields, draft, writing }}
        problems={checks.problems}
      />
      {fields.length === 0 && <p>It takes no arguments.</p>}
      {result && 'result' in result && result.result !== undefined && (
        <ActionResult isDone={result.status === 'written'} result={result.result} />
      )}
    </Form>
  );
}
