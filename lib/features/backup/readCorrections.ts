import type { Corrections } from '@/lib/model/corrections';
import { invalidInput } from '@/lib/values/failure';
import { openItem, readBackup } from './file';
import { HOSTS } from './hostFormats';
import { KEYS } from './keys';
import { WORKSPACE } from './workspaceFormat';

/** The corrections in a file of one host. They suit any host of that API, so its endpoint is not read. */
export function readCorrections(text: string): Corrections {
  const { items } = readBackup(text);
  const { hosts = [] } = openItem(items, KEYS.hosts, HOSTS) ?? {};
  const [host, another] = hosts;
  if (!host || another) {
    throw invalidInput(
      `This file holds ${hosts.length} hosts. Download one host’s file from Settings, under Sharing.`,
    );
  }
  return openItem(items, KEYS.workspace(host.id), WORKSPACE)?.corrections ?? {};
}
