import type { Settings } from '@/lib/features/settings/settings';
import { SETTINGS } from '@/lib/features/stored/specs/settings';
import { bindItem, type Item } from './item';

export function storedSettings(): Item<Settings> {
  return bindItem(SETTINGS);
}
