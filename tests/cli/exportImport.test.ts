import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { FORMAT_NAMES } from '@/lib/features/transfer/formats';
import { startJsonGraphqlServer } from '@/tests/support/jsonGraphqlServer';
import { LIBRARY_SQL } from '@/tests/support/library';
import { startPostGraphile } from '@/tests/support/postgraphile';
import { runGraphdeck, scratchFolder } from '@/tests/support/runCommand';
import { serverFor } from '@/tests/support/servers';
import { startShop } from '@/tests/support/shop';

const posts = Array.from({ length: 1100 }, (_, index) => ({
  // As text, since this server stores the ID that an update names, which GraphQL has made text.
  id: String(1000 + index),
  title: index % 2 === 0 ? `=Post ${index}` : `Łódź, "${index}"`,
  summary: [null, '', 'two\nlines'][index % 3],
  views: index - 5,
}));

const shop = serverFor(startShop);
const library = serverFor(() => startPostGraphile(LIBRARY_SQL));
const blog = serverFor(() => startJsonGraphqlServer({ posts }));

/** Each edit is a column, its new text, and the same as the back end holds it. */
const backends = [
  {
    title: 'the sample shop',
    server: shop,
    collection: 'Products',
    // `xmin` moves with any write, even one of the same values.
    stored: () =>
      shop.sql('select xmin::text as version, *, price::text, serial_number::text from products order by id'),
    edits: [
      ['name', 'Żubr, "tall"', { name: 'Żubr, "tall"' }],
      ['price', '1234.50', { price: '1234.50' }],
      ['serialNumber', '9007199254740993', { serial_number: '9007199254740993' }],
      ['categoryId', '', { category_id: null }],
      ['attributes', '{"a":1}', { attributes: { a: 1 } }],
    ],
  },
  {
    title: 'PostGraphile',
    server: library,
    collection: 'allBooks',
    stored: () =>
      library.sql(
        'select xmin::text as version, *, copies_sold::text, published_on::text from books order by id',
      ),
    edits: [
      ['title', "'=1+1", { title: '=1+1' }],
      ['price', '', { price: null }],
      ['copiesSold', '9007199254750993', { copies_sold: '9007199254750993' }],
      ['authorId', '2', { author_id: 2 }],
      ['publishedOn', '25 Dec 2031', { published_on: '2031-12-25' }],
    ],
  },
  {
    title: 'json-graphql-server',
    server: blog,
    collection: 'posts',
    stored: async () => structuredClone(blog.data.posts),
    edits: [
      ['title', 'Renamed', { title: 'Renamed' }],
      ['views', '-77', { views: -77 }],
      ['summary', 'Set', { summary: 'Set' }],
      ['title', '007', { title: '007' }],
      ['views', '1 200', { views: 1200 }],
    ],
  },
];

describe.each(backends)('on $title', ({ server, collection, stored, edits }) => {
  async function exported(format): Promise<Buffer> {
    const { child, exited } = runGraphdeck(['export', server.endpoint, collection, '--format', format]);
    const chunks = [];
    child.stdout.setEncoding('latin1').on('data', (text) => chunks.push(Buffer.from(text, 'latin1')));
    expect(await exited).toMatchObject({ status: 0, stderr: '' });
    return Buffer.concat(chunks);
  }

  async function imported(content: Buffer | string) {
    const file = join(await scratchFolder(), 'rows');
    await writeFile(file, content);
    return runGraphdeck(['import', server.endpoint, collection, file, '--yes']).exited;
  }

  test.each(FORMAT_NAMES)('importing an export as %s writes nothing', async (format) => {
    const before = await stored();
    const { status, stdout, stderr } = await imported(await exported(format));
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toContain(
      `0 to create, 0 to update, ${before.length.toLocaleString('en')} unchanged, 0 refused`,
    );
    expect(await stored()).toEqual(before);
  });

  test('after ten cells are changed in the file, it writes exactly those', async () => {
    const before = await stored();
    const { data: rows } = Papa.parse(new TextDecoder().decode(await exported('csv')).trimEnd(), {
      header: true,
    });
    const expected = [...before];
    for (const [turn, [column, text, held]] of [...edits, ...edits].entries()) {
      const index = turn * 7 + 1;
      rows[index][column] = text;
      expected[index] = {
        ...before[index],
        ...held,
        ...('version' in before[index] && { version: expect.any(String) }),
      };
    }

    const { status, stdout } = await imported(Papa.unparse(rows));
    expect(stdout.match(/^ {2}\w+: .* -> /gm)).toHaveLength(10);
    expect(stdout).toContain('Done: 10 updated.');
    expect(status).toBe(0);
    expect(await stored()).toEqual(expected);
  });
});

test('a composite key names its record, and a new one is created', async () => {
  const [line] = await shop.sql('select order_id, product_id from order_lines order by 1, 2 limit 1');
  const [{ id }] = await shop.sql(
    'select id from products where id not in (select product_id from order_lines where order_id = $1) limit 1',
    [line.order_id],
  );
  const input = `Order ID;Product ID;Quantity;Unit price\n${line.order_id};${line.product_id};41;1,50\n${line.order_id};${id};42;2,50\n`;
  const { stdout } = await runGraphdeck(['import', shop.endpoint, 'order lines', '-', '--yes'], { input })
    .exited;
  expect(stdout).toContain('Done: 1 created, 1 updated.');
  expect(
    await shop.sql('select product_id, unit_price from order_lines where quantity > 40 order by quantity'),
  ).toEqual([
    { product_id: line.product_id, unit_price: '1.50' },
    { product_id: id, unit_price: '2.50' },
  ]);
});
