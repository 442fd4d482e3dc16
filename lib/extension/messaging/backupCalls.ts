import type { Effect } from '@/lib/features/backup/plan';
import type { Call } from './protocol';

/** A backup file, or another host's work. */
export type Incoming = { file: Blob } | { fromId: string; toId: string };

export interface BackupCalls {
  /** Of everything, or of one host. */
  'backup.create': Call<{ hostId?: string; withSecrets: boolean }, Blob>;
  /** What taking it in would change. */
  'backup.preview': Call<Incoming, Effect[]>;
  /** All of it, or nothing. */
  'backup.restore': Call<Incoming, void>;
}
