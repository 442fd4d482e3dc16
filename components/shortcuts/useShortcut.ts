import { useEffect, useEffectEvent } from 'react';
import { tinykeys } from 'tinykeys';
import { SHORTCUTS, type ShortcutName } from './shortcuts';

const TYPING = 'input:not([type="checkbox"]), textarea, select, [contenteditable="true"]';
const OVERLAY = '[role="dialog"], [role="menu"]';

/** Runs `action` on a shortcut, unless it is undefined. A plain key does nothing while the user is typing. */
export function useShortcut(name: ShortcutName, action: (() => void) | undefined): void {
  const { keys } = SHORTCUTS[name];
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const isText = !keys.includes('$mod') && keys !== 'Escape' && target.closest(TYPING);
    // One Escape too many in a search must not end a subscription.
    const isSearching = name === 'cancel' && target.matches('[type="search"]');
    if (!action || event.defaultPrevented || isText || isSearching || target.closest(OVERLAY)) return;
    event.preventDefault();
    // A chord that is held down is still one press.
    if (!(event.repeat && keys.includes('$mod'))) action();
  });
  useEffect(() => {
    // Whether a symbol takes Shift depends on the keyboard's layout.
    const spellings = [keys.replace('[Shift]+', ''), keys.replace('[Shift]', 'Shift')];
    return tinykeys(window, Object.fromEntries(spellings.map((one) => [one, (event) => onKeyDown(event)])));
  }, [keys]);
}
