import { type ReactElement, useMemo } from 'react';
import { FieldList, type FieldsEnvironment, FieldsProvider } from '@/components/fields';
import { Notice } from '@/components/ui/Notice';
import { Placeholder } from '@/components/ui/Placeholder';
import type { Declared } from '@/lib/features/workbench/declaredVariables';
import type { QueryTab } from '@/lib/features/workbench/query';
import { withHeld, withStandIns } from '@/lib/features/workbench/standIns';
import { respell } from '@/lib/features/workbench/templates';
import { isObject, type Variables } from '@/lib/values/json';
import { parseJson, plainJson } from '@/lib/values/jsonText';
import styles from '../state/Query.module.css';
import { useWorkbench } from '../state/workbench';

/** The same variables as the JSON, as a form. */
export default function VariablesForm({
  tab,
  declared,
}: {
  tab: QueryTab;
  declared: Declared | undefined;
}): ReactElement {
  const { host, state, schema } = useWorkbench();
  const memory = state.memoryOf(tab.id);
  const text = tab.query.variables;
  const { held } = memory;
  const values = useMemo(
    () => withHeld(parseJson(plainJson(text).trim() || '{}').value ?? null, held),
    [text, held],
  );
  const environment = useMemo(
    () => declared && environmentFor(declared, host.endpoint),
    [declared, host.endpoint],
  );

  function change(changed: Variables): void {
    const split = withStandIns(changed);
    memory.held = split.held;
    state.tabs.editQuery(tab.id, { variables: respell(split.json, text) });
  }

  if (!schema) return <Placeholder text="The form is made from the schema, and this host has none yet." />;
  if (!declared || !environment)
    return <Placeholder text="The form follows the operation, once that can be read." />;
  if (declared.fields.length + declared.unknown.length === 0) {
    return <Placeholder text="This operation declares no variables." />;
  }
  if (!isObject(values)) {
    return (
      <Placeholder text="The form needs the variables to be a JSON object, with any {{name}} inside quotes." />
    );
  }
  return (
    <div className={styles.scroller}>
      {plainJson(text).split('/').length < text.split('/').length && (
        <Notice>An edit here writes the JSON afresh, without its comments.</Notice>
      )}
      {declared.unknown.length > 0 && (
        <Notice tone="warning">The schema has no input type for ${declared.unknown.join(', $')}.</Notice>
      )}
      <FieldsProvider value={environment}>
        <FieldList fields={declared.fields} values={values} onChange={change} />
      </FieldsProvider>
    </div>
  );
}

/** Variables have only the schema's own types, so no field of theirs is a relation. */
function environmentFor({ types }: Declared, endpoint: string): FieldsEnvironment {
  return { types, endpoint, searchRecords: async () => ({ references: [], next: null }), hrefOf: () => '' };
}
