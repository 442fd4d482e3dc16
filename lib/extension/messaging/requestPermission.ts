import { browser } from 'wxt/browser';
import { permissionPatternOf } from '@/lib/transport/endpoint';

/**
 * Asks for leave to reach `url`'s host. Firefox allows that only while a click is being handled, so call it
 * before any await. A refusal needs no handling here: the worker reports it, with a button to ask again.
 */
export function requestPermission(url: string): Promise<boolean> {
  return browser.permissions.request({ origins: [permissionPatternOf(url)] }).catch(() => false);
}
