import { type HostPageId, type PageId, pagesNeeding } from './pages';

type Parameters = Record<string, string | undefined>;

type HostRoute = (host: string, item?: string, parameters?: Parameters) => string;

const hostRoutes = Object.fromEntries(
  pagesNeeding('host', 'model').map(({ id }): [PageId, HostRoute] => [
    id,
    (host, item, parameters) => routeTo(id, { host, ...parameters }, item),
  ]),
) as Record<HostPageId, HostRoute>;

/** The options page's routes, as they follow the `#`. Every view of a host names it. */
export const routes = {
  ...hostRoutes,
  watch: () => routeTo('watch'),
  hosts: () => routeTo('hosts'),
  newHost: (endpoint?: string) => routeTo('hosts', { endpoint }, 'new'),
  host: (hostId: string) => routeTo('hosts', {}, hostId),
  /** Connects a server on this machine without a click, and opens its data. */
  localHost: (host: { id: string; name: string; endpoint: string; token?: string }) =>
    withParameters('/connect', host),
  query: (host: string, saved?: string) => routeTo('query', { host, saved }),
  /** `section` is a heading to scroll to. */
  settings: (section?: string) => routeTo('settings', { section }),
};

export function routeTo(page: PageId, parameters: Parameters = {}, item?: string): string {
  return withParameters(item ? `/${page}/${item}` : `/${page}`, parameters);
}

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
