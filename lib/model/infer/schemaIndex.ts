import { type GraphQLNamedType, type GraphQLSchema, isInterfaceType } from 'graphql';
import { indexed } from '@/lib/values/indexed';
import { folded } from '@/lib/values/words';
import { nounOfName } from '../names';
import { countersOf } from '../read/count';
import { type GetterIndex, getterIndexOf } from '../read/getterFields';
import { type RootField, typeOf } from '../schema/graph';
import { type ListQuery, listQueriesOf } from '../schema/listQueries';
import { payloadRecordsOf } from '../schema/locateRow';
import { TypeCatalogue } from '../schema/namedTypes';
import { mutationFieldsOf, type QueryField, queryFieldsOf } from '../schema/roots';
import { type BulkIndex, bulkIndexOf } from '../write/bulkWrites';
import { type Claims, claimsOf } from '../write/claims';
import { withOnlyKind } from '../write/filterWrites';
import { type Intent, intentsOf } from '../write/intents';

/** One pass over a schema's roots, indexed so that no collection has to search them again. */
export interface SchemaIndex {
  types: TypeCatalogue;
  queryType: GraphQLNamedType | undefined;
  implementationsOf: (type: GraphQLNamedType) => readonly GraphQLNamedType[];
  queries: QueryField[];
  listQueries: ListQuery[];
  rowTypes: Set<GraphQLNamedType>;
  getters: GetterIndex;
  counters: Map<string, RootField[]>;
  mutations: RootField[];
  /** By the noun of their whole name, verb included. */
  mutationsByName: Map<string, RootField[]>;
  /** By the types that their answers hold. */
  mutationsByAnswer: Map<GraphQLNamedType, RootField[]>;
  intentsByNoun: Map<string, Intent[]>;
  bulkMutations: BulkIndex;
  claims: Claims;
}

export function indexSchema(schema: GraphQLSchema): SchemaIndex {
  const queries = queryFieldsOf(schema);
  const listQueries = listQueriesOf(queries);
  const mutations = mutationFieldsOf(schema);
  const listsByName = indexed(listQueries, ({ field }) => [folded(field.name)]);
  const claims = claimsOf(schema, listQueries);
  const isListed = (noun: string): boolean => claims.byListName.has(noun);
  const intents = withOnlyKind(
    mutations.flatMap((mutation) => intentsOf(mutation, { listsByName, isListed })),
    claims,
  );
  return {
    types: new TypeCatalogue(schema),
    queryType: schema.getQueryType() ?? undefined,
    implementationsOf: (type) => (isInterfaceType(type) ? schema.getPossibleTypes(type) : []),
    queries,
    listQueries,
    rowTypes: new Set(listQueries.map(({ shape }) => shape.rowType)),
    getters: getterIndexOf(queries),
    counters: countersOf(queries),
    mutations,
    mutationsByName: indexed(mutations, ({ field }) => [nounOfName(field.name)]),
    mutationsByAnswer: indexed(mutations, ({ field }) =>
      payloadRecordsOf(typeOf(field)).map(({ type }) => type),
    ),
    intentsByNoun: indexed(intents, ({ noun }) => [noun]),
    bulkMutations: bulkIndexOf(mutations),
    claims,
  };
}
