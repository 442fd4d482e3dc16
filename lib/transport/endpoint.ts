import { invalidInput } from '@/lib/values/failure';

export const DEFAULT_PATH = '/graphql';

const SCHEME = /^([a-z][a-z\d+.-]*):\/\//i;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** Hosts that rarely have a certificate: private addresses, local domains and bare machine names. */
const LOCAL =
  /^((10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|0\.0\.0\.0|[^.:]+|.+\.local(host)?|\[::1\])$/;

/**
 * The endpoint that a user means by `host`, which may be a bare name or a whole URL. `path` wins over a path
 * in `host`. A path is kept to the letter, as some servers need its trailing slash and others refuse it.
 */
export function endpointOf(host: string, path = ''): string {
  const url = parseHost(withoutStraySpaces(host));
  const givenPath = path.trim();
  if (givenPath !== '') {
    // Joined as text, so that a path such as `//other.example` cannot change the host.
    return withoutFragment(new URL(`${url.origin}/${givenPath.replace(/^\/+/, '')}`));
  }
  if (/^\/*$/.test(url.pathname)) url.pathname = DEFAULT_PATH;
  return withoutFragment(url);
}

/** The host permission that covers `url`. It has no port: Firefox grants one with a port, then ignores it. */
export function permissionPatternOf(url: string): string {
  const { protocol, hostname } = new URL(url);
  return `${protocol}//${hostname}/*`;
}

export function isLoopback(url: string): boolean {
  return LOOPBACK.test(new URL(url).hostname);
}

function withoutStraySpaces(host: string): string {
  return host
    .split(/([:/])/)
    .map((piece) => piece.trim())
    .join('');
}

function parseHost(text: string): URL {
  if (text === '') throw invalidInput('Enter a host, such as localhost:4000 or api.example.com.');

  const scheme = SCHEME.exec(text)?.[1]?.toLowerCase();
  if (scheme !== undefined && scheme !== 'http' && scheme !== 'https') {
    throw invalidInput(`A host starts with http:// or https://, not ${scheme}://.`);
  }

  const named = text.replace(/^:(?=\d)/, 'localhost:').replace(/^\/\//, '');
  const spelled = scheme ? text : `https://${named}`;
  const url = URL.canParse(spelled) ? new URL(spelled) : undefined;
  // Browsers escape a space or a star in a host's name where Node refuses it.
  if (!url || /[%*]/.test(url.hostname)) {
    throw invalidInput('That is not a host or a URL. Try one like localhost:4000 or api.example.com.');
  }
  if (url.username || url.password) {
    throw invalidInput(
      'Leave the user name and password out of the address, and give them as a basic sign-in.',
    );
  }

  const wantsTls = /^[^/]*:443(\/|$)/.test(named);
  return !scheme && !wantsTls && LOCAL.test(url.hostname) ? new URL(`http://${named}`) : url;
}

function withoutFragment(url: URL): string {
  url.hash = '';
  return url.href;
}
