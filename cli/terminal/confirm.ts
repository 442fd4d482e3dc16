import { createInterface } from 'node:readline';
import type { Host } from '@/lib/session/host/host';
import { invalidInput } from '@/lib/values/failure';
import { inert } from './inert';

/** Asks on the terminal whether to write, unless `--yes` has said so already. */
export async function confirmWrite(host: Host, question: string, yes = false): Promise<boolean> {
  if (yes) return true;
  const place = host.production ? `${host.name} is production. ` : '';
  if (!process.stdin.isTTY)
    throw invalidInput(`${place}Nothing was written, as there is no terminal to ask on. Add --yes to write.`);
  const terminal = createInterface({ input: process.stdin });
  try {
    process.stderr.write(inert(`${place}${question} [y/N] `));
    // Ctrl+D ends the lines without giving one.
    const { value: answer = '' } = await terminal[Symbol.asyncIterator]().next();
    const isAgreed = /^y(es)?$/i.test(answer.trim());
    if (!isAgreed) console.log('Nothing was written.');
    return isAgreed;
  } finally {
    terminal.close();
  }
}

export const YES_OPTION = ['-y, --yes', 'write without asking'] as const;
