import { runStep } from '@/scripts/runStep';
import { runSql } from '@/tests/support/postgres';
import { compareBulkInsert } from './bulkInsert';
import { compareDrivers } from './drivers';
import { inTurns, median, timed } from './support/compare';
import { withDatabase } from './support/database';
import { type Load, requestsPerSecond, send } from './support/serverLoad';

const ROWS = 1_000_000;
const AUTHORS = 10_000;
const WARM_UP_ROUNDS = 8;
const ROUNDS = 9;
const POSTGRAPHILE_4 = 'tests/servers/postgraphile';
const POSTGRAPHILE_5 = 'tests/bench/postgraphile5';

const DATA = `
  create table authors (id integer primary key, name text not null);
  create table posts (id integer primary key, author_id integer not null, title text not null,
    price numeric(10, 2) not null, views integer not null, published_at timestamptz not null);
  insert into authors select n, 'Author ' || n from generate_series(1, ${AUTHORS}) n;
  insert into posts select n, n::bigint * 7919 % ${AUTHORS} + 1, md5(n::text), n % 9000 / 100.0, 0,
    timestamptz '2020-01-01Z' + n * interval '1 minute' from generate_series(1, ${ROWS}) n;
  alter table posts add foreign key (author_id) references authors;
  create index on posts (author_id);
  create index on posts (published_at);`;

const FIELDS = 'id title price views publishedAt';
const CASES = {
  'list of 50 with a relation': {
    graphdeck: `{ posts(first: 50) { nodes { ${FIELDS} author { name } } } }`,
    postgraphile: `{ allPosts(first: 50) { nodes { ${FIELDS} authorByAuthorId { name } } } }`,
  },
  get: {
    graphdeck: `query($id: Int!) { post(id: $id) { ${FIELDS} } }`,
    postgraphile: `query($id: Int!) { postById(id: $id) { ${FIELDS} } }`,
  },
  // The one aggregate that PostGraphile has without a plugin.
  'count of 100 rows by a filter': {
    graphdeck: `query($author: Int!) { posts(filter: { authorId: { eq: $author } }) { aggregate { count } } }`,
    postgraphile: `query($author: Int!) { allPosts(condition: { authorId: $author }) { totalCount } }`,
  },
  update: {
    graphdeck: `mutation($id: Int!) { updatePost(id: $id, patch: { views: $id }) { ${FIELDS} } }`,
    postgraphile: `mutation($id: Int!) { updatePostById(input: { id: $id, postPatch: { views: $id } }) { post { ${FIELDS} } } }`,
  },
};

let sent = 0;

export function server(): Promise<void> {
  for (const folder of [POSTGRAPHILE_4, POSTGRAPHILE_5])
    runStep('Installing PostGraphile', `node scripts/install-missing.js ${folder}`);
  return withDatabase(DATA, async ({ url, serve, launch }) => {
    const ours = await serve();
    const peers = [
      await launch(
        `${POSTGRAPHILE_4}/node_modules/postgraphile/cli.js`,
        ...['--connection', url, '--host', '127.0.0.1', '--disable-query-log', '--disable-graphiql'],
      ),
      await launch(`${POSTGRAPHILE_5}/serve.js`, url),
    ];
    console.log('\nRequests from graphdeck serve, against the faster of PostGraphile 4 and 5');
    for (const [name, { graphdeck, postgraphile }] of Object.entries(CASES))
      await compare(name, loadOf(ours, graphdeck), ...peers.map((peer) => loadOf(peer, postgraphile)));
    await compareEnds(ours);
    await compareWithSql(ours, url);
    await compareBulkInsert(ours, url);
    await compareDrivers(url);
  });
}

function loadOf(endpoint: string, query: string): Load {
  function body(): string {
    const id = ((sent++ * 7919) % ROWS) + 1;
    return JSON.stringify({ query, variables: { id, author: (id % AUTHORS) + 1 } });
  }
  return { endpoint, body };
}

/** They take turns, so that whatever else the machine is doing falls on all. */
async function compare(name: string, ...loads: Load[]): Promise<void> {
  const rates = loads.map((): number[] => []);
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const [index, load] of loads.entries()) rates[index].push(await requestsPerSecond(load));
  }
  const [own, ...others] = rates.map((all) => all.slice(WARM_UP_ROUNDS));
  const [fastest] = others.toSorted((a, b) => median(b) - median(a));
  const ratios = own.map((rate, round) => rate / fastest[round]);
  const [shown, ...rest] = [own, ...others].map((values) => median(values).toFixed(0));
  const spread = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  console.log(
    `  ${name}: ${shown} against ${rest.join(' and ')} a second, ratio ${median(ratios).toFixed(2)} (${spread})`,
  );
}

async function compareWithSql(endpoint: string, url: string): Promise<void> {
  const query =
    '{ posts { groups(by: { publishedAt: MONTH }) { key { publishedAt } count sum { price } } } }';
  const text =
    "select date_trunc('month', published_at), count(*), sum(price) from posts group by 1 order by 1";
  const { graphdeck, sql } = await inTurns(5, {
    graphdeck: () => timed(() => send(loadOf(endpoint, query))),
    sql: () => timed(() => runSql(url, text)),
  });
  console.log(
    `  a sum of all rows by month: ${graphdeck.ms.toFixed(0)} ms against ${sql.ms.toFixed(0)} ms in SQL, ratio ${(graphdeck.ms / sql.ms).toFixed(2)}`,
  );
}

async function compareEnds(endpoint: string): Promise<void> {
  const list = (args: string, fields: string): Load =>
    loadOf(endpoint, `{ posts(orderBy: { publishedAt: ASC }, ${args}) { ${fields} } }`);
  const cursorOf = async (args: string): Promise<string> =>
    JSON.parse(await send(list(args, 'pageInfo { startCursor }'))).data.posts.pageInfo.startCursor;
  const pageAfter = (cursor: string): Load => list(`first: 50, after: "${cursor}"`, `nodes { ${FIELDS} }`);
  await compare(
    'the last page against one at the start',
    pageAfter(await cursorOf('last: 51')),
    pageAfter(await cursorOf('first: 1')),
  );
}
