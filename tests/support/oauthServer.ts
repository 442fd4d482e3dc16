import Provider from 'oidc-provider';
import { listen } from './listen';
import { startMockHost } from './mockHost';

export const MACHINE = { clientId: 'machine', clientSecret: 'a secret: +/%' };

/**
 * oidc-provider, with an API that accepts only its tokens. It demands PKCE, rotates refresh tokens, and
 * refuses a token request that has an Origin. Its user approves whatever is asked.
 */
export async function startOAuthServer(redirectUrl: string) {
  const server = await listen(async (request, response) => {
    if (!request.url.startsWith('/interaction')) return provider.callback()(request, response);
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: 'ada', clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    const approval = { login: { accountId: 'ada' }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, approval);
  });

  const issuer = `http://127.0.0.1:${server.port}`;
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: 'deck',
        token_endpoint_auth_method: 'none',
        grant_types: ['authorization_code', 'refresh_token'],
        redirect_uris: [redirectUrl],
      },
      {
        client_id: MACHINE.clientId,
        client_secret: MACHINE.clientSecret,
        grant_types: ['client_credentials'],
        response_types: [],
      },
    ],
    features: { clientCredentials: { enabled: true }, devInteractions: { enabled: false } },
    pkce: { required: () => true },
    rotateRefreshToken: true,
    clientBasedCORS: () => false,
    cookies: { keys: ['for the tests'] },
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    ttl: {
      AccessToken: 600,
      ClientCredentials: 600,
      Grant: 600,
      IdToken: 600,
      Interaction: 600,
      RefreshToken: 600,
      Session: 600,
    },
  });

  /** Each request for a token: its grant type, or the error that it got. */
  const grants: string[] = [];
  provider.on('grant.success', ({ oidc }) => grants.push(oidc.params.grant_type));
  provider.on('grant.error', (_context, { error }) => grants.push(error));
  const issued = [];
  for (const kind of ['access_token', 'client_credentials', 'refresh_token']) {
    provider.on(`${kind}.saved`, (token) => issued.push(token));
  }

  const tokenOf = async ({ headers }) => {
    const value = headers.authorization?.replace('Bearer ', '');
    return (await provider.AccessToken.find(value)) ?? provider.ClientCredentials.find(value);
  };
  const api = await startMockHost('type Query { me: String }', {
    me: (_args, request) => tokenOf(request).then((token) => token.accountId ?? token.clientId),
  });
  api.intercept = async (request, response) => !(await tokenOf(request)) && response.writeHead(401).end();

  return {
    issuer,
    api,
    grants,
    /** A refresh token such as an approval in a window would have left. */
    async approved() {
      const grant = new provider.Grant({ accountId: 'ada', clientId: 'deck' });
      grant.addOIDCScope('offline_access');
      return new provider.RefreshToken({
        accountId: 'ada',
        client: await provider.Client.find('deck'),
        grantId: await grant.save(),
        gty: 'authorization_code',
        scope: 'offline_access',
      }).save();
    },
    revoke: (...kinds: string[]) =>
      Promise.all(issued.filter(({ kind }) => kinds.includes(kind)).map((token) => token.destroy())),
    close: () => Promise.all([api.close(), server.close()]),
  };
}
