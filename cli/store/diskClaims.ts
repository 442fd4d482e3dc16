import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoryClaims } from '@/lib/session/store/memoryClaims';
import type { Store } from '@/lib/session/store/Store';

/** Claims that hold among processes, and end with the process that made them, however it dies. */
export function diskClaims(folder: string): Pick<Store, 'claim' | 'isClaimed'> {
  const own = memoryClaims();
  const isHeldElsewhere = (name: string): boolean =>
    (existsSync(folder) ? readdirSync(folder) : []).some((file) => {
      const pid = file.startsWith(`${name}.`) ? Number(file.slice(name.length + 1)) : process.pid;
      if (pid === process.pid) return false;
      if (!isRunning(pid)) rmSync(join(folder, file), { force: true });
      return isRunning(pid);
    });

  return {
    isClaimed: async (name) => (await own.isClaimed(name)) || isHeldElsewhere(name),
    async claim(name) {
      const releaseOwn = await own.claim(name);
      if (!releaseOwn) return undefined;
      const file = join(folder, `${name}.${process.pid}`);
      const release = (): Promise<void> => {
        rmSync(file, { force: true });
        return releaseOwn();
      };
      // Each writes its own file before it looks for others, so two that start together cannot both get in.
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(file, '', { mode: 0o600 });
      return isHeldElsewhere(name) ? release().then(() => undefined) : release;
    },
  };
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
