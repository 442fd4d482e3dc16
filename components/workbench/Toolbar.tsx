import type { OperationDefinitionNode } from 'graphql';
import { AlignLeft, Bookmark, History, ListTree, Save } from 'lucide-react';
import type { ReactElement } from 'react';
import { useToasts } from '@/components/feedback/Toasts';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import { Button } from '@/components/ui/Button';
import { formatDocument, formatVariables } from '@/lib/features/workbench/format';
import type { QueryTab } from '@/lib/features/workbench/query';
import { useSave } from './library/useSave';
import { RunButton } from './RunButton';
import styles from './state/Query.module.css';
import { useWorkbench } from './state/workbench';
import { TabMenu } from './TabMenu';
import type { Running } from './useRun';

const SIDE_PANELS = [
  { name: 'Explorer', icon: ListTree },
  { name: 'Saved', icon: Bookmark },
  { name: 'History', icon: History },
] as const;

export type SidePanel = (typeof SIDE_PANELS)[number]['name'];

interface Props {
  tab: QueryTab;
  running: Running;
  operations: OperationDefinitionNode[];
  /** The one at the cursor. */
  operation: OperationDefinitionNode | undefined;
  panel: SidePanel | undefined;
  onPanelChange: (panel: SidePanel | undefined) => void;
}

export function Toolbar({ tab, running, panel, onPanelChange, ...choice }: Props): ReactElement {
  const { tabs } = useWorkbench().state;
  const toasts = useToasts();
  const save = useSave(tab, running.chosenName);

  function format(): void {
    formatDocument(tab.query.document).then((document) => {
      // The formatter takes a moment to load, and what was typed meanwhile must stay.
      if (tabs.find(tab.id)?.query !== tab.query) return;
      tabs.editQuery(tab.id, { document, variables: formatVariables(tab.query.variables) });
    }, toasts.fail);
  }

  useShortcut('format', format);
  useShortcut('saveQuery', save);

  return (
    <div className={styles.toolbar}>
      {SIDE_PANELS.map(({ name, icon }) => (
        <Button
          key={name}
          variant="quiet"
          icon={icon}
          title={name}
          aria-pressed={name === panel}
          onClick={() => onPanelChange(name === panel ? undefined : name)}
        >
          <span className={styles.label}>{name}</span>
        </Button>
      ))}
      <span className={styles.spacer} />
      <Button variant="quiet" icon={AlignLeft} title="Format" onClick={format}>
        <span className={styles.label}>Format</span>
      </Button>
      <Button variant="quiet" icon={Save} title="Save" onClick={save}>
        <span className={styles.label}>Save</span>
      </Button>
      <TabMenu tab={tab} running={running} />
      <RunButton tab={tab} onRun={running.run} {...choice} />
    </div>
  );
}
