import { type Browser, browser } from 'wxt/browser';
import { type Connect, type FromDocument, LOST, type SocketReport, type ToDocument } from './messages';

/** Chrome applies no network rule to a service worker's own sockets, so a hidden document opens them. */
export class SocketRelay {
  readonly #listeners = new Map<string, (event: SocketReport) => void>();
  #port: Promise<Browser.runtime.Port> | undefined;
  #onPort: ((port: Browser.runtime.Port) => void) | undefined;

  /** Takes the Port that the document opens once it has loaded. */
  accept(port: Browser.runtime.Port): void {
    if (this.#onPort) this.#onPort(port);
    else port.disconnect();
    this.#onPort = undefined;
  }

  async ready(): Promise<Connect> {
    this.#port ??= this.#openDocument().catch((error: unknown) => {
      this.#port = undefined;
      throw error;
    });
    const port = await this.#port;
    return (url, protocols, report) => {
      const id = crypto.randomUUID();
      const command = (message: ToDocument): void => {
        if (this.#listeners.has(id)) port.postMessage(message);
      };
      this.#listeners.set(id, report);
      command({ type: 'open', url, protocols, id });
      return (message) => command({ ...message, id });
    };
  }

  async #openDocument(): Promise<Browser.runtime.Port> {
    // That of an earlier worker may still be closing.
    await browser.offscreen.closeDocument().catch(() => {});
    const connected = new Promise<Browser.runtime.Port>((resolve) => {
      this.#onPort = resolve;
    });
    await browser.offscreen.createDocument({
      url: '/sockets.html',
      reasons: ['WORKERS'],
      justification:
        'Opens the service worker’s WebSockets, so that they carry the headers that the user set.',
    });
    const port = await connected;
    port.onMessage.addListener(({ id, ...event }: FromDocument) => this.#report(id, event));
    port.onDisconnect.addListener(() => {
      this.#port = undefined;
      for (const id of [...this.#listeners.keys()]) this.#report(id, LOST);
    });
    return port;
  }

  #report(id: string, event: SocketReport): void {
    const listener = this.#listeners.get(id);
    if (event.type === 'closed') this.#listeners.delete(id);
    listener?.(event);
  }
}
