import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inEachBrowser, inOneBrowser } from '../../support/browser/inEachBrowser';

const PASSWORD = 'throw-away-password';

/** Has the form find the sign-in, and connects with it. */
async function signIn(extension, screen, identity: Record<string, string>) {
  for (const [label, value] of Object.entries({ ...identity, Password: PASSWORD }))
    await screen.fill(label, value);
  await screen.click('Connect');
  await screen.sees(/Signed in The token lasts .* is answered with it, and not without/);
  return (await extension.call('hosts.list')).hosts[0];
}

async function openForm(extension, endpoint: string) {
  const screen = await extension.open(routes.newHost(endpoint));
  await screen.choose('Method', 'Sign-in operation');
  await screen.click('Find it in the schema');
  return screen;
}

export function signsInToVendure(backend) {
  const sessions = async () =>
    (await backend.sql(`select count(*) from session where type = 'AuthenticatedSession'`))[0].count;

  inEachBrowser('signing in to Vendure', (extension) => {
    it.each(['A response header', 'A cookie'])(
      'takes the token from %s, and signs in once more when the session ends',
      async (source) => {
        await backend.reset();
        const screen = await openForm(extension, backend.endpoint);
        await screen.input('Username');
        await screen.choose('The token comes in', source);
        const host = await signIn(extension, screen, { Username: 'superadmin' });

        await backend.sql('delete from session');
        await screen.go(routes.data(host.id, 'customers'));
        await screen.sees('@example.com', '[role="grid"]');
        expect(await sessions()).toBe('1');
      },
    );
  });

  inOneBrowser('a token that Vendure does not take', (extension) => {
    it('is no sign-in, and a list that it forbids offers one', async () => {
      await backend.reset();
      const screen = await openForm(extension, backend.endpoint);
      await screen.fill('Username', 'superadmin');
      await screen.fill('Password', PASSWORD);
      await screen.fill('Send it in the header', 'X-Wrong');
      await screen.click('Sign in');
      await screen.sees('the host turned down every query that carried it');
      await screen.sees('Not signed in');

      const host = await extension.addHost(backend.endpoint, { signIn: { type: 'bearer', token: 'ended' } });
      await screen.go(routes.data(host.id, 'customers'));
      await screen.find('Edit the sign-in');
      await screen.seesNo('read its schema again');
    });
  });
}

export function signsInToDirectus(backend) {
  inOneBrowser('signing in to Directus', (extension) => {
    it('is suggested by an empty schema, goes to another path, and is renewed', async () => {
      await backend.reset();
      const screen = await extension.open(routes.newHost(backend.endpoint));
      await screen.click('Connect');
      await screen.sees('Found 0 collections');
      await screen.click('Find a sign-in');
      await screen.input('Email');
      expect([await screen.valueOf('Sign-in path'), await screen.valueOf('Path to the token')]).toEqual([
        '/graphql/system',
        'auth_login.access_token',
      ]);
      const host = await signIn(extension, screen, { Email: 'admin@example.com' });
      await spoilToken(extension, host);
      await screen.go(routes.data(host.id, 'authors'));
      await expect.poll(async () => (await screen.rows()).length, { timeout: 20_000 }).toBe(3);
    });
  });
}

export function signsInToStrapi(backend) {
  inOneBrowser('signing in to Strapi', (extension) => {
    it('is proved by a user who may list nothing, and is not repeated for what they may not see', async () => {
      await backend.reset();
      const host = await signIn(extension, await openForm(extension, backend.endpoint), {
        Identifier: 'dora',
      });
      const read = async (document) =>
        (await extension.call('read', { hostId: host.id, operation: { document }, fresh: true })).result;
      const before = await storedToken(extension, host);
      expect((await read('{ articles { title } }')).errors).toMatchObject([
        { extensions: { code: 'FORBIDDEN' } },
      ]);
      expect(await storedToken(extension, host)).toEqual(before);

      await spoilToken(extension, host);
      expect((await read('{ me { username } }')).data).toEqual({ me: { username: 'dora' } });
    });
  });
}

function storedToken(extension, { id }) {
  return extension.evaluate(
    async (key) => (await chrome.storage.local.get(key))[key].value.token,
    `token:${id}`,
  );
}

/** Leaves the host with a token that its server no longer takes. */
function spoilToken(extension, { id }) {
  return extension.evaluate(async (key) => {
    const item = await chrome.storage.local.get(key);
    item[key].value.token.value += 'x';
    await chrome.storage.local.set(item);
  }, `token:${id}`);
}
