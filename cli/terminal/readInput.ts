import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { invalidInput, messageOf } from '@/lib/values/failure';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The bytes of a file that the user named, or of standard input for `-`. */
export async function readInput(path: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return await (path === '-' ? buffer(process.stdin) : readFile(path));
  } catch (error) {
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw invalidInput(`Cannot read ${path}: ${reason}.`);
  }
}
