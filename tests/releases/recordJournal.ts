import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { bin } from '@/package.json';
import { startMockHost } from '../support/mockHost';
import { TODOS, todoList } from '../support/schemas/todos';

/** A journal belongs to one endpoint, so this one has no port to change. A mock host plays the proxy that reaches it. */
export const JOURNAL_ENDPOINT = 'http://todos.graphdeck.test/graphql';

export function throughProxy(home: string, api: { endpoint: string }) {
  const proxy = new URL(api.endpoint).origin;
  return { GRAPHDECK_HOME: home, http_proxy: proxy, HTTP_PROXY: proxy, no_proxy: '', NO_PROXY: '' };
}

/** The commands' folder after a typed mutation, an import that ended and one that stopped, and what the server held. */
export async function recordJournal() {
  const { todos, rootValue } = todoList(3);
  const api = await startMockHost(TODOS, rootValue);
  const home = await mkdtemp(join(tmpdir(), 'graphdeck-journal-'));
  const env = { ...process.env, ...throughProxy(home, api) };
  const run = ([name, ...args]: string[], input = '') =>
    new Promise<string>((done) =>
      execFile(
        process.execPath,
        [bin.graphdeck, name, JOURNAL_ENDPOINT, ...args],
        { env },
        (_error, stdout) => done(stdout),
      ).stdin.end(input),
    );

  await run(['run', '-'], 'mutation { __typename }');
  await run(['import', 'todos', '-', '--yes'], 'id,title\n1,Renamed\n,New');
  api.intercept = ({ text }, response) => text.includes('Later') && response.writeHead(401).end();
  await run(['import', 'todos', '-', '--yes'], 'id,title\n2,Sooner\n3,Later');
  const { changes } = JSON.parse(await run(['changes', '--json']));
  await api.close();

  const files = {};
  for (const entry of await readdir(home, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(home, path).replaceAll('\\', '/')] = await readFile(path, 'utf8');
  }
  await rm(home, { recursive: true });
  return { 'journal.json': { files, changes, todos } };
}
