import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newHost } from '@/lib/session/host/host';
import { scratchFolder } from './runCommand';

/** The path of a file that shares one host, for `--config`. */
export async function hostFile(settings: object): Promise<string> {
  const path = join(await scratchFolder(), 'host.json');
  const hosts = {
    version: 1,
    value: { hosts: [{ ...newHost(), name: 'Shop', ...settings }], activeId: null },
  };
  await writeFile(
    path,
    JSON.stringify({ kind: 'graphdeck backup', version: 1, items: { hosts }, records: [] }),
  );
  return path;
}
