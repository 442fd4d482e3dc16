/** One GraphQL field or argument for each of these columns or relations. */
export function fieldsFrom<DataSource extends { field: string }, Config>(
  sources: DataSource[],
  configure: (source: DataSource) => Config,
): Record<string, Config> {
  return Object.fromEntries(sources.map((source) => [source.field, configure(source)]));
}
