import { expect, it } from 'vitest';
import { AnswerCache, MAX_CACHED_BYTES } from '@/lib/transport/AnswerCache';
import { chooseOperation } from '@/lib/transport/chooseOperation';

const page = (number: number) =>
  chooseOperation({
    document: 'query ($n: Int) { posts(n: $n) { __typename id title } }',
    variables: { n: number },
  });
const posts = (...rows) => ({ posts: rows.map(([id, title]) => ({ __typename: 'Post', id, title })) });

async function filled(cache, number, data, others = {}) {
  const answer = {
    result: { data },
    status: 200,
    headers: [],
    bytes: 100,
    durationMs: 1,
    receivedAt: 7,
    fromCache: false,
    ...others,
  };
  return cache.fill(page(number), async () => answer);
}

const newCache = () => new AnswerCache({ Post: ['id'] });

it('serves an answer again with its age, from normalised records', async () => {
  const cache = newCache();
  const data = posts([{ $num: '9007199254740993' }, 'a'], [{ $num: '9007199254740992' }, 'b']);
  await filled(cache, 1, data);
  expect(cache.read(page(1))).toMatchObject({ result: { data }, fromCache: true, receivedAt: 7 });
  expect(Object.keys(cache.apollo.extract()).filter((id) => id.startsWith('Post:'))).toHaveLength(2);
  expect(cache.read(page(2))).toBeUndefined();
});

it('does not normalise a type whose key is unknown, even if it has an id', async () => {
  const cache = new AnswerCache({});
  await filled(cache, 1, posts([4, 'a'], [4, 'b']));
  expect(Object.keys(cache.apollo.extract())).toEqual(['ROOT_QUERY']);
  expect(cache.read(page(1)).result.data).toEqual(posts([4, 'a'], [4, 'b']));
});

it('keeps rows with null keys apart', async () => {
  const cache = newCache();
  await filled(cache, 1, posts([null, 'a'], [null, 'b']));
  expect(cache.read(page(1)).result.data).toEqual(posts([null, 'a'], [null, 'b']));
});

it('never serves rows with a repeated key merged, within an answer or across two', async () => {
  const cache = newCache();
  expect((await filled(cache, 1, posts([4, 'a'], [4, 'b']))).result.data).toEqual(posts([4, 'a'], [4, 'b']));
  expect(cache.read(page(1))).toBeUndefined();

  await filled(cache, 2, posts([5, 'c']));
  await filled(cache, 3, posts([5, 'd']));
  expect(cache.read(page(2))).toBeUndefined();
});

it('keeps neither a large answer nor one with errors', async () => {
  const cache = newCache();
  await filled(cache, 1, posts([1, 'a']), { bytes: MAX_CACHED_BYTES + 1 });
  await filled(cache, 2, undefined, { result: { data: posts([2, null]), errors: [{ message: 'No' }] } });
  expect(cache.apollo.extract()).toEqual({});
});

it('does not keep an answer that a write overtook', async () => {
  const cache = newCache();
  const filling = filled(cache, 1, posts([1, 'before the write']));
  cache.clear();
  await filling;
  expect(cache.read(page(1))).toBeUndefined();
});
