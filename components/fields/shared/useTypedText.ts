import { useState } from 'react';
import { valueOfTyped } from '@/lib/values/formValues';
import { isSameValue, type Value } from '@/lib/values/json';
import { restoreLineEndings, withLineFeeds } from '@/lib/values/lineEndings';
import { isTextKind } from '@/lib/values/parseText';
import { textOf } from '@/lib/values/textOf';
import { isUnparsed } from '@/lib/values/unparsed';
import type { InputProps } from './widget';

interface Typed {
  text: string;
  value: Value | undefined;
}

/**
 * Binds a value to the text of an input. The text stays as typed (`1.`, `007`) for as long as the value
 * is the one it gave, and text typed back to where it began gives the initial value itself.
 */
export function useTypedText(
  { type, value, onChange, initial, like, blank }: InputProps,
  format: typeof textOf = textOf,
): [text: string, setText: (text: string) => void] {
  const [typed, setTyped] = useState<Typed>();
  const [opened] = useState(value);
  const sample = like ?? opened;
  const isCurrent = typed !== undefined && isSameValue(typed.value, value);
  if (typed && !isCurrent) setTyped(undefined);

  function read(text: string): Value | undefined {
    const hasText = initial !== undefined && initial !== null;
    if (hasText && text === withLineFeeds(format(initial, type))) return initial;
    if (text.trim() === '' && !isTextKind(type.kind)) return blank;
    const previous = [value, initial].find((each) => typeof each === 'string');
    return valueOfTyped(
      restoreLineEndings(text, previous ?? ''),
      type,
      isUnparsed(sample) ? undefined : sample,
    );
  }

  function setText(text: string): void {
    const edited = read(text);
    setTyped({ text, value: edited });
    onChange(edited);
  }

  return [isCurrent ? typed.text : withLineFeeds(format(value, type)), setText];
}
