import { browser } from 'wxt/browser';
import { permissionPatternOf } from '@/lib/transport/endpoint';
import { NoSocket, type OpenSocket, type Socket } from '@/lib/transport/listenOverSocket';
import type { RequestTarget } from '@/lib/transport/types';
import type { HeaderRules } from '../headerRules';
import { connectDirectly } from './connectDirectly';
import { handshakeHeaders } from './handshakeHeaders';
import { type Connect, LOST, type SocketCommand, type SocketReport } from './messages';
import type { SocketRelay } from './SocketRelay';

/** Opens sockets whose handshake carries what the target's HTTP requests do, with `headers` laid over that. */
export type HostSockets = (target: RequestTarget, headers: Record<string, string>) => OpenSocket;

export function createHostSockets(rules: HeaderRules, relay: SocketRelay): HostSockets {
  async function connectorFor(url: string): Promise<Connect> {
    if (import.meta.env.FIREFOX) return connectDirectly;
    if (await browser.permissions.contains({ origins: [permissionPatternOf(url)] })) return relay.ready();
    // Without it no rule applies, and the browser's cookies would go.
    const { hostname, origin } = new URL(url);
    const message = `Graphdeck has no permission to open a socket to ${hostname}.`;
    throw new NoSocket({ kind: 'network error', message, mend: { action: 'grant permission', url: origin } });
  }

  return (target, headers) => async (url, protocols) => {
    const connect = await connectorFor(url);
    const byRule = await handshakeHeaders(url, target, headers);
    let command: ((given: SocketCommand) => void) | undefined;
    let isClosed = false;
    const socket: Socket = {
      protocol: '',
      onopen: null,
      onmessage: null,
      onclose: null,
      onerror: null,
      send: (text) => command?.({ type: 'send', text }),
      close(code) {
        isClosed = true;
        command?.({ type: 'close', code });
      },
    };

    function report(event: SocketReport): void {
      if (event.type === 'opened') socket.protocol = event.protocol;
      if (event.type === 'opened') socket.onopen?.();
      else if (event.type === 'message') socket.onmessage?.(event);
      else socket.onclose?.(event);
    }

    /** The rule is needed until the socket's first event, when the handshake is over. */
    function shakeHands(): Promise<void> {
      return new Promise((over) => {
        if (isClosed) return over();
        command = connect(url, protocols, (event) => {
          over();
          report(event);
        });
      });
    }

    rules.during(new URL(url).origin, byRule, shakeHands).catch(() => report(LOST));
    return socket;
  };
}
