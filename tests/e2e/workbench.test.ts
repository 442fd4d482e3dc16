import { mkdir, readFile, writeFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newQuery } from '@/lib/features/workbench/query';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { addBareHost, EDITOR, openQuery, paste, pick, RESULT } from '../support/browser/workbench';
import { largeSchema } from '../support/largeSchema';
import { startMockHost } from '../support/mockHost';
import { forThisTest, serverFor } from '../support/servers';
import { startShop } from '../support/shop';

const SDL = `
  scalar Big
  scalar Upload
  input Scan { front: Upload! pages: [Upload!]! }
  type Query { "Gives back what it is given." echo(value: Big, count: Int): Big broken: String }
  type Mutation { scan(input: Scan!): Boolean }`;
const ROOT = {
  echo: ({ value }) => value,
  broken: () => Promise.reject(new Error('It broke')),
  scan: () => true,
};

const shop = serverFor(startShop);

inEachBrowser('writing and running operations', (extension) => {
  it('opens a table’s operation, builds one from the tree, and hears the shop’s changes', async () => {
    const host = await extension.addHost(shop.endpoint);
    const screen = await extension.open(`/data?host=${host.id}`);
    await screen.click('Show operation');
    await screen.click('Open in Query');
    await screen.sees('query', EDITOR);
    await screen.press('Mod+Enter');
    await screen.sees(/200 \d+ ms/, RESULT);

    await screen.click('New tab');
    await screen.click('Explorer');
    for (const box of ['products', 'products.nodes', 'products.nodes.name'])
      await (await screen.find(box, 'input')).click();
    await screen.sees(/query Products \{ products \{ .*nodes \{ id name \} \} \}/, EDITOR);
    await screen.click('Run');
    await screen.click('Table');
    const [{ id, name }] = await shop.sql('select id, name from products order by id limit 1');
    await screen.sees(`${id} ${name}`, `${RESULT} tbody`);

    await paste(screen, 'Operation', 'subscription { productChanged { node { name } } }');
    await expect
      .poll(async () => (await screen.find('products', 'input')).evaluate((box) => box.checked))
      .toBe(false);
    await screen.press('Mod+Enter');
    await screen.sees('Live', RESULT);
    const query = 'mutation ($id: UUID!) { updateProduct(id: $id, patch: { name: "Heard live" }) { id } }';
    const request = { method: 'POST', headers: { 'content-type': 'application/json' } };
    // The server accepts a socket a moment before it starts to listen.
    await expect
      .poll(async () => {
        await fetch(shop.endpoint, { ...request, body: JSON.stringify({ query, variables: { id } }) });
        return screen.text('[role="tree"]');
      })
      .toContain('"name": "Heard live"');
    await screen.press('Escape');
    await screen.sees('Ended', RESULT);
    expect(screen.errors).toEqual([]);
  });

  it('runs the operation at the cursor with every digit, checks variables, and links errors', async () => {
    const api = await forThisTest(startMockHost(SDL, ROOT));
    const host = await extension.addHost(api.endpoint, { headers: [{ name: 'X-Team', value: 'host' }] });
    await extension.call('queryVariables.set', {
      hostId: host.id,
      variable: { name: 'team', value: 'tab', secret: true },
    });
    const document =
      '# kept\nquery First { broken }\nquery Second($a: Big, $b: Big, $n: Int) { a: echo(value: $a, count: $n) b: echo(value: $b) }';
    const variables = '{"a": 9007199254740993, "b": 7.10000000000000000000009, "n": 2147483648}';
    const screen = await openQuery(extension, host.id, {
      document,
      variables,
      headers: [{ name: 'x-team', value: '{{team}}' }],
    });
    await screen.press('Mod+End');
    await screen.sees(/Form ?3/);
    const before = api.requests.length;
    await screen.press('Mod+Enter');
    await screen.sees(/Not sent.*\$n/, RESULT);
    expect(api.requests).toHaveLength(before);
    await screen.click('Send anyway');
    await screen.sees('Int cannot represent', RESULT);

    await paste(screen, 'Variables', variables.replace('2147483648', '1'));
    await screen.click('Run Second');
    await screen.sees('"a": 9007199254740993, "b": 7.10000000000000000000009', RESULT);
    const sent = api.requests.at(-1);
    expect(sent.text).toContain('{"a":9007199254740993,"b":7.10000000000000000000009,"n":1}');
    expect(sent).toMatchObject({ query: document, operationName: 'Second', headers: { 'x-team': 'tab' } });
    await (await screen.find(/"b": 7/, '[role="treeitem"]')).click();
    await screen.press('p');
    await screen.sees('Copied the path');
    await screen.fill('Search the result', '');
    await screen.press('Mod+v');
    await expect.poll(() => screen.valueOf('Search the result')).toBe('data.b');
    await screen.click('Headers', RESULT);
    await screen.sees('content-type application/json', RESULT);

    await screen.click('JSON');
    await pick(screen, 'Choose an operation to run', /^First/);
    await screen.sees('It broke', RESULT);
    await screen.click('Line 2');
    await expect.poll(() => screen.page.evaluate(() => String(getSelection()))).toBe('broken');

    await screen.page.keyboard.type('ech');
    await screen.sees('Gives back what it is given.', '.cm-tooltip');
    await screen.click(/^echo/);
    await screen.click('Format');
    await expect.poll(() => screen.text(EDITOR)).toContain('# kept\nquery First {\n  echo\n}');
    const word = await screen.find('echo', `${EDITOR} span`);
    await word.hover();
    await screen.sees('Query.echo: Big', '.cm-tooltip');
    await word.click();
    await screen.press('Mod+b');
    await expect.poll(() => screen.route()).toBe(`/schema/Big?host=${host.id}`);
    expect(screen.errors).toEqual([]);
  });

  it('uploads the form’s files once a production write is confirmed, and never sends null for a lost one', async () => {
    const api = await forThisTest(startMockHost(SDL, ROOT));
    const host = await extension.addHost(api.endpoint, { production: true });
    const document = 'mutation Scan($input: Scan!) { scan(input: $input) }';
    const screen = await openQuery(extension, host.id, { document, variables: '{"input": {}}' });
    await screen.click(/^Form ?1/);
    await mkdir(extension.downloads, { recursive: true });
    for (const name of ['front.txt', 'page.txt']) {
      await writeFile(join(extension.downloads, name), `in ${name}`);
      const pickers = () => screen.page.$$('input[type="file"]');
      await expect.poll(pickers).not.toHaveLength(0);
      await (await pickers()).at(name === 'front.txt' ? 0 : -1).uploadFile(join(extension.downloads, name));
      await screen.sees(name);
    }
    await screen.click('Run');
    await screen.sees('is production');
    expect(api.mutations()).toEqual([]);
    await screen.click('Write in production');
    await screen.sees('"scan": true', RESULT);

    const [{ text, headers, variables }] = api.mutations();
    expect(text).toMatch(/"variables\.input\.front"/);
    expect(text).toMatch(/"variables\.input\.pages\.0"/);
    expect(headers['apollo-require-preflight']).toBe('true');
    expect([await variables.input.front.text(), await variables.input.pages[0].text()]).toEqual([
      'in front.txt',
      'in page.txt',
    ]);
    expect(await extension.call('changes.list', { hostId: host.id })).toMatchObject([{ outcome: 'done' }]);

    await screen.reload();
    await screen.click('Run');
    await screen.sees(/The file \w+\.txt was not kept/, RESULT);
    expect(api.mutations()).toHaveLength(1);
  });

  it('lets no mutation past a host’s guards, and keeps secret variables out of Changes', async () => {
    const api = await forThisTest(
      startMockHost('type Query { a: Int } type Mutation { say(text: String): Int }', {}),
    );
    const query = newQuery({
      document: 'query A { a } mutation B($t: String) { say(text: $t) }',
      variables: '{"t": "{{key}}"}',
    });
    async function send(name, settings) {
      const { id: hostId, endpoint } = await addBareHost(extension, api.endpoint, settings);
      await extension.call('queryVariables.set', {
        hostId,
        variable: { name: 'key', value: 'planted', secret: true },
      });
      await extension.call(name, {
        hostId,
        query,
        operationName: 'B',
        held: {},
        consent: { endpoint, confirmed: false },
      });
      return extension.call('changes.list', { hostId });
    }
    await expect(send('query.run', { readOnly: true })).rejects.toThrow('read-only');
    await expect(send('query.run', { production: true })).rejects.toThrow('must be confirmed');
    await expect(send('query.subscribe', { readOnly: true })).rejects.toThrow('cannot be subscribed to');
    expect(api.requests).toEqual([]);

    expect(await send('query.run', {})).toMatchObject([
      { outcome: 'done', after: { 'say.text': '<secret>' } },
    ]);
    expect(api.requests).toMatchObject([{ variables: { t: 'planted' } }]);
  });

  it('searches and folds a 20 MB result, downloads it, and keeps none of it over a reload', async () => {
    const api = await forThisTest(startMockHost());
    const rows = Array.from({ length: 300_000 }, (_row, id) => ({
      id,
      name: `Row ${id}`,
      note: 'x'.repeat(30),
    }));
    const body = JSON.stringify({ data: { rows } });
    expect(body.length).toBeGreaterThan(20e6);
    api.answerWith(200, body);
    const host = await addBareHost(extension, api.endpoint);
    const screen = await openQuery(extension, host.id, { document: 'query Rows { rows { id } }' });
    await screen.click('Run');
    await screen.sees('"name": "Row 0"', RESULT);
    await screen.find('Table');
    await screen.click('Fold the items of lists');
    await screen.sees(/\{ ?3 fields ?\},/, RESULT);
    await screen.fill('Search the result', 'row 299998');
    await screen.sees('1 of 1', RESULT);
    await screen.sees('"name": "Row 299998"', '[aria-selected="true"]');

    await screen.click('Unfold everything');
    await (await screen.find('Result as JSON', '[role="tree"]')).focus();
    await screen.sees('"name": "Row 1"', RESULT);
    await screen.press('End');
    await screen.sees('"name": "Row 299999"', RESULT);
    expect((await screen.page.$$('[role="treeitem"]')).length).toBeLessThan(200);
    await screen.click('Download the result');
    await expect
      .poll(
        async () => (await readFile(join(extension.downloads, 'Rows.json'), 'utf8').catch(() => '')) === body,
      )
      .toBe(true);

    await screen.reload();
    await screen.sees('query Rows', EDITOR);
    await screen.sees('Nothing has been run');
    expect(await screen.page.evaluate(async () => (await navigator.storage.estimate()).usage)).toBeLessThan(
      10e6,
    );
    expect(api.requests).toHaveLength(1);
  });

  it('takes typing on a 5 MB schema without drawing it or fetching it again', async () => {
    const api = await forThisTest(startMockHost(largeSchema(), {}));
    const host = await extension.addHost(api.endpoint);
    const screen = await openQuery(extension, host.id, { document: '{ thing1 { field1 } }' });
    const schemaSize = (hostId) =>
      new Promise((answer) => {
        const port = chrome.runtime.connect();
        port.onMessage.addListener(({ value }) => answer(value.size));
        port.postMessage({ type: 'call', name: 'schema.text', input: { hostId } });
      });
    expect(await screen.page.evaluate(schemaSize, host.id)).toBeGreaterThan(5e6);
    await screen.click('Explorer');
    await screen.find('thing1.field1', 'input');
    const size = await screen.page.evaluate(() => {
      const connect = chrome.runtime.connect;
      window.calls = [];
      chrome.runtime.connect = () => {
        const port = connect();
        port.onMessage.addListener(({ value }) =>
          window.calls.push(value instanceof Blob ? 'schema' : 'other'),
        );
        return port;
      };
      return document.querySelectorAll('*').length;
    });
    expect(size).toBeLessThan(2000);

    const typed = 'field2 field3 field4 field5 field6 field7 field8 fi';
    await (await screen.input('Operation')).focus();
    await screen.press('Mod+End', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    await screen.page.keyboard.type(typed);
    await screen.sees(`field1 ${typed}`, EDITOR);
    await screen.sees('field19', '.cm-tooltip-autocomplete');
    await expect.poll(() => screen.page.evaluate(() => [...new Set(window.calls)])).toEqual(['other']);
  });

  it('shows the start of a long answer while the rest comes, and drops it if the rest never does', async () => {
    const api = await forThisTest(startMockHost());
    let stream: ServerResponse;
    api.intercept = (_request, response) => {
      stream = response.writeHead(200, { 'content-type': 'application/json' });
      return stream.write(`{"data":{"ids":[${'9007199254740993,'.repeat(5000)}`) || true;
    };
    const screen = await openQuery(extension, (await addBareHost(extension, api.endpoint)).id, {
      document: '{ ids }',
    });
    await screen.press('Mod+Enter');
    await screen.sees('"ids": [ 9007199254740993,', `${RESULT} [aria-busy="true"]`);
    stream.end('7]}}');
    await screen.sees('"ids": [ 9007199254740993,', `${RESULT} [aria-busy="false"]`);
    await screen.sees(/200 \d+ ms/, RESULT);

    await screen.press('Mod+Enter');
    await screen.sees('9007199254740993,', `${RESULT} [aria-busy="true"]`);
    stream.destroy();
    await screen.sees('No answer', RESULT);
    await screen.seesNo('9007199254740993');
  });

  it('completes a word that was typed before the schema came', async () => {
    const api = await forThisTest(startMockHost(SDL, ROOT));
    const { id } = await addBareHost(extension, api.endpoint);
    const screen = await openQuery(extension, id, { document: '{' });
    await (await screen.input('Operation')).focus();
    await screen.press('Mod+End');
    await screen.page.keyboard.type(' bro');
    await screen.sees('{ bro', EDITOR);
    await screen.page.$eval(`${RESULT} button`, (readSchema) => readSchema.click());
    await screen.sees('broken', '.cm-tooltip-autocomplete');
  });

  it('shows deferred parts as they come, and cancels on Escape', async () => {
    const api = await forThisTest(startMockHost());
    let stream: ServerResponse;
    const write = (json) => stream.write(`\r\ncontent-type: application/json\r\n\r\n${json}\r\n---`);
    api.intercept = (_request, response) => {
      stream = response.writeHead(200, { 'content-type': 'multipart/mixed; boundary="-"' });
      stream.write('\r\n---');
      return write('{"data":{"post":{"id":1}},"hasNext":true}') || true;
    };
    const host = await addBareHost(extension, api.endpoint);
    const screen = await openQuery(extension, host.id, { document: '{ post { id ... @defer { views } } }' });
    await screen.press('Mod+Enter');
    await screen.sees('"post": { "id": 1 }', RESULT);
    write('{"incremental":[{"path":["post"],"data":{"views":9007199254740993}}],"hasNext":true}');
    await screen.sees('"id": 1, "views": 9007199254740993', RESULT);
    expect(api.requests[0].headers.accept).toContain('multipart/mixed');

    await screen.press('Escape');
    await expect.poll(() => stream.closed).toBe(true);
    await screen.sees('Incomplete', RESULT);
    await screen.seesNo('200', `${RESULT} [role="status"]`);
    expect(await screen.text('[role="alert"]')).toBe('');
  });
});
