import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { StartupError } from '../shared/errors';
import type { Parameters } from './connectionString';

const IS_WINDOWS = process.platform === 'win32';

/** Where libpq looks for one of the user's files. */
export function userFile(unix: string, windows: string): string {
  return IS_WINDOWS ? join(process.env.APPDATA ?? '', 'postgresql', windows) : join(homedir(), unix);
}

export function readNamedFile(path: string, purpose: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    throw new StartupError(
      `Could not read ${path}, the ${purpose}: ${(error as NodeJS.ErrnoException).code}.`,
    );
  }
}

export function isOpenToOthers(path: string): boolean {
  return !IS_WINDOWS && existsSync(path) && (statSync(path).mode & 0o077) !== 0;
}

/** The first password whose line fits: host, port, database and user. It is read anew each time, as it may be rotated. */
export function passwordIn(path: string, wanted: string[]): string | undefined {
  if (!existsSync(path) || isOpenToOthers(path)) return undefined;
  const unescaped = (field: string): string => field.replace(/\\(.)/g, '$1');
  for (const line of readNamedFile(path, 'password file').split(/\r?\n/)) {
    const fields = Array.from(`${line}:`.matchAll(/((?:\\.|[^:\\])*):/g), ([, field = '']) => field);
    const fits = wanted.every(
      (value, index) => fields[index] === '*' || unescaped(fields[index] ?? '') === value,
    );
    if (fits && fields[4] !== undefined && !line.startsWith('#')) return unescaped(fields[4]);
  }
  return undefined;
}

/** A section of the user's service file, or else of the system's. */
export function serviceNamed(name: string): Parameters {
  const { PGSERVICEFILE, PGSYSCONFDIR = '/etc/postgresql-common' } = process.env;
  const paths = [
    PGSERVICEFILE || userFile('.pg_service.conf', '.pg_service.conf'),
    join(PGSYSCONFDIR, 'pg_service.conf'),
  ];
  for (const path of paths.filter((one) => existsSync(one))) {
    const sections = readNamedFile(path, 'service file').split(/^[ \t]*\[/m);
    const section = sections.find((text) => text.startsWith(`${name}]`));
    if (section === undefined) continue;
    return Object.fromEntries(
      Array.from(section.matchAll(/^[ \t]*(\w+)=(.*?)\s*$/gm), ([, key, value]) => [key, value]),
    );
  }
  throw new StartupError(`The service "${name}" is not defined in ${paths.join(' or ')}.`);
}
