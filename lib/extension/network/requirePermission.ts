import { browser } from 'wxt/browser';
import { permissionPatternOf } from '@/lib/transport/endpoint';
import { Failed } from '@/lib/values/failure';

export async function requirePermission(url: string): Promise<void> {
  if (await browser.permissions.contains({ origins: [permissionPatternOf(url)] })) return;
  throw new Failed({
    kind: 'network error',
    message: `Graphdeck has no permission to reach ${new URL(url).hostname}, so nothing was sent.`,
    hints: ['It was not granted, or has since been revoked in the browser’s extension settings.'],
    mend: { action: 'grant permission', url },
  });
}
