import { browser } from 'wxt/browser';
import { optionsUrl } from '@/lib/features/navigation/routes';

async function openTab(url: string): Promise<void> {
  await browser.tabs.create({ url });
  window.close();
}

/** Opens a route of the options page, and closes the popup. Drafts are stored, so they are there too. */
export function continueInTab(route: string): Promise<void> {
  return openTab(new URL(optionsUrl(route), location.href).href);
}

/** A link would otherwise load its page inside the popup. Gives the function that stops it. */
export function openLinksInTabs(): () => void {
  function onClick(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a[href]:not([download])') : null;
    if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || link.isContentEditable) return;
    event.preventDefault();
    openTab(link.href);
  }
  addEventListener('click', onClick);
  return () => removeEventListener('click', onClick);
}
