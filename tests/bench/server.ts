import { runStep } from '@/scripts/runStep';
import { compareDrivers } from './drivers';
import { median } from './support/compare';
import { withDatabase } from './support/database';
import { type Load, requestsPerSecond, send } from './support/serverLoad';

const ROWS = 1_000_000;
const WARM_UP_ROUNDS = 8;
const ROUNDS = 9;
const POSTGRAPHILE = 'tests/servers/postgraphile';

const DATA = `
  create table authors (id integer primary key, name text not null);
  create table posts (id integer primary key, author_id integer not null, title text not null,
    price numeric(10, 2) not null, views integer not null, published_at timestamptz not null);
  insert into authors select n, 'Author ' || n from generate_series(1, 10000) n;
  insert into posts select n, n::bigint * 7919 % 10000 + 1, md5(n::text), n % 9000 / 100.0, 0,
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
  update: {
    graphdeck: `mutation($id: Int!) { updatePost(id: $id, patch: { views: $id }) { ${FIELDS} } }`,
    postgraphile: `mutation($id: Int!) { updatePostById(input: { id: $id, postPatch: { views: $id } }) { post { ${FIELDS} } } }`,
  },
};

let sent = 0;

export function server(): Promise<void> {
  runStep('Installing PostGraphile', `node scripts/install-missing.js ${POSTGRAPHILE}`);
  return withDatabase(DATA, async ({ url, serve, launch }) => {
    const ours = await serve();
    const theirs = await launch(
      `${POSTGRAPHILE}/node_modules/postgraphile/cli.js`,
      ...['--connection', url, '--host', '127.0.0.1', '--disable-query-log', '--disable-graphiql'],
    );
    console.log('\nRequests from graphdeck serve, against PostGraphile 4');
    for (const [name, { graphdeck, postgraphile }] of Object.entries(CASES))
      await compare(name, loadOf(ours, graphdeck), loadOf(theirs, postgraphile));
    await compareEnds(ours);
    await compareDrivers(url);
  });
}

function loadOf(endpoint: string, query: string): Load {
  return { endpoint, body: () => JSON.stringify({ query, variables: { id: ((sent++ * 7919) % ROWS) + 1 } }) };
}

/** The two take turns, so that whatever else the machine is doing falls on both. */
async function compare(name: string, first: Load, second: Load): Promise<void> {
  const rounds: [number, number][] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
    rounds.push([await requestsPerSecond(first), await requestsPerSecond(second)]);
  const measured = rounds.slice(WARM_UP_ROUNDS);
  const ratios = measured.map(([a, b]) => a / b);
  const rates = [measured.map(([a]) => a), measured.map(([, b]) => b)].map((values) =>
    median(values).toFixed(0),
  );
  const spread = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  console.log(
    `  ${name}: ${rates.join(' against ')} a second, ratio ${median(ratios).toFixed(2)} (${spread})`,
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
