import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { planCopy, planRestore } from '@/lib/features/backup/plan';
import { parseBackup as read, serializeBackup as write } from '@/lib/features/backup/text';
import { itemsOf, userDataFrom } from '@/lib/features/backup/userData';
import { withNoSecrets } from '@/lib/features/backup/withNoSecrets';
import { Failed } from '@/lib/values/failure';
import { withValueAt } from '@/lib/values/withValueAt';
import { EMPTY, recordsAt, textOf, userDataAt } from './fixtures';

const HERE = 'https://shop.example/graphql';
const present = userDataAt(HERE);

function pathsIn(value, path = []) {
  const members = Object(value) === value ? Object.entries(value) : [];
  return members.flatMap(([key, member]) => [[...path, key], ...pathsIn(member, [...path, key])]);
}

describe('a backup file', () => {
  it('restores everything, and a second time changes nothing', () => {
    expect(planRestore(EMPTY, read(textOf(present))).data).toEqual(present);
    expect(planRestore(present, read(textOf(present)))).toEqual({ data: present, effects: [] });
  });

  it('holds secrets only when asked to', () => {
    expect(textOf(present)).toContain('planted');
    expect(textOf(withNoSecrets(present))).not.toContain('planted');
  });

  it('leaves out secrets in views, pins and saved text, and its copy of them replaces nothing', () => {
    const TOKEN = 'a-token-pasted-under-any-name';
    const parameters = { arguments: '{"accessToken":"list-secret","team":"red"}', search: TOKEN };
    const whole = structuredClone(present);
    const [{ host, workspace, library }] = whole.hosts;
    workspace.views.push({ id: 'shares', name: 'Shares', collectionId: 'shares', parameters });
    whole.pins[0].source = { kind: 'view', collectionId: 'shares', parameters };
    library.operations[0].query.document = `{ unlock(with: "${TOKEN}") { postgres } }`;

    const text = textOf(withNoSecrets(whole, [TOKEN, 'postgres']));
    expect(text).not.toMatch(/list-secret|pasted-under/);
    expect(text).toMatch(/(?=.*red)(?=.*\{ postgres \})/s);
    const stored = planRestore(EMPTY, read(textOf(whole))).data;
    expect(planRestore(stored, read(text))).toEqual({ data: stored, effects: [] });
    expect(planRestore(stored, read(text.replaceAll('unlock', 'open'))).effects).toMatchObject([
      { changes: ['Replaces 1 saved query'] },
    ]);

    const other = { ...present.hosts[0], host: { ...host, id: 'other' } };
    const [, copy] = planCopy({ ...whole, hosts: [...whole.hosts, other] }, host.id, 'other').data.hosts;
    expect(copy.workspace.views.at(-1).parameters.arguments).toBe(
      '{"accessToken":"<<secret: accessToken>>","team":"red"}',
    );
  });

  it.each([
    ['a block string', '{ unlock(password: """planted""") }'],
    ['a string left open', '{ unlock(password: "planted'],
    ['a string left open, after a credential', '{ unlock(with: "a-token-pasted-here", password: "planted'],
  ])('does not replace a saved query by its copy without the secret in %s', (_case, document) => {
    const whole = structuredClone(present);
    whole.hosts[0].library.operations[0].query.document = document;
    const text = textOf(withNoSecrets(whole, ['a-token-pasted-here']));
    expect(text).not.toContain('planted');
    expect(planRestore(whole, read(text))).toEqual({ data: whole, effects: [] });
  });

  it.each([
    ['{"kind": "graphdeck backup", "ver', 'cut short'],
    ['null', 'not a Graphdeck backup'],
    ['{"kind": "graphdeck backup", "version": 2}', 'newer version'],
    [
      '{"kind": "graphdeck backup", "version": 1, "items": {"pins": {"version": 9}}, "records": []}',
      '“pins” cannot be read: it is from a newer',
    ],
    [
      textOf(present).replace('"logo": null', '"logo": "https://shop.example/a.png"'),
      '“settings” cannot be read',
    ],
  ])('is refused with the cause (%#)', (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });

  it('is refused in words, or leaves the present host as it is, however it is damaged', async () => {
    const file = JSON.parse(
      await write({ ...userDataAt(HERE, { token: 'other' }), records: recordsAt(HERE) }),
    );
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom('__proto__', 'https://other.example/', 1),
    );
    const property = fc.property(fc.constantFrom(...pathsIn(file)), junk, (path, value) => {
      let opened: unknown;
      try {
        opened = read(JSON.stringify(withValueAt(file, path, value)));
      } catch (error) {
        return void expect(error).toBeInstanceOf(Failed);
      }
      const { host, secrets, secretVariables } = present.hosts[0];
      expect(userDataFrom(itemsOf(planRestore(present, opened).data), []).hosts[0]).toMatchObject({
        host,
        secrets,
        secretVariables,
      });
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('a restore', () => {
  it('adds a host of its own where the file moves one, with no stored credential and no cookies', () => {
    const moved = withNoSecrets(userDataAt('https://shop.example/other', { cookies: true }));
    const [kept, added] = planRestore(present, moved).data.hosts;
    expect(kept).toEqual(present.hosts[0]);
    expect(added).toMatchObject({ secrets: null, secretVariables: null, host: { cookies: false } });
    expect(added.host.id).not.toBe('shop');
  });

  it('merges a colleague’s file into the same host, and loosens no guard', () => {
    const guarded = userDataAt(HERE, { readOnly: true, production: true });
    const { data, effects } = planRestore(
      guarded,
      userDataAt(HERE, { id: 'theirs', token: 'theirs', viewId: 'w' }),
    );
    expect(effects).toEqual([{ subject: 'Shop', changes: ['Adds 1 view'] }]);
    expect(data.hosts).toMatchObject([
      { host: guarded.hosts[0].host, secrets: { signIn: { token: 'planted' } } },
    ]);
  });

  it('fills missing secrets, but never with another kind of sign-in', () => {
    const lacking = withNoSecrets(present);
    expect(planRestore(lacking, present).data).toEqual(present);
    const swapped = structuredClone(present);
    swapped.hosts[0].secrets.signIn = { type: 'basic', username: 'a', password: 'b' };
    expect(planRestore(lacking, swapped).data.hosts[0].secrets).toBeNull();
  });
});

it('adds a colleague’s file to the host with its address, whatever they have named it', () => {
  const theirs = withNoSecrets(structuredClone(present));
  Object.assign(theirs.hosts[0].host, { id: 'theirs', name: 'Their name for it' });
  expect(planRestore(present, theirs).data.hosts.map(({ host }) => host)).toEqual([present.hosts[0].host]);
});
