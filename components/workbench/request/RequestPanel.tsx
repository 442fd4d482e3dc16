import { type OperationDefinitionNode, print } from 'graphql';
import { type ReactElement, useMemo, useState } from 'react';
import { CrashBoundary } from '@/components/feedback/CrashBoundary';
import { onDemand } from '@/components/ui/onDemand';
import { declaredVariables } from '@/lib/features/workbench/declaredVariables';
import type { QueryTab } from '@/lib/features/workbench/query';
import { Sections } from '../state/Sections';
import { useWorkbench } from '../state/workbench';
import { SubscriptionSettings } from './SubscriptionSettings';
import { TabHeaders } from './TabHeaders';
import { VariablesEditor } from './VariablesEditor';

const VariablesForm = onDemand(() => import('./VariablesForm'));

const SECTIONS = ['Variables', 'Form', 'Headers', 'Subscription'] as const;

interface Props {
  tab: QueryTab;
  operation: OperationDefinitionNode | undefined;
}

/** All that goes with an operation's text. */
export function RequestPanel({ tab, operation }: Props): ReactElement {
  const { schema } = useWorkbench();
  const [section, setSection] = useState<(typeof SECTIONS)[number]>('Variables');
  const signature = operation?.variableDefinitions?.map(print).join();
  // biome-ignore lint/correctness/useExhaustiveDependencies: only the declarations count, and inputs can be many
  const declared = useMemo(
    () => schema && operation && declaredVariables(schema, operation),
    [schema, signature],
  );
  const counts = { Form: declared?.fields.length, Headers: tab.query.headers.length };

  return (
    <Sections label="Request" names={SECTIONS} current={section} counts={counts} onChange={setSection}>
      <CrashBoundary key={tab.id} resetKey={section}>
        {section === 'Variables' && <VariablesEditor tab={tab} declared={declared} />}
        {section === 'Form' && <VariablesForm tab={tab} declared={declared} />}
        {section === 'Headers' && <TabHeaders tab={tab} />}
        {section === 'Subscription' && <SubscriptionSettings tab={tab} />}
      </CrashBoundary>
    </Sections>
  );
}
