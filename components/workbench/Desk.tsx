import type { EditorView } from '@codemirror/view';
import { type ReactElement, useRef, useState } from 'react';
import { CrashBoundary } from '@/components/feedback/CrashBoundary';
import { onDemand } from '@/components/ui/onDemand';
import { nearest, operationsIn } from '@/lib/features/workbench/operationAt';
import type { QueryTab } from '@/lib/features/workbench/query';
import { OperationEditor } from './editor/OperationEditor';
import { RequestPanel } from './request/RequestPanel';
import { ResultPanel } from './result/ResultPanel';
import { Split } from './Split';
import styles from './state/Query.module.css';
import { type SidePanel, Toolbar } from './Toolbar';
import { useParsed } from './useParsed';
import { useRun } from './useRun';

const Explorer = onDemand(() => import('./explorer/Explorer'));
const SavedPanel = onDemand(() => import('./library/SavedPanel'));
const HistoryPanel = onDemand(() => import('./library/HistoryPanel'));

/** The active tab's editors and result, beside whichever side panel is open. */
export function Desk({ tab }: { tab: QueryTab }): ReactElement {
  const editor = useRef<EditorView>(null);
  const [panel, setPanel] = useState<SidePanel>();
  const [cursor, setCursor] = useState(0);
  const { parsed, isReadable } = useParsed(tab);
  const operations = operationsIn(parsed);
  const operation = nearest(operations, cursor);
  const running = useRun(tab, editor);

  return (
    <>
      <Toolbar {...{ tab, running, operations, operation, panel }} onPanelChange={setPanel} />
      <div className={styles.desk}>
        {panel && (
          <aside className={styles.side} aria-label={panel}>
            <CrashBoundary resetKey={panel}>
              {panel === 'Explorer' && <Explorer {...{ parsed, isReadable, cursor, editor }} />}
              {panel === 'Saved' && <SavedPanel />}
              {panel === 'History' && <HistoryPanel />}
            </CrashBoundary>
          </aside>
        )}
        <div className={styles.work}>
          <Split label="Size of the editors" direction="across" initial={52}>
            <Split label="Height of the operation" direction="down" initial={62}>
              <OperationEditor key={tab.id} ref={editor} tab={tab} onCursorChange={setCursor} />
              <RequestPanel tab={tab} operation={operation} />
            </Split>
            <ResultPanel key={tab.id} tab={tab} editor={editor} onSendAnyway={running.sendAnyway} />
          </Split>
        </div>
      </div>
    </>
  );
}
