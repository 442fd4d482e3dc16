import { StartupError } from '../shared/errors';

/** libpq's parameters, by their own names. */
export type Parameters = Record<string, string>;

const URI = /^postgres(?:ql)?:\/\/(?:([^:@/?]*)(?::([^/?]*))?@)?([^/?@]*)(?:\/([^?]*))?(?:\?(.*))?$/is;
const HOST = /^(?:\[([^\]]+)\]|([^:[\]]*))(?::(\d*))?$/;
const KEYWORD = /\s*(\w+)\s*=\s*(?:'((?:\\.|[^'\\])*)'|((?:\\.|[^\s'\\])*))\s*/gsy;

/** Reads a `postgres://` URL, or pairs such as `host=db dbname=shop`. No error repeats it: it may hold a password. */
export function parseConnectionString(text: string): Parameters {
  return /^\s*\w+\s*=/.test(text) ? fromKeywords(text) : fromUri(text);
}

function fromKeywords(text: string): Parameters {
  const pairs = [...text.matchAll(KEYWORD)];
  if (pairs.map(([whole]) => whole).join('') !== text) throw invalid();
  return Object.fromEntries(
    pairs.map(([, name, quoted, bare]) => [name, (quoted ?? bare ?? '').replace(/\\(.)/gs, '$1')]),
  );
}

function fromUri(text: string): Parameters {
  const [whole, user, password, authority = '', dbname, query = ''] = URI.exec(text) ?? [];
  // An unescaped / or ? in a password would move part of it into the host's or the database's name.
  if (!whole || dbname?.includes('@')) throw invalid();
  const hosts = authority.split(',').map((spec) => {
    const [isValid, bracketed, name, port] = HOST.exec(spec) ?? [];
    if (isValid === undefined) throw invalid();
    return { name: bracketed ?? name, port };
  });
  const pairs = query.split('&').flatMap((pair) => {
    const [, name, value] = /^(\w+)=(.*)$/s.exec(pair) ?? [];
    if (pair !== '' && !name) throw invalid();
    return name ? [pair === 'ssl=true' ? ['sslmode', 'require'] : [name, value]] : [];
  });
  const parts = {
    user,
    password,
    dbname,
    host: hosts.map(({ name }) => name).join(),
    port: hosts.map(({ port }) => port).join(),
  };
  const given = [...Object.entries(parts).filter(([, value]) => value), ...pairs];
  try {
    return Object.fromEntries(given.map(([name, value = '']) => [name, decodeURIComponent(value)]));
  } catch {
    throw invalid();
  }
}

function invalid(): StartupError {
  return new StartupError(
    'The database URL is not valid. It should look like postgres://user:password@host:5432/database, ' +
      'with any / ? % or @ in a name percent-encoded.',
  );
}
