import { expect, it } from 'vitest';
import { OTHER_HOSTNAME } from '../support/browser/extension';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { MACHINE, startOAuthServer } from '../support/oauthServer';
import { forThisTest } from '../support/servers';

inEachBrowser('signing in with OAuth 2', (extension) => {
  async function setUp(method) {
    const redirectUrl = await extension.evaluate(() => chrome.identity.getRedirectURL());
    const server = await forThisTest(startOAuthServer(redirectUrl));
    const screen = await extension.open('/hosts');
    await screen.fill('Host', server.api.endpoint);
    await screen.choose('Method', method);
    return { server, screen, redirectUrl };
  }

  async function me() {
    const hostId = (await extension.call('hosts.list')).activeId;
    const { result } = await extension.call('read', {
      hostId,
      operation: { document: '{ me }' },
      fresh: true,
    });
    return result.data.me;
  }

  it('gets a code with PKCE, refreshes once for many calls, and asks again when the grant is gone', async () => {
    const { server, screen, redirectUrl } = await setUp('OAuth 2: authorisation code');
    await screen.sees(redirectUrl);
    await screen.fill('Authorisation URL', `${server.issuer}/auth`);
    await screen.fill('Token URL', `${server.issuer}/token`);
    await screen.fill('Client ID', 'deck');
    await screen.fill('Scope', 'openid offline_access');
    await screen.click('Sign in');
    await screen.sees(/Signed in The token lasts until .* is then renewed/);
    await screen.click('Connect');
    await screen.sees('Connected');

    for (const _rotation of [1, 2]) {
      await extension.stopWorker();
      await server.revoke('AccessToken');
      expect(await Promise.all([me(), me(), me()])).toEqual(['ada', 'ada', 'ada']);
    }
    expect(server.grants).toEqual(['authorization_code', 'refresh_token', 'refresh_token']);

    await server.revoke('AccessToken', 'RefreshToken');
    await expect(me()).rejects.toThrow(/Could not sign in.*invalid_grant/);
    await expect(me()).rejects.toMatchObject({ failure: { mend: { action: 'edit sign-in' } } });
    expect(server.grants.slice(3)).toEqual(['invalid_grant']);

    await screen.reload();
    await screen.click('Sign in');
    await screen.sees('Signed in');
    expect(await me()).toBe('ada');
    await screen.click('Sign out');
    await screen.sees('Not signed in');
    await expect(me()).rejects.toThrow(/needs your approval/);
    expect(screen.errors).toEqual([]);
  });

  it('uses client credentials once the token endpoint’s permission is granted', async () => {
    const { server, screen } = await setUp('OAuth 2: client credentials');
    const tokenUrl = `${server.issuer.replace('127.0.0.1', OTHER_HOSTNAME)}/token`;
    await screen.fill('Token URL', tokenUrl);
    await screen.fill('Client ID', MACHINE.clientId);
    await screen.fill('Client secret', MACHINE.clientSecret);
    await screen.click('Connect');
    await screen.sees(`no permission to reach ${OTHER_HOSTNAME}`);
    expect([server.grants, server.api.requests]).toEqual([[], []]);

    await extension.allowPrompt(tokenUrl);
    await screen.click('Grant permission');
    await screen.sees('Connected');
    await screen.sees('Signed in');
    await server.revoke('ClientCredentials');
    expect(await me()).toBe(MACHINE.clientId);
    expect(server.grants).toEqual(['client_credentials', 'client_credentials']);
    // Only the query that proves the token is also sent without it.
    expect(
      server.api.requests.filter(({ headers }) => !/^Bearer [\w-]+$/.test(headers.authorization)),
    ).toMatchObject([{ query: '{ me }' }]);
  });
});
