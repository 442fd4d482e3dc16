import { isNumber, type Value } from './json';
import { isJsonDocument } from './jsonText';
import { isInFamily, KINDS, kindsIn } from './kinds';
import { impossibilityOf, isMomentKind, readMoment } from './moment';
import { isUnparsed } from './unparsed';
import { isScalarKind, type Kind, type ScalarKind, type ValueType } from './valueType';

const LONGEST_LINE = 120;
/** Enough to tell markup by, and it keeps a huge value from slowing a table. */
const SAMPLE_LENGTH = 2000;

const HTML = /^\s*<(?:p|div|h[1-6]|ul|ol|blockquote|pre|table|section|article|figure)(?:\s[^>]*)?>/i;
const MARKDOWN =
  /^#{1,6} \S|^```|\*\*\S[^*\n]*\*\*|~~\S[^~\n]*~~|\[[^\]\n]+\]\([^)\s]+\)|^\|? ?:?-{3,}:? ?\||^[-*] .+\r?\n[-*] /m;

const FORMATTED_KINDS = kindsIn('formatted');

/** The type's kind, refined by the value where the schema says no more than "a string". */
export function kindFor(type: ValueType, value: Value | undefined): Kind {
  const { kind } = type;
  if (typeof value !== 'string') return kind === 'text' ? kindOfNonText(value) : kind;
  if (isMomentKind(kind)) return momentKindOf(value) ?? kind;
  if (kind !== 'text' && kind !== 'longText') return kind;

  const sample = value.slice(0, SAMPLE_LENGTH);
  const formatted = FORMATTED_KINDS.find((other) => KINDS[other].hasShape(sample));
  if (formatted) return formatted;
  if (isJsonDocument(value)) return 'json';
  if (HTML.test(sample)) return 'richText';
  if (MARKDOWN.test(sample)) return 'markdown';
  if (value.length > LONGEST_LINE || /[\r\n]/.test(sample)) return 'longText';
  // `12:30` alone is as likely a score or a duration.
  const momentKind = momentKindOf(sample);
  return momentKind && momentKind !== 'time' ? momentKind : kind;
}

/** An unknown scalar is taken for text, until its value shows otherwise. */
function kindOfNonText(value: Value | undefined): ScalarKind {
  if (value === undefined || value === null || isUnparsed(value)) return 'text';
  if (value instanceof Blob) return 'file';
  if (isNumber(value)) return 'decimal';
  return typeof value === 'boolean' ? 'boolean' : 'json';
}

function momentKindOf(text: string): ScalarKind | undefined {
  const moment = readMoment(text);
  if (!moment || impossibilityOf(moment)) return undefined;
  if (!moment.day) return 'time';
  return moment.clock ? 'timestamp' : 'date';
}

/** The kinds that a user can edit this type as. Empty when there is no choice. */
export function switchableKinds({ kind }: ValueType): ScalarKind[] {
  if (isInFamily(kind, 'prose'))
    return [...kindsIn('prose'), 'json', ...FORMATTED_KINDS, ...kindsIn('moment')];
  if (isMomentKind(kind)) return [...kindsIn('moment'), 'text'];
  return kind === 'id' ? ['id', 'uuid'] : [];
}

/** The same type, seen as another kind. Only a scalar can be. */
export function withKind(type: ValueType, kind: Kind): ValueType {
  return 'scalar' in type && kind !== type.kind && isScalarKind(kind) ? { ...type, kind } : type;
}
