import type { Settings } from '@/lib/features/settings/settings';
import type { ClearableKind, Usage } from '@/lib/features/settings/usage';
import type { Call } from './protocol';

export interface SettingsCalls {
  /** Pages read the result from the snapshot. */
  'settings.change': Call<Partial<Settings>, void>;
  'storage.usage': Call<void, Usage>;
  /** For every host. */
  'storage.clear': Call<{ kind: ClearableKind }, void>;
}
