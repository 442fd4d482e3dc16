import { expect, it } from 'vitest';
import { startWatching } from './nestedContent';

/** Strapi writes users, roles and files by the number of their database row, which its GraphQL API never shows. */
export function leavesStrapiUsersAlone(backend): void {
  it('offers no update or delete of a user, as Strapi does not take the documentId for those', async () => {
    const { session } = await startWatching(backend);
    const [{ row }] = await session.rows('usersPermissionsUsers_connection');
    const [{ id }] = await backend.sql(`select id from up_users where document_id = '${row.documentId}'`);
    async function renamesBy(key: unknown): Promise<boolean> {
      const document = `mutation { updateUsersPermissionsUser(id: "${key}", data: { username: "renamed" }) { __typename } }`;
      await fetch(backend.endpoint, {
        method: 'POST',
        headers: { ...backend.headers, 'content-type': 'application/json' },
        body: JSON.stringify({ query: document }),
      });
      return (await backend.sql(`select 1 from up_users where username = 'renamed'`)).length > 0;
    }
    expect([await renamesBy(row.documentId), await renamesBy(id)]).toEqual([false, true]);

    for (const name of ['usersPermissionsUsers', 'usersPermissionsRoles', 'uploadFiles']) {
      expect(session.collection(`${name}_connection`)).toMatchObject({
        update: undefined,
        delete: undefined,
      });
    }
  });
}
