import { routes } from '@/lib/features/navigation/routes';
import { newQuery } from '@/lib/features/workbench/query';
import { newOAuthSignIn, newOperationSignIn } from '@/lib/session/signIn/settings';
import { permissionPatternOf } from '@/lib/transport/endpoint';
import { browsers, type Extension, launchExtension, OTHER_HOSTNAME } from '../support/browser/extension';
import { answerOf, dumpStorage } from '../support/browser/storage';
import { addBareHost, openQuery, RESULT } from '../support/browser/workbench';
import { startMockHost } from '../support/mockHost';

const SDL = `
  scalar JSON
  scalar Upload
  type Note { id: ID!, title: String, views: Int, data: JSON }
  type Query { notes: [Note!]!, note(id: ID!): Note }
  type Mutation {
    login(password: String!): String
    updateNote(id: ID!, title: String, views: Int, data: JSON): Note
    attach(file: Upload!, caption: String): Boolean
  }`;
const EXACT = '{"serial": 9007199254740993, "price": 1.50}';

/** Uses every part of the extension that stores anything, and gives its storage, its answers and a backup. */
export async function recordExtension() {
  const notes = [1, 2].map((id) => ({ id: String(id), title: `Note ${id}`, views: id * 100, data: null }));
  const note = ({ id }) => notes.find((one) => one.id === id);
  const updateNote = (values) => Object.assign(note(values), values);
  const api = await startMockHost(SDL, { notes, note, updateNote, login: 'fixture-token' });
  const extension = await launchExtension(browsers.find(({ name }) => name === 'chrome'));
  try {
    // A test has no permission for this name, so opening the fixture can send nothing to whatever has the port then.
    const endpoint = api.endpoint.replace('127.0.0.1', OTHER_HOSTNAME);
    await extension.allowPrompt(endpoint);
    await extension.evaluate(
      (origins) => chrome.permissions.request({ origins }),
      [permissionPatternOf(endpoint)],
    );

    const host = await addHosts(extension, endpoint);
    await arrange(extension, host.id);
    await writeQueries(extension, host.id);
    await runForRows(extension, host);
    await edit(extension, host.id);
    await stageAnEdit(extension, host.id);
    await damageAnItem(extension);
    await extension.call('backup.restore', { fromId: host.id, toId: 'basic' });
    return await takeFixtures(extension, host);
  } finally {
    await Promise.all([extension.close(), api.close()]);
  }
}

/** One for each way to sign in. */
async function addHosts(extension: Extension, endpoint: string) {
  const host = await extension.addHost(endpoint, {
    id: 'notes',
    name: 'Notes API',
    headers: [{ name: 'X-Api-Key', value: 'fixture-key' }],
    signIn: {
      ...newOperationSignIn(),
      document: 'mutation ($password: String!) { login(password: $password) }',
      variables: { password: 'fixture-password' },
      tokenAt: 'login',
    },
  });
  const oauth = {
    tokenUrl: endpoint,
    clientId: 'desk',
    clientSecret: 'fixture-secret',
  };
  for (const signIn of [
    { type: 'none' },
    { type: 'bearer', token: 'fixture-bearer' },
    { type: 'basic', username: 'ada', password: 'fixture-basic' },
    { ...newOAuthSignIn('client credentials'), ...oauth },
    { type: 'tab', origin: 'https://app.graphdeck.test', headerNames: ['authorization'] },
    { ...host.signIn, path: '/graphql/system', tokenIn: 'cookie' },
  ]) {
    await addBareHost(extension, endpoint, {
      id: signIn.type,
      name: signIn.type,
      signIn,
      production: true,
      persistedQueries: true,
    });
  }

  const screen = await extension.open(routes.schema('none'));
  await screen.upload('input[type="file"]', 'notes.graphql', SDL);
  await screen.sees('Download');
  await extension.evaluate(
    (sdl) =>
      new Promise((loaded) => {
        const port = chrome.runtime.connect();
        port.onMessage.addListener(loaded);
        port.postMessage({
          type: 'call',
          name: 'schema.loadFile',
          input: { hostId: 'none', file: new Blob([sdl]) },
        });
      }),
    SDL.replace('title: String, views: Int, data: JSON }', 'title: String }'),
  );
  await screen.page.close();
  return host;
}

async function arrange({ call }: Extension, hostId: string) {
  const collectionId = 'notes';
  await call('settings.change', { name: 'Back office', theme: 'dark', accent: '#0f766e' });
  await call('workspace.correct', {
    hostId,
    collectionId,
    correction: { name: 'Memos', favourite: true, kinds: { title: 'longText' } },
  });
  const layout = { columns: ['id', 'title', 'views'], widths: { title: 300 }, widgets: { title: 'text' } };
  await call('workspace.arrange', { hostId, resourceId: collectionId, layout });
  await call('workspace.saveView', {
    hostId,
    view: { id: 'view', name: 'Most read', collectionId, parameters: { sort: '-views' } },
  });
  const measure = { kind: 'sum', field: 'views' };
  for (const shape of [
    { kind: 'number', measure },
    { kind: 'bar', measure, grouping: { field: 'title', byMonth: false } },
    { kind: 'list', label: 'title', detail: 'views' },
    { kind: 'note', text: 'Read **these** first' },
  ]) {
    const source = { kind: 'view', collectionId, parameters: {} };
    await call('pins.save', { id: shape.kind, hostId, title: `Pinned ${shape.kind}`, source, shape });
  }
}

async function writeQueries(extension: Extension, hostId: string) {
  await extension.call('queryVariables.set', {
    hostId,
    variable: { name: 'team', value: 'red', secret: false },
  });
  await extension.call('library.saveFolder', {
    hostId,
    item: { id: 'folder', name: 'Reports', notes: 'Weekly' },
  });
  const headers = [{ name: 'X-Report-Token', value: 'fixture-report' }];
  const query = newQuery({ document: 'query Titles { notes { title } }', headers });
  await extension.call('library.saveOperation', {
    hostId,
    item: { id: 'saved', name: 'Titles', notes: '', folderId: 'folder', query },
  });

  const document = 'mutation Stamp($data: JSON) { updateNote(id: 2, data: $data) { id } }';
  const screen = await openQuery(extension, hostId, { document, variables: `{"data": ${EXACT}}` });
  await screen.click('Run');
  await screen.sees('"id": "2"', RESULT);
}

/** Leaves a change, a job, and drafts that hold a file, an exact number and text that is no value. */
async function edit(extension: Extension, hostId: string) {
  const screen = await extension.open(routes.actions(hostId, 'attach'));
  await screen.upload('main input[type="file"]', 'minutes.txt', 'What was said');
  await screen.sees('minutes.txt');

  await screen.go(routes.data(hostId, 'notes'));
  await screen.click('Edit many');
  await screen.choose('Fields to set', 'Views');
  await screen.fill('Views', '7');
  await screen.click('Preview');
  await screen.click('Update 2 records');
  await screen.sees('2 updated');
  await screen.press('Escape');

  await screen.go(routes.data(hostId, 'notes', { record: '{"id":"1"}' }));
  await screen.fill('Title', 'Renamed', 'aside');
  await screen.click(/^Save/);
  await screen.sees('Saved');
  await screen.fill('Data', EXACT, 'aside');
  await screen.fill('Views', '12x', 'aside');
  await screen.reload();
  await screen.sees('Enter a whole number.');
}

async function runForRows(extension: Extension, { id: hostId, endpoint }) {
  const operation = {
    document: 'query ($id: ID!) { note(id: $id) { title } }',
    operationName: null,
    headers: {},
  };
  const brief = { kind: 'run', title: 'Look up', collectionId: '', isJson: false, operation };
  const tasks = [{ number: 2, kind: 'run', key: null, label: null, before: {}, after: { id: '1' } }];
  const jobId = await extension.evaluate(
    (input, rows) =>
      new Promise((created) => {
        const port = chrome.runtime.connect();
        port.onMessage.addListener(({ value }) => created(value));
        port.postMessage({ type: 'call', name: 'jobs.create', input: { ...input, tasks: new Blob([rows]) } });
      }),
    { hostId, brief, consent: { endpoint, confirmed: false } },
    JSON.stringify(tasks),
  );
  await extension.call('jobs.run', { hostId, jobId, confirmed: false });
}

async function stageAnEdit(extension: Extension, hostId: string) {
  const screen = await extension.open(routes.data(hostId, 'notes'));
  await screen.click('7', 'tbody > tr:last-of-type');
  await screen.press('9', 'Enter');
  await screen.sees(/1 (edit|cell)/);
  await screen.reload();
  await screen.sees(/1 (edit|cell)/);
}

async function damageAnItem(extension: Extension) {
  await extension.evaluate(() =>
    chrome.storage.local.set({ 'workspace:bearer': { version: 1, value: 'damaged' } }),
  );
  await extension.call('workspace.read', { hostId: 'bearer' });
}

/** `answers.json` holds calls that between them read all that is stored, each with what it gave. */
async function takeFixtures(extension: Extension, host) {
  const { hosts } = await extension.call('hosts.list');
  const [job, run] = await extension.call('jobs.list', { hostId: host.id });
  const { $blob: backup } = await answerOf(extension, 'backup.create', { withSecrets: true });
  const storage = await dumpStorage(extension);

  const forEachHost = (...names) => names.flatMap((name) => hosts.map(({ id }) => [name, { hostId: id }]));
  const drafts = storage.records.filter(([[, table]]) => table === 'drafts');
  const backedUp = [
    ...forEachHost('hosts.read', 'workspace.read', 'library.read', 'queryVariables.list'),
    ...forEachHost('queryTabs.list', 'queryHistory.list', 'changes.list'),
    ...drafts.map(([[hostId, , draftId]]) => ['drafts.read', { hostId, draftId }]),
    ['schema.text', { hostId: 'none' }],
    ['staged.list', { hostId: host.id, endpoint: host.endpoint, collectionId: 'notes' }],
  ];
  const others = [
    ...forEachHost('schema.about', 'recent.list', 'jobs.list'),
    ['schema.text', { hostId: host.id }],
    ['jobs.rows', { hostId: host.id, jobId: job.id, standing: 'updated', limit: 2 }],
    ['jobs.rows', { hostId: host.id, jobId: run.id, standing: 'succeeded', limit: 1 }],
    ['signIn.status', host],
    ['setAside.list', null],
  ];
  const answers = [];
  for (const call of [...backedUp, ...others]) {
    const [name, input] = call;
    const answer = await answerOf(extension, name, input);
    if (answer?.length !== 0) answers.push({ name, input, answer, isBackedUp: backedUp.includes(call) });
  }
  return { 'storage.json': storage, 'answers.json': answers, 'backup.json': backup };
}
