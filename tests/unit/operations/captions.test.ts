import { describe, expect, test } from 'vitest';
import { defaultColumns } from '@/lib/model/lookup';
import { loadPage } from '@/lib/operations/loadPage';
import { searchRecords } from '@/lib/operations/loadRelated';
import { detailOf, imageOf, labelColumns, labelOf } from '@/lib/operations/recordLabel';
import { storedFileIn } from '@/lib/values/storedFile';
import { apiOf } from '@/tests/support/schemas/api';

/** How a record with these fields is shown, from no more than its `labelColumns`. */
function shown(type: string, fields: string, values: object, correction = {}) {
  const sdl = `scalar JSON type ${type} { id: ID! ${fields} } type Query { all${type}s: [${type}] }`;
  const collection = apiOf(sdl, {}, { [`all${type}s`]: correction }).collection();
  const read = Object.entries(values).filter(([name]) => labelColumns(collection).includes(name));
  const row = { id: '17', ...Object.fromEntries(read) };
  return [labelOf(collection, row), detailOf(collection, row), imageOf(collection, row)];
}

const PERSON = 'title: String firstName: String lastName: String emailAddress: String';
const BEN = { title: 'Mr', firstName: 'Ben', lastName: 'Baker', emailAddress: 'ben@example.com' };

describe('a label', () => {
  test.each([
    ['Customer', PERSON, BEN, 'Ben Baker', 'ben@example.com'],
    ['Customer', PERSON, { ...BEN, firstName: null }, 'Baker', 'ben@example.com'],
    ['Customer', PERSON, { ...BEN, firstName: '', lastName: null }, 'ben@example.com', null],
    ['Guest', 'title: String given_name: String', { title: 'Dr', given_name: 'Ada' }, 'Ada', null],
    ['Guest', `${PERSON} displayName: String`, { ...BEN, displayName: 'Benny' }, 'Benny', 'ben@example.com'],
    ['Employee', 'title: String name: String', { title: 'Clerk', name: 'Ada' }, 'Ada', null],
    [
      'Book',
      'name: String title: String sku: String',
      { name: 'b', title: 'Tides', sku: 'B-1' },
      'Tides',
      'B-1',
    ],
    ['Order', 'email: String code: String', { email: 'ben@example.com', code: 'X7' }, 'X7', null],
    ['Order', 'lastName: String orderNumber: Int', { lastName: 'Baker', orderNumber: 1001 }, '1001', null],
    [
      'Order',
      'email: String carrier: String',
      { email: 'ben@example.com', carrier: 'Post' },
      'Order 17',
      null,
    ],
    ['Book', 'title: String', { title: null }, 'Book 17', null],
  ])('of a %s with %s', (type, fields, values, label, detail) => {
    expect(shown(type, fields, values)).toEqual([label, detail, null]);
  });

  test.each([
    ['title', 'Mr'],
    ['lastName', 'Baker'],
  ])('is %s alone where the user says so', (label, expected) => {
    expect(shown('Customer', PERSON, BEN, { label })[0]).toBe(expected);
  });

  test('is the same in a reference and in a picker, where a second line tells namesakes apart', async () => {
    const customers = [
      { id: '1', ...BEN },
      { id: '2', ...BEN, title: null, emailAddress: 'baker@example.org' },
    ];
    const { execute, model, collection } = apiOf(
      `type Customer { id: ID! ${PERSON} } type Order { id: ID! customer: Customer }
       type Query { customers: [Customer] orders: [Order] }`,
      { customers, orders: customers.map((customer) => ({ id: customer.id, customer })) },
    );
    const expected = [
      { key: { id: '1' }, label: 'Ben Baker', detail: 'ben@example.com' },
      { key: { id: '2' }, label: 'Ben Baker', detail: 'baker@example.org' },
    ];
    const { rows } = await loadPage(execute, model, collection('orders'));
    expect(rows.map(({ customer }) => customer)).toEqual(expected);
    for (const text of ['ben', 'baker', 'ben baker'])
      expect((await searchRecords(execute, model, collection('customers'), text)).references).toEqual(
        expected,
      );
  });
});

test('the server is asked for a person by either name, and never by just one', async () => {
  const sentFor = async (logic: string) => {
    const { execute, model, collection, sent } = apiOf(
      `type Customer { id: ID! ${PERSON} } input Text { equals: String contains: String }
       input Where { firstName: Text lastName: Text ${logic} } type Query { customers(where: Where): [Customer] }`,
      { customers: [] },
    );
    await searchRecords(execute, model, collection(), 'Ben');
    return sent[0].variables;
  };
  expect(await sentFor('OR: [Where!]')).toEqual({
    where: { OR: [{ firstName: { contains: 'Ben' } }, { lastName: { contains: 'Ben' } }] },
  });
  expect(await sentFor('')).toEqual({});
});

test('default columns put the state, the customer and the total before ids and stamps', () => {
  const { collection } = apiOf(`
    type Customer { id: ID! name: String }
    type Order {
      nextStates: [String] masterOrderId: ID id: ID! createdAt: String updatedAt: String languageCode: String
      type: String active: Boolean quantity: Int shipping: Int code: String state: String customer: Customer total: Int
    }
    type Query { orders: [Order] customers: [Customer] }`);
  expect(defaultColumns(collection('orders')).join(' ')).toBe(
    'code id state customer total type active quantity shipping',
  );
});

describe('an image', () => {
  const UPLOAD = 'name: String url: String mime: String previewUrl: String formats: JSON';
  test.each([
    [
      UPLOAD,
      { url: '/a.png', mime: 'image/png', formats: { thumbnail: { url: '/small.png' } } },
      '/small.png',
    ],
    [UPLOAD, { url: '/files/7', mime: 'image/png', formats: null }, '/files/7'],
    [UPLOAD, { url: '/a.pdf', mime: 'application/pdf' }, null],
    [
      'source: String preview: String mimeType: String',
      { source: '/a.pdf', preview: '/a.png', mimeType: 'application/pdf' },
      '/a.png',
    ],
    ['url: String thumbnailURL: String filename: String', { url: '/a.jpg', thumbnailURL: null }, '/a.jpg'],
    [
      'sourceUrl: String mimeType: String',
      { sourceUrl: 'https://cdn.test/a', mimeType: 'image/webp' },
      'https://cdn.test/a',
    ],
    [
      'url: String preview: String mimeType: String',
      { url: '/a.txt', preview: 'Dear Ben', mimeType: 'text/plain' },
      null,
    ],
    ['title: String url: String', { url: '/a.png' }, null],
  ])('of a row with %s', (fields, values, image) => {
    expect(shown('Thing', fields, values)[2]).toBe(image);
  });

  test('of a file stands for the record that refers to it, and is read inside an edge too', async () => {
    const file = { id: '1', title: 'Lime', sourceUrl: '/lime.png', mimeType: 'image/png' };
    const { execute, model, collection } = apiOf(
      `type Media { id: ID! title: String sourceUrl: String mimeType: String } type Edge { node: Media }
       type Post { id: ID! cover: Media featured: Edge } type Query { posts: [Post] mediaItems: [Media] }`,
      { posts: [{ id: '1', cover: file, featured: { node: file } }] },
    );
    const posts = collection('posts');
    const { rows } = await loadPage(execute, model, posts, { columns: [...labelColumns(posts), 'featured'] });
    expect(imageOf(posts, rows[0])).toBe('/lime.png');
    expect(storedFileIn(rows[0].featured)).toEqual({ name: 'Lime', image: '/lime.png' });
  });

  test.each([
    [
      { id: 'a', extension: 'png', width: 2, height: 2, url: '/images/a.png' },
      { name: 'a.png', image: '/images/a.png' },
    ],
    [
      { filename_download: 'a.png', width: 2, height: 2 },
      { name: 'a.png', image: null },
    ],
    [{ url: 'https://hooks.test/in', contentType: 'application/json' }, undefined],
    [{ name: 'Box', width: 2, height: 2 }, undefined],
  ])('in the object %j', (value, file) => {
    expect(storedFileIn(value)).toEqual(file);
  });
});
