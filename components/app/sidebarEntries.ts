import type { OutlineSection } from '@/lib/features/curation/outline';
import { sectionsOf } from '@/lib/features/curation/outline';
import { isOutOfSight, isReceding } from '@/lib/features/curation/sidebar';
import { routes } from '@/lib/features/navigation/routes';
import type { Workspace } from '@/lib/features/stored/specs/workspace';
import { SIDEBAR_LAYOUT } from '@/lib/features/stored/specs/workspace';
import { holdsWords } from '@/lib/features/workbench/holdsWords';
import type { Collection, Model } from '@/lib/model/types';
import { own } from '@/lib/values/json';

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
  workspace: Workspace | undefined;
  search: string;
  showsHidden: boolean;
}

/** The sidebar's links under their headings. A search looks among the hidden collections too. */
export function sidebarEntries(
  model: Model,
  { hostId, workspace, search, showsHidden }: Options,
): SidebarEntry[] {
  const { views = [], corrections, layouts } = workspace ?? {};
  const linkTo = ({ id, name }: { id: string; name: string }): LinkEntry => ({
    id,
    name,
    resourceId: id,
    route: routes.data(hostId, id),
  });
  const collections = (test: (collection: Collection) => boolean): LinkEntry[] =>
    model.collections.filter(test).map((collection) => ({ ...linkTo(collection), collection }));

  const byName = (links: LinkEntry[]): LinkEntry[] => links.sort((a, b) => a.name.localeCompare(b.name));
  const arranged = (links: LinkEntry[]): OutlineSection<LinkEntry>[] =>
    sectionsOf(byName(links), ({ id }) => id, own(layouts, SIDEBAR_LAYOUT)?.outline);
  const showsAll = showsHidden || search.trim() !== '';

  const sections: OutlineSection<LinkEntry>[] = [
    {
      heading: 'Favourites',
      items: arranged(collections(({ favourite, hidden }) => favourite && !hidden)).flatMap(
        ({ items }) => items,
      ),
    },
    {
      heading: 'Views',
      items: byName(
        views.map(({ id, name, collectionId, parameters }) => ({
          id,
          name,
          route: routes.data(hostId, collectionId, parameters),
        })),
      ),
    },
    ...arranged(collections((one) => !one.favourite && !isOutOfSight(model, one, corrections))),
    { heading: 'Records', items: byName(model.singletons.map(linkTo)) },
    {
      heading: 'Join tables',
      items: byName(collections((one) => showsAll && isReceding(model, one, corrections))),
    },
    { heading: 'Hidden', items: byName(collections(({ hidden }) => showsAll && hidden)) },
  ];
  return sections.flatMap(({ heading = 'Collections', items }, index) => {
    const found = items.filter(({ name, resourceId = '' }) => holdsWords([name, resourceId], search));
    return found.length > 0 ? [{ id: `#${index}`, heading }, ...found] : [];
  });
}
