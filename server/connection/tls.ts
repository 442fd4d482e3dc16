import { X509Certificate } from 'node:crypto';
import { existsSync } from 'node:fs';
import { isIP } from 'node:net';
import type { ConnectionOptions, PeerCertificate, SecureVersion } from 'node:tls';
import { StartupError } from '../shared/errors';
import type { Server, Settings } from './settings';
import { readNamedFile, userFile } from './userFiles';

/** The ways to try a server, in order: with these TLS options, or false for without. */
export function tlsAttempts(settings: Settings, server: Server): (ConnectionOptions | false)[] {
  if (server.address.startsWith('/') || settings.sslmode === 'disable') return [false];
  const tls = tlsOptions(settings, server);
  if (settings.sslmode === 'allow') return [false, tls];
  return settings.sslmode === 'prefer' ? [tls, false] : [tls];
}

function tlsOptions(settings: Settings, { name }: Server): ConnectionOptions {
  const { sslmode, sslrootcert } = settings;
  const ca = sslrootcert === 'system' ? undefined : fileOr(sslrootcert, 'root.crt', 'root certificate');
  if (sslmode.startsWith('verify') && !ca && sslrootcert !== 'system') {
    throw new StartupError(
      `sslmode=${sslmode} needs a root certificate. Give sslrootcert=FILE, or sslrootcert=system for the public authorities.`,
    );
  }
  const cert = fileOr(settings.sslcert, 'postgresql.crt', 'client certificate');
  return {
    ca,
    crl: ca && fileOr(settings.sslcrl, 'root.crl', 'revocation list'),
    cert,
    key: cert && fileOr(settings.sslkey, 'postgresql.key', 'client key'),
    passphrase: settings.sslpassword,
    minVersion: settings.ssl_min_protocol_version as SecureVersion | undefined,
    maxVersion: settings.ssl_max_protocol_version as SecureVersion | undefined,
    // As in libpq, a root certificate is used in every mode once there is one.
    rejectUnauthorized: ca !== undefined || sslrootcert === 'system',
    checkServerIdentity: (_host, certificate) =>
      sslmode !== 'verify-full' || isIssuedTo(name, certificate)
        ? undefined
        : new Error(`the server's certificate does not match the host name "${name}"`),
  };
}

function fileOr(path: string | undefined, usualName: string, purpose: string): string | undefined {
  const usual = userFile(`.postgresql/${usualName}`, usualName);
  return path || existsSync(usual) ? readNamedFile(path ?? usual, purpose) : undefined;
}

/** Unlike Node, libpq also finds an IP address among a certificate's names. */
function isIssuedTo(name: string, { raw, subject, subjectaltname = '' }: PeerCertificate): boolean {
  const certificate = new X509Certificate(raw);
  if (!isIP(name)) return certificate.checkHost(name, { partialWildcards: false }) !== undefined;
  if (certificate.checkIP(name) || certificate.checkHost(name, { subject: 'never', wildcards: false }))
    return true;
  return !subjectaltname.includes('IP Address:') && subject.CN === name;
}
