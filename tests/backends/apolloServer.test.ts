import { randomBytes } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { targetOf } from '@/lib/session/connection/targetOf';
import { newHost } from '@/lib/session/host/host';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { createClient, send } from '@/lib/transport/client';
import { startApolloServer } from '../support/apolloServer';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { serverFor } from '../support/servers';

const server = serverFor(startApolloServer);
beforeEach(() => void server.scans.splice(0));

const front = { filename: 'front.png', mimetype: 'image/png', bytes: randomBytes(300_000) };
const pages = [
  { filename: 'first page.txt', mimetype: 'text/plain', bytes: Buffer.from('One\r\n') },
  { filename: 'second.pdf', mimetype: 'application/pdf', bytes: randomBytes(2000) },
];

async function onDisk(files: (typeof front)[]): Promise<string[]> {
  const folder = await mkdtemp(join(tmpdir(), 'graphdeck-uploads-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const { filename, bytes } of files) await writeFile(join(folder, filename), bytes);
  return files.map(({ filename }) => join(folder, filename));
}

it('Apollo Server takes an upload only with the preflight header', async () => {
  const body = new FormData();
  const query = 'mutation ($file: Upload!) { createScan(input: { title: "Bare", front: $file }) { id } }';
  body.set('operations', JSON.stringify({ query, variables: { file: null } }));
  body.set('map', JSON.stringify({ 0: ['variables.file'] }));
  body.set('0', new Blob(['x']));
  const statusWith = async (headers) =>
    (await fetch(server.endpoint, { method: 'POST', headers, body })).status;

  expect(await statusWith({})).toBe(400);
  expect(await statusWith({ 'Apollo-Require-Preflight': 'true' })).toBe(200);
});

inEachBrowser('uploads to Apollo Server', (extension) => {
  it.each([
    { form: 'a new record', route: routes.data, id: 'scans', opener: 'New scan', button: /^Save/ },
    { form: 'an action', route: routes.actions, id: undefined, opener: 'Create scan', button: 'Run' },
  ])('arrive byte for byte from the form of $form', async ({ route, id, opener, button }) => {
    const host = await extension.addHost(server.endpoint);
    const screen = await extension.open(route(host.id, id));
    await screen.click(opener);
    await screen.fill('Title', 'Passport');
    await (await screen.input('Front')).uploadFile(...(await onDisk([front])));
    await (await screen.input('Add to Pages')).uploadFile(...(await onDisk(pages)));
    await screen.sees('second.pdf');
    await screen.click(button);

    await expect.poll(() => server.scans).toEqual([{ id: '1', title: 'Passport', front, pages }]);
    expect(screen.errors).toEqual([]);
  });
});

it.each([false, true])(
  'a persisted query goes as text only the first time (as GET: %s), and a mutation always',
  async (useGet) => {
    const sent = [];
    const recording = (url, init) => {
      sent.push(/[?&"]query[="]/.test(init.body ?? url));
      return fetch(url, init);
    };
    const client = createClient(
      targetOf({ ...newHost(), endpoint: server.endpoint, useGet, persistedQueries: true }),
      { fetch: recording },
    );
    const run = async (document) => (await send(client, chooseOperation({ document }))).result;
    const query = `{ as${useGet}: scans { id } } # é`;
    const answer = { data: { [`as${useGet}`]: [] } };
    expect([await run(query), await run(query), await run('mutation { __typename }')]).toEqual([
      answer,
      answer,
      { data: { __typename: 'Mutation' } },
    ]);
    expect(sent).toEqual([false, true, false, true]);
  },
);
