import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Corrections, Lesson } from '@/lib/model/corrections';
import { correctionsSchema } from '@/lib/model/corrections';
import { withLesson } from '@/lib/model/lessons';
import { cleanEndpoint } from '@/lib/transport/address';
import { invalidInput, messageOf } from '@/lib/values/failure';
import { own } from '@/lib/values/json';
import { homeFolder } from './homeFolder';
/** Corrections, with what earlier commands have learnt of the same endpoint added to them. */
export async function withLessons(endpoint: string, corrections: Corrections): Promise<Corrections> {
  const learnt = Object.entries(await readLessons(endpoint));
  return {
    ...corrections,
    ...Object.fromEntries(learnt.map(([id, lesson]) => [id, withLesson(own(corrections, id) ?? {}, lesson)])),
  };
}

/** Keeps what a write has taught, so that no later command makes the same mistake. */
export async function storeLesson(endpoint: string, collectionId: string, lesson: Lesson): Promise<void> {
  const lessons = await readLessons(endpoint);
  const all = { ...lessons, [collectionId]: withLesson(own(lessons, collectionId) ?? {}, lesson) };
  await saveForHost(endpoint, LESSONS_FILE, JSON.stringify(all, null, 2));
}

/** Saves a file that only its owner can read, in the folder for an endpoint. Gives its path. */
export async function saveForHost(endpoint: string, name: string, text: string): Promise<string> {
  const path = join(folderOf(endpoint), name);
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(`${path}.${process.pid}`, text, { mode: 0o600 });
  await rename(`${path}.${process.pid}`, path);
  return path;
}

const LESSONS_FILE = 'lessons.json';

async function readLessons(endpoint: string): Promise<Corrections> {
  const path = join(folderOf(endpoint), LESSONS_FILE);
  if (!existsSync(path)) return {};
  try {
    return correctionsSchema.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch (error) {
    throw invalidInput(`${path} cannot be read. Mend it or delete it. ${messageOf(error)}`);
  }
}

/** A new credential in the address does not make it another endpoint. */
function folderOf(endpoint: string): string {
  return join(
    homeFolder(),
    'hosts',
    createHash('sha256').update(cleanEndpoint(endpoint)).digest('hex').slice(0, 16),
  );
}
