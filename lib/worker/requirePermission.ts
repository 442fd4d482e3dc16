import { browser } from 'wxt/browser';
import { Failed } from '../failure';
import { permissionPatternOf } from '../hosts/endpoint';

export async function requirePermission(url: string): Promise<void> {
  if (await browser.permissions.contains({ origins: [permissionPatternOf(url)] })) return;
  throw new Failed({
    kind: 'network error',
    message: `Graphdeck has no permission to reach ${new URL(url).hostname}, so nothing was sent.`,
    hints: ['It was not granted, or has since been revoked in the browser’s extension settings.'],
    mend: { action: 'grant permission', url },
  });
}
