import { routes } from '@/lib/features/navigation/routes';
import type { SavedView } from '@/lib/features/stored/specs/workspace';
import { holdsWords } from '@/lib/features/workbench/holdsWords';
import type { Collection, Model } from '@/lib/model/types';

export interface LinkEntry {
  id: string;
  name: string;
  route: string;
  /** Set for a collection or a singleton, but not for a saved view of one. */
  resourceId?: string;
  collection?: Collection;
}

export type SidebarEntry = LinkEntry | { id: string; heading: string };

interface Options {
  hostId: string;
  views: SavedView[];
  search: string;
  showsHidden: boolean;
}

/** The sidebar's links under their headings. A search looks among the hidden collections too. */
export function sidebarEntries(
  model: Model,
  { hostId, views, search, showsHidden }: Options,
): SidebarEntry[] {
  const linkTo = ({ id, name }: { id: string; name: string }): LinkEntry => ({
    id,
    name,
    resourceId: id,
    route: routes.data(hostId, id),
  });
  const collections = (test: (collection: Collection) => boolean): LinkEntry[] =>
    model.collections.filter(test).map((collection) => ({ ...linkTo(collection), collection }));

  const groups = {
    Favourites: collections(({ favourite, hidden }) => favourite && !hidden),
    Views: views.map(
      ({ id, name, collectionId, parameters }): LinkEntry => ({
        id,
        name,
        route: routes.data(hostId, collectionId, parameters),
      }),
    ),
    Collections: collections(({ favourite, hidden }) => !favourite && !hidden),
    Records: model.singletons.map(linkTo),
    Hidden: showsHidden || search.trim() ? collections(({ hidden }) => hidden) : [],
  };
  return Object.entries(groups).flatMap(([heading, links]) => {
    const found = links
      .filter(({ name, resourceId = '' }) => holdsWords([name, resourceId], search))
      .sort((a, b) => a.name.localeCompare(b.name));
    return found.length > 0 ? [{ id: `#${heading}`, heading }, ...found] : [];
  });
}
