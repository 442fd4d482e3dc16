import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { connectSession } from '../../support/session';
import { save } from './catalogue';
import type { WatchedBackend } from './onlyWhatWasMeant';
import { changedLeaves, differencesBetween } from './store';

interface NestedEdit {
  collection: string;
  key: object;
  /** The record's id in the store. */
  id: string;
  /** Changes one value inside a field to `4321`. */
  edit(screen): Promise<void>;
}

/** Opens a route of a server with its own content. */
export async function openSeeded(extension, backend: WatchedBackend, collection: string, view = {}) {
  await backend.reset();
  const headers = Object.entries(backend.headers).map(([name, value]) => ({ name, value }));
  const host = await extension.addHost(backend.endpoint, { headers });
  return { host, screen: await extension.open(routes.data(host.id, collection, view)) };
}

export function editsNestedContent(
  extension,
  backend: WatchedBackend,
  { collection, key, id, edit }: NestedEdit,
): void {
  it('edits one value inside a record, and undoes that', async () => {
    const { host, screen } = await openSeeded(extension, backend, collection, {
      record: JSON.stringify(key),
    });
    const before = await backend.store();
    const changes = async () =>
      differencesBetween(before, await backend.store()).flatMap(({ record, before, after }) =>
        changedLeaves(before, after).map((leaf) => `${record}: ${leaf}`),
      );

    await edit(screen);
    await save(screen);
    expect(await changes()).toEqual([`${id}: 4321`]);

    await screen.go(routes.changes(host.id));
    await screen.click('Undo');
    await screen.sees('undone');
    expect(await changes()).toEqual([]);
    expect(screen.errors).toEqual([]);
  });
}

/** A session on the server as it was seeded, and what has changed in its store since. */
export async function startWatching(backend: WatchedBackend, options?) {
  await backend.reset();
  const before = await backend.store();
  const differences = async () => differencesBetween(before, await backend.store());
  return { before, differences, session: await connectSession(backend, options) };
}

/** Opens a route as `openSeeded` does, and watches what changes in the store from then on. */
export async function openWatched(extension, backend: WatchedBackend, collection: string, view = {}) {
  const opened = await openSeeded(extension, backend, collection, view);
  const before = await backend.store();
  return { ...opened, before, differences: async () => differencesBetween(before, await backend.store()) };
}
