import { type Format, type Sealed, unseal } from '@/lib/session/store/format';
import { invalidInput } from '@/lib/values/failure';
import { isObject } from '@/lib/values/json';
import { isTooDeep, MAX_DEPTH, TOO_DEEP } from '@/lib/values/nesting';

const KIND = 'graphdeck backup';
const VERSION = 1;

/** Stored items by their key. Each has a version of its own, and is migrated as it would be in storage. */
export type Items = Record<string, unknown>;

export function writeBackup(items: Record<string, Sealed>, records: unknown[]): string {
  return JSON.stringify({ kind: KIND, version: VERSION, items, records }, null, 2);
}

export function readBackup(text: string): { items: Items; records: unknown[] } {
  const { kind, version, items, records } = Object(parsed(text)) as Record<string, unknown>;
  if (kind !== KIND) throw invalidInput('This is not a Graphdeck backup.');
  if (typeof version === 'number' && version > VERSION) {
    throw invalidInput('This backup is from a newer version of Graphdeck. Update Graphdeck to read it.');
  }
  if (version !== VERSION || !isObject(items) || !Array.isArray(records))
    throw invalidInput('This backup is damaged: its items or records are missing.');
  return { items, records };
}

/** Undefined if there is no such item. Throws for one that cannot be opened. */
export function openItem<T>(items: Items, key: string, format: Format<T>): T | undefined {
  if (!Object.hasOwn(items, key)) return undefined;
  const opened = unseal(format, items[key]);
  if ('problem' in opened) throw invalidInput(`The item “${key}” cannot be read: it is ${opened.problem}.`);
  return opened.value;
}

function parsed(text: string): unknown {
  // A stored value may itself be as deep as any JSON, and lies a few levels down.
  if (isTooDeep(text, 2 * MAX_DEPTH)) throw invalidInput(`This backup is damaged: it is ${TOO_DEEP}.`);
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message would quote the file, which may hold secrets.
    throw invalidInput('This is not a Graphdeck backup, or it was cut short: it is not JSON.');
  }
}
