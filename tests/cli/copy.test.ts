import { describe, expect, test } from 'vitest';
import { runGraphdeck } from '@/tests/support/runCommand';
import { serverFor } from '@/tests/support/servers';
import { startShop } from '@/tests/support/shop';
import { dumpOf, purchasesOf, startOtherShop } from '@/tests/support/twoShops';

const source = serverFor(startShop);
const target = serverFor(startOtherShop);

const copy = (...options) => runGraphdeck(['copy', source.endpoint, target.endpoint, ...options]).exited;
const undo = () => runGraphdeck(['undo', target.endpoint, '--yes']).exited;

async function buyers(count) {
  const rows = await source.sql(
    'select email from customers c join orders on customer_id = c.id group by 1 order by count(*) desc, 1 limit $1',
    [count],
  );
  const emails = rows.map(({ email }) => email);
  return { emails, where: emails.flatMap((email) => ['--where', `email=${email}`]) };
}

describe('between two shops whose keys differ', () => {
  test('customers arrive with their orders and lines, a second run writes nothing, and undo leaves no trace', async () => {
    const { emails, where } = await buyers(4);
    const [{ sku }] = await purchasesOf(source, emails);
    await target.sql('delete from products where sku = $1', [sku]);
    const [sourceBefore, before] = [await dumpOf(source), await dumpOf(target)];
    const options = [
      'customers',
      ...where,
      '--with',
      'orders',
      '--with',
      'orderLines',
      '--match',
      'products.sku',
      '--yes',
    ];

    expect(await copy(...options, '--dry-run')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Customers: 4 only here.'),
    });
    expect(await dumpOf(target)).toEqual(before);
    expect(await copy(...options)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Products: 1 only here, \d+ referred to.*Done: \d+ created\./s),
    });
    expect(await purchasesOf(target, emails)).toEqual(await purchasesOf(source, emails));
    const product = (shop) =>
      shop.sql('select image, tags, attributes::text, price::text from products where sku = $1', [sku]);
    expect(await product(target)).toEqual(await product(source));

    const copied = await dumpOf(target);
    expect(await copy(...options)).toMatchObject({
      status: 0,
      stdout: expect.not.stringMatching(/only|different|Done/),
    });
    expect(await dumpOf(target)).toEqual(copied);
    expect(await undo()).toMatchObject({ status: 0 });
    expect([await dumpOf(source), await dumpOf(target)]).toEqual([sourceBefore, before]);
  });

  test('a later comparison shows what differs, and only that is written', async () => {
    const { emails, where } = await buyers(1);
    const options = ['customers', ...where, '--with', 'orders'];
    await copy(...options, '--yes');
    const mine = 'customer_id = (select id from customers where email = $1)';
    await target.sql(
      `update orders set total = 1 where id = (select min(id) from orders where ${mine})`,
      emails,
    );
    await target.sql('insert into orders (customer_id) select id from customers where email = $1', emails);
    const drifted = await dumpOf(target);

    const { stdout } = await copy(...options, '--yes');
    expect(stdout).toMatch(
      /Orders: different: Order \d+\n {2}total: "1.00" -> .*Orders: 1 different, 1 only there, \d+ same.*Done: 1 updated/s,
    );
    await undo();
    expect(await dumpOf(target)).toEqual(drifted);
    await target.sql(`delete from orders where ${mine}`, emails);
    await target.sql('delete from customers where email = $1', emails);
  });

  test('personal data can be left out and replaced, and a mistyped field stops everything', async () => {
    const { emails, where } = await buyers(1);
    const [{ id, name, country }] = await source.sql('select * from customers where email = $1', emails);
    const options = [
      'customers',
      ...where,
      '--replace',
      'email={key}@example.com',
      '--replace',
      'name=Someone',
      '--yes',
    ];
    expect(await copy(...options, '--without', 'ctiy')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--without ctiy names no field'),
    });

    const { stdout } = await copy(
      ...options,
      '--without',
      'city',
      '--map',
      'country=notes',
      '--map',
      'notes=',
    );
    expect(stdout).not.toContain(name);
    expect(
      await target.sql('select name, city, country, notes from customers where email = $1', [
        `${id}@example.com`,
      ]),
    ).toEqual([{ name: 'Someone', city: null, country: null, notes: country }]);
    await undo();
  });
});

test('a credential goes to one host only', async () => {
  expect(await copy('customers', '--header', 'Authorization: Bearer abc')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--from-header or --to-header'),
  });
});
