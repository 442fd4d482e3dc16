import { writeBackup } from '@/lib/features/backup/file';
import { itemsOf } from '@/lib/features/backup/userData';
import { DEFAULT_SETTINGS } from '@/lib/features/settings/settings';
import { newQuery, newTab } from '@/lib/features/workbench/query';
import { newHost, withoutSecrets } from '@/lib/session/host/host';

export const EMPTY = { hosts: [], activeId: null, records: [] };

/** One host with something of every kind. */
export function userDataAt(
  endpoint: string,
  { id = 'shop', token = 'planted', viewId = 'v', ...settings } = {},
) {
  const { origin } = new URL(endpoint);
  const signIn = { type: 'bearer', token };
  const source = { kind: 'query', savedId: 'q', operationName: null };
  return {
    activeId: id,
    records: [],
    settings: { ...DEFAULT_SETTINGS, theme: 'dark' },
    pins: [{ id: 'p', hostId: id, title: 'Posts', source, shape: { kind: 'note', text: 'Hello' } }],
    hosts: [
      {
        host: withoutSecrets({ ...newHost(id), name: 'Shop', endpoint, signIn, ...settings }),
        workspace: {
          corrections: { posts: { name: 'Articles' } },
          layouts: { posts: { columns: ['title'] } },
          views: [{ id: viewId, name: 'Drafts', collectionId: 'posts', parameters: {} }],
        },
        library: {
          folders: [],
          operations: [{ id: 'q', name: 'All', notes: '', folderId: null, query: newQuery() }],
        },
        variables: [{ name: 'key', value: null, secret: true }],
        secrets: { origin, secretParameters: [], headers: [], signIn },
        secretVariables: { origin, values: [{ name: 'key', value: token }] },
      },
    ],
  };
}

export const textOf = (data) => writeBackup(itemsOf(data), []);

/** A record of every kind that a backup holds. */
export function recordsAt(endpoint: string, hostId = 'shop') {
  const text = new Blob(['type Query { "Straße" street: Int }']);
  const photo = new File([Uint8Array.of(0, 128, 255)], 'photo.png', { type: 'image/png' });
  const values = { price: { $num: '1.50' }, pages: [photo], extra: { base64: 'not a file' } };
  const query = newQuery({ document: '{ a }', headers: [{ name: 'Authorization', value: 'planted' }] });
  const ran = { id: 'h', at: 1, document: '{ b }', variables: '', operationName: null, event: 'ran' };
  const subject = { kind: 'delete', resourceId: 'posts', key: { id: 1 }, label: null, before: { id: 1 } };
  return [
    ['schemas', '', { source: 'file', loadedAt: 1, typeCount: 1, flaws: [], endpoint, text }],
    ['drafts', 'create/posts', { fields: Object.keys(values), values, opened: {}, at: 1 }],
    ['queryTabs', 't', { ...newTab(query), id: 't' }],
    ['queryHistory', 'h', ran],
    ['changes', 'c', { ...subject, id: 'c', at: 1, after: {}, withheld: [], outcome: 'done' }],
  ].map(([table, id, value]) => ({ hostId, table, id, value }));
}
