import type { GraphQLNamedType } from 'graphql';
import { indexed } from '@/lib/values/indexed';
import { isFilter } from '../rows/keySlots';
import { holdersOf } from '../schema/holders';
import type { Claims } from './claims';
import type { Intent } from './intents';

/**
 * Marks the updates and deletes of an API that, like Dgraph and Neo4j, only writes by filter. Where writes by key
 * are the rule, one by filter is meant for many records. A few hand-written ones by key do not make them the rule.
 */
export function withOnlyKind(intents: Intent[], { byListName, byTypeName }: Claims): Intent[] {
  const listed = new Set([...byListName.values()].flat());
  const typesOf = ({ noun }: Intent): GraphQLNamedType[] =>
    (byListName.get(noun) ?? byTypeName.get(noun) ?? []).filter((type) => listed.has(type));
  const changes = intents.filter(({ slot }) => slot !== 'create');
  const byType = [...indexed(changes, typesOf).values()];
  const byFilter = byType.filter((group) => group.every(takesFilter));
  if (byFilter.length * 2 <= byType.length) return intents;
  const marked = new Set(byFilter.flat());
  return intents.map((intent) => (marked.has(intent) ? { ...intent, isOnlyKind: true } : intent));
}

function takesFilter({ root }: Intent): boolean {
  return holdersOf(root.field, 2, (input, { chain }) => chain.length === 0 || input.name === 'filter').some(
    isFilter,
  );
}
