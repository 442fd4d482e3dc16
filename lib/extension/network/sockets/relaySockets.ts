import { browser } from 'wxt/browser';
import { connectDirectly } from './connectDirectly';
import { LOST, SOCKETS_PORT, type SocketCommand, type SocketReport, type ToDocument } from './messages';

/** Runs in the hidden document: opens sockets for the worker, and goes with them when the worker stops. */
export function relaySockets(): void {
  const port = browser.runtime.connect({ name: SOCKETS_PORT });
  const sockets = new Map<string, (command: SocketCommand) => void>();

  function open(id: string, url: string, protocols: string[]): void {
    function report(event: SocketReport): void {
      if (event.type === 'closed') sockets.delete(id);
      port.postMessage({ ...event, id });
    }
    try {
      sockets.set(id, connectDirectly(url, protocols, report));
    } catch {
      report(LOST);
    }
  }

  port.onMessage.addListener((message: ToDocument) => {
    if (message.type === 'open') open(message.id, message.url, message.protocols);
    else sockets.get(message.id)?.(message);
  });
  port.onDisconnect.addListener(() => window.close());
}
