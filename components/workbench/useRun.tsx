import type { EditorView } from '@codemirror/view';
import { print } from 'graphql';
import { type RefObject, useState } from 'react';
import { ConfirmWrite } from '@/components/editing/ConfirmWrite';
import { useAsk } from '@/components/feedback/Prompts';
import { call } from '@/lib/extension/messaging/call';
import type { Submission } from '@/lib/extension/messaging/workbenchCalls';
import { checkVariables, declaredVariables } from '@/lib/features/workbench/declaredVariables';
import { type Located, operationAt, operationNameAt } from '@/lib/features/workbench/operationAt';
import type { Query, QueryTab } from '@/lib/features/workbench/query';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { mayUseSocket } from '@/lib/transport/types';
import { requestSocketPermission } from './requestSocketPermission';
import { useWorkbench } from './state/workbench';

export interface Running {
  /** Runs the operation at a place in the text: the cursor, unless another is given. */
  run(at?: number): void;
  /** The operation at the cursor, as it would be sent. Throws if there is none. */
  submission(): Submission;
  /** The name of the operation at the cursor, where the text has several. */
  chosenName(): string | undefined;
  /** Defined while variables that failed their check are still as they were. */
  sendAnyway: (() => void) | undefined;
}

export function useRun(tab: QueryTab, editor: RefObject<EditorView | null>): Running {
  const { host, state, schema } = useWorkbench();
  const ask = useAsk();
  const [doubted, setDoubted] = useState<{ query: Query; located: Located }>();
  const memory = state.memoryOf(tab.id);
  const { runner } = memory;
  const { query } = tab;
  const hostId = host.id;

  function locate(at = editor.current?.state.selection.main.head ?? 0): Located {
    return operationAt(query.document, at);
  }

  function submissionOf({ node, document }: Located): Submission {
    return { query: { ...query, document }, operationName: node.name?.value, held: memory.held };
  }

  async function check(located: Located): Promise<void> {
    const hostVariables = query.variables.includes('{{') ? await call('queryVariables.list', { hostId }) : [];
    const declared = schema && declaredVariables(schema, located.node);
    const problems = checkVariables(query.variables, memory.held, hostVariables, declared);
    if (problems.length === 0) return send(located);
    setDoubted({ query, located });
    runner.refuse({ problems });
  }

  async function send(located: Located): Promise<void> {
    const submission = submissionOf(located);
    const type = `${located.node.operation}` as const;
    if (type === 'subscription') {
      if (mayUseSocket(query.protocol)) await requestSocketPermission(host);
      return runner.listen(submission);
    }
    const confirmed = type === 'mutation' && host.production && !host.readOnly;
    if (confirmed && !(await confirm(submission))) return;
    return runner.request(type, submission, { endpoint: host.endpoint, confirmed });
  }

  async function confirm(submission: Submission): Promise<boolean> {
    const { operationName, query: typed } = submission;
    const { variables } = await call('query.spell', { hostId, ...submission, withSecrets: false });
    const document = print(chooseOperation({ document: typed.document, operationName }).query);
    const plans = [{ kind: 'action' as const, operation: { document, variables } }];
    const title = `Run ${operationName ?? 'this mutation'}?`;
    return ask((answer) => <ConfirmWrite {...{ title, plans, host, answer }} />);
  }

  /** The cursor and the tab follow the choice, so the next Run means the same, also after a reload. */
  function choose(at: number | undefined): Located {
    if (at !== undefined)
      editor.current?.dispatch({ selection: { anchor: Math.min(at, query.document.length) } });
    const located = locate(at);
    const operationName = chosenName();
    if (operationName !== tab.operationName) state.tabs.edit(tab.id, { operationName });
    return located;
  }

  function chosenName(): string | undefined {
    return operationNameAt(query.document, editor.current?.state.selection.main.head ?? 0);
  }

  return {
    run: (at) => runner.start(() => check(choose(at))),
    submission: () => submissionOf(locate()),
    chosenName,
    sendAnyway: doubted?.query === query ? () => runner.start(() => send(doubted.located)) : undefined,
  };
}
