import { build, type InlineConfig, type Logger, prepare } from 'wxt';

const ignore = (): void => {};

/** Leaves out the list of every file built. */
const QUIET: Logger = {
  ...console,
  debug: ignore,
  log: ignore,
  info: ignore,
  success: ignore,
  fatal: console.error,
  level: 1,
};

export function configFor(browser: 'chrome' | 'firefox'): InlineConfig {
  return { browser, logger: QUIET };
}

export async function buildExtension(browser: 'chrome' | 'firefox'): Promise<void> {
  await build(configFor(browser));
}

export function prepareExtension(): Promise<void> {
  return prepare(configFor('chrome'));
}
