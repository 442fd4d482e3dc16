export const THEMES = ['system', 'light', 'dark'] as const;
export const DATE_STYLES = ['day first', 'month first', 'year first', 'as sent'] as const;
export const LANDING_SECTIONS = ['headline', 'technologies', 'organisations', 'footer'] as const;

export type Theme = (typeof THEMES)[number];
export type DateStyle = (typeof DATE_STYLES)[number];
export type LandingSection = (typeof LANDING_SECTIONS)[number];

export const MAX_ORGANISATIONS = 12;

export interface Organisation {
  id: string;
  name: string;
  /** A PNG, as a data URL. */
  image: string;
}

/** An empty text, an empty list or a null stands for Graphdeck's own. */
export interface Branding {
  name: string;
  /** Its last line is drawn in the gradient. */
  headline: string;
  /** A PNG, as a data URL. */
  logo: string | null;
  /** `#rrggbb`. The gradient starts with it. */
  accent: string | null;
  gradientEnd: string | null;
  organisations: Organisation[];
  partner: Organisation | null;
}

export interface Settings extends Branding {
  theme: Theme;
  dates: DateStyle;
  folded: LandingSection[];
  /** Pins show no values, for screen sharing. */
  hidesValues: boolean;
}

export const OWN_NAME = 'Graphdeck';
export const OWN_HEADLINE = 'Every GraphQL API\nalready has an admin.';

const NO_BRANDING: Branding = {
  name: '',
  headline: '',
  logo: null,
  accent: null,
  gradientEnd: null,
  organisations: [],
  partner: null,
};

export const DEFAULT_SETTINGS: Settings = {
  ...NO_BRANDING,
  theme: 'system',
  dates: 'day first',
  folded: [],
  hidesValues: false,
};
