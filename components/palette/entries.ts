import { type Page, pagesNeeding } from '@/lib/features/navigation/pages';
import { routes, routeTo } from '@/lib/features/navigation/routes';
import { type Settings, THEMES } from '@/lib/features/settings/settings';
import type { SavedView } from '@/lib/features/stored/specs/workspace';
import type { SavedOperation } from '@/lib/features/workbench/library';
import type { Model } from '@/lib/model/types';
import type { Host } from '@/lib/session/host/host';

/** Something that the palette can find. It leads to its `id`, a route, unless it changes a setting. */
export interface PaletteEntry {
  id: string;
  name: string;
  kind: string;
  /** Other words that find it. */
  keywords?: string;
  changes?: Partial<Settings>;
  /** A host that choosing it makes the active one. */
  activates?: string;
}

export interface HostContents {
  model: Model | null;
  views: SavedView[];
  operations: SavedOperation[];
}

function entry(kind: string, name: string, route: string): PaletteEntry {
  return { id: route, name, kind };
}

function commandsFor(pages: Page[], host?: string): PaletteEntry[] {
  return pages.flatMap(({ id, command }) =>
    command ? entry('Command', command, routeTo(id, { host })) : [],
  );
}

export function entriesOfHost(hostId: string, { model, views, operations }: HostContents): PaletteEntry[] {
  const { collections = [], singletons = [], actions = [] } = model ?? {};
  return [
    ...[...collections.filter(({ hidden }) => !hidden), ...singletons].map(({ id, name }) =>
      entry('Collection', name, routes.data(hostId, id)),
    ),
    // Its id keeps a view apart from the collection, or another view, with the same parameters.
    ...views.map(({ id, name, collectionId, parameters }) =>
      entry('View', name, routes.data(hostId, collectionId, { ...parameters, view: id })),
    ),
    ...operations.map(({ id, name }) => entry('Saved query', name, routes.query(hostId, id))),
    ...commandsFor(pagesNeeding('host', 'model'), hostId),
    ...actions.map(({ id, name }) => entry('Action', name, routes.actions(hostId, id))),
  ];
}

export function entriesOfTypes(hostId: string, names: string[]): PaletteEntry[] {
  return names
    .filter((name) => !name.startsWith('__'))
    .map((name) => entry('Type', name, routes.schema(hostId, name)));
}

export function generalEntries(hosts: Host[], { hidesValues }: Settings): PaletteEntry[] {
  const setting = (name: string, changes: Partial<Settings>): PaletteEntry => ({
    id: name,
    name,
    kind: 'Command',
    changes,
  });
  return [
    ...hosts.map(({ id, name }) => ({ ...entry('Host', name, routes.data(id)), activates: id })),
    entry('Command', 'Connect a host', routes.newHost()),
    ...commandsFor(pagesNeeding('nothing')),
    entry('Command', 'Edit the pins', routes.settings('Pins')),
    {
      ...entry('Command', 'Back up or restore', routes.settings('Backup')),
      keywords: 'backup export import',
    },
    {
      ...entry('Command', 'Change the branding', routes.settings('Branding')),
      keywords: 'logo colour color name',
    },
    { ...entry('Command', 'Manage the storage', routes.settings('Storage')), keywords: 'clear space' },
    setting(`${hidesValues ? 'Show' : 'Hide'} the pins’ values`, { hidesValues: !hidesValues }),
    ...THEMES.map((theme) => setting(`Use the ${theme} theme`, { theme })),
  ];
}
