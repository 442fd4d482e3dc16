import { NIL, validate, version } from 'uuid';
import { UUID_VERSIONS } from './figures';

const UUID_SHAPE = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

export function hasUuidShape(text: string): boolean {
  return UUID_SHAPE.test(text);
}

/** Stricter than the library's `validate`, which also takes later versions and the max UUID. */
export function isWellFormedUuid(text: string): boolean {
  if (text === NIL) return true;
  return validate(text) && version(text) >= UUID_VERSIONS.min && version(text) <= UUID_VERSIONS.max;
}
