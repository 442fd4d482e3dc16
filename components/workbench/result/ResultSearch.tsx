import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { IconButton } from '@/components/ui/Button';
import { SearchInput } from '@/components/ui/SearchInput';
import { useDebounced } from '@/components/ui/useDebounced';
import { grouped } from '@/lib/values/counted';
import styles from './Result.module.css';
import type { OpenResult } from './useResult';

interface Props {
  document: OpenResult['document'];
  text: string;
  onChange: (text: string) => void;
  onMatch: (row: number) => void;
}

/** Searches all of a result, folded or not. Enter goes to the next line that matches, and Shift+Enter back. */
export function ResultSearch({ document, text, onChange, onMatch }: Props): ReactElement {
  const [typed, setTyped] = useDebounced(text, onChange);
  const [{ index, count }, setMatches] = useState<{ index: number; count?: number }>({ index: 0 });

  function show(wanted: number, total = count): void {
    const wrapped = total ? (wanted + total) % total : 0;
    setMatches({ index: wrapped, count: total });
    if (total) document?.revealMatch(wrapped).then(onMatch);
  }

  const showFirst = useEffectEvent((total: number) => show(0, total));
  useEffect(() => {
    if (text) document?.find(text).then((total) => showFirst(total));
  }, [document, text]);

  return (
    <div className={styles.search}>
      <SearchInput
        label="Search the result"
        value={typed}
        onChange={setTyped}
        onKeyDown={({ key, shiftKey }) => key === 'Enter' && text && show(index + (shiftKey ? -1 : 1))}
      />
      <span role="status">
        {text && count !== undefined && (count ? `${grouped(index + 1)} of ${grouped(count)}` : 'No match')}
      </span>
      {text && Boolean(count) && (
        <>
          <IconButton size="small" icon={ArrowUp} label="Previous match" onClick={() => show(index - 1)} />
          <IconButton size="small" icon={ArrowDown} label="Next match" onClick={() => show(index + 1)} />
        </>
      )}
    </div>
  );
}
