import {
  DATE_STYLES,
  DEFAULT_SETTINGS,
  LANDING_SECTIONS,
  MAX_ORGANISATIONS,
  type Settings,
  THEMES,
} from '@/lib/features/settings/settings';
import { isSame } from '@/lib/features/workbench/query';
import { z } from '@/lib/session/store/zod';
import { KEYS } from '../keys';
import type { GlobalItemSpec } from '../spec';

// Both end up in the page, so a restored file must not get an address or a style in through them.
const image = z.string().regex(/^data:image\/png;base64,[A-Za-z\d+/=]+$/);
const colour = z.string().regex(/^#[\da-f]{6}$/i);

const organisation = z.object({ id: z.string(), name: z.string(), image });

export const SETTINGS: GlobalItemSpec<Settings> = {
  key: KEYS.settings,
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
  empty: DEFAULT_SETTINGS,
  subject: 'Settings',
  merge: (present, incoming) => ({
    value: incoming,
    changes: isSame(present, incoming) ? [] : ['Replaces the appearance and branding'],
  }),
  scrub: (settings) => settings,
};
