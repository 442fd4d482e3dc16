import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { useMemo } from 'react';
import { Form } from '@/components/editing/Form';
import { SaveBar } from '@/components/editing/SaveBar';
import { useChecks } from '@/components/editing/useChecks';
import { useDraft, useStoredDraft } from '@/components/editing/useDraft';
import { useDraftAddress } from '@/components/editing/useDraftAddress';
import { useWrite } from '@/components/editing/useWrite';
import { Loaded } from '@/components/feedback/Loaded';
import { useToasts } from '@/components/feedback/Toasts';
import { useApi } from '@/components/state/Api';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { addVariant, copyOfVariant, newVariantFields } from '@/lib/features/editing/addVariant';
import type { Draft } from '@/lib/features/editing/draft';
import type { DraftAddress } from '@/lib/features/editing/draftAddress';
import { draftIdOf } from '@/lib/features/editing/edits';
import type { Editable } from '@/lib/features/editing/writer';
import { CANCELLED, isWrittenAsMeant } from '@/lib/features/editing/writer';
import type { Address } from '@/lib/operations/address';
import type { Language } from '@/lib/operations/languages';
import { planNewVariant } from '@/lib/operations/planWrite';
import type { Row } from '@/lib/operations/rows';
import { RecordFields } from './RecordFields';

interface Props {
  resource: Editable;
  address: Address;
  language: Language;
  /** The same record in a language that it has. */
  source: Address & { name: string };
}

const BLANK: Row = {};

/** Adds a language to a record that lacks it. */
export function NewVariantForm(props: Props): ReactElement {
  const draftAddress = useDraftAddress(`add/${draftIdOf(props.address)}`, props.address.variant);
  return (
    <Loaded query={useStoredDraft(draftAddress)} label="Opening…">
      {(stored) => <OpenedForm {...props} {...{ draftAddress, stored }} />}
    </Loaded>
  );
}

function OpenedForm(props: Props & { draftAddress: DraftAddress; stored: Draft | null }): ReactElement {
  const { resource, address, language, source, draftAddress, stored } = props;
  const { host, model } = useApi();
  const toasts = useToasts();
  const writing = useWrite();
  const fields = useMemo(() => newVariantFields(model, resource), [model, resource]);
  const draft = useDraft(draftAddress, stored, fields, BLANK);
  const checks = useChecks(fields, draft.values);

  async function save(): Promise<void> {
    const result = await writing.run((writer) =>
      draft.saving(() => addVariant(writer, address, draft.values, draftAddress)),
    );
    if (isWrittenAsMeant(result)) toasts.done(`Added ${language.name}`);
  }

  function copy(): void {
    writing.run(async (writer) => {
      // What has been typed already stays.
      draft.setValues({ ...(await copyOfVariant(writer, resource, source)), ...draft.values });
      return CANCELLED;
    });
  }

  const bar = (
    <SaveBar
      label={`Save in ${language.name}`}
      canSave={draft.edits.fields.length > 0}
      {...{ draft, writing }}
      passes={checks.passes}
      plan={async () => planNewVariant(model, address, draft.values)}
    />
  );
  return (
    <Form checks={checks} onSave={save} bar={bar}>
      <Notice>
        <p>There is no {language.name} version yet.</p>
        <div>
          <Button size="small" icon={Copy} disabled={host.readOnly} onClick={copy}>
            Copy from {source.name}
          </Button>
        </div>
      </Notice>
      <RecordFields {...{ resource, fields, draft, writing }} problems={checks.problems} />
    </Form>
  );
}
