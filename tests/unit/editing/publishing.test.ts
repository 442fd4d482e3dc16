import { describe, expect, it, vi } from 'vitest';
import { publishRecord } from '@/lib/features/editing/publishRecord';
import { isWrittenAsMeant } from '@/lib/features/editing/writer';
import { loadState } from '@/lib/operations/publicationState';
import { addressIn, sessionOf } from '../../support/session';

const POST = addressIn('posts', '1');

async function postsWith(fields, rows, { inputs = fields, more = '', root = {}, user = {} } = {}) {
  const find = ({ id }) => rows.find((row) => row.id === id);
  const session = await sessionOf(
    `enum Status { DRAFT PUBLISHED ARCHIVED }
     type Post { id: ID!, title: String, ${fields} }
     input PostInput { title: String, ${inputs} }
     type Query { posts: [Post!]!, post(id: ID!): Post }
     type Mutation { updatePost(id: ID!, data: PostInput!): Post, ${more} }`,
    { posts: () => rows, post: find, updatePost: (args) => Object.assign(find(args), args.data), ...root },
    { user },
  );
  const seen = async () => ({ address: POST, row: await session.read(POST) });
  return {
    session,
    seen,
    state: async () => loadState(session.writer, await seen()),
    change: async (kind) => publishRecord(session.writer, await seen(), kind),
  };
}

describe('a status field', () => {
  it.each([
    ['status: Status', { status: 'DRAFT' }, { status: 'PUBLISHED' }],
    ['isPublished: Boolean', { isPublished: false }, { isPublished: true }],
    ['status: String', { status: 'draft' }, { status: 'published' }],
  ])('such as %s publishes and unpublishes', async (field, draft, live) => {
    const rows = [
      { id: '1', ...draft },
      { id: '2', ...live },
    ];
    const { state, change } = await postsWith(field, rows);
    expect(await state()).toBe('draft');
    await change('publish');
    expect([rows[0], await state()]).toEqual([{ id: '1', ...live }, 'published']);
    await change('unpublish');
    expect(rows[0]).toEqual({ id: '1', ...draft });
  });

  it('says nothing of publishing where no record shows that, or the record is in another state', async () => {
    const invoices = await postsWith('status: String', [
      { id: '1', status: 'draft' },
      { id: '2', status: 'sent' },
    ]);
    const archived = await postsWith('status: Status', [{ id: '1', status: 'ARCHIVED' }]);
    expect([await invoices.state(), await archived.state()]).toEqual([undefined, undefined]);
  });

  it('is not set on a draft that someone has changed, unless the user agrees', async () => {
    const rows = [{ id: '1', title: 'Mine', status: 'DRAFT' }];
    const proceedDespite = vi.fn(async () => false);
    const { session, seen } = await postsWith('status: Status', rows, { user: { proceedDespite } });
    const opened = await seen();
    rows[0].title = 'Theirs';
    expect(await publishRecord(session.writer, opened, 'publish')).toEqual({ status: 'cancelled' });
    expect(proceedDespite.mock.calls).toEqual([[expect.stringContaining('in Title')]]);
    expect(rows[0].status).toBe('DRAFT');
  });
});

describe('a mutation of its own', () => {
  const options = (root) => ({
    inputs: '',
    more: 'publishPost(id: ID!): Post, postUnpublish(id: ID!): Post',
    root,
  });

  it('publishes and unpublishes', async () => {
    const rows = [{ id: '1', publishedAt: null }];
    const set = (publishedAt) => () => Object.assign(rows[0], { publishedAt });
    const { state, change } = await postsWith(
      'publishedAt: String',
      rows,
      options({ publishPost: set('2031-05-06'), postUnpublish: set(null) }),
    );
    expect([isWrittenAsMeant(await change('publish')), await state()]).toEqual([true, 'published']);
    expect([isWrittenAsMeant(await change('unpublish')), await state()]).toEqual([true, 'draft']);
  });

  it('is not called done if it did nothing', async () => {
    const rows = [{ id: '1', publishedAt: null }];
    const { change } = await postsWith('publishedAt: String', rows, options({ publishPost: () => rows[0] }));
    expect((await change('publish')).review.faults).toEqual([
      'The server accepted it, but the record is not published.',
    ]);
  });
});
