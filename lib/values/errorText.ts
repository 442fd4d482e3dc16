import type { JsonObject } from './json';
import { isObject, type Json } from './json';

const MAX_DEPTH = 5;
const MESSAGE_KEY = /^(message|messages|debugMessage|detail|reason|explanation)$/;
const NOISE_KEY = /^(stack|stacktrace|trace|locations|request|statement)$/i;

/** An error's message, followed by any more telling ones that the server put in its extensions. */
export function errorText({ message, extensions }: { message: string; extensions?: JsonObject }): string {
  const nested = new Set(nestedMessages(extensions, MAX_DEPTH, false));
  const details = [...nested].filter((detail) => !message.includes(detail));
  return details.length > 0 ? `${message.replace(/[.:]$/, '')}: ${details.join('; ')}` : message;
}

function nestedMessages(value: Json | undefined, depth: number, isMessage: boolean): string[] {
  if (typeof value === 'string') return isMessage ? [value] : [];
  if (depth === 0) return [];
  if (Array.isArray(value)) return value.flatMap((item) => nestedMessages(item, depth - 1, isMessage));
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, member]) =>
    NOISE_KEY.test(key) ? [] : nestedMessages(member, depth - 1, MESSAGE_KEY.test(key)),
  );
}
