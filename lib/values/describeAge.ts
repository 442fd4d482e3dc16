const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
  ['s', 1000],
] as const;

const JUST_NOW_MS = 5000;

/** How long ago `time` was, in its largest whole unit: "40 s ago". */
export function describeAge(time: number, now: number = Date.now()): string {
  const age = now - time;
  const unit = age >= JUST_NOW_MS && UNITS.find(([, size]) => age >= size);
  return unit ? `${Math.floor(age / unit[1])} ${unit[0]} ago` : 'just now';
}
