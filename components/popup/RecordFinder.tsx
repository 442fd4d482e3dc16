import { useInfiniteQuery } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { useFields } from '@/components/fields/shared/FieldsProvider';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import { useApi } from '@/components/state/Api';
import { queryKeys } from '@/components/state/queryClient';
import { Button } from '@/components/ui/Button';
import { SearchInput } from '@/components/ui/SearchInput';
import { Spinner } from '@/components/ui/Spinner';
import { Thumbnail, thumbnailOf } from '@/components/ui/Thumbnail';
import { useDebounced } from '@/components/ui/useDebounced';
import type { Collection } from '@/lib/model/types';
import { variantText } from '@/lib/operations/address';
import { numberedLabelOf } from '@/lib/operations/recordLabel';
import { keyText } from '@/lib/operations/rows';
import type { Json } from '@/lib/values/json';
import { describeKey } from '@/lib/values/reference';
import type { Reference } from '@/lib/values/valueType';
import { useEarlySearch } from './earlySearch';
import styles from './Popup.module.css';

interface Props {
  collection: Collection;
  search: string;
  onSearch: (search: string) => void;
  onOpen: (reference: Reference) => void;
}

export function RecordFinder({ collection, search, onSearch, onOpen }: Props): ReactElement {
  const { host } = useApi();
  const { searchRecords } = useFields();
  const [typed, setTyped] = useDebounced(search, onSearch);
  const input = useRef<HTMLInputElement>(null);
  useEarlySearch(input, setTyped);
  useShortcut('search', () => input.current?.select());

  const found = useInfiniteQuery({
    queryKey: queryKeys.data(host.id, 'search', collection.id, search),
    initialPageParam: null as Json,
    queryFn: ({ pageParam, signal }) => searchRecords(collection.id, search, pageParam, signal),
    getNextPageParam: ({ next }) => next,
  });
  const references = found.data?.pages.flatMap((page) => page.references) ?? [];

  // Enter may be pressed before the matches for what was typed have come.
  const [opensFirst, setOpensFirst] = useState(false);
  const isCurrent = typed === search && !found.isFetching;
  const openFirst = useEffectEvent(() => {
    setOpensFirst(false);
    if (references[0]) onOpen(references[0]);
  });
  useEffect(() => void (opensFirst && isCurrent && openFirst()), [opensFirst, isCurrent]);

  const list = useRef<HTMLUListElement>(null);
  function move(event: KeyboardEvent<HTMLElement>): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops: (HTMLElement | null)[] = [
      input.current,
      ...(list.current?.querySelectorAll('button') ?? []),
    ];
    stops[stops.indexOf(event.currentTarget) + step]?.focus();
  }

  return (
    <>
      <div className={styles.bar}>
        <SearchInput
          ref={input}
          autoFocus
          className={styles.grow}
          label={`Search ${collection.name.toLowerCase()}`}
          value={typed}
          onChange={setTyped}
          onKeyDown={(event) => (event.key === 'Enter' ? setOpensFirst(true) : move(event))}
        />
      </div>
      <div className={styles.results}>
        <ul ref={list}>
          {references.map((reference) => (
            <li key={keyText(reference.key) + variantText(reference.variant ?? {})}>
              <button type="button" onClick={() => onOpen(reference)} onKeyDown={move}>
                {reference.image && <Thumbnail image={thumbnailOf(reference.image, host.endpoint)} isInert />}
                <span>{reference.label ?? numberedLabelOf(collection, reference.key)}</span>
                {reference.detail ? (
                  <small>{reference.detail}</small>
                ) : (
                  reference.label && <code>{describeKey(reference)}</code>
                )}
              </button>
            </li>
          ))}
        </ul>
        {found.isFetching && <Spinner label="Reading…" />}
        {found.error && <FailureNotice error={found.error} hostId={host.id} onRetry={found.refetch} />}
        {found.isSuccess && references.length === 0 && (
          <p>{found.hasNextPage ? 'Nothing matches so far.' : 'Nothing matches.'}</p>
        )}
        {found.hasNextPage && !found.isFetching && (
          <Button size="small" onClick={() => found.fetchNextPage()}>
            Show more
          </Button>
        )}
      </div>
    </>
  );
}
