import { Plus, X } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import { IconButton } from '@/components/ui/Button';
import { SortableArea } from '@/components/ui/SortableArea';
import { SortableHandle, useSortableItem } from '@/components/ui/SortableItem';
import { isSame, nameOf, type QueryTab } from '@/lib/features/workbench/query';
import { useStore, useWorkbench } from './state/workbench';
import styles from './TabStrip.module.css';

export function TabStrip(): ReactElement {
  const store = useWorkbench().state.tabs;
  const { tabs, activeId } = useStore(store);
  const names = new Map(tabs.map((tab) => [tab.id, nameOf(tab)]));
  useShortcut('newTab', () => store.add());

  return (
    <nav className={styles.strip} aria-label="Tabs">
      <SortableArea
        ids={[...names.keys()]}
        direction="horizontal"
        labelOf={(id) => names.get(id) ?? id}
        onMove={(from, to) => store.move(from, to)}
      >
        <ul>
          {tabs.map((tab) => (
            <Tab key={tab.id} tab={tab} isActive={tab.id === activeId} />
          ))}
        </ul>
      </SortableArea>
      <IconButton icon={Plus} label="New tab" onClick={() => store.add()} />
    </nav>
  );
}

function Tab({ tab, isActive }: { tab: QueryTab; isActive: boolean }): ReactElement {
  const { state } = useWorkbench();
  const { ref, style, handle } = useSortableItem(tab.id);
  const { phase } = useStore(state.memoryOf(tab.id).runner);
  const button = useRef<HTMLButtonElement>(null);
  const name = nameOf(tab);
  const isChanged = tab.saved && !isSame(tab.saved.query, tab.query);
  useEffect(() => {
    if (isActive) button.current?.parentElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isActive]);

  return (
    <li ref={ref} style={style} className={styles.tab} data-active={isActive}>
      <SortableHandle label={name} {...handle} />
      <button
        ref={button}
        type="button"
        title={name}
        aria-current={isActive}
        onClick={() => state.tabs.select(tab.id)}
      >
        {name}
      </button>
      {isChanged && <i role="img" data-tone="warning" aria-label="Changed since it was saved" />}
      {phase !== 'idle' && phase !== 'over' && <i role="img" data-tone="success" aria-label="Running" />}
      <IconButton size="small" icon={X} label={`Close ${name}`} onClick={() => state.tabs.close(tab.id)} />
    </li>
  );
}
