import { readdir, realpath, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { StartupError } from '../shared/errors';

export const LOCK_FILE = /^lock\.(\d+)$/;

/** Needed beside the files, as one with our own id may be left by a dead process that had the same. */
const heldByThisProcess = new Set<string>();

/**
 * Keeps other processes out of a folder until the returned function is called or this one dies.
 * Each writes its own file before it looks for others, so two that start together cannot both get in.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const ownFile = join(await realpath(folder), `lock.${process.pid}`);
  if (heldByThisProcess.has(ownFile)) throw inUse(folder, process.pid);
  heldByThisProcess.add(ownFile);

  async function unlock(): Promise<void> {
    await rm(ownFile, { force: true });
    heldByThisProcess.delete(ownFile);
  }

  try {
    await writeFile(ownFile, '');
    for (const name of await readdir(folder)) {
      const holder = Number(LOCK_FILE.exec(name)?.[1] ?? process.pid);
      if (holder === process.pid) continue;
      if (isRunning(holder)) throw inUse(folder, holder);
      await rm(join(folder, name), { force: true });
    }
  } catch (error) {
    await unlock();
    throw error;
  }
  return unlock;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function inUse(folder: string, pid: number): StartupError {
  return new StartupError(
    `${folder} is in use by process ${pid}. Stop it, or choose another folder with --data-dir. ` +
      `If that process is not Graphdeck, delete lock.${pid} from the folder.`,
  );
}
