import { type GraphQLSchema, getNamedType, isInputObjectType, isObjectType, isScalarType } from 'graphql';
import { readSchema } from '@/lib/model/schema/readSchema';
import { plainKindOf } from '@/lib/model/schema/scalarKind';
import type { Host } from '@/lib/session/host/host';
import { schemas } from '../storage/schemas';

/** Few schemas have such a scalar, and looking for its name costs far less than building one. */
const SECRET_SCALAR =
  /(scalar\s+|"SCALAR",\s*"name":\s*")\w*(password|secret|jwt)|"name":\s*"\w*(password|secret|jwt)\w*",\s*"kind":\s*"SCALAR"/i;

const known = new Map<string, { loadedAt: number; names: string[] }>();

/** The arguments and input fields that a host's schema gives a secret type, as in `code: Password`. */
export async function secretFieldsOf({ id, endpoint }: Host): Promise<string[]> {
  const stored = await schemas.get(id);
  if (stored?.endpoint !== endpoint) return [];
  const last = known.get(id);
  if (last?.loadedAt === stored.loadedAt) return last.names;

  const text = await stored.text.text();
  const names = SECRET_SCALAR.test(text) ? secretFieldsIn(readSchema(text).schema) : [];
  known.set(id, { loadedAt: stored.loadedAt, names });
  return names;
}

function secretFieldsIn(schema: GraphQLSchema): string[] {
  const types = Object.values(schema.getTypeMap());
  const inputs = [
    ...types.filter(isInputObjectType).flatMap((type) => Object.values(type.getFields())),
    ...types
      .filter(isObjectType)
      .flatMap((type) => Object.values(type.getFields()).flatMap(({ args }) => args)),
  ];
  return inputs.flatMap(({ name, type }) => {
    const named = getNamedType(type);
    return isScalarType(named) && plainKindOf(named.name) === 'secret' ? name : [];
  });
}
