const DAY_MS = 86_400_000;
const OPENING_MS = Date.UTC(2023, 0, 1);

/** The instant that many days after the shop opened. */
export function instantAt(days: number): string {
  return new Date(OPENING_MS + Math.round((days * DAY_MS) / 1000) * 1000).toISOString();
}

export function dateAt(days: number): string {
  return instantAt(days).slice(0, 10);
}

export function daysAt(instant: string): number {
  return (Date.parse(instant) - OPENING_MS) / DAY_MS;
}

export function priceOf(cents: number): string {
  return `${Math.floor(cents / 100)}.${String(cents % 100).padStart(2, '0')}`;
}

export function centsOf(price: string): number {
  return Number(price.replace('.', ''));
}
