import { getNullableType, isNonNullType } from 'graphql';
import { wordsOf } from '@/lib/values/words';
import { nounOf } from '../names';
import type { Input } from '../schema/graph';
import {
  isLeaf,
  isList,
  isRequired,
  isSingleLeaf,
  type OutputField,
  plainFieldsOf,
  typeOf,
} from '../schema/graph';
import { type Member, shapeFrom } from '../schema/rowShape';
import { keyHoldersOf } from './keySlots';
import { memberFor, type NamedRows } from './namedRows';

/** Tina has `_sys`, Kubernetes `metadata`, Kontent `system`, and JPA a composite key in `id`. */
const OWN_PART = /^(sys|system|meta|metadata|id|key|pk|identifier|identity)$/;

/**
 * The rows, with those values of an object such as `_sys` as members of their own that name a record: the ones
 * that the getter takes, or else the id that the row itself lacks.
 */
export function withInnerKeys(namedRows: NamedRows, getter: OutputField | undefined): NamedRows {
  const { shape, nouns } = namedRows;
  const isOwnPart = (name: string): boolean =>
    OWN_PART.test(wordsOf(name).at(-1) ?? '') && ['', ...nouns].includes(nounOf(wordsOf(name).slice(0, -1)));
  const parts = shape.members.filter(
    ({ name, field }) => !isLeaf(field) && !isList(field) && field.args.length === 0 && isOwnPart(name),
  );
  if (parts.length === 0) return namedRows;

  const names = getter ? unmatchedInputsOf(getter, namedRows) : shape.id ? [] : ['id'];
  const lifted = names.flatMap((name) => parts.flatMap((part) => memberIn(part, name) ?? []).slice(0, 1));
  if (lifted.length === 0) return namedRows;
  const others = shape.members.filter(({ name }) => !lifted.some((member) => member.name === name));
  const whole = shapeFrom(shape.type, [...others, ...lifted]);
  return { ...namedRows, shape: { ...whole, id: shape.id ?? whole.id, globalId: shape.globalId } };
}

/** The names of what a getter cannot do without, and the row has no plain field for. */
function unmatchedInputsOf(getter: OutputField, namedRows: NamedRows): string[] {
  const isPlainField = ({ name }: Input): boolean => {
    const member = namedRows.shape.named(name);
    return member !== undefined && isLeaf(member.field);
  };
  return keyHoldersOf(getter, namedRows)
    .filter(({ role }) => role !== 'filter')
    .flatMap(({ inputs }) => inputs.filter((input) => isRequired(input) || inputs.length === 1))
    .filter((input) => isSingleLeaf(input) && !isPlainField(input) && !memberFor(input, namedRows))
    .map(({ name }) => name);
}

/** The part's field of that name, or its only one where the part itself is so named, as in `id { value }`. */
function memberIn(part: Member, name: string): Member | undefined {
  const fields = plainFieldsOf(typeOf(part.field));
  const isBox = part.name === name && fields.length === 1;
  const field = fields.find((inner) => (isBox || inner.name === name) && isSingleLeaf(inner));
  if (!field) return undefined;
  const type = isNonNullType(part.field.type) ? field.type : getNullableType(field.type);
  return { ...part, name, path: [...part.path, field.name], field: { ...field, name, type } };
}
