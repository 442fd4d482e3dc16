/** Calls `action` at once, then at most once an interval for each key. The last call is never dropped. */
export function throttled(intervalMs: number, action: (key: string) => void): (key: string) => void {
  const isDue = new Map<string, boolean>();

  function request(key: string): void {
    const isResting = isDue.has(key);
    isDue.set(key, isResting);
    if (isResting) return;
    action(key);
    setTimeout(() => {
      const wasAskedAgain = isDue.get(key);
      isDue.delete(key);
      if (wasAskedAgain) request(key);
    }, intervalMs);
  }
  return request;
}
