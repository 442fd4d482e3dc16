import { traitsOf } from '@/lib/values/kinds';
import { memoisedByText } from '@/lib/values/memo';
import { isSecretName } from '@/lib/values/secrets/secretNames';
import { SCALAR_KINDS, type ScalarKind } from '@/lib/values/valueType';
import type { Carrier } from '@/lib/values/wireForm';
import { wordsOf } from '@/lib/values/words';

type Described = { name: string; description?: string | null };

const SCALAR_NAMES = SCALAR_KINDS.flatMap((kind) => {
  const { scalarName } = traitsOf(kind);
  return scalarName ? { kind, ...scalarName } : [];
}).sort((a, b) => a.rank - b.rank);

const LONG_NAME =
  /^(body|content|description|bio|biography|notes?|summary|excerpt|about|abstract|text|message)$/;
const MOMENT_NAME = /(On|_on)$|^(created|updated|modified)$/;

/** pg_graphql's `JSON` is "serialized as a string". */
const AS_STRING = /\b(seriali[sz]ed|represented|encoded|transported) as (an? )?strings?\b/i;
/** The last two are how Hot Chocolate describes its `Decimal`, which refuses a string. */
const AS_NUMBER =
  /\b(seriali[sz]ed|represented|encoded) as (an? )?numbers?\b|built-in `Decimal` scalar|`Decimal` scalar type represents a decimal floating/i;

const kindOfScalar = memoisedByText((scalar): ScalarKind => {
  const words = wordsOf(scalar).join(' ');
  return SCALAR_NAMES.find(({ pattern }) => pattern.test(words))?.kind ?? 'text';
});

/** What a scalar's own name says of its values. */
export function plainKindOf(scalar: string): ScalarKind {
  // Seconds since 1970, not a text.
  return /^(AWSTimestamp|UnixTime(stamp)?)$/.test(scalar) ? 'bigInt' : kindOfScalar(scalar);
}

/**
 * The kind of a field, from its scalar and, where that says little, from its name and description.
 * `hasTimestamps` says whether some scalar of the schema is named as one for timestamps.
 */
export function scalarKindOf(scalar: Described, field: Described, hasTimestamps = true): ScalarKind {
  const kind = plainKindOf(scalar.name);
  if (kind === 'date' || kind === 'time')
    return holdsMoments(scalar, field.name, hasTimestamps) ? 'timestamp' : kind;
  return kind === 'text' ? textKindOf(field) : kind;
}

/** The form that a scalar's description asks for, which is all there is to go by in an empty table. */
export function wireFormOf({ name, description }: Described): Carrier['travelsAs'] {
  const kind = plainKindOf(name);
  if (!description || !(kind === 'json' || kind === 'decimal' || kind === 'bigInt')) return undefined;
  if (AS_STRING.test(description)) return 'string';
  if (kind === 'json') return /^any json value\b/i.test(description) ? 'itself' : undefined;
  return AS_NUMBER.test(description) ? 'number' : undefined;
}

/** Scalars called Date or Time often carry a whole timestamp, as gqlgen's `Time` does, having no other for that. */
function holdsMoments({ name, description }: Described, fieldName: string, hasTimestamps: boolean): boolean {
  const hints = description ?? '';
  if (/full-date|full-time|calendar date|without (a )?(time|date)|time of day/i.test(hints)) return false;
  if (/date.?time|timestamp|RFC.?3339|\dT\d/i.test(hints) || /(At|_at)$/.test(fieldName)) return true;
  return (
    name === 'Time' &&
    ((!hasTimestamps && !/\b(hh|\d\d):|isoformat/i.test(hints)) ||
      /ISO|builtin Time/.test(hints) ||
      MOMENT_NAME.test(fieldName))
  );
}

function textKindOf({ name, description }: Described): ScalarKind {
  const last = wordsOf(name).at(-1) ?? '';
  if (isSecretName(name)) return 'secret';
  if (last === 'markdown' || last === 'md') return 'markdown';
  if (last === 'html') return 'richText';
  if (description && /markdown|html|rich/i.test(description) && !/^(url|path|id|name|title)$/.test(last)) {
    if (/^markdown\b|\b(in|as|supports?|with) (\w+ )?markdown\b|\(markdown\)/i.test(description))
      return 'markdown';
    if (/^(html|rich text)\b|\b(in|as) html\b|\(html\)/i.test(description)) return 'richText';
  }
  return LONG_NAME.test(last) ? 'longText' : 'text';
}
