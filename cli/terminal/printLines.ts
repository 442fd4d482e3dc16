import { once } from 'node:events';
import { inert } from './inert';

const CHUNK_LENGTH = 64_000;

/** Prints a great many lines, no faster than they are taken. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let chunk = '';
  async function flush(): Promise<void> {
    if (!process.stdout.write(inert(chunk))) await once(process.stdout, 'drain');
    chunk = '';
  }
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length > CHUNK_LENGTH) await flush();
  }
  await flush();
}
