/**
 * A copy of plain data in which equal objects and arrays are one and the same. A structured clone, as IndexedDB
 * stores it, then holds each only once.
 */
export function withSharedParts<T>(data: T): T {
  const byContent = new Map<string, object>();
  const copies = new Map<object, object>();
  const numbers = new Map<unknown, number>();

  function numberOf(part: unknown): number {
    if (!numbers.has(part)) numbers.set(part, numbers.size);
    return numbers.get(part) as number;
  }

  function shared(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    const known = copies.get(value);
    if (known) return known;
    const isList = Array.isArray(value);
    if (!isList && Object.getPrototypeOf(value) !== Object.prototype) return value;
    const entries = Object.entries(value).map(([name, member]) => [name, shared(member)] as const);
    const content = `${isList}${entries.map(([name, member]) => `,${numberOf(name)}:${numberOf(member)}`).join('')}`;
    const copy =
      byContent.get(content) ?? (isList ? entries.map(([, item]) => item) : Object.fromEntries(entries));
    byContent.set(content, copy);
    copies.set(value, copy);
    return copy;
  }

  return shared(data) as T;
}
