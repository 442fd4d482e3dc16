import type { Settings } from '@/lib/features/settings/settings';
import type { ClearableKind, Usage } from '@/lib/features/settings/usage';
import type { WorkerCall } from './protocol';

export interface SettingsCalls {
  /** Pages read the result from the snapshot. */
  'settings.change': WorkerCall<Partial<Settings>, void>;
  'storage.usage': WorkerCall<void, Usage>;
  /** For every host. */
  'storage.clear': WorkerCall<{ kind: ClearableKind }, void>;
}
