import type { Settings } from './settings';

/** The attributes of `<html>` that every page's first paint depends on. */
export type Look = Record<'data-theme' | 'data-landing' | 'style', string>;

export function lookOf(settings: Settings, pinCount: number): Look {
  const { theme, accent, gradientEnd, name, headline, logo, organisations, partner, folded } = settings;
  const isCustom = [name, headline, logo, partner, organisations.length, folded.length].some(Boolean);
  const style = [
    accent && `--accent: ${legible(accent)}`,
    accent && '--accent-soft: color-mix(in srgb, var(--accent) 12%, var(--background))',
    gradientEnd && `--gradient-to: ${legible(gradientEnd)}`,
    pinCount > 0 && `--pins: ${pinCount}`,
  ];
  return {
    'data-theme': theme,
    'data-landing': isCustom ? 'custom' : 'prerendered',
    style: style.filter(Boolean).join('; '),
  };
}

/** The colour's hue, made dark enough for text on the light theme and light enough on the dark one. */
function legible(colour: string): string {
  return `light-dark(oklch(from ${colour} min(l, 0.48) c h), oklch(from ${colour} max(l, 0.76) c h))`;
}
