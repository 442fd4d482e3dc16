/**
 * Puts a proxy in a function's place until `signal` aborts. It keeps the function's name and length. If the page has
 * wrapped it since, it stays, and only passes calls on.
 */
export function intercept<Owner extends object, Name extends keyof Owner>(
  owner: Owner,
  name: Name,
  signal: AbortSignal,
  traps: ProxyHandler<Owner[Name] & object>,
): void {
  const original = owner[name] as Owner[Name] & object;
  const handler = { ...traps };
  const proxy = new Proxy(original, handler);
  owner[name] = proxy;
  signal.addEventListener('abort', () => {
    handler.apply = undefined;
    handler.construct = undefined;
    if (owner[name] === proxy) owner[name] = original;
  });
}

/** Has `observe` told of each call that succeeds. */
export function afterCalls<Owner extends object>(
  prototype: Owner,
  name: keyof Owner,
  signal: AbortSignal,
  observe: (self: Owner, ...values: unknown[]) => void,
): void {
  intercept(prototype, name, signal, {
    apply(original, self, values) {
      const result = Reflect.apply(original as () => unknown, self, values);
      quietly(() => observe(self, ...values));
      return result;
    },
  });
}

/** No fault in observing may reach the page. */
export function quietly<T>(observe: () => T): T | undefined {
  try {
    return observe();
  } catch {
    return undefined;
  }
}
