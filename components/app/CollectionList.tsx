import { useVirtualizer } from '@tanstack/react-virtual';
import { ListOrdered } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useMemo, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { Keys } from '@/components/shortcuts/Keys';
import { SHORTCUTS } from '@/components/shortcuts/shortcuts';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import { useModel } from '@/components/state/useModel';
import { useWorkspace } from '@/components/state/useWorkspace';
import { Button } from '@/components/ui/Button';
import { ListLink } from '@/components/ui/ListLink';
import { onDemand } from '@/components/ui/onDemand';
import { SearchInput } from '@/components/ui/SearchInput';
import { isOutOfSight } from '@/lib/features/curation/sidebar';
import { createLimiter } from '@/lib/features/table/limiter';
import type { Host } from '@/lib/session/host/host';
import { counted } from '@/lib/values/counted';
import { CollectionCount } from './CollectionCount';
import styles from './Sidebar.module.css';
import { sidebarEntries } from './sidebarEntries';

const ArrangeSidebar = onDemand(() => import('@/components/curation/ArrangeSidebar'));

const ENTRY_HEIGHT = 30;
const COUNTS_AT_ONCE = 3;

export function CollectionList({ host }: { host: Host }): ReactElement {
  const [path, navigate] = useLocation();
  const { data: model } = useModel(host);
  const workspace = useWorkspace(host.id).data;
  const [isArranging, setIsArranging] = useState(false);
  const [search, setSearch] = useState('');
  const [showsHidden, setShowsHidden] = useState(false);
  const [inTurn] = useState(() => createLimiter(COUNTS_AT_ONCE));
  const input = useRef<HTMLInputElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  useShortcut('findCollection', () => input.current?.select());

  const entries = useMemo(
    () => (model ? sidebarEntries(model, { hostId: host.id, workspace, search, showsHidden }) : []),
    [model, host.id, workspace, search, showsHidden],
  );
  const list = useVirtualizer({
    count: entries.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ENTRY_HEIGHT,
    overscan: 4,
  });
  const hiddenCount =
    model?.collections.filter((one) => isOutOfSight(model, one, workspace?.corrections)).length ?? 0;

  function openFirst(event: KeyboardEvent): void {
    const first = entries.find((entry) => 'route' in entry);
    if (event.key !== 'Enter' || !first) return;
    navigate(first.route);
    setSearch('');
    input.current?.blur();
  }

  return (
    <>
      <div className={styles.inset} hidden={!model}>
        <SearchInput
          ref={input}
          label="Find a collection"
          hint={<Keys keys={SHORTCUTS.findCollection.keys} />}
          value={search}
          onChange={setSearch}
          onKeyDown={openFirst}
        />
      </div>
      <div ref={scroller} className={styles.scroller}>
        <div style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => {
            const entry = entries[index];
            if (!entry || !model) return null;
            if ('heading' in entry)
              return (
                <h2 key={entry.id} style={{ top: start }}>
                  {entry.heading}
                </h2>
              );
            return (
              <ListLink
                key={entry.id}
                style={{ top: start }}
                href={`#${entry.route}`}
                title={entry.resourceId}
                isCurrent={path === `/data/${entry.resourceId}`}
              >
                <span>{entry.name}</span>
                {entry.collection && (
                  <CollectionCount
                    hostId={host.id}
                    model={model}
                    collection={entry.collection}
                    inTurn={inTurn}
                  />
                )}
              </ListLink>
            );
          })}
        </div>
        {search && entries.length === 0 && <p>Nothing matches.</p>}
        {!search && hiddenCount > 0 && (
          <Button variant="quiet" size="small" onClick={() => setShowsHidden(!showsHidden)}>
            {showsHidden ? 'Fold away' : 'Show'} {counted(hiddenCount, 'more list')}
          </Button>
        )}
        {!search && model && model.collections.length > 0 && (
          <Button variant="quiet" size="small" icon={ListOrdered} onClick={() => setIsArranging(true)}>
            Arrange
          </Button>
        )}
      </div>
      {isArranging && model && <ArrangeSidebar {...{ host, model }} onClose={() => setIsArranging(false)} />}
    </>
  );
}
