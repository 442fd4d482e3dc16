import { isNonNullType } from 'graphql';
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
const OWN_PART = /^_*(sys|system|meta|metadata|id|key|pk|identifier|identity)_*$/;

/** The rows, with those values of an object such as `_sys` as members by which their getter names a record. */
export function withInnerKeys(namedRows: NamedRows, getter: OutputField | undefined): NamedRows {
  const { shape } = namedRows;
  const parts = shape.members.filter(
    ({ name, field }) => OWN_PART.test(name) && !isLeaf(field) && !isList(field) && field.args.length === 0,
  );
  if (!getter || parts.length === 0) return namedRows;

  const inputs = keyHoldersOf(getter, namedRows)
    .filter(({ role }) => role !== 'filter')
    .flatMap((holder) => holder.inputs.filter((input) => isRequired(input) || holder.inputs.length === 1))
    .filter((input) => isSingleLeaf(input) && !shape.named(input.name) && !memberFor(input, namedRows));
  const lifted = inputs.flatMap(({ name }) =>
    parts.flatMap((part) => memberIn(part, name) ?? []).slice(0, 1),
  );
  if (lifted.length === 0) return namedRows;
  const { id, globalId } = shape;
  return { ...namedRows, shape: { ...shapeFrom(shape.type, [...shape.members, ...lifted]), id, globalId } };
}

function memberIn(part: Member, name: string): Member | undefined {
  const field = plainFieldsOf(typeOf(part.field)).find((inner) => inner.name === name && isSingleLeaf(inner));
  if (!field) return undefined;
  const type = isNonNullType(part.field.type) ? field.type : typeOf(field);
  return { ...part, name, path: [...part.path, name], field: { ...field, type } as OutputField };
}
