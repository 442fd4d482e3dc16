export interface PageTraits {
  /** What must be at hand before it shows: a host, that host's model too, or neither. */
  needs: 'nothing' | 'host' | 'model';
  /** Its route can name one thing on it, as in `/schema/Post`. */
  hasItems?: boolean;
  /** Its link in the sidebar. */
  link?: string;
  /** Its entry in the palette. */
  command?: string;
}

/**
 * The options page's pages, by the first step of their routes, in the order that they are listed. Each has a
 * `route.tsx` in its folder of components.
 */
export const PAGES = {
  data: { needs: 'model', hasItems: true },
  query: { needs: 'host', link: 'Query', command: 'Write a query' },
  schema: { needs: 'host', hasItems: true, link: 'Schema', command: 'Browse the schema' },
  actions: { needs: 'model', hasItems: true, link: 'Actions' },
  changes: { needs: 'model', link: 'Changes', command: 'Review changes' },
  watch: { needs: 'nothing', link: 'Watch', command: 'Watch a tab’s requests' },
  hosts: { needs: 'nothing', hasItems: true, link: 'Hosts', command: 'Manage hosts' },
  settings: { needs: 'nothing', link: 'Settings', command: 'Open the settings' },
} satisfies Record<string, PageTraits>;

export type PageId = keyof typeof PAGES;

export type HostPageId = {
  [Id in PageId]: (typeof PAGES)[Id]['needs'] extends 'nothing' ? never : Id;
}[PageId];

export type Page = PageTraits & { id: PageId };

export function allPages(): Page[] {
  return (Object.keys(PAGES) as PageId[]).map((id) => ({ id, ...PAGES[id] }));
}

export function pagesNeeding(...needs: PageTraits['needs'][]): Page[] {
  return allPages().filter((page) => needs.includes(page.needs));
}

/** The page that a route, or a whole hash, leads to. */
export function pageAt(route: string): Page | undefined {
  const first = /\w+/.exec(route)?.[0];
  return allPages().find(({ id }) => id === first);
}
