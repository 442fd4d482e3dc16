import type { Look } from '@/lib/features/settings/look';

/**
 * Puts a look on this page, and leaves it where public/look.js finds it. Extension storage answers too late
 * for a first paint; `localStorage` does not.
 */
export function wearLook(look: Look): void {
  for (const [name, value] of Object.entries(look)) document.documentElement.setAttribute(name, value);
  try {
    localStorage.setItem('look', JSON.stringify(look));
  } catch {
    // A private window has no such storage.
  }
}
