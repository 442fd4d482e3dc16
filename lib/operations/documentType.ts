import type { Twin } from '@/lib/model/documentTypes';
import type { Action } from '@/lib/model/types';
import { own } from '@/lib/values/json';
import type { Place } from '@/lib/values/paths';
import type { InputField, KeyField, NamedTypes, ValueType } from '@/lib/values/valueType';

const ANY: ValueType = { kind: 'json', scalar: 'JSON', nullable: true };
const TYPE_NAME: InputField = { name: '__typename', type: { ...ANY, kind: 'text' }, isPlumbing: true };

/**
 * An input's type as a form shows it, with what its twin knows: the shape of a free-form value, the ids that are
 * plumbing, and the keys that can be picked. It takes the same values as the input does.
 */
export function documentTypeOf(type: ValueType, twin: Twin | undefined, types: NamedTypes): ValueType {
  if (!twin || twin.isCut) return type;
  const { nullable } = type;
  if (type.kind === 'list' || twin.isList) {
    const item = type.kind === 'list' ? type.item : ANY;
    return { kind: 'list', nullable, item: documentTypeOf(item, { ...twin, isList: false }, types) };
  }
  if (type.kind === 'object') return withTwins(type, twin, types);

  const { parts, members, id, keyOf } = twin;
  if (parts || members) {
    const shape = {
      oneOf: false,
      fields: fieldsOf(parts ?? {}, id, types),
      ...(members && {
        members: Object.fromEntries(
          Object.entries(members).map(([name, inner]) => [name, fieldsOf(inner, id, types)]),
        ),
      }),
    };
    return { kind: 'object', name: 'scalar' in type ? type.scalar : '', nullable, shape };
  }
  const plain = { ...(twin.type ?? type), nullable };
  return keyOf && 'scalar' in plain ? { ...plain, keyOf } : plain;
}

/** An action's arguments, in which the key of a record can be picked. */
export function actionFields({ arguments: fields, targets }: Action, types: NamedTypes): InputField[] {
  const twinAt = ([step, ...rest]: Place, keyOf: KeyField, twin: Twin = { from: '' }): Twin =>
    step === undefined
      ? { ...twin, keyOf }
      : { ...twin, parts: { ...twin.parts, [step]: twinAt(rest, keyOf, own(twin.parts, `${step}`)) } };
  const { parts } = targets.reduce<Twin>(
    (twin, { collection, key: [slot, another] }) =>
      slot && !another ? twinAt(slot.at, { collection, field: slot.field }, twin) : twin,
    { from: '' },
  );
  return fields.map((field) => ({
    ...field,
    type: documentTypeOf(field.type, own(parts, field.name), types),
  }));
}

function withTwins(type: ValueType & { kind: 'object' }, twin: Twin, types: NamedTypes): ValueType {
  const input = own(types.inputs, type.name);
  if (!input) return type;
  const parts: Record<string, Twin> = twin.parts ?? Object.assign({}, ...Object.values(twin.members ?? {}));
  const fields = input.fields.map((field) => ({
    ...field,
    type: documentTypeOf(field.type, own(parts, field.name), types),
    isPlumbing: field.name === twin.id,
  }));
  // An input with an object for each member of a union takes one of them, whether or not it says so.
  const oneOf = input.oneOf || (twin.members !== undefined && fields.every(({ name }) => own(parts, name)));
  return { ...type, shape: { fields, oneOf } };
}

/** The server alone knows which parts of a free-form value it requires. */
function fieldsOf(parts: Record<string, Twin>, id: string | undefined, types: NamedTypes): InputField[] {
  return Object.entries(parts).map(([name, part]) => {
    if (name === TYPE_NAME.name) return TYPE_NAME;
    const type =
      part.type && !part.pick ? { ...part.type, nullable: true } : documentTypeOf(ANY, part, types);
    return { name, type, isPlumbing: name === id };
  });
}
