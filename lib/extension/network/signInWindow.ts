import { browser } from 'wxt/browser';
import type { SignInWindow } from '@/lib/session/signIn/authorize';
import { Failed, messageOf } from '@/lib/values/failure';

export function signInWindow(): SignInWindow {
  return { redirectUrl: browser.identity.getRedirectURL(), open: openWindow };
}

async function openWindow(url: string): Promise<string> {
  try {
    return String(await browser.identity.launchWebAuthFlow({ url, interactive: true }));
  } catch (error) {
    throw new Failed({
      kind: 'refused',
      message: `The sign-in window gave no answer. ${messageOf(error)}`,
      hints: ['If you did not close it, check the authorisation URL, the client’s ID and its redirect URL.'],
    });
  }
}
