import type { Corrections } from '@/lib/model/corrections';
import { type Host, withoutSecrets } from '@/lib/session/host/host';
import { withCleanEndpoint } from '@/lib/transport/address';
import { invalidInput } from '@/lib/values/failure';
import { openItem, readBackup } from './file';
import { HOSTS } from './hostFormats';
import { KEYS } from './keys';
import { WORKSPACE } from './workspaceFormat';

/** The one host in a shared file, without its secrets, and its corrections. */
export function readHostFile(text: string): { host: Host; corrections: Corrections } {
  const { items } = readBackup(text);
  const { hosts = [] } = openItem(items, KEYS.hosts, HOSTS) ?? {};
  const [host, another] = hosts;
  if (!host || another) {
    throw invalidInput(
      `This file holds ${hosts.length} hosts. Download one host’s file from Settings, under Sharing.`,
    );
  }
  const corrections = openItem(items, KEYS.workspace(host.id), WORKSPACE)?.corrections ?? {};
  return { host: withoutSecrets(withCleanEndpoint(host)), corrections };
}
