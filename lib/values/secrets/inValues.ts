import { digitsOf, isNumber, isObject, mapMembers, type Value } from '../json';
import { isSecretKey, replaceSecretStrings } from './inText';

type Replace = (name: string, secret: string) => string;

/**
 * A value with each text under a secret's name replaced, at any depth. No schema is needed, so it reaches into
 * free-form JSON, also where that is inside a string or half typed.
 */
export function replaceSecretsIn(value: Value, replace: Replace): Value {
  return mapLeaves(value, isSecretKey, (leaf, name) => replacedInLeaf(leaf, name, replace));
}

/** The same for a copy that is never turned back, and so loses numbers too, and what the model knows as `secretFields`. */
export function maskSecretsIn(value: Value, secretFields: string[], mask: Replace): Value {
  const isSecret = (key: string): boolean => secretFields.includes(key) || isSecretKey(key);
  return mapLeaves(value, isSecret, (leaf, name) =>
    replacedInLeaf(name && isNumber(leaf) ? digitsOf(leaf) : leaf, name, mask),
  );
}

/** `map` is given the secret name that a leaf stands under, if there is one. */
function mapLeaves(
  value: Value,
  isSecret: (key: string) => boolean,
  map: (leaf: Value, name: string | undefined) => Value,
  name?: string,
): Value {
  if (!Array.isArray(value) && !isObject(value)) return map(value, name);
  return mapMembers(value, (member, key) => mapLeaves(member, isSecret, map, isSecret(key) ? key : name));
}

function replacedInLeaf(leaf: Value, name: string | undefined, replace: Replace): Value {
  if (typeof leaf !== 'string' || leaf === '') return leaf;
  if (name) return replace(name, leaf);
  if (!/^\s*[[{]/.test(leaf)) return leaf;
  return replaceSecretStrings(leaf, ({ name: inner, value, literal }) => {
    const other = value && replace(inner, value);
    return other === value ? literal : JSON.stringify(other);
  });
}
