import { browser } from 'wxt/browser';
import type { Host } from '@/lib/session/host/host';
import { mayGiveCookies } from '@/lib/session/signIn/settings';
import { permissionPatternOf } from '@/lib/transport/endpoint';

/**
 * Asks for leave to reach `url`'s host. Firefox allows that only while a click is being handled, so call it
 * before any await. A refusal needs no handling here: the worker reports it, with a button to ask again.
 */
export function requestPermission(
  url: string,
  permissions: ('scripting' | 'webRequest')[] = [],
): Promise<boolean> {
  return browser.permissions.request({ origins: [permissionPatternOf(url)], permissions }).catch(() => false);
}

/** The same for a host's endpoint, with what it takes to read a sign-in's cookies. */
export function requestHostPermission({ endpoint, signIn }: Host): Promise<boolean> {
  return requestPermission(
    endpoint,
    signIn.type === 'operation' && mayGiveCookies(signIn) ? ['webRequest'] : [],
  );
}
