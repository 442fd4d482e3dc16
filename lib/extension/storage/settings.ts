import { KEYS } from '@/lib/features/backup/keys';
import {
  DATE_STYLES,
  DEFAULT_SETTINGS,
  LANDING_SECTIONS,
  MAX_ORGANISATIONS,
  type Settings,
  THEMES,
} from '@/lib/features/settings/settings';
import type { Format } from '@/lib/session/store/format';
import { z } from '@/lib/session/store/zod';
import { type Item, storedItem } from './item';

// Both end up in the page, so a restored file must not get an address or a style in through them.
const image = z.string().regex(/^data:image\/png;base64,[A-Za-z\d+/=]+$/);
const colour = z.string().regex(/^#[\da-f]{6}$/i);

const organisation = z.object({ id: z.string(), name: z.string(), image });

export const SETTINGS: Format<Settings> = {
  schema: z.object({
    name: z.string(),
    headline: z.string(),
    logo: image.nullable(),
    accent: colour.nullable(),
    gradientEnd: colour.nullable(),
    organisations: z.array(organisation).max(MAX_ORGANISATIONS),
    partner: organisation.nullable(),
    theme: z.enum(THEMES),
    dates: z.enum(DATE_STYLES),
    folded: z.array(z.enum(LANDING_SECTIONS)),
    hidesValues: z.boolean(),
  }),
};

export function storedSettings(): Item<Settings> {
  return storedItem('local', KEYS.settings, SETTINGS, DEFAULT_SETTINGS);
}
