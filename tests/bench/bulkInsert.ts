import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inTurns, median, timed } from './support/compare';
import { timeCopies } from './support/copy';
import { send } from './support/serverLoad';

const ROWS = 1000;
const INSERTS_IN_A_TURN = 9;
const CREATE = 'mutation($rows: [PostCreateInput!]!) { createManyPosts(rows: $rows) { id } }';

let lastId = 2_000_000;

function newPosts() {
  return Array.from({ length: ROWS }, (_, index) => ({
    id: ++lastId,
    authorId: index + 1,
    title: crypto.randomUUID(),
    price: `${index % 90}.25`,
    views: 0,
    publishedAt: new Date(lastId * 60_000).toISOString(),
  }));
}

export async function compareBulkInsert(endpoint: string, url: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'graphdeck-bench-'));
  const files = Array.from({ length: INSERTS_IN_A_TURN }, (_, index) => join(folder, `${index}.csv`));
  const { graphdeck, copy } = await inTurns(9, {
    async graphdeck() {
      const times = [];
      for (const body of files.map(() => JSON.stringify({ query: CREATE, variables: { rows: newPosts() } })))
        times.push((await timed(() => send({ endpoint, body: () => body }))).ms);
      return { ms: median(times) };
    },
    async copy() {
      for (const file of files) await writeFile(file, ['', ...newPosts().map(Object.values)].join('\n'));
      return { ms: median(await timeCopies(url, 'posts', files)) };
    },
  });
  await rm(folder, { recursive: true });
  console.log(
    `  an insert of ${ROWS} rows: ${graphdeck.ms.toFixed(1)} ms against ${copy.ms.toFixed(1)} ms by \\copy, ${(copy.ms / graphdeck.ms).toFixed(2)} of its rate`,
  );
}
