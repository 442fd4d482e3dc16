import { describe, expect, test } from 'vitest';
import type { Served } from '../support/served';
import { subscribe, TRANSPORTS } from '../support/subscribe';

const PATIENCE = { timeout: 20_000 };

/** Writes go through `api`, and subscribers listen to `other`, a second instance where the database can have one. */
export function describeChanges(api: () => Served, other: () => Served) {
  describe.each(TRANSPORTS)('changes over %s', (transport) => {
    const poke = () => api().get('mutation { updateTeam(code: "red", patch: { code: "red" }) { code } }');
    const query = 'subscription { teamChanged { action key previousKey node { code } } }';
    const withoutPokes = (events) => events.filter(({ key }) => key?.code !== 'red');

    test('reach another instance once they are committed, in order', async () => {
      const { events, errors } = await subscribe(transport, other().endpoint, query, poke);
      await api().get('mutation { createTeam(input: { code: "old" }) { code } }');
      await expect.poll(() => withoutPokes(events), PATIENCE).toHaveLength(1);
      await api().failure('mutation { createTeam(input: { code: "old" }) { code } }');
      await api().get('mutation { createLog(input: { message: "another table" }) { message } }');
      await api().sql("notify graphdeck_changes, 'not from this server'");
      await api().get('mutation { updateTeam(code: "old", patch: { code: "new" }) { code } }');
      await expect.poll(() => withoutPokes(events), PATIENCE).toHaveLength(2);
      await api().get('mutation { deleteTeam(code: "new") { code } }');

      await expect
        .poll(() => withoutPokes(events), PATIENCE)
        .toEqual([
          { action: 'CREATED', key: { code: 'old' }, previousKey: null, node: { code: 'old' } },
          { action: 'UPDATED', key: { code: 'new' }, previousKey: { code: 'old' }, node: { code: 'new' } },
          { action: 'DELETED', key: { code: 'new' }, previousKey: null, node: null },
        ]);
      expect(errors).toEqual([]);
    });

    test('reach them with a key that is too long for a notification', async () => {
      const { events } = await subscribe(transport, other().endpoint, query, poke);
      const code = transport + 'x'.repeat(9000);
      await api().get('mutation($code: String!) { createTeam(input: { code: $code }) { __typename } }', {
        code,
      });
      await expect
        .poll(() => withoutPokes(events), PATIENCE)
        .toEqual([{ action: 'CREATED', key: { code }, previousKey: null, node: { code } }]);
    });

    test('of many rows arrive one by one', async () => {
      const { events } = await subscribe(transport, other().endpoint, query, poke);
      const rows = Array.from({ length: 150 }, (_, index) => ({ code: `${transport} ${index}` }));
      await api().get('mutation($rows: [TeamCreateInput!]!) { createManyTeams(rows: $rows) { code } }', {
        rows,
      });
      await expect.poll(() => withoutPokes(events).map(({ key }) => key), PATIENCE).toEqual(rows);
    });
  });
}
