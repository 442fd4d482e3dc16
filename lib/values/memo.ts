/** Remembers a function's result for each object, for as long as that object lives. */
export function memoised<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

const MAX_REMEMBERED_TEXTS = 50_000;

/** The same for texts, which cannot be held weakly, so the store is emptied when it is full. */
export function memoisedByText<Result extends object | string | boolean>(
  compute: (text: string) => Result,
): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size === MAX_REMEMBERED_TEXTS) results.clear();
      result = compute(text);
      results.set(text, result);
    }
    return result;
  };
}
