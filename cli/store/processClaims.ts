import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Store } from '@/lib/session/store/Store';

/**
 * Claims that hold among the processes of a machine. Each is a local socket, which the system frees however its
 * process dies. A file with a process id would outlast a crash, and could then name another program.
 */
export function processClaims(scope: string): Pick<Store, 'claim' | 'isClaimed'> {
  const pathOf = (name: string): string =>
    socketPath(createHash('sha256').update(`${scope}/${name}`).digest('hex').slice(0, 24));

  async function isClaimed(name: string): Promise<boolean> {
    const socket = connect(pathOf(name));
    return once(socket, 'connect')
      .then(
        () => true,
        () => false,
      )
      .finally(() => socket.destroy());
  }

  return {
    isClaimed,
    async claim(name) {
      const path = pathOf(name);
      // Where a socket is a file, that stays behind.
      if (path.startsWith('/') && !(await isClaimed(name))) await rm(path, { force: true });
      const server = createServer((socket) => socket.destroy())
        .listen(path)
        .unref();
      try {
        await once(server, 'listening');
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return undefined;
        throw error;
      }
      return async () => void (await once(server.close(), 'close'));
    },
  };
}

function socketPath(id: string): string {
  if (process.platform === 'linux') return `\0graphdeck-${id}`;
  return process.platform === 'win32' ? `\\\\.\\pipe\\graphdeck-${id}` : join(tmpdir(), `graphdeck-${id}`);
}
