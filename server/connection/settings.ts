import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { StartupError } from '../shared/errors';
import { type Parameters, parseConnectionString } from './connectionString';
import { isOpenToOthers, passwordIn, serviceNamed, userFile } from './userFiles';

const DEFAULT_TIMEOUT_SECONDS = 15;
/** Where Debian's and PostgreSQL's own builds keep their sockets. */
const SOCKET_FOLDERS = ['/var/run/postgresql', '/tmp'];

/** The parameters that are honoured, each with its environment variable. */
const VARIABLES = {
  host: 'PGHOST',
  hostaddr: 'PGHOSTADDR',
  port: 'PGPORT',
  dbname: 'PGDATABASE',
  user: 'PGUSER',
  password: 'PGPASSWORD',
  passfile: 'PGPASSFILE',
  service: 'PGSERVICE',
  options: 'PGOPTIONS',
  application_name: 'PGAPPNAME',
  connect_timeout: 'PGCONNECT_TIMEOUT',
  target_session_attrs: 'PGTARGETSESSIONATTRS',
  load_balance_hosts: 'PGLOADBALANCEHOSTS',
  require_auth: 'PGREQUIREAUTH',
  channel_binding: 'PGCHANNELBINDING',
  gssencmode: 'PGGSSENCMODE',
  sslmode: 'PGSSLMODE',
  sslnegotiation: 'PGSSLNEGOTIATION',
  sslrootcert: 'PGSSLROOTCERT',
  sslcrl: 'PGSSLCRL',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  sslpassword: '',
  ssl_min_protocol_version: 'PGSSLMINPROTOCOLVERSION',
  ssl_max_protocol_version: 'PGSSLMAXPROTOCOLVERSION',
};

/** The default is first. */
const CHOICES = {
  sslmode: ['prefer', 'disable', 'allow', 'require', 'verify-ca', 'verify-full'],
  sslnegotiation: ['postgres', 'direct'],
  channel_binding: ['prefer', 'disable', 'require'],
  gssencmode: ['prefer', 'disable'],
  load_balance_hosts: ['disable', 'random'],
  target_session_attrs: ['any', 'read-write', 'read-only', 'primary', 'standby', 'prefer-standby'],
} as const;

type Choices = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };
type Given = Partial<Record<keyof typeof VARIABLES, string>>;

export interface Server {
  /** What the certificate and the password file call it. */
  name: string;
  /** A host, or the folder of a socket. */
  address: string;
  port: number;
}

export interface Settings extends Omit<Given, keyof Choices>, Choices {
  servers: Server[];
  user: string;
  dbname: string;
  passfile: string;
  /** For each server. 0 is no limit. */
  timeoutMs: number;
  /** What was passed over, and why. */
  notes: string[];
}

/** What psql would make of a connection string, the service file and the environment, in that order. */
export function settingsFor(connectionString = 'postgres://'): Settings {
  const stated = parseConnectionString(connectionString);
  const inEnvironment = Object.entries(VARIABLES).map(([name, variable]) => [name, process.env[variable]]);
  const service = stated.service ?? process.env.PGSERVICE;
  const all: Parameters = {
    ...Object.fromEntries(inEnvironment),
    ...(service && serviceNamed(service)),
    ...stated,
  };
  const given: Given = Object.fromEntries(Object.entries(all).filter(([, value]) => value));

  const user = given.user ?? userInfo().username;
  const passfile = given.passfile ?? userFile('.pgpass', 'pgpass.conf');
  const notes = Object.keys(given).flatMap(noteOnUnknown);
  if (!given.password && isOpenToOthers(passfile))
    notes.push(`Ignored ${passfile}: other users can read it.`);
  const seconds = wholeNumber('connect_timeout', given.connect_timeout ?? String(DEFAULT_TIMEOUT_SECONDS));
  return {
    ...given,
    ...choicesIn(given),
    servers: serversIn(given),
    user,
    dbname: given.dbname ?? user,
    passfile,
    timeoutMs: seconds * 1000,
    notes,
  };
}

export function passwordFor(
  { password, passfile, dbname, user }: Settings,
  { name, port }: Server,
): string | undefined {
  const host = SOCKET_FOLDERS.includes(name) ? 'localhost' : name;
  return password ?? passwordIn(passfile, [host, String(port), dbname, user]);
}

export function placeOf({ name, port }: Server): string {
  return `${name}:${port}`;
}

/** Other programs put parameters of their own in a shared URL. One that asks for protection cannot be passed over. */
function noteOnUnknown(name: string): string[] {
  if (Object.hasOwn(VARIABLES, name)) return [];
  if (/^(ssl|require)/i.test(name) && !/^ssl(sni|compression)$/.test(name))
    throw new StartupError(`The connection parameter ${name} is not supported. TLS is chosen by sslmode.`);
  return [`Ignored the connection parameter ${name}.`];
}

function choicesIn(given: Given): Choices {
  const trustsSystem = given.sslrootcert === 'system';
  const wanted: Given = { ...(trustsSystem && { sslmode: 'verify-full' }), ...given };
  const entries = Object.entries<readonly string[]>(CHOICES).map(([name, choices]) => {
    const choice = wanted[name as keyof Choices] ?? choices[0] ?? '';
    if (choices.includes(choice)) return [name, choice];
    throw new StartupError(`${name} cannot be "${choice}". It is one of: ${choices.join(', ')}.`);
  });
  const choices: Choices = Object.fromEntries(entries);
  // Anyone can get a certificate from a public authority, for a name of their own.
  if (trustsSystem && choices.sslmode !== 'verify-full')
    throw new StartupError('sslrootcert=system needs sslmode=verify-full.');
  if (choices.sslnegotiation === 'direct' && !/^(require|verify)/.test(choices.sslmode))
    throw new StartupError('sslnegotiation=direct needs sslmode=require or stricter.');
  return choices;
}

function serversIn({ host, hostaddr, port = '' }: Given): Server[] {
  const [names, addresses, ports] = [host?.split(','), hostaddr?.split(','), port.split(',')];
  const listed = names ?? addresses ?? [''];
  if ((addresses ?? listed).length !== listed.length || ![1, listed.length].includes(ports.length))
    throw new StartupError('Give one port or one for each host, and as many hostaddr values as hosts.');
  return listed.map((listedName, index) => {
    const number = wholeNumber('port', (ports[index] ?? ports[0]) || '5432', 65_535);
    const name = listedName || addresses?.[index] || localServerAt(number);
    return { name, address: addresses?.[index] || name, port: number };
  });
}

function localServerAt(port: number): string {
  return SOCKET_FOLDERS.find((folder) => existsSync(`${folder}/.s.PGSQL.${port}`)) ?? 'localhost';
}

function wholeNumber(name: string, text: string, max = 2_000_000): number {
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new StartupError(`The connection's ${name} must be a whole number up to ${max}.`);
}
