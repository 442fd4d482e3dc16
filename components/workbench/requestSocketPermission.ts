import { browser } from 'wxt/browser';
import type { Host } from '@/lib/session/host/host';
import { permissionPatternOf } from '@/lib/transport/endpoint';

/**
 * Asks for what Chrome needs to open a host's socket with the headers and cookies of its other requests. Call it
 * soon after a click or a key. A refusal needs no handling here: the worker reports it.
 */
export async function requestSocketPermission({ endpoint, cookies }: Host): Promise<void> {
  if (import.meta.env.FIREFOX) return;
  const origins = [permissionPatternOf(endpoint.replace(/^http/, 'ws'))];
  await browser.permissions.request({ origins, permissions: cookies ? ['cookies'] : [] }).catch(() => false);
}
