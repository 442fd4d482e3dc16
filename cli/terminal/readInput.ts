import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { checkSize, MAX_FILE_BYTES } from '@/lib/features/transfer/read/limits';
import { Failed, invalidInput, messageOf } from '@/lib/values/failure';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The bytes of a file that the user named, or of standard input for `-`. Reading stops at the limit. */
export async function readInput(path: string, limit = MAX_FILE_BYTES): Promise<Uint8Array<ArrayBuffer>> {
  const subject = path === '-' ? 'The input' : 'The file';
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== '-') checkSize((await stat(path)).size, limit);
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      checkSize(size, limit, subject);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof Failed) throw error;
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw invalidInput(`Cannot read ${path}: ${reason}.`);
  }
}
