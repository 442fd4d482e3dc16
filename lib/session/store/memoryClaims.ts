import type { Store } from './Store';

/** Claims for a store that only one program ever has open. */
export function memoryClaims(): Pick<Store, 'claim' | 'isClaimed'> {
  const claimed = new Set<string>();
  return {
    isClaimed: async (name) => claimed.has(name),
    async claim(name) {
      if (claimed.has(name)) return undefined;
      claimed.add(name);
      return async () => void claimed.delete(name);
    },
  };
}
