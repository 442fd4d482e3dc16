/** Digits in groups of three. It works on the text, so no count is too large for it. */
export function grouped(count: number | string): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A number with its whole part in groups of three, and every digit kept. */
export function readable(digits: string): string {
  return digits.replace(/\d+/, grouped);
}

/** "1 row", "1,284 rows". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}
