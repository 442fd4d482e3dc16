import { StartupError } from './errors';

export const DEFAULT_PORT = 4000;
export const DEFAULT_PAGE_SIZE = 50;
export const MAX_BULK_ROWS = 10_000;

export const DEFAULT_LIMITS = {
  bodyBytes: 25_000_000,
  depth: 15,
  pageRows: 1000,
  requestRows: 100_000,
  statementMs: 30_000,
};

export type Limits = typeof DEFAULT_LIMITS;

export function limitsWith(chosen: Partial<Limits> = {}): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of Object.keys(limits) as (keyof Limits)[]) {
    limits[name] = chosen[name] ?? limits[name];
    if (!Number.isSafeInteger(limits[name]) || limits[name] < 1) {
      throw new StartupError(`The limit ${name} must be a whole number above 0, not ${limits[name]}.`);
    }
  }
  return limits;
}
