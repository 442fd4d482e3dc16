/** One GraphQL field or argument for each of these columns or relations. */
export function fieldsFrom<Source extends { field: string }, Config>(
  sources: Source[],
  configure: (source: Source) => Config,
): Record<string, Config> {
  return Object.fromEntries(sources.map((source) => [source.field, configure(source)]));
}
