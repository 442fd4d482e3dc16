import { once } from 'node:events';
import { open, realpath, rename, rm, stat } from 'node:fs/promises';
import { invalidInput, messageOf } from '@/lib/values/failure';
import { inert } from './inert';

type Chunks = AsyncIterable<string | Uint8Array>;

/** Writes to a file, or with none to standard output. */
export async function writeOutput(chunks: Chunks, path: string | undefined): Promise<void> {
  if (path !== undefined && path !== '-') return writeToFile(chunks, path);
  const { stdout } = process;
  for await (const chunk of chunks) {
    if (!stdout.write(stdout.isTTY ? inert(String(chunk)) : chunk)) await once(stdout, 'drain');
  }
}

/** An earlier file of that name stays as it was until the new one is whole. */
async function writeToFile(chunks: Chunks, given: string): Promise<void> {
  const orRefuse = <T>(work: Promise<T>): Promise<T> =>
    work.catch((error: unknown) =>
      Promise.reject(invalidInput(`Cannot write ${given}: ${messageOf(error)}.`)),
    );
  const path = await realpath(given).catch(() => given);
  const earlier = await stat(path).catch(() => undefined);
  // A device or a pipe is written to, not replaced.
  const draft = earlier && !earlier.isFile() ? path : `${path}.${process.pid}.partial`;
  const file = await orRefuse(open(draft, 'w', earlier?.mode));
  try {
    for await (const chunk of chunks) await orRefuse(file.appendFile(chunk));
    await file.close();
    if (draft !== path) await orRefuse(rename(draft, path));
  } catch (error) {
    await file.close();
    if (draft !== path) await rm(draft, { force: true });
    throw error;
  }
}
