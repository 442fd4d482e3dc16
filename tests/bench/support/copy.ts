import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { psqlProgram } from '@/tests/support/postgres';

/** The milliseconds that psql's `\copy` takes for each CSV file, by its own clock, which leaves out connecting. */
export async function timeCopies(url: string, table: string, files: string[]): Promise<number[]> {
  const commands = ['\\timing', ...files.map((file) => `\\copy ${table} from '${file}' csv header`)];
  const args = ['-X', '-v', 'ON_ERROR_STOP=1', ...commands.flatMap((command) => ['-c', command]), url];
  const { stdout } = await promisify(execFile)(psqlProgram(), args, { env: { ...process.env, LC_ALL: 'C' } });
  return [...stdout.matchAll(/^Time: ([\d.]+) ms/gm)].map(([, ms]) => Number(ms));
}
