import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { OTHER_HOSTNAME } from '../support/browser/extension';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { Screen } from '../support/browser/screen';
import { startNotesApi } from '../support/notesApi';
import { forThisTest } from '../support/servers';

async function startApiAt(path) {
  const api = await forThisTest(startNotesApi());
  api.intercept = ({ url }, response) => url.pathname !== path && response.writeHead(404).end('Not found');
  return api;
}

const pathsAskedOf = (api) => [...new Set(api.requests.map(({ url }) => url.pathname))];

inEachBrowser('the first run', (extension) => {
  it('tries the usual paths, but only when none was given', async () => {
    const api = await startApiAt('/v1/graphql');
    const { host, origin } = new URL(api.endpoint);
    const screen = await extension.open('/hosts');
    await screen.sees('graphdeck serve');
    await screen.click('Use localhost:4000');
    await screen.sees('http://localhost:4000/graphql');

    await screen.fill('Host', `${host}/graphql`);
    await screen.click('Connect');
    await screen.sees('The server answered with status 404.');
    expect(pathsAskedOf(api)).toEqual(['/graphql']);

    await screen.fill('Host', host);
    await screen.click('Connect');
    await screen.sees(/Connected in \d+ ms\. Found 1 collection/);
    expect(await screen.valueOf('Host')).toBe(`${origin}/v1/graphql`);
    expect(pathsAskedOf(api)).toEqual(['/graphql', '/api/graphql', '/v1/graphql']);
    await screen.click('Browse data');
    await screen.sees('Second');
    expect(screen.errors).toEqual([]);
  });

  it('offers the site in the current tab, and reports /graphql when no path answers', async () => {
    const api = await startApiAt('/elsewhere');
    const { host, origin } = new URL(api.endpoint);
    // The popup's page stands in a tab behind the site's, so it finds that one current, as the popup would.
    const popup = await extension.openPage('/popup.html');
    await popup.page.evaluate((url) => chrome.tabs.create({ url }).then(() => {}), `${origin}/shop?cart=1`);
    await expect.poll(() => pathsAskedOf(api)).toContain('/shop');
    await popup.reload();
    const link = await popup.find(`Connect ${host}`);
    const route = await link.evaluate(({ hash }) => hash.slice(1));

    const screen = await extension.open(route);
    await screen.click('Connect');
    await screen.sees('The server answered with status 404.');
    expect(pathsAskedOf(api)).toContain('/gql');
    expect((await extension.call('hosts.list')).hosts).toMatchObject([{ endpoint: `${origin}/graphql` }]);
  });

  // Only Chrome lets a test press the toolbar button, which is what grants `activeTab`.
  if (extension.name === 'chrome')
    it('offers a site that it has no permission for, once its button is pressed', async () => {
      const api = await forThisTest(startNotesApi());
      const site = `${OTHER_HOSTNAME}:${new URL(api.endpoint).port}`;
      const { browser } = extension;
      const tab = await forThisTest(browser.newPage());
      await tab.goto(`http://${site}/shop`);
      const [graphdeck] = (await browser.extensions()).values();
      await tab.triggerExtensionAction(graphdeck);

      const target = await browser.waitForTarget((found) => found.url().endsWith('/popup.html'));
      const link = await new Screen(await target.asPage()).find(`Connect ${site}`);
      expect(await link.evaluate(({ hash }) => hash.slice(1))).toBe(routes.newHost(`http://${site}`));
      const granted = await link.evaluate(() => chrome.permissions.getAll());
      expect(granted.origins.join()).not.toContain(OTHER_HOSTNAME);
    });

  it('has a shortcut for the popup that the browser accepts', async () => {
    const commands = await extension.evaluate(() => chrome.commands.getAll());
    expect(commands).toMatchObject([
      { name: '_execute_action', shortcut: expect.stringMatching(/^(Alt\+Shift\+|⌥⇧)G$/) },
    ]);
  });
});
