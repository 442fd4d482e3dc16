import { useVirtualizer } from '@tanstack/react-virtual';
import type { GraphQLSchema } from 'graphql';
import { type KeyboardEvent, type ReactElement, use, useId, useMemo, useRef, useState } from 'react';
import { Keys } from '@/components/shortcuts/Keys';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import { Badge } from '@/components/ui/Badge';
import { ListLink } from '@/components/ui/ListLink';
import { SearchInput } from '@/components/ui/SearchInput';
import { indexSchema, type SchemaEntry, searchSchema, snippetOf } from '@/lib/features/schema/search';
import { counted } from '@/lib/values/counted';
import { markdownExcerpt } from '@/lib/values/excerpt';
import styles from './Finder.module.css';
import { KindBadge } from './KindBadge';
import { hrefOf, SchemaHost } from './links';

const TYPE_ROW_PX = 30;
const RESULT_ROW_PX = 46;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

/** Every type, or whatever matches a search. The keyboard works it from the search box, as one tab stop. */
export function Finder({
  schema,
  current,
}: {
  schema: GraphQLSchema;
  current: string | undefined;
}): ReactElement {
  const hostId = use(SchemaHost);
  const id = useId();
  const [text, setText] = useState('');
  const [active, setActive] = useState(0);
  const index = useMemo(() => indexSchema(schema), [schema]);
  const found = useMemo(() => searchSchema(index, text), [index, text]);
  const isSearching = text.trim() !== '';
  const rowPx = isSearching ? RESULT_ROW_PX : TYPE_ROW_PX;

  const input = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  useShortcut('search', () => input.current?.select());
  const rows = useVirtualizer({
    count: found.length,
    getScrollElement: () => list.current,
    estimateSize: () => rowPx,
    // A new function, so that rows are measured again when their height changes.
    getItemKey: useMemo(() => (row: number) => `${rowPx}:${row}`, [rowPx]),
    overscan: 10,
  });
  const drawn = rows.getVirtualItems();

  function search(typed: string): void {
    setText(typed);
    setActive(0);
    rows.scrollToOffset(0);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [step, chosen] = [STEPS[event.key], found[active]];
    if (event.key === 'Enter' && chosen) location.assign(hrefOf(hostId, chosen.coordinate));
    if (!step || found.length === 0) return;
    event.preventDefault();
    const next = Math.max(0, Math.min(found.length - 1, active + step));
    setActive(next);
    rows.scrollToIndex(next);
  }

  return (
    <nav className={styles.finder} aria-label="Types">
      <SearchInput
        ref={input}
        label="Search the schema"
        hint={<Keys keys="/" />}
        value={text}
        onChange={search}
        onKeyDown={onKeyDown}
        role="combobox"
        aria-expanded
        aria-controls={id}
        aria-activedescendant={drawn.some((row) => row.index === active) ? `${id}-${active}` : undefined}
      />
      <p role="status">
        {isSearching ? counted(found.length, 'match', 'matches') : counted(found.length, 'type')}
      </p>
      <div ref={list} id={id} role="listbox" aria-label={isSearching ? 'Matches' : 'Types'} tabIndex={-1}>
        <div style={{ height: rows.getTotalSize() }}>
          {drawn.map(({ index: row, start, size }) => {
            const entry = found[row];
            return (
              entry && (
                <ListLink
                  key={entry.coordinate}
                  id={`${id}-${row}`}
                  role="option"
                  tabIndex={-1}
                  aria-selected={row === active}
                  isCurrent={entry.coordinate === current}
                  aria-posinset={row + 1}
                  aria-setsize={found.length}
                  href={hrefOf(hostId, entry.coordinate)}
                  title={entry.coordinate}
                  style={{ top: start, height: size }}
                  onClick={() => setActive(row)}
                >
                  <EntryText entry={entry} search={isSearching ? text : undefined} />
                </ListLink>
              )
            );
          })}
        </div>
      </div>
    </nav>
  );
}

/** A member is named without its type, which would crowd it out, and has that on its second line. */
function EntryText({ entry, search }: { entry: SchemaEntry; search: string | undefined }): ReactElement {
  const { coordinate, kind, isDeprecated } = entry;
  const [typeName, member] = coordinate.split('.');
  const details = search ? [member && typeName, markdownExcerpt(snippetOf(entry, search))] : [];
  return (
    <>
      <span>{member ?? typeName}</span>
      {kind && (search || kind !== 'object') && <KindBadge kind={kind} />}
      {isDeprecated && <Badge tone="warning">deprecated</Badge>}
      {search && <small>{details.filter(Boolean).join(' · ')}</small>}
    </>
  );
}
