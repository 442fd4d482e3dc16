import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { endpointOf, permissionPatternOf } from '@/lib/transport/endpoint';
import { Failed } from '@/lib/values/failure';

describe('endpointOf', () => {
  it.each([
    ['localhost:4000', 'http://localhost:4000/graphql'],
    ['localhost:4000/', 'http://localhost:4000/graphql'],
    ['  localhost : 4000 \n', 'http://localhost:4000/graphql'],
    [':4000', 'http://localhost:4000/graphql'],
    ['[::1]:4000', 'http://[::1]:4000/graphql'],
    ['192.168.1.20:8080', 'http://192.168.1.20:8080/graphql'],
    ['backend:80', 'http://backend/graphql'],
    ['backend:443', 'https://backend/graphql'],
    ['API.Example.com', 'https://api.example.com/graphql'],
    ['api.example.com:8443', 'https://api.example.com:8443/graphql'],
    ['10.example.com', 'https://10.example.com/graphql'],
    ['http://api.example.com//', 'http://api.example.com/graphql'],
    ['https://api.example.com/v1/graphql#docs', 'https://api.example.com/v1/graphql'],
    ['https://api.example.com/graphql/', 'https://api.example.com/graphql/'],
    ['api.example.com/index.php?graphql', 'https://api.example.com/index.php?graphql'],
  ])('reads %j as %s', (host, endpoint) => {
    expect(endpointOf(host)).toBe(endpoint);
  });

  it.each([
    ['api', 'https://example.com/api'],
    [' /gql/ ', 'https://example.com/gql/'],
    ['/', 'https://example.com/'],
    ['//other.example/x', 'https://example.com/other.example/x'],
  ])('puts the path %j on the same host', (path, endpoint) => {
    expect(endpointOf('example.com/graphql', path)).toBe(endpoint);
  });

  it.each([
    ['', /Enter a host/],
    ['postgres://db/shop', /not postgres:\/\//],
    ['my host', /not a host or a URL/],
    ['localhost:99999', /not a host or a URL/],
    ['https://ada:hunter2@example.com', /^(?!.*hunter2).*basic sign-in/],
  ])('refuses %j with its cause', (host, cause) => {
    expect(() => endpointOf(host)).toThrow(cause);
  });

  it('gives an http(s) endpoint that it reads back the same, or a clear error, for any text', () => {
    const piece = fc.oneof(
      fc.string({ maxLength: 6 }),
      fc.constantFrom('http://', 'localhost', ':', '/', '.', '@', '[', '80'),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        let endpoint: string;
        try {
          endpoint = endpointOf(pieces.join(''));
        } catch (error) {
          return error instanceof Failed;
        }
        return /^https?:\/\//.test(endpoint) && endpointOf(endpoint) === endpoint;
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});

it('asks for a permission without the port', () => {
  expect(permissionPatternOf('http://api.example.com:8080/graphql')).toBe('http://api.example.com/*');
});
