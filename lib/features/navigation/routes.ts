type Parameters = Record<string, string | undefined>;

/** The options page's routes, as they follow the `#`. Every view of a host names it. */
export const routes = {
  hosts: () => '/hosts',
  newHost: (endpoint?: string) => withParameters('/hosts/new', { endpoint }),
  host: (hostId: string) => `/hosts/${hostId}`,
  /** Connects a server on this machine without a click, and opens its data. */
  localHost: (host: { id: string; name: string; endpoint: string; token?: string }) =>
    withParameters('/connect', host),
  data: (host: string, collectionId?: string, view: Parameters = {}) =>
    withParameters(collectionId ? `/data/${collectionId}` : '/data', { host, ...view }),
  query: (host: string, saved?: string) => withParameters('/query', { host, saved }),
  schema: (host: string, typeName?: string) =>
    withParameters(typeName ? `/schema/${typeName}` : '/schema', { host }),
  actions: (host: string, actionId?: string) =>
    withParameters(actionId ? `/actions/${actionId}` : '/actions', { host }),
  changes: (host: string) => withParameters('/changes', { host }),
  /** `section` is a heading to scroll to. */
  settings: (section?: string) => withParameters('/settings', { section }),
};

/** A route's address from any of the extension's pages. */
export function optionsUrl(route: string): string {
  return `/options.html#${route}`;
}

export function withParameters(path: string, parameters: Parameters): string {
  const given = Object.entries(parameters).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given)}`;
}
