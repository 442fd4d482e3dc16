/** Calls `action` at once, then at most once an interval. The last call is never dropped. */
export function throttled(intervalMs: number, action: () => void): () => void {
  let state: 'idle' | 'resting' | 'due' = 'idle';

  function request(): void {
    if (state !== 'idle') {
      state = 'due';
      return;
    }
    state = 'resting';
    action();
    setTimeout(() => {
      const wasAskedAgain = state === 'due';
      state = 'idle';
      if (wasAskedAgain) request();
    }, intervalMs);
  }
  return request;
}
