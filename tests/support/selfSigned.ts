import { generateKeyPairSync, randomBytes, sign, X509Certificate } from 'node:crypto';

const hex = (digits: string) => Buffer.from(digits, 'hex');

/** One DER value: its tag, its length and its content. */
function der(tag: number, ...parts: Buffer[]): Buffer {
  const { length } = Buffer.concat(parts);
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...size]), ...parts]);
}
const sequence = (...parts: Buffer[]) => der(0x30, ...parts);

const VERSION_3 = hex('a003020102');
const ECDSA_WITH_SHA256 = sequence(hex('06082a8648ce3d040302'));
const COMMON_NAME = hex('0603550403');

/** A new key and certificate for a test's TLS server. Node can read certificates, but not make them. */
export function selfSigned(commonName = '127.0.0.1') {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const name = sequence(der(0x31, sequence(COMMON_NAME, der(0x0c, Buffer.from(commonName)))));
  const signed = sequence(
    VERSION_3,
    der(0x02, hex('01'), randomBytes(8)),
    ECDSA_WITH_SHA256,
    name,
    sequence(der(0x17, Buffer.from('200101000000Z')), der(0x17, Buffer.from('491231000000Z'))),
    name,
    publicKey.export({ type: 'spki', format: 'der' }),
  );
  const signature = der(0x03, hex('00'), sign('sha256', signed, privateKey));
  return {
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
    cert: String(new X509Certificate(sequence(signed, ECDSA_WITH_SHA256, signature))),
  };
}
