import { KEYS } from '@/lib/features/stored/keys';
import { HOSTS } from '@/lib/features/stored/specs/hosts';
import { WORKSPACE } from '@/lib/features/stored/specs/workspace';
import type { Corrections } from '@/lib/model/corrections';
import { type Host, withoutSecrets } from '@/lib/session/host/host';
import { withCleanEndpoint } from '@/lib/transport/address';
import { invalidInput } from '@/lib/values/failure';
import { openItem, readBackup } from './file';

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
