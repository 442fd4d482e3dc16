import type { KeyboardEvent } from 'react';

const CONTROLS = 'button, hr';

/** The headings are one Tab stop. Left and Right go between them, and Down and Up to a heading's grip and its width. */
export function moveAmongHeadings(event: KeyboardEvent<HTMLElement>): void {
  const { key, currentTarget: heading, target } = event;
  const controls = [...heading.querySelectorAll<HTMLElement>(CONTROLS)];
  const place = controls.indexOf(target as HTMLElement);
  const beside = { ArrowLeft: heading.previousElementSibling, ArrowRight: heading.nextElementSibling }[key];
  const next =
    { ArrowDown: controls[place + 1], ArrowUp: controls[place - 1] }[key] ??
    // The grip and the width have their own use for these keys.
    (place === 0 ? beside?.querySelector<HTMLElement>(CONTROLS) : undefined);
  if (!next || heading.hasAttribute('data-dragging')) return;
  event.preventDefault();
  next.focus();
}
