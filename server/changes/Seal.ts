import { createCipheriv, createDecipheriv, createECDH, createHash, randomBytes } from 'node:crypto';
import { memoisedByText } from '@/lib/values/memo';

const CIPHER = 'aes-256-gcm';
const [NONCE_BYTES, TAG_BYTES] = [12, 16];

/** Encrypts text between two instances that know each other's public keys. Both throw for a key or a text that is false. */
export class Seal {
  readonly #keys = createECDH('prime256v1');
  readonly publicKey = this.#keys.generateKeys('base64url', 'compressed');
  readonly #sharedWith = memoisedByText((publicKey) =>
    createHash('sha256').update(this.#keys.computeSecret(publicKey, 'base64url')).digest(),
  );

  close(text: string, reader: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#sharedWith(reader), nonce);
    return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString(
      'base64',
    );
  }

  open(sealed: string, writer: string): string {
    const bytes = Buffer.from(sealed, 'base64');
    const cipher = createDecipheriv(CIPHER, this.#sharedWith(writer), bytes.subarray(0, NONCE_BYTES));
    cipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), cipher.final()]).toString();
  }
}
