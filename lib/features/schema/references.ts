import { type GraphQLSchema, getNamedType, isScalarType, isUnionType } from 'graphql';
import { coordinateOf, membersOf, typesOf } from '@/lib/model/schema/members';

/** One place where the type `from` names the type `to`. */
export interface TypeReference {
  from: string;
  to: string;
  coordinate: string;
  /** The field that holds it, or how the types are related if no field does. */
  via: string;
  isField: boolean;
}

export interface Neighbour {
  name: string;
  via: string[];
}

export function referencesOf(schema: GraphQLSchema): TypeReference[] {
  return typesOf(schema).flatMap((type) => {
    const from = type.name;
    const related = (via: string, types: readonly { name: string }[]): TypeReference[] =>
      types.map(({ name }) => ({ from, to: name, coordinate: from, via, isField: false }));

    const inFields = membersOf(type).flatMap(({ name: via, type: held, args = [] }) => {
      if (!held) return [];
      const uses = [{ name: undefined, type: held }, ...args];
      return uses.map(({ name, type: used }) => ({
        from,
        to: getNamedType(used).name,
        coordinate: coordinateOf(from, via, name),
        via,
        isField: true,
      }));
    });
    return [
      ...inFields,
      ...related('implements', 'getInterfaces' in type ? type.getInterfaces() : []),
      ...related('may be', isUnionType(type) ? type.getTypes() : []),
    ];
  });
}

/**
 * The other types that lead to a type and that it leads to, the most closely tied first.
 * Its scalars and its arguments are left out, as they would crowd out the data that it is tied to.
 */
export function neighboursOf(
  schema: GraphQLSchema,
  references: TypeReference[],
  name: string,
): { users: Neighbour[]; used: Neighbour[] } {
  const between = references.filter(({ from, to }) => from !== to);
  const outgoing = between.filter(
    ({ from, to, coordinate }) =>
      from === name && !coordinate.endsWith(')') && !isScalarType(schema.getType(to)),
  );
  return {
    users: groupedBy(
      'from',
      between.filter(({ to }) => to === name),
    ),
    used: groupedBy('to', outgoing),
  };
}

function groupedBy(end: 'from' | 'to', references: TypeReference[]): Neighbour[] {
  const ways = new Map<string, Set<string>>();
  for (const { [end]: name, via } of references)
    ways.set(name, (ways.get(name) ?? new Set<string>()).add(via));
  return [...ways]
    .map(([name, via]) => ({ name, via: [...via] }))
    .sort((a, b) => b.via.length - a.via.length);
}
