import { describe, expect, it, vi } from 'vitest';
import { referenceWith } from '../../support/schemas/api';
import { addressIn, sessionOf } from '../../support/session';

const PAGE = addressIn('pages', '1');
const linksOf = (length) => Array.from({ length }, (_, index) => ({ label: `Link ${index + 1}` }));

/** One page with an embedded list, which `slice` cuts as that server would. */
async function pagesWith(field, slice, count, options?) {
  const page = { id: '1', title: 'Home', links: linksOf(count) };
  const shown = () => ({ ...page, links: (args) => slice(page.links, args) });
  const session = await sessionOf(
    `type Link { label: String }
     type LinkEdge { cursor: String!, node: Link }
     type PageInfo { hasNextPage: Boolean!, endCursor: String }
     type LinkConnection { edges: [LinkEdge], pageInfo: PageInfo! }
     type Page { id: ID!, title: String, ${field} }
     input Pagination { page: Int, pageSize: Int, start: Int, limit: Int }
     input LinkInput { label: String }
     input PageInput { title: String, links: [LinkInput] }
     type Query { pages: [Page], page(id: ID!): Page }
     type Mutation { updatePage(id: ID!, data: PageInput!): Page }`,
    { pages: () => [shown()], page: shown, updatePage: ({ data }) => Object.assign(page, data) && shown() },
    options,
  );
  return { page, session };
}

const relabelFirst = ({ links }) => ({ links: links.with(0, { label: 'First' }) });

describe('an embedded list is read to its end', () => {
  const window = (all, start = 0, size = 10) => all.slice(start, start + Math.min(size, 25));
  it.each([
    [
      'links(pagination: Pagination = {}): [Link]',
      (all, { pagination: { start, limit, page, pageSize } }) =>
        page ? window(all, (page - 1) * Math.min(pageSize, 25), pageSize) : window(all, start, limit),
    ],
    ['links(take: Int, skip: Int): [Link]', (all, { take, skip }) => window(all, skip, take)],
    [
      'links(page: Int, perPage: Int): [Link]',
      (all, { page = 1, perPage = 10 }) =>
        window(all, (Math.max(page, 1) - 1) * Math.min(perPage, 25), perPage),
    ],
    [
      'links(first: Int, after: String): LinkConnection',
      (all, { first, after = '0' }) => {
        const edges = window(all, Number(after), first).map((node, index) => ({
          node,
          cursor: `${Number(after) + index + 1}`,
        }));
        const endCursor = edges.at(-1)?.cursor;
        return { edges, pageInfo: { endCursor, hasNextPage: Number(endCursor) < all.length } };
      },
    ],
  ])('as %s', async (field, slice) => {
    for (const count of [1, 10, 12, 25, 61]) {
      const { page, session } = await pagesWith(field, slice, count);
      expect((await session.exported('pages')).rows[0].links).toEqual(linksOf(count));
      await session.edit(PAGE, relabelFirst);
      expect(page.links).toEqual(linksOf(count).with(0, { label: 'First' }));
      expect(session.writer.proceedDespite).not.toHaveBeenCalled();
    }
  });
});

describe('a list that cannot be read whole', () => {
  const capped = (options?) => pagesWith('links(limit: Int): [Link]', (all) => all.slice(0, 10), 12, options);

  it('is replaced only after a question', async () => {
    const { page, session } = await capped({ user: { proceedDespite: vi.fn(async () => false) } });
    expect(await session.edit(PAGE, { links: [] })).toEqual({ status: 'cancelled' });
    expect(session.writer.proceedDespite).toHaveBeenCalledWith(
      expect.stringContaining('could not be read whole'),
    );
    expect(page.links).toHaveLength(12);
  });

  it('is never replaced by a job, and an export says that it is short', async () => {
    const { page, session } = await capped();
    await session.import('pages', JSON.stringify([{ id: '1', links: linksOf(10).reverse() }]));
    expect(page.links).toEqual(linksOf(12));
    expect((await session.exported('pages')).gaps.join()).toContain('links');
  });

  it('does not stop an edit of another field', async () => {
    const { page, session } = await capped();
    await session.edit(PAGE, { title: 'Start' });
    expect(page).toEqual({ id: '1', title: 'Start', links: linksOf(12) });
  });
});

describe('a field with a format argument', () => {
  const SOURCE = '<!-- wp:paragraph --><p>Helo</p>[form]';
  async function blog(mayReadSource, options?) {
    const post = { id: '1', content: SOURCE };
    const content = ({ format }) =>
      format !== 'RAW' ? '<p>Helo</p><form></form>' : mayReadSource ? post.content : null;
    const shown = { id: '1', content };
    const session = await sessionOf(
      `enum Format { RENDERED RAW }
       type Post { id: ID!, content(format: Format): String }
       type Query { posts: [Post], post(id: ID!): Post }
       type Mutation { updatePost(id: ID!, content: String): Post }`,
      { posts: [shown], post: shown, updatePost: (values) => Object.assign(post, values) && shown },
      options,
    );
    return { post, session };
  }

  it('is edited and exported in its source form', async () => {
    const { post, session } = await blog(true);
    expect((await session.exported('posts')).rows).toEqual([{ id: '1', content: SOURCE }]);
    await session.edit(addressIn('posts', '1'), ({ content }) => ({
      content: content.replace('Helo', 'Hello'),
    }));
    expect(post.content).toBe('<!-- wp:paragraph --><p>Hello</p>[form]');
  });

  it('is not replaced unasked where only its rendering can be read', async () => {
    const { post, session } = await blog(false, { user: { proceedDespite: async () => false } });
    await session.edit(addressIn('posts', '1'), { content: '<p>Hello</p><form></form>' });
    expect(post.content).toBe(SOURCE);
  });
});

describe('an input under another name than its field', () => {
  async function tracker(labelsField, options?) {
    const labels = ['1', '2', '3'].map((id) => ({ id, name: `Label ${id}` }));
    const issue = { id: '1', title: 'Leak', labelIds: ['3', '1'] };
    const shown = () => ({ ...issue, labels: issue.labelIds.map((id) => labels[id - 1]) });
    const session = await sessionOf(
      `type Label { id: ID!, name: String }
       type Issue { id: ID!, title: String, ${labelsField} }
       input UpdateIssueInput { id: ID!, title: String, labelIds: [ID!] }
       type Query { issues: [Issue], issue(id: ID!): Issue, labels: [Label], label(id: ID!): Label }
       type Mutation { updateIssue(input: UpdateIssueInput!): Issue }`,
      {
        issues: () => [shown()],
        issue: shown,
        labels,
        label: ({ id }) => labels[id - 1],
        updateIssue: ({ input }) => Object.assign(issue, input) && shown(),
      },
      options,
    );
    return { issue, session };
  }

  it('is filled from that field', async () => {
    const { issue, session } = await tracker('labels: [Label]');
    await session.link(addressIn('issues', '1'), 'labels', referenceWith('2'));
    expect(issue.labelIds).toEqual(['3', '1', '2']);
  });

  it('is replaced only after a question where no field shows it', async () => {
    const { issue, session } = await tracker('', { user: { proceedDespite: vi.fn(async () => false) } });
    await session.edit(addressIn('issues', '1'), { labelIds: ['2'] });
    expect(session.writer.proceedDespite).toHaveBeenCalledWith(
      expect.stringContaining('replaces all of labelIds'),
    );
    expect(issue.labelIds).toEqual(['3', '1']);
  });
});
