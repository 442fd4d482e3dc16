import { GraphQLError } from 'graphql';
import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { newOperationSignIn } from '@/lib/session/signIn/settings';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { answerOf, dumpStorage } from '../support/browser/storage';
import { EDITOR, openQuery, paste, pick, RESULT } from '../support/browser/workbench';
import { startMockHost } from '../support/mockHost';
import { forThisTest } from '../support/servers';

/** Every credential holds this, and nothing else does. */
const PLANTED = 'planted';
const [KEY, PASSWORD, TOKEN, VARIABLE, TYPED] = ['key', 'password', 'token', 'variable', 'typed'].map(
  (kind) => `${PLANTED}-${kind}`,
);
const DIALOG = '[role="dialog"]';
/** The items whose purpose is to hold credentials. */
const SECRET_ITEM = /^(secrets|token:.+|querySecrets:.+)$/;

const SDL = `
  scalar JSON
  type Note { id: ID!, title: String, settings: JSON }
  type Share { id: ID!, title: String }
  type UserError { message: String! }
  type NotePayload { note: Note, userErrors: [UserError!]! }
  type Query { notes: [Note!]!, note(id: ID!): Note, shares(accessToken: String!): [Share!]!, refuse(with: JSON): Int, padding: String }
  type Mutation {
    login(password: String!): String
    updateNote(id: ID!, title: String, settings: JSON): NotePayload
    updateShare(id: ID!, title: String): Share
    unlock(password: String, with: JSON): Int
  }`;

/** An API whose errors quote the sign-in's password, and the headers and body of the request. */
async function startTattlingApi() {
  const notes = [
    { id: '1', title: 'First', settings: { port: 25, smtp: { password: `${PLANTED}-inside` } } },
  ];
  const shares = [{ id: '1', title: 'First' }];
  const tale = ({ headers, text }) =>
    `Told ${headers['x-api-key']}, ${headers.authorization}, ${PASSWORD} and ${text}`;
  const refuse = (_args, request) =>
    new GraphQLError(tale(request), { extensions: { seen: request.headers } });
  const api = await forThisTest(
    startMockHost(SDL, {
      login: TOKEN,
      notes,
      note: notes[0],
      shares,
      padding: 'x'.repeat(600_000),
      refuse,
      unlock: refuse,
      updateShare: (values) => Object.assign(shares[0], values),
      updateNote: (values, request) =>
        values.title
          ? { userErrors: [{ message: tale(request) }] }
          : { note: Object.assign(notes[0], values), userErrors: [] },
    }),
  );
  return Object.assign(api, { notes, shares });
}

inEachBrowser('a credential', (extension) => {
  async function addHost(api) {
    const signIn = {
      ...newOperationSignIn(),
      document: 'mutation ($password: String!) { login(password: $password) }',
      variables: { password: PASSWORD },
      tokenAt: 'login',
    };
    const host = await extension.addHost(api.endpoint, {
      signIn,
      headers: [{ name: 'X-Api-Key', value: KEY }],
    });
    await extension.call('queryVariables.set', {
      hostId: host.id,
      variable: { name: 'key', value: VARIABLE, secret: true },
    });
    return host;
  }

  async function seesMasked(screen, within) {
    await screen.sees('Told ••••, ••••, •••• and', within);
    expect(await screen.text(within)).not.toContain(PLANTED);
  }

  /** Checks the disk and a backup, which between them must hold the `tables` that the test has filled. */
  async function expectNoneKept(...tables) {
    const { items, records } = await dumpStorage(extension);
    expect(records.map(([[, table]]) => table.replace(/:.*/, ''))).toEqual(expect.arrayContaining(tables));
    const { $blob: backup } = await answerOf(extension, 'backup.create', { withSecrets: false });
    const kept = [
      ...Object.entries(items).filter(([key]) => !SECRET_ITEM.test(key)),
      ...records,
      JSON.parse(backup),
    ];
    expect(kept.filter((one) => JSON.stringify(one).includes(PLANTED))).toEqual([]);
  }

  it('stays out of the workbench’s errors, history, saved text and commands, and away from another host', async () => {
    const [api, other] = [await startTattlingApi(), await startTattlingApi()];
    const { id: hostId } = await addHost(api);
    const { id: otherId } = await extension.addHost(other.endpoint, { name: 'Other' });
    const variables = '{"with": "{{key}}"}';
    const screen = await openQuery(extension, hostId, {
      document: 'query ($with: JSON) { refuse(with: $with) padding }',
      variables,
    });
    await screen.click('Run');
    await screen.sees(/ms · 60\d\.\d kB/, RESULT);
    await seesMasked(screen, RESULT);
    expect(api.requests.at(-1)).toMatchObject({
      headers: { 'x-api-key': KEY, authorization: `Bearer ${TOKEN}` },
      variables: { with: VARIABLE },
    });

    // The token is pasted under a name that says nothing of it.
    await paste(screen, 'Operation', `mutation { unlock(with: "${TOKEN}") }`);
    await screen.click('Run');
    await screen.sees('at unlock', RESULT);
    await seesMasked(screen, RESULT);
    await pick(screen, 'More', 'Copy as a command…');
    for (const [tool, start] of [
      ['fetch', 'await fetch('],
      ['graphdeck run', 'printf %s'],
      ['curl', 'curl --globoff'],
    ]) {
      await screen.choose('Tool', tool);
      await screen.sees(start, DIALOG);
      expect(await screen.text(DIALOG)).not.toContain(PLANTED);
    }
    await screen.click('Close');

    const typed = `mutation Unlock($with: JSON) { unlock(password: "${TYPED}", with: $with) }`;
    await paste(screen, 'Operation', typed);
    await screen.click('Run');
    await expect
      .poll(() => extension.call('changes.list', { hostId }))
      .toMatchObject([{ outcome: 'failed' }, {}]);
    await screen.click('Save');
    await screen.input('Notes');
    await screen.click('Save', DIALOG);
    await screen.sees('unlock(password: "{{password}}"', EDITOR);
    await screen.seesNo('Save the operation');
    await screen.click('Run');
    await expect.poll(() => api.requests.filter(({ query }) => query === typed)).toHaveLength(2);
    await expect
      .poll(() => extension.call('changes.list', { hostId }))
      .toMatchObject([{ outcome: 'failed' }, {}, {}]);
    await expect.poll(() => extension.call('queryHistory.list', { hostId })).toHaveLength(4);
    await expect.poll(() => extension.call('queryTabs.list', { hostId })).toMatchObject([{ name: 'Unlock' }]);

    await extension.call('backup.restore', { fromId: hostId, toId: otherId });
    const [saved] = (await extension.call('library.read', { hostId: otherId })).operations;
    await screen.go(routes.query(otherId, saved.id));
    await screen.sees('Nothing has been run yet');
    await screen.sees('mutation Unlock', EDITOR);
    await screen.click('Run');
    await screen.sees('{{key}} has no value', RESULT);
    await screen.go(routes.data(otherId, 'notes'));
    await screen.sees('First', '[role="grid"]');
    expect(JSON.stringify(other.requests)).not.toContain(PLANTED);
    await expectNoneKept('queryHistory', 'queryTabs', 'changes');
  });

  it('stays out of a form’s errors and draft, which still saves the secret that the record had', async () => {
    const api = await startTattlingApi();
    const { id: hostId } = await addHost(api);
    const screen = await extension.open(routes.data(hostId, 'notes', { record: '{"id":"1"}' }));
    await screen.fill('Title', 'Mine', 'aside');
    await screen.click(/^Save/);
    await seesMasked(screen, 'aside [role="alert"]');
    await screen.click('Revert Title');

    async function draftAndReload(settings) {
      await screen.fill('Settings', JSON.stringify(settings), 'aside');
      const drafted = async () =>
        (await dumpStorage(extension)).records.find(([[, table]]) => table === 'drafts')?.[1];
      await expect.poll(drafted).toMatchObject({ value: { values: { settings: { port: settings.port } } } });
      await expectNoneKept('drafts', 'changes');
      await screen.reload();
      await screen.click('Save 1 change');
    }
    const settings = { ...api.notes[0].settings, port: 587 };
    await draftAndReload(settings);
    await screen.sees('Saved');
    expect(api.notes[0].settings).toEqual(settings);

    await draftAndReload({ port: 465, smtp: { password: TYPED } });
    await screen.sees('The secret password was not kept. Enter it again.');
    expect(api.notes[0].settings).toEqual(settings);
  });

  it('stays out of a job’s rows, errors and list arguments', async () => {
    const api = await startTattlingApi();
    const { id: hostId } = await addHost(api);
    const screen = await extension.open(routes.data(hostId, 'notes'));
    async function setTitles(title, outcome) {
      await screen.click('Edit many');
      await screen.choose('Fields to set', 'Title');
      await screen.fill('Title', title, DIALOG);
      await screen.click('Preview');
      await screen.click('Update 1 record');
      await screen.sees(outcome, DIALOG);
    }
    await setTitles(`Signed with ${TOKEN}`, '1 failed');
    await screen.press('Escape');

    await screen.go(routes.data(hostId, 'shares', { arguments: JSON.stringify({ accessToken: TYPED }) }));
    await screen.sees('Shares', 'h1');
    await screen.sees('First', '[role="grid"]');
    await setTitles('Shared', '1 updated');
    expect(api.shares[0].title).toBe('Shared');
    await expectNoneKept('jobs', 'jobTasks', 'jobOutcomes');

    const [shared, failed] = await extension.call('jobs.list', { hostId });
    const [{ outcome }] = await extension.call('jobs.rows', {
      hostId,
      jobId: failed.id,
      standing: 'failed',
      limit: 1,
    });
    expect(outcome.message).toContain('Told ••••, ••••, •••• and');
    await extension.stopWorker();
    await expect(
      extension.call('jobs.createUndo', { hostId, jobId: shared.id, confirmed: false }),
    ).rejects.toThrow('The list’s argument accessToken was not stored');
  });
});
