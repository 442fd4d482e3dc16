import { traitsOf } from '@/lib/values/kinds';
import { memoisedByText } from '@/lib/values/memo';
import { isSecretName } from '@/lib/values/secrets/secretNames';
import { SCALAR_KINDS, type ScalarKind } from '@/lib/values/valueType';
import { wordsOf } from '@/lib/values/words';

type Described = { name: string; description?: string | null };

const SCALAR_NAMES = SCALAR_KINDS.flatMap((kind) => {
  const { scalarName } = traitsOf(kind);
  return scalarName ? { kind, ...scalarName } : [];
}).sort((a, b) => a.rank - b.rank);

const LONG_NAME =
  /^(body|content|description|bio|biography|notes?|summary|excerpt|about|abstract|text|message)$/;
const MOMENT_NAME = /(On|_on)$|^(created|updated|modified)$/;

const kindOfScalar = memoisedByText((scalar): ScalarKind => {
  const words = wordsOf(scalar).join(' ');
  return SCALAR_NAMES.find(({ pattern }) => pattern.test(words))?.kind ?? 'text';
});

/** What a scalar's own name says of its values. */
export function plainKindOf(scalar: string): ScalarKind {
  // Seconds since 1970, not a text.
  return /^(AWSTimestamp|UnixTime(stamp)?)$/.test(scalar) ? 'bigInt' : kindOfScalar(scalar);
}

/** The kind of a field, from its scalar and, where that says little, from its name and description. */
export function scalarKindOf(scalar: Described, field: Described): ScalarKind {
  const kind = plainKindOf(scalar.name);
  if (kind === 'date' || kind === 'time') return holdsMoments(scalar, field.name) ? 'timestamp' : kind;
  return kind === 'text' ? textKindOf(field) : kind;
}

/** Scalars called Date or Time often carry a whole timestamp. */
function holdsMoments({ name, description }: Described, fieldName: string): boolean {
  const hints = description ?? '';
  if (/full-date|full-time|calendar date|without (a )?time|time of day/i.test(hints)) return false;
  if (/date.?time|timestamp|RFC.?3339|\dT\d/i.test(hints) || /(At|_at)$/.test(fieldName)) return true;
  return name === 'Time' && (/ISO/.test(hints) || MOMENT_NAME.test(fieldName));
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
