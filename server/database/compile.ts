import { fillPlaceholders, type Query, SQL } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import { PgDialect } from 'drizzle-orm/pg-core';
import type { Statement } from './database';

const MAX_CACHED = 1000;
/** A filter can be as long as a request. */
const MAX_CACHED_LENGTH = 20_000;

const dialect = new PgDialect();
/** It builds queries and has no connection. */
const builder = drizzle.mock();
/** Drizzle takes longer to build a small query than PostgreSQL takes to run it. */
const cache = new Map<string, Query>();

/** A statement's SQL and the values of its parameters. */
export function compile(statement: Statement | SQL): Query {
  if (statement instanceof SQL) return dialect.sqlToQuery(statement);
  const { sql, params } = cache.get(statement.cacheKey) ?? buildAndCache(statement);
  return { sql, params: fillPlaceholders(params, statement.values) };
}

function buildAndCache({ cacheKey, build }: Statement): Query {
  const query = build(builder).toSQL();
  if (query.sql.length <= MAX_CACHED_LENGTH) cache.set(cacheKey, query);
  const [oldest] = cache.keys();
  if (cache.size > MAX_CACHED && oldest !== undefined) cache.delete(oldest);
  return query;
}
