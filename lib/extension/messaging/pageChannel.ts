import { type Browser, browser } from 'wxt/browser';
import { isOwnPage } from './isOwnPage';

const thisPage = new EventTarget();

export interface PageChannel<Message> {
  tell(message: Message): void;
  /** Gives the function that stops it. */
  hear(listener: (message: Message) => void): () => void;
}

/**
 * Messages among the extension's pages. A BroadcastChannel would not cross Firefox's containers.
 * With `echoes`, the page that tells also hears.
 */
export function pageChannel<Message>(channel: string, { echoes = false } = {}): PageChannel<Message> {
  return {
    tell(message) {
      if (echoes) thisPage.dispatchEvent(new CustomEvent(channel, { detail: message }));
      // It fails where no other page is open.
      browser.runtime.sendMessage({ channel, message }).catch(() => undefined);
    },
    hear(listener) {
      const fromHere = (event: Event): void => listener((event as CustomEvent<Message>).detail);
      const fromElsewhere = (
        sent: { channel?: string; message: Message },
        sender: Browser.runtime.MessageSender,
      ): void => {
        if (isOwnPage(sender) && sent.channel === channel) listener(sent.message);
      };
      thisPage.addEventListener(channel, fromHere);
      browser.runtime.onMessage.addListener(fromElsewhere);
      return () => {
        thisPage.removeEventListener(channel, fromHere);
        browser.runtime.onMessage.removeListener(fromElsewhere);
      };
    },
  };
}
