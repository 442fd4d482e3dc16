import type { Effect } from '@/lib/features/backup/plan';
import type { WorkerCall } from './protocol';

/** A backup file, or another host's work. */
export type RestoreSource = { file: Blob } | { fromId: string; toId: string };

export interface BackupCalls {
  /** Of everything, or of one host. */
  'backup.create': WorkerCall<{ hostId?: string; withSecrets: boolean }, Blob>;
  /** What taking it in would change. */
  'backup.preview': WorkerCall<RestoreSource, Effect[]>;
  /** All of it, or nothing. */
  'backup.restore': WorkerCall<RestoreSource, void>;
}
