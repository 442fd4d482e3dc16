import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import type { Database } from '../database/database';
import { embeddedDatabase } from '../database/embedded';
import { ThreadedEngine } from '../database/ThreadedEngine';
import { StartupError } from '../shared/errors';
import { LOCK_FILE, lockFolder } from './folderLock';
import { seedShop } from './seed';

/** Raise it when PGlite moves to a PostgreSQL major version that cannot open the old files. */
const FORMAT = 1;
/** The format is in the name, so one rename makes both the shop and its version appear. */
const DATABASE = `postgres-format-${FORMAT}`;
const ANY_DATABASE = /^postgres-format-(\d+)$/;
const UNFINISHED = 'postgres-unfinished';

/** Opens the sample shop kept in a folder, first creating it if there is none. */
export async function openShopFolder(
  folder: string,
  statementMs: number,
  report: (progress: string) => void,
): Promise<Database> {
  const unlock = await claim(folder);
  try {
    if (!(await holdsShop(folder))) {
      report(`Creating the sample shop in ${folder}…`);
      await createShop(folder);
    }
    const database = embeddedDatabase(new ThreadedEngine(join(folder, DATABASE), statementMs));
    return { ...database, close: () => database.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}

async function claim(folder: string): Promise<() => Promise<void>> {
  try {
    await mkdir(folder, { recursive: true });
    return await lockFolder(folder);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Could not use ${folder} for the sample shop: ${(error as Error).message}`);
  }
}

async function holdsShop(folder: string): Promise<boolean> {
  const names = await readdir(folder);
  if (names.includes(DATABASE)) return true;
  const format = names.map((name) => ANY_DATABASE.exec(name)?.[1]).find((found) => found !== undefined);
  if (format !== undefined) {
    throw new StartupError(
      `${folder} holds a shop in format ${format}, and this version of Graphdeck reads format ${FORMAT}. ` +
        'Use the version that made it, or choose another folder with --data-dir.',
    );
  }
  const otherFile = names.find(
    (name) => name !== UNFINISHED && !LOCK_FILE.test(name) && !name.startsWith('.'),
  );
  if (otherFile !== undefined) {
    throw new StartupError(
      `${folder} holds other files, such as ${otherFile}. Give --data-dir an empty folder.`,
    );
  }
  return false;
}

async function createShop(folder: string): Promise<void> {
  const unfinished = join(folder, UNFINISHED);
  await rm(unfinished, { recursive: true, force: true });
  const copy = await PGlite.create(unfinished, { loadDataDir: await seedShop() });
  await copy.close();
  await rename(unfinished, join(folder, DATABASE));
}
