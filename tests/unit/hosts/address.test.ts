import { describe, expect, it } from 'vitest';
import { readHostConfig } from '@/cli/host/readHostConfig';
import { subscriptionUrl } from '@/lib/features/workbench/fillQuery';
import { newQuery } from '@/lib/features/workbench/query';
import { readCurl } from '@/lib/features/workbench/readCurl';
import { liftSecrets, withoutSecrets as queryWithoutSecrets } from '@/lib/features/workbench/secrets';
import { lookupIn } from '@/lib/features/workbench/templates';
import { targetOf } from '@/lib/session/connection/targetOf';
import { newHost, withoutSecrets } from '@/lib/session/host/host';
import { newOAuthSignIn } from '@/lib/session/signIn/settings';
import { readAddress, requestUrlOf, withAddress } from '@/lib/transport/address';
import { startMockHost } from '@/tests/support/mockHost';
import { failureFrom, sendTo } from '@/tests/support/sendTo';
import { forThisTest } from '@/tests/support/servers';

const ENDPOINT = 'https://a.test/graphql';
const basic = (pair) => [{ name: 'Authorization', value: `Basic ${btoa(pair)}` }];

describe('a credential in an address', () => {
  const KEY = '0123456789abcdef0123456789abcdef';

  it.each([
    '/api/*/subgraphs/id/5zvR82QoaXYFyDEKLZ9t6v9adgnptxYpKpSbxtgVENFV',
    '/key/*',
    '/v1/api-key/*/graphql?v=2',
  ])('is kept out of the path and sent in its place: %s', (path) => {
    const typed = `https://a.test${path.replace('*', KEY)}`;
    const address = readAddress(typed);
    expect(address.endpoint).toBe(`https://a.test${path.replace('*', ':key')}`);
    expect(requestUrlOf(address)).toBe(typed);
    expect(subscriptionUrl(newQuery(), typed)).toBe(typed);
    expect(subscriptionUrl({ ...newQuery(), path: '/live' }, typed)).toBe('https://a.test/live');
  });

  it.each([`/v2/${KEY}/master`, `/api/${KEY}/graphql`, `/oauth2/${KEY}/v1`, '/key/graphql'])(
    'is not an id in the path: %s',
    (path) => expect(readAddress(`https://a.test${path}`).endpoint).toBe(`https://a.test${path}`),
  );

  it.each([
    'api_key=abc',
    'apiKey=abc',
    'access_token=a%2Bb+c==',
    'X-Amz-Signature=abc',
    'x-hasura-admin-secret=abc',
    'subscription-key=abc',
    'api%5Fkey=abc',
    'auth[token]=abc',
    'code=abc',
    'sig=abc&pwd=1',
    'k=0123456789abcdef01234',
    '0123456789abcdef01234',
    '0123456789abcdef01234==',
  ])('is kept out of the endpoint and sent to the letter: %s', (query) => {
    const address = readAddress(`${ENDPOINT}?v=2&${query}`);
    expect(address.endpoint).toBe(`${ENDPOINT}?v=2`);
    expect(requestUrlOf(address)).toBe(`${ENDPOINT}?v=2&${query}`);
  });

  it.each([
    'graphql',
    'keyspace=live&author=ann&country_code=de',
    'project_id=5b1f0c1e-7d0a-4c55-9d3e-1a2b3c4d5e6f',
  ])('is not seen in %s, which says where requests go', (query) =>
    expect(readAddress(`${ENDPOINT}?${query}`).endpoint).toBe(`${ENDPOINT}?${query}`),
  );

  it.each([
    ['https://ada:p%40ss@a.test', 'ada:p@ss'],
    [' ada:p@s:s@a.test/graphql', 'ada:p@s:s'],
    ['https://only-a-key@a.test', 'only-a-key:'],
  ])('becomes a header when it stands before the host: %s', (typed, pair) => {
    expect(readAddress(typed)).toEqual({ endpoint: ENDPOINT, secretParameters: [], headers: basic(pair) });
  });

  it('outlasts another path, and replaces only one of its own name', () => {
    const host = withAddress(newHost(), readAddress('a.test?key=old&sig=kept'));
    expect(requestUrlOf(withAddress(host, readAddress('a.test?key=new', 'v2?token=t')))).toBe(
      'https://a.test/v2?sig=kept&key=new&token=t',
    );
  });

  it('is taken apart in a curl command and on the command line', async () => {
    expect(readCurl(`curl 'https://ada:pw@a.test/graphql?api_key=a+b&query=%7Ba%7D'`)).toMatchObject({
      endpoint: ENDPOINT,
      secretParameters: [{ name: 'api_key', value: 'a+b' }],
      headers: basic('ada:pw'),
    });
    expect(targetOf((await readHostConfig('ada:pw@a.test?api_key=abc', {})).host)).toMatchObject({
      endpoint: `${ENDPOINT}?api_key=abc`,
      headers: { authorization: basic('ada:pw')[0].value },
    });
  });

  it('is blanked in an OAuth server’s address', () => {
    const signIn = {
      ...newOAuthSignIn('client credentials'),
      tokenUrl: 'https://a.test/t?p=1&client_secret=hush',
    };
    expect(withoutSecrets({ ...newHost(), signIn }).signIn.tokenUrl).toBe(
      'https://a.test/t?p=1&client_secret=',
    );
  });

  it('goes with a subscription to another path, whose own is a secret too', () => {
    const typed = newQuery({ path: '/ws?token=hu%2Bsh' });
    const [saved, variables] = liftSecrets(typed, []);
    expect(saved.path).toBe('/ws?token={{token}}');
    expect(subscriptionUrl(saved, `${ENDPOINT}?key=abc`, lookupIn(variables))).toBe(
      'https://a.test/ws?token=hu%2Bsh&key=abc',
    );
    expect(() => subscriptionUrl(queryWithoutSecrets(typed), ENDPOINT)).toThrow('was not kept');
  });

  it.each(['abc', 'hush%2Fhush'])('is in no part of a failure that quotes %s', async (key) => {
    const host = await forThisTest(startMockHost());
    const fail = () => failureFrom(sendTo(`${host.endpoint}?api_key=${key}`)({ document: '{ hello }' }));
    host.answerWith(404, `Cannot POST /graphql?api_key=${key}, api_key=${decodeURIComponent(key)}`);
    const missing = await fail();
    host.answerWith(301, '', { location: `/graphql/?api_key=${key}` });
    const moved = await fail();
    await host.close();
    const failures = [missing, moved, await fail()];

    expect(failures.map(({ mend }) => mend?.url)).toEqual([undefined, host.endpoint, host.endpoint]);
    expect(JSON.stringify(failures)).not.toMatch(/abc|hush/);
  });
});
