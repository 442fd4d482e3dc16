import { type ReactElement, useMemo } from 'react';
import { call } from '@/lib/extension/messaging/call';
import { checkVariables, type Declared } from '@/lib/features/workbench/declaredVariables';
import type { QueryTab } from '@/lib/features/workbench/query';
import { CodeEditor } from '../editor/CodeEditor';
import { variablesLanguage } from '../editor/variablesLanguage';
import { useWorkbench } from '../state/workbench';

export function VariablesEditor({
  tab,
  declared,
}: {
  tab: QueryTab;
  declared: Declared | undefined;
}): ReactElement {
  const { host, state } = useWorkbench();
  const memory = state.memoryOf(tab.id);
  const extensions = useMemo(
    () =>
      variablesLanguage(declared, async (text) =>
        checkVariables(text, memory.held, await call('queryVariables.list', { hostId: host.id }), declared),
      ),
    [declared, memory, host.id],
  );
  return (
    <CodeEditor
      label="Variables"
      hint={`{ "${declared?.fields[0]?.name ?? 'name'}": … }`}
      value={tab.query.variables}
      extensions={extensions}
      memory={memory.editors}
      onChange={(variables) => state.tabs.editQuery(tab.id, { variables })}
    />
  );
}
